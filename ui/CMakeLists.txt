file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(icl_ui STATIC ${sources} ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
set_target_properties(icl_ui PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(icl_ui PUBLIC icl::core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg Boost::headers)
