find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)
find_package(nlohmann_json REQUIRED)
set(CMAKE_AUTOMOC ON)
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(icl_test_support INTERFACE)
target_link_libraries(icl_test_support INTERFACE icl::core Qt6::Network Qt6::Test Boost::headers)
target_compile_definitions(icl_test_support INTERFACE
  ICL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  ICL_PROGRAM="$<TARGET_FILE:icl-lab>"
  ICL_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

# Each *_test.cpp is a program and a test, named after its path.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(source IN LISTS sources)
  string(REGEX REPLACE "_test.cpp$" "" name ${source})
  string(REPLACE "/" "_" target ${name}_test)
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE icl_test_support)
  if(WIN32)
    target_link_libraries(${target} PRIVATE icl_manifest)
  endif()
  if(name MATCHES "^ui/")
    target_link_libraries(${target} PRIVATE icl_ui)
  endif()
  if(name MATCHES "^app/|^ui/panels")
    add_dependencies(${target} icl-lab)
  endif()
  # Tests mostly drive the lab, and optimising them in full would double their build.
  if(NOT name MATCHES "^core/" AND CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_compile_options(${target} PRIVATE -O0)
  else()
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
  add_test(NAME ${name} COMMAND ${target})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endforeach()

# These run every page at its full size, which would take minutes under the sanitizers.
set_tests_properties(ui/lesson_claims ui/classroom PROPERTIES LABELS full-size)

add_test(NAME ui/classroom-scaled COMMAND ui_classroom_test figuresAreDrawnInTheScreensOwnPixels)
set_tests_properties(ui/classroom-scaled PROPERTIES
  ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=2")

add_test(NAME core/gpt2-without-blas COMMAND core_gpt2_test)
set_tests_properties(core/gpt2-without-blas PROPERTIES ENVIRONMENT ICL_LAB_BLAS=0)

add_dependencies(ui_files_test icl-lab)
add_dependencies(ui_lost_work_test icl-lab)
add_test(NAME ui/files-scaled COMMAND ui_files_test theWindowExportsWhatTheCommandLineDoes)
set_tests_properties(ui/files-scaled PROPERTIES
  ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=1.25;QT_FONT_DPI=120")

if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_test(NAME app/installed COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
           -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
           -P ${CMAKE_CURRENT_SOURCE_DIR}/consumer/run.cmake)
endif()
# So that clang-tidy sees it too.
add_library(consumer OBJECT consumer/main.cpp)
target_link_libraries(consumer PRIVATE icl::core)

if(ICL_FUZZ)
  add_executable(fuzz_readers fuzz/readers.cpp)
  target_compile_definitions(fuzz_readers PRIVATE ICL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(fuzz_readers PRIVATE icl::core -fsanitize=fuzzer)
endif()

add_executable(prepare checks/prepare.cpp)
target_compile_definitions(prepare PRIVATE ICL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(prepare PRIVATE icl::core)

add_executable(cancel_bench bench/cancel_bench.cpp)
target_link_libraries(cancel_bench PRIVATE icl_test_support)

add_executable(window_bench bench/window_bench.cpp)
target_link_libraries(window_bench PRIVATE icl_ui icl_test_support)

# The GPT-2 engine, for the scripts that compare it with transformers.
add_executable(gpt2_driver bench/gpt2_driver.cpp)
target_link_libraries(gpt2_driver PRIVATE icl::core nlohmann_json::nlohmann_json)
