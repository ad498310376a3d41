# What the commands and the libraries below have in common.
file(GLOB shared_sources CONFIGURE_DEPENDS shared/*.c dxc/*.c)
add_library(spry_compat_shared STATIC EXCLUDE_FROM_ALL ${shared_sources})
target_include_directories(spry_compat_shared PUBLIC .)
target_link_libraries(spry_compat_shared PUBLIC spry::static)
set_target_properties(spry_compat_shared PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

# Builds spry::NAME, which stands in for libNAME.so.ABI.
function(spry_add_compat_library name abi)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
  file(GLOB_RECURSE headers include/${name}/*.h)
  add_library(spry_${name} SHARED ${sources})
  add_library(spry::${name} ALIAS spry_${name})
  target_include_directories(spry_${name} PUBLIC include)
  target_link_libraries(spry_${name} PRIVATE spry_compat_shared)
  target_compile_options(spry_${name} PRIVATE $<$<C_COMPILER_ID:MSVC>:/experimental:c11atomics>)
  set_target_properties(spry_${name} PROPERTIES OUTPUT_NAME ${name} SOVERSION ${abi}
                                                RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  spry_export_only(spry_${name} ${name}_ ${headers})
endfunction()

if(SPRY_COMPAT)
  spry_add_compat_library(shaderc 1)
  spry_add_compat_library(glslang 16)
endif()
