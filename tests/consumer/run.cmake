# Installs the build in BUILD, builds this folder against that, and compares its answer with the
# installed program's.
set(work ${BUILD}/tests/installed)
file(REMOVE_RECURSE ${work})
function(step)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  set(output "${output}" PARENT_SCOPE)
endfunction()

step(${CMAKE_COMMAND} --install ${BUILD} --prefix ${work}/first)
# An installation can be moved.
file(RENAME ${work}/first "${work}/a prefix")
file(COPY ${CMAKE_CURRENT_LIST_DIR}/ DESTINATION ${work}/source)
step(${CMAKE_COMMAND} -S ${work}/source -B ${work}/build -G ${GENERATOR}
     "-DCMAKE_PREFIX_PATH=${work}/a prefix" -DCMAKE_CXX_COMPILER=${COMPILER})
step(${CMAKE_COMMAND} --build ${work}/build)
step(${work}/build/consumer)
set(found ${output})
step("${work}/a prefix/bin/icl-lab" run shift T=20 trials=2000 --json)
string(JSON expected GET "${output}" summary topic_accuracy_plain)
if(NOT found EQUAL expected)
  message(FATAL_ERROR "The library gives ${found}, and the program ${expected}.")
endif()
file(REMOVE_RECURSE ${work})
