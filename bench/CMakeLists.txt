enable_language(CXX) # glslang's package needs it
find_package(glslang CONFIG QUIET)
if(NOT glslang_FOUND OR glslang_VERSION VERSION_LESS 16)
  message(WARNING "The benchmark is not built: it needs glslang 16 or later, under CMAKE_PREFIX_PATH")
  return()
endif()

find_package(SPIRV-Tools-opt CONFIG REQUIRED)
find_package(Threads REQUIRED)
add_executable(spry-bench batch.c chart.c corpus.c main.c system.c threads.c with_glslang.c with_spirv_tools.c
                          with_spry.c)
add_dependencies(spry-bench spry-dxc)
target_compile_definitions(spry-bench PRIVATE SPRY_DXC_PROGRAM="$<TARGET_FILE:spry-dxc>")
target_link_libraries(spry-bench PRIVATE spry_compat_shared Threads::Threads glslang::glslang
                                         glslang::glslang-default-resource-limits SPIRV-Tools-opt)

find_library(SPRY_WGPU_NATIVE wgpu_native DOC "wgpu-native 27, for the comparison with naga")
if(SPRY_WGPU_NATIVE)
  target_sources(spry-bench PRIVATE with_naga.c)
  target_compile_definitions(spry-bench PRIVATE SPRY_HAS_NAGA)
  target_link_libraries(spry-bench PRIVATE ${SPRY_WGPU_NATIVE})
endif()

find_library(SPRY_SPIRV_CROSS spirv-cross-c-shared DOC "For the comparison with SPIRV-Cross")
find_path(SPRY_SPIRV_CROSS_HEADERS spirv_cross/spirv_cross_c.h)
if(SPRY_SPIRV_CROSS AND SPRY_SPIRV_CROSS_HEADERS)
  target_sources(spry-bench PRIVATE with_spirv_cross.c)
  target_compile_definitions(spry-bench PRIVATE SPRY_HAS_SPIRV_CROSS)
  target_include_directories(spry-bench SYSTEM PRIVATE ${SPRY_SPIRV_CROSS_HEADERS})
  target_link_libraries(spry-bench PRIVATE ${SPRY_SPIRV_CROSS})
endif()
