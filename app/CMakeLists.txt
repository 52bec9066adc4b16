file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(icl-lab ${sources})
icl_unite_by_folder(icl-lab ${sources})
target_link_libraries(icl-lab PRIVATE icl_ui)

if(MSVC)
  # Without this, Windows hands the command line over in a code page that loses most scripts.
  target_sources(icl-lab PRIVATE ${PROJECT_SOURCE_DIR}/resources/windows/icl-lab.manifest)
endif()

include(package.cmake)
