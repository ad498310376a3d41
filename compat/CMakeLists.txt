# What the commands and the libraries below have in common.
file(GLOB shared_sources CONFIGURE_DEPENDS shared/*.c dxc/*.c)
add_library(spry_compat_shared STATIC EXCLUDE_FROM_ALL ${shared_sources})
target_include_directories(spry_compat_shared PUBLIC .)
target_link_libraries(spry_compat_shared PUBLIC spry::static)
set_target_properties(spry_compat_shared PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

# Builds spry::NAME, which stands in for libNAME. It exports the functions with `prefix` that the headers declare.
function(spry_add_compat_library name source_pattern prefix header_pattern)
  file(GLOB sources CONFIGURE_DEPENDS ${source_pattern})
  file(GLOB_RECURSE headers ${header_pattern})
  add_library(spry_${name} SHARED ${sources})
  add_library(spry::${name} ALIAS spry_${name})
  target_include_directories(spry_${name} PUBLIC include)
  target_link_libraries(spry_${name} PRIVATE spry_compat_shared)
  target_compile_options(spry_${name} PRIVATE $<$<C_COMPILER_ID:MSVC>:/experimental:c11atomics>)
  set_target_properties(spry_${name} PROPERTIES OUTPUT_NAME ${name}
                                                RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  spry_export_only(spry_${name} ${prefix} ${headers})
endfunction()

if(SPRY_COMPAT)
  spry_add_compat_library(shaderc shaderc/*.c shaderc_ include/shaderc/*.h)
  spry_add_compat_library(glslang glslang/*.c glslang_ include/glslang/*.h)
  spry_add_compat_library(glslang-default-resource-limits glslang/limits.c glslang_ include/glslang/Public/*.h)
  spry_add_compat_library(dxcompiler dxcompiler/*.c Dxc dxcompiler/instance.h)
  # Programs still link this one, though in glslang too all its functions have moved to libglslang.
  spry_add_compat_library(SPIRV spirv_library.c glslang_ spirv_library.c)
  set_target_properties(spry_shaderc PROPERTIES SOVERSION 1)
  set_target_properties(spry_glslang spry_glslang-default-resource-limits spry_SPIRV PROPERTIES SOVERSION 16)
  if(WIN32)
    set_target_properties(spry_dxcompiler PROPERTIES PREFIX "") # programs load "dxcompiler.dll"
    target_link_libraries(spry_dxcompiler PRIVATE ole32)
  endif()
endif()
