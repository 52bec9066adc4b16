# The small libraries of a cross build, as the package `cross`. SOURCES holds their unpacked sources.
cmake_minimum_required(VERSION 3.25)
project(Cross LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)
if(EMSCRIPTEN)
  add_compile_options(-pthread -fwasm-exceptions)
endif()

# Of ICU's 30 MB of data the lab needs the normal forms, the emoji and the encodings. The web page
# leaves out the large encodings, except those that Windows uses for Chinese, Japanese and Korean.
set(data ${CMAKE_BINARY_DIR}/icudt76l.dat)
set(whole ${SOURCES}/icu/source/data/in/icudt76l.dat)
if(NOT EXISTS ${data})
  find_program(ICUPKG icupkg PATHS /usr/sbin NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  find_program(GENCCODE genccode PATHS /usr/sbin NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  execute_process(COMMAND ${ICUPKG} --list ${whole} OUTPUT_VARIABLE unwanted COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\n" ";" unwanted "${unwanted}")
  set(encodings ".*")
  if(EMSCRIPTEN)
    set(encodings "(ibm-(53|90|91|92|437|85|86|878|1168|9005|9447|9448|4909|5012)[0-9]*_P1|iso-8859|macos|ibm-(943_P15A|1386|1363_P11B|1373)|windows-(874|9)|gb18030-).*")
  endif()
  list(FILTER unwanted EXCLUDE REGEX "^(nfkc.nrm|nfkc_cf.nrm|cnvalias.icu|uemoji.icu)$")
  set(converters ${unwanted})
  list(FILTER converters INCLUDE REGEX "\\.cnv$")
  list(FILTER converters INCLUDE REGEX "^${encodings}$")
  list(REMOVE_ITEM unwanted ${converters})
  list(JOIN unwanted "\n" unwanted)
  file(WRITE ${CMAKE_BINARY_DIR}/unwanted.txt "${unwanted}")
  execute_process(COMMAND ${ICUPKG} --remove ${CMAKE_BINARY_DIR}/unwanted.txt ${whole} ${data}
                  COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${GENCCODE} -d ${CMAKE_BINARY_DIR} ${data}
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
file(GLOB sources ${SOURCES}/icu/source/common/*.cpp)
add_library(icu STATIC ${sources} ${CMAKE_BINARY_DIR}/icudt76l_dat.c)
target_include_directories(icu PRIVATE ${SOURCES}/icu/source/common)
target_compile_definitions(icu PRIVATE icudt76l_dat=icudt76_dat U_COMMON_IMPLEMENTATION U_ENABLE_DYLOAD=0
  PUBLIC U_STATIC_IMPLEMENTATION UCONFIG_NO_BREAK_ITERATION=1 UCONFIG_NO_FILE_IO=1
         UCONFIG_NO_SERVICE=1 UCONFIG_NO_IDNA=1)
install(DIRECTORY ${SOURCES}/icu/source/common/unicode TYPE INCLUDE)

list(APPEND gif egif_lib.c dgif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM gif PREPEND ${SOURCES}/giflib/)
add_library(gif STATIC ${gif})
install(FILES ${SOURCES}/giflib/gif_lib.h TYPE INCLUDE)

set(PCRE2_BUILD_PCRE2GREP OFF)
set(PCRE2_BUILD_TESTS OFF)
set(PCRE2_SUPPORT_JIT ${WIN32})
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
add_subdirectory(${SOURCES}/pcre2 pcre2)
add_library(pcre2 INTERFACE)
target_link_libraries(pcre2 INTERFACE $<INSTALL_PREFIX>/lib/libpcre2-8.a)
target_compile_definitions(pcre2 INTERFACE PCRE2_STATIC)

install(TARGETS icu gif pcre2 EXPORT cross-config INCLUDES DESTINATION include)
install(EXPORT cross-config NAMESPACE cross:: DESTINATION lib/cmake/cross)
