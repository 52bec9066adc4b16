find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)
find_package(nlohmann_json REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(icl_test_support INTERFACE)
target_link_libraries(icl_test_support INTERFACE icl::core Qt6::Network Qt6::Test Boost::headers)
target_compile_definitions(icl_test_support INTERFACE
  ICL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  ICL_PROGRAM="$<TARGET_FILE:icl-lab>"
  ICL_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

# A folder's tests are one program, so that they share the work of compiling Qt's and Eigen's headers.
# Each NAME_test.cpp has its main in the namespace NAME_test, and runs as `FOLDER_tests NAME`.
foreach(folder app core ui)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*_test.cpp)
  set(target ${folder}_tests)
  set(declarations "")
  set(suites "")
  foreach(source IN LISTS sources)
    string(REGEX REPLACE "^.*/|_test.cpp$" "" name ${source})
    string(APPEND declarations "namespace ${name}_test { int main(int, char**); }\n")
    string(APPEND suites "{\"${name}\", ${name}_test::main}, ")
    add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
    set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 900 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
  endforeach()
  configure_file(support/main.cpp.in ${folder}_main.cpp @ONLY)
  add_executable(${target} ${sources} ${CMAKE_CURRENT_BINARY_DIR}/${folder}_main.cpp)
  set_target_properties(${target} PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 14)
  target_link_libraries(${target} PRIVATE icl_test_support $<$<PLATFORM_ID:Windows>:icl_manifest>)
  # In a unity build GCC warns of every lambda that holds a private type.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  # Tests mostly drive the lab, and optimising them in full would double their build.
  if(NOT folder STREQUAL core AND CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_compile_options(${target} PRIVATE -O0)
  else()
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endforeach()
target_link_libraries(ui_tests PRIVATE icl_ui)
add_dependencies(app_tests icl-lab)
add_dependencies(ui_tests icl-lab)
set(CMAKE_UNITY_BUILD OFF)

# These run every page at its full size, which would take minutes under the sanitizers.
set_tests_properties(ui/lesson_claims ui/classroom PROPERTIES LABELS full-size)

# The longest go first, so that no core idles at the end of a first run.
set_tests_properties(ui/lesson_claims ui/classroom ui/window ui/gpt2_pages ui/lost_work PROPERTIES COST 100)

add_test(NAME ui/classroom-scaled COMMAND ui_tests classroom figuresAreDrawnInTheScreensOwnPixels)
set_tests_properties(ui/classroom-scaled PROPERTIES
  ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=2")

add_test(NAME core/gpt2-without-blas COMMAND core_tests gpt2)
set_tests_properties(core/gpt2-without-blas PROPERTIES ENVIRONMENT ICL_LAB_BLAS=0)

add_test(NAME ui/files-scaled COMMAND ui_tests files theWindowExportsWhatTheCommandLineDoes)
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
