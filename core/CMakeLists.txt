find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(CURL 7.87 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET GLOBAL libpcre2-8)
find_package(Threads REQUIRED)

# The bundled tasks and text become string literals, for lab/bundled.cpp.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS RELATIVE ${resources}
     ${resources}/tasks/*.tsv ${resources}/texts/*.txt)
set(entries "")
foreach(name IN LISTS bundled)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resources}/${name})
  file(READ ${resources}/${name} text)
  string(APPEND entries "{\"${name}\", R\"file(${text})file\"},\n")
endforeach()
file(CONFIGURE OUTPUT bundled_files.inc CONTENT "@entries@" @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(icl_core STATIC ${sources})
icl_unite_by_folder(icl_core ${sources})
add_library(icl::core ALIAS icl_core)
target_include_directories(icl_core PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# OpenBLAS is not linked: numeric/blas.cpp loads it at its first use.
target_link_libraries(icl_core
  PUBLIC Eigen3::Eigen Threads::Threads
  PRIVATE Boost::headers nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus OpenSSL::Crypto
          CURL::libcurl PkgConfig::PCRE2 ${CMAKE_DL_LIBS})
set_source_files_properties(lab/version.cpp PROPERTIES
  COMPILE_DEFINITIONS ICL_VERSION="${PROJECT_VERSION}")
