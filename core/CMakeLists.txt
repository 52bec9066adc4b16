find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(Threads REQUIRED)
if(CMAKE_CROSSCOMPILING)
  find_package(cross REQUIRED) # See app/packaging/libraries.
  set(libraries cross::icu cross::pcre2)
  if(WIN32)
    find_package(CURL REQUIRED CONFIG)
    list(APPEND libraries CURL::libcurl bcrypt)
  endif()
else()
  find_package(OpenSSL REQUIRED COMPONENTS Crypto)
  find_package(ICU REQUIRED COMPONENTS uc)
  find_package(CURL 7.87 REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET GLOBAL libpcre2-8)
  set(libraries CURL::libcurl OpenSSL::Crypto ICU::uc PkgConfig::PCRE2)
endif()

# The bundled tasks and text become string literals, for base/bundled.cpp.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS RELATIVE ${resources}
     ${resources}/tasks/*.tsv ${resources}/texts/*.txt)
set(entries "")
foreach(name IN LISTS bundled)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resources}/${name})
  file(READ ${resources}/${name} text)
  # A line at a time, since some compilers limit a literal's length.
  string(REPLACE "\n" "\n)file\" R\"file(" text "${text}")
  string(APPEND entries "{\"${name}\", R\"file(${text})file\"},\n")
endforeach()
file(CONFIGURE OUTPUT bundled_files.inc CONTENT "@entries@" @ONLY)

icl_find_sources(sources *.cpp)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/hub/(download|partial_blob|web).cpp$")
endif()
add_library(icl_core STATIC ${sources})
icl_unite_by_folder(icl_core ${sources})
if(ICL_EXPERIMENTS_APART)
  file(GLOB_RECURSE experiments experiments/*.cpp)
  set_source_files_properties(${experiments} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
add_library(icl::core ALIAS icl_core)
target_compile_features(icl_core PUBLIC cxx_std_20)
target_include_directories(icl_core
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/icl>
  PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# OpenBLAS is not linked, since it starts a thread for each core. It is loaded at its first use.
target_link_libraries(icl_core
  PUBLIC Eigen3::Eigen Threads::Threads
  PRIVATE $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
          tomlplusplus::tomlplusplus ${libraries} ${CMAKE_DL_LIBS})
if(EMSCRIPTEN OR APPLE)
  # Elsewhere Eigen's index is already the lab's Count.
  target_compile_definitions(icl_core PUBLIC EIGEN_DEFAULT_DENSE_INDEX_TYPE=std::int64_t)
endif()
set_source_files_properties(base/version.cpp PROPERTIES
  COMPILE_DEFINITIONS ICL_VERSION="${PROJECT_VERSION}")
if(ICL_FUZZ)
  target_compile_options(icl_core PRIVATE -fsanitize=fuzzer-no-link
    -fsanitize-coverage-allowlist=${PROJECT_SOURCE_DIR}/tests/fuzz/instrumented.txt)
endif()

if(CMAKE_CROSSCOMPILING)
  return()
endif()
include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/icl)
set_target_properties(icl_core PROPERTIES EXPORT_NAME core)
write_basic_package_version_file(icl-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS icl_core EXPORT icl-targets COMPONENT dev)
install(EXPORT icl-targets NAMESPACE icl:: DESTINATION ${package} COMPONENT dev)
install(FILES icl-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/icl-config-version.cmake
        DESTINATION ${package} COMPONENT dev)
# What is installed is a promise, so the experiments' inner parts and the JSON and TOML readers are not.
install(DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/icl COMPONENT dev
        FILES_MATCHING PATTERN *.h PATTERN experiments EXCLUDE PATTERN json_tree.h EXCLUDE
        PATTERN toml_reader.h EXCLUDE PATTERN json_parts.h EXCLUDE
        PATTERN rotary_config.h EXCLUDE PATTERN tokenizer_parts.h EXCLUDE
        PATTERN tokenizer_class.h EXCLUDE)
install(FILES experiments/registry.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/icl/core/experiments
        COMPONENT dev)
