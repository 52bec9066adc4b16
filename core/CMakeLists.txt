find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(icl_core STATIC ${sources})
icl_unite_by_folder(icl_core ${sources})
add_library(icl::core ALIAS icl_core)
target_include_directories(icl_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(icl_core
  PUBLIC Eigen3::Eigen Threads::Threads
  PRIVATE Boost::headers nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus OpenSSL::Crypto)
set_source_files_properties(lab/version.cpp PROPERTIES
  COMPILE_DEFINITIONS ICL_VERSION="${PROJECT_VERSION}")
