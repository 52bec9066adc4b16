icl_find_sources(sources *.cpp *.h)
if(NOT EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/platform/browser.h$")
endif()
add_library(icl_ui STATIC ${sources} ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
icl_unite_by_folder(icl_ui ${sources})
set_target_properties(icl_ui PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(icl_ui PUBLIC icl::core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg Boost::headers)
# In a unity build GCC warns of every coroutine that holds a lambda.
target_compile_options(icl_ui PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
if(CMAKE_CROSSCOMPILING)
  find_package(cross REQUIRED)
  target_link_libraries(icl_ui PRIVATE cross::gif $<$<PLATFORM_ID:Emscripten>:Qt6::CorePrivate>)
  set(own ${QT_HOST_PATH}/share/qt6/translations)
  qt_add_resources(icl_ui qt_texts PREFIX /translations BASE ${own} FILES ${own}/qtbase_es.qm ${own}/qtbase_zh_CN.qm)
else()
  find_package(GIF 5.1 REQUIRED)
  target_link_libraries(icl_ui PRIVATE GIF::GIF)
endif()

file(GLOB contents CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.toml
     ${PROJECT_SOURCE_DIR}/resources/prepared/*.json)
qt_add_resources(icl_ui contents BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${contents})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(icl_ui TS_FILES ${translations} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(icl_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled})
