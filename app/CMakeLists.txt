file(GLOB page CONFIGURE_DEPENDS page/*.cpp)
if(EMSCRIPTEN)
  qt_add_executable(icl-lab ${page})
  target_link_libraries(icl-lab PRIVATE icl_ui)
  qt_import_plugins(icl-lab INCLUDE_BY_TYPE imageformats Qt6::QSvgPlugin)
  # The page keeps a few threads ready, since none can start while its own thread waits.
  set_target_properties(icl-lab PROPERTIES QT_WASM_PTHREAD_POOL_SIZE 8 QT_WASM_MAXIMUM_MEMORY 2GB
    QT_WASM_INITIAL_MEMORY 128MB QT_WASM_EXPORT_NAME startLab QT_WASM_EXTRA_EXPORTED_METHODS ENV,PThread)
  target_link_options(icl-lab PRIVATE -sDEFAULT_PTHREAD_STACK_SIZE=2MB -sPTHREAD_POOL_SIZE_STRICT=0
    -sENVIRONMENT=web,worker -sMALLOC=mimalloc -Wno-pthreads-mem-growth)
  return()
endif()
# So that the compiler and clang-tidy see it in every build.
add_library(icl_page OBJECT ${page})
icl_unite_by_folder(icl_page ${page})
target_link_libraries(icl_page PRIVATE icl_ui)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(icl_commands OBJECT ${sources})
icl_unite_by_folder(icl_commands ${sources})
target_link_libraries(icl_commands PUBLIC icl_ui)
add_executable(icl-lab)
target_link_libraries(icl-lab PRIVATE icl_commands)

if(WIN32)
  # The icon, and the manifest without which Windows would hand over paths in a code page that
  # loses most scripts. The tests need that too.
  set(windows ${PROJECT_SOURCE_DIR}/resources/windows)
  configure_file(${windows}/icl-lab.rc.in icl-lab.rc @ONLY)
  add_library(icl_manifest OBJECT ${CMAKE_CURRENT_BINARY_DIR}/icl-lab.rc)
  # A Windows program either has a console or has none, so the Start menu gets one of its own.
  add_executable(icl-lab-window WIN32)
  target_link_libraries(icl-lab-window PRIVATE icl_commands icl_manifest)
  target_link_libraries(icl-lab PRIVATE icl_manifest)
else()
  include(packaging/debian.cmake)
endif()
