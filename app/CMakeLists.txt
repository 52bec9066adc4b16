file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(icl-lab ${sources})
icl_unite_by_folder(icl-lab ${sources})
target_link_libraries(icl-lab PRIVATE icl_ui)

include(package.cmake)
