cmake_minimum_required(VERSION 3.25)
project(IclLab VERSION 0.3.0 DESCRIPTION "A desktop lab that shows why in-context learning works"
        LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(ICL_BUILD_LAB "Build the program, which needs Qt; otherwise only the core" ON)
option(ICL_BUILD_TESTS "Build the tests and benchmarks" ON)
option(ICL_FUZZ "Build the fuzzer, which needs Clang and a unity build" OFF)
option(ICL_EXPERIMENTS_APART "Leave the experiments out of a unity build, so that one rebuilds quickly" OFF)
include(GNUInstallDirs)

# Aggregates are built with designated initialisers that leave the other members at their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    -fno-math-errno -fopenmp-simd)
# Clang warns of each simd loop that the sanitizers keep it from vectorising.
add_compile_options($<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-pass-failed>)
if(EMSCRIPTEN)
  # Eigen's vector code needs SSE2. It also includes MMX's header, which it never uses, and writes
  # x86 assembly for what it takes to be an old GCC.
  add_compile_options(-pthread -fwasm-exceptions -msimd128 -msse2 -D__MMINTRIN_H -fgnuc-version=12)
  add_link_options(-pthread -fwasm-exceptions)
elseif(WIN32)
  enable_language(RC)
  add_compile_definitions(NOMINMAX)
  add_link_options(-Wl,--stack,8388608) # Linux has as much, on which the limits of nesting rely.
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# With CMAKE_UNITY_BUILD each folder is one file, so private names must differ within a folder.
function(icl_unite_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} name)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()

# A folder named platform has one inside it for each kind of system, of which only ours are built.
function(icl_find_sources result)
  if(EMSCRIPTEN)
    set(others "desktop|unix|windows")
  elseif(WIN32)
    set(others "posix|unix|web")
  else()
    set(others "web|windows")
  endif()
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  list(FILTER found EXCLUDE REGEX "/platform/(${others})/[^/]*$")
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Only Boost's headers are used, and conda-forge's package of those has no file for find_package.
find_path(Boost_INCLUDE_DIR boost/math/distributions.hpp REQUIRED)
add_library(Boost::headers INTERFACE IMPORTED)
target_include_directories(Boost::headers INTERFACE ${Boost_INCLUDE_DIR})

add_subdirectory(core)
if(NOT ICL_BUILD_LAB)
  return()
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg LinguistTools)
if(CMAKE_CROSSCOMPILING)
  set(CMAKE_AUTORCC_OPTIONS --no-zstd) # The host's rcc has it, and this Qt does not.
endif()
add_subdirectory(ui)
add_subdirectory(app)

if(ICL_BUILD_TESTS AND NOT EMSCRIPTEN)
  enable_testing()
  add_subdirectory(tests)
endif()
