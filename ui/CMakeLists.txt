find_package(GIF 5.1 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(icl_ui STATIC ${sources} ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
icl_unite_by_folder(icl_ui ${sources})
set_target_properties(icl_ui PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(icl_ui PUBLIC icl::core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg Boost::headers GIF::GIF)

file(GLOB contents CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.toml
     ${PROJECT_SOURCE_DIR}/resources/prepared/*.json)
qt_add_resources(icl_ui contents BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${contents})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(icl_ui TS_FILES ${translations} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(icl_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled})
