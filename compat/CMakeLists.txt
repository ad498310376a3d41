# What the commands and the libraries below have in common.
file(GLOB shared_sources CONFIGURE_DEPENDS shared/*.c dxc/*.c)
add_library(spry_compat_shared STATIC EXCLUDE_FROM_ALL ${shared_sources})
target_include_directories(spry_compat_shared PUBLIC .)
target_link_libraries(spry_compat_shared PUBLIC spry::static)
set_target_properties(spry_compat_shared PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

if(NOT SPRY_COMPAT)
  return()
endif()

# Compiles some sources once, for any number of libraries. Of their functions, those with `prefix` are for programs.
function(spry_add_compat_part part prefix source_pattern)
  file(GLOB sources CONFIGURE_DEPENDS ${source_pattern})
  add_library(spry_part_${part} OBJECT ${sources})
  target_include_directories(spry_part_${part} PRIVATE include)
  target_link_libraries(spry_part_${part} PRIVATE spry_compat_shared)
  set_target_properties(spry_part_${part} PROPERTIES POSITION_INDEPENDENT_CODE ON SPRY_PREFIX ${prefix})
endfunction()

# Builds spry::NAME, which stands in for the shared libNAME. It exports what the headers that follow declare.
function(spry_add_compat_library name part)
  file(GLOB headers ${ARGN})
  add_library(spry_${name} SHARED $<TARGET_OBJECTS:spry_part_${part}>)
  add_library(spry::${name} ALIAS spry_${name})
  target_include_directories(spry_${name} PUBLIC include)
  target_link_libraries(spry_${name} PRIVATE spry_compat_shared)
  set_target_properties(spry_${name} PROPERTIES OUTPUT_NAME ${name}
                                                RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  get_target_property(prefix spry_part_${part} SPRY_PREFIX)
  spry_export_only(spry_${name} ${prefix} ${headers})
endfunction()

# Gives the objects of a part, with the shared code that it uses. Where libspry's objects are merged into one, so are
# these, and only the part's own prefix stays global: no other name can then clash with a program's. Names that
# start with __ are the compiler's, and must stay as they are.
function(spry_archive_members part members)
  if(NOT DEFINED merge_flags)
    set(${members} $<TARGET_OBJECTS:spry_part_${part}> $<TARGET_OBJECTS:spry_compat_shared> PARENT_SCOPE)
    return()
  endif()
  set(merged ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/spry-${part}-$<CONFIG>.o)
  set(${members} ${merged} PARENT_SCOPE)
  if(TARGET spry_merged_${part})
    return()
  endif()
  get_target_property(prefix spry_part_${part} SPRY_PREFIX)
  add_custom_command(
    OUTPUT ${merged}
    COMMAND ${CMAKE_C_COMPILER} ${merge_flags} -r -nostdlib $<TARGET_OBJECTS:spry_part_${part}>
            $<TARGET_FILE:spry_compat_shared> -o ${merged}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=${prefix}* --keep-global-symbol=__* ${merged}
    DEPENDS $<TARGET_OBJECTS:spry_part_${part}> spry_compat_shared
    COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(spry_merged_${part} DEPENDS ${merged})
  add_dependencies(spry_merged_${part} spry_part_${part})
endfunction()

# Builds spry::NAME_static, which stands in for the static libNAME. It holds libspry, and the parts that follow.
function(spry_add_compat_archive name)
  spry_add_library(spry_${name}_static STATIC "${public_objects}")
  add_library(spry::${name}_static ALIAS spry_${name}_static)
  foreach(part IN LISTS ARGN)
    spry_archive_members(${part} members)
    target_sources(spry_${name}_static PRIVATE ${members})
    if(TARGET spry_merged_${part})
      add_dependencies(spry_${name}_static spry_merged_${part})
    endif()
  endforeach()
  target_include_directories(spry_${name}_static INTERFACE include)
  set_target_properties(spry_${name}_static PROPERTIES OUTPUT_NAME ${name})
endfunction()

spry_add_compat_part(shaderc shaderc_ shaderc/*.c)
spry_add_compat_part(glslang glslang_ glslang/*.c)
spry_add_compat_part(limits glslang_ glslang/limits.c)
spry_add_compat_part(spirv-tools spv spirv-tools/*.c)
spry_add_compat_part(dxcompiler Dxc dxcompiler/*.c)
spry_add_compat_part(nothing glslang_ nothing.c)

set(limits_header include/glslang/Public/resource_limits_c.h)
spry_add_compat_library(shaderc shaderc include/shaderc/*.h)
spry_add_compat_library(glslang glslang include/glslang/Include/*_c_interface.h ${limits_header})
spry_add_compat_library(glslang-default-resource-limits limits ${limits_header})
spry_add_compat_library(dxcompiler dxcompiler dxcompiler/instance.h)
# Programs still link this one, though in glslang too all its functions have moved to libglslang.
spry_add_compat_library(SPIRV nothing nothing.c)
set_target_properties(spry_shaderc PROPERTIES SOVERSION 1)
set_target_properties(spry_glslang spry_glslang-default-resource-limits spry_SPIRV PROPERTIES SOVERSION 16)
if(WIN32)
  set_target_properties(spry_shaderc PROPERTIES OUTPUT_NAME shaderc_shared)
  set_target_properties(spry_dxcompiler PROPERTIES PREFIX "") # programs load "dxcompiler.dll"
  target_link_libraries(spry_dxcompiler PRIVATE ole32)
endif()
# With MSVC, these import libraries would have the names of the static ones.
if(MSVC)
  foreach(name IN ITEMS glslang glslang-default-resource-limits SPIRV)
    set_target_properties(spry_${name} PROPERTIES ARCHIVE_OUTPUT_NAME ${name}-dll)
  endforeach()
endif()

# SPIRV-Tools is static alone: drivers and validation layers load the shared one, and need all of it.
spry_add_compat_archive(glslang glslang)
spry_add_compat_archive(SPIRV-Tools spirv-tools)
spry_add_compat_archive(shaderc_combined shaderc glslang spirv-tools)
# It is installed under each other name that build scripts expect.
add_library(spry_nothing STATIC $<TARGET_OBJECTS:spry_part_nothing>)
