enable_language(CXX)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
find_package(Threads REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(spry_test_support STATIC support/modules.c)
target_include_directories(spry_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(spry_test_support PUBLIC Threads::Threads)
if(CMAKE_CROSSCOMPILING)
  target_sources(spry_test_support PRIVATE platforms/cmocka/cmocka.c)
  target_include_directories(spry_test_support PUBLIC platforms/cmocka)
else()
  find_package(cmocka CONFIG REQUIRED)
  target_include_directories(spry_test_support PUBLIC ${CMOCKA_INCLUDE_DIR})
  target_link_libraries(spry_test_support PUBLIC ${CMOCKA_LIBRARY})
endif()

function(spry_add_python_test name)
  # By its path, because CMake would put the target Python3::Interpreter under the emulator.
  add_test(NAME ${name} COMMAND ${Python3_EXECUTABLE} -B -m ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "SPRY_BUILD=${PROJECT_BINARY_DIR};SPRY_EMULATOR=${emulator}")
endfunction()

# Makes a test called FOLDER.NAME of each FOLDER/NAME_test.c, linked with the remaining arguments.
function(spry_add_c_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.c ${folder}/*_test.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    string(REGEX REPLACE "_test$" "" name ${stem})
    add_executable(${folder}_${stem} ${source})
    target_link_libraries(${folder}_${stem} PRIVATE spry_test_support ${ARGN})
    if(CMAKE_CROSSCOMPILING)
      spry_add_python_test(${folder}.${name} tests.platforms.program tests/${folder}_${stem})
    else()
      add_test(NAME ${folder}.${name} COMMAND ${folder}_${stem})
    endif()
  endforeach()
endfunction()

# Likewise for each FOLDER/NAME_test.py.
function(spry_add_python_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.py)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    string(REGEX REPLACE "_test$" "" name ${stem})
    spry_add_python_test(${folder}.${name} unittest tests.${folder}.${stem})
  endforeach()
endfunction()

spry_add_c_tests(unit spry_internals $<$<BOOL:${UNIX}>:m>)
spry_add_c_tests(api spry::shared)
add_custom_command(TARGET api_locale_test POST_BUILD COMMAND localedef -i de_DE -f ISO-8859-1 ./de_DE)
set_property(TEST api.locale APPEND PROPERTY ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR})
foreach(test IN ITEMS api_cache_test api_threads_test)
  target_link_libraries(${test} PRIVATE $<$<BOOL:${MINGW}>:-l:libwinpthread.a>)
endforeach()
if(SPRY_COMPAT)
  spry_add_c_tests(compat spry::shaderc spry::glslang spry::dxcompiler spry::shared spry::SPIRV-Tools_static)
  foreach(test IN ITEMS compat_cplusplus_test compat_glslang_classes_test)
    # Optimising the standard library's templates would take most of their time.
    target_compile_options(${test} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    target_link_options(${test} PRIVATE "$<$<BOOL:${MINGW}>:-static-libstdc++;-static-libgcc>")
  endforeach()
endif()
spry_add_python_tests(commands)

# Another machine's build must write what this machine's does, which the rest of the tests then check.
if(CMAKE_CROSSCOMPILING)
  spry_add_python_tests(platforms)
  return()
endif()

find_package(Vulkan REQUIRED)
add_library(spry_test_gpu STATIC support/gpu.c support/scene.c)
target_include_directories(spry_test_gpu PUBLIC .)
target_link_libraries(spry_test_gpu PUBLIC Vulkan::Vulkan)

spry_add_c_tests(draw spry::static spry_test_gpu)
# The driver keeps memory until the process ends.
set_tests_properties(draw.triangle PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

add_executable(run_compute harness/run_compute.c)
target_link_libraries(run_compute PRIVATE spry_test_gpu)

add_executable(draw_scene emit/draw_scene.c)
target_link_libraries(draw_scene PRIVATE spry_test_gpu)

foreach(kind IN ITEMS run diagnostics listing)
  spry_add_python_test(shaders.${kind} tests.harness tests/${kind})
endforeach()

spry_add_python_test(random tests.random)
spry_add_python_test(emit tests.emit tests/run/emit --random 2)
spry_add_python_test(wgsl_constants unittest tests.wgsl_constants_test)
spry_add_python_test(messages tests.harness.messages)
spry_add_python_test(slips tests.harness.slips)
spry_add_python_test(harness unittest tests.harness.harness_test)

if(TARGET spry-lsp)
  spry_add_python_tests(lsp)
  spry_add_python_test(lsp.folder tests.lsp.folder examples bench/shaders tests/lsp/shaders)
endif()
