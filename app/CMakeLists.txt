file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(icl-lab ${sources})
target_link_libraries(icl-lab PRIVATE icl_ui)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(icl-lab TS_FILES ${translations} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(icl-lab translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled})
