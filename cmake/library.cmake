# The library, compiled once and packaged three ways:
#   spry::static     libspry.a
#   spry::shared     libspry.so
#   spry_internals   with its private headers and symbols, for unit tests

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.c)
add_library(spry_objects OBJECT)
foreach(language IN ITEMS GLSL HLSL WGSL)
  if(NOT SPRY_${language})
    string(TOLOWER ${language} folder)
    list(FILTER library_sources EXCLUDE REGEX "/src/${folder}/[^/]+$")
    target_compile_definitions(spry_objects PRIVATE SPRY_WITHOUT_${language})
  endif()
endforeach()
target_sources(spry_objects PRIVATE ${library_sources})
target_include_directories(spry_objects PRIVATE include src)
set_target_properties(spry_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

# With -O2 throughout, the library is 1.3 MB, over its budget of 1 MiB. So a Release build is made for size, without
# unwind tables, except in the files where a profile of real shaders spends its time.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  set(hot_paths
      "base/(arena|array|map|name|source)"
      "preprocess/(expand|input|number|preprocess)"
      "[a-z]+/(lexer|tokens|parse|expressions|scope)"
      "glsl/(access|builtin_functions|calls|conversions|keywords|literals|operators|permissions)"
      "tree/(build|constant|overload|signature|type\\.)"
      "lower/(constants|decorations|emit|functions|lower|memory|operations|place|statements|types|values|variables)"
      "spirv/(operands|grammar)"
      "ssa/(capabilities|module|operands|write)"
      "ssa/opt/(compact|dead_|edit|effects|flow|optimizer|promote|simplify|values)")
  foreach(path IN LISTS hot_paths)
    set(hot_sources ${library_sources})
    list(FILTER hot_sources INCLUDE REGEX "/src/${path}")
    set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
  endforeach()
  target_compile_options(spry_objects PRIVATE $<$<CONFIG:Release>:-Os>)
  # gcc would clear and copy small objects with `rep` instructions, which are slow to start, and pad code and data.
  if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    set(x86_flags -mstringop-strategy=libcall -malign-data=abi -fno-align-functions -fno-align-jumps -fno-align-labels)
    target_compile_options(spry_objects PRIVATE "$<$<CONFIG:Release>:${x86_flags}>")
  endif()
  # Windows needs the tables for longjmp.
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_compile_options(spry_objects PRIVATE $<$<CONFIG:Release>:-fno-asynchronous-unwind-tables>)
  endif()
endif()

set(internal_objects $<TARGET_OBJECTS:spry_objects>)
set(public_objects $<TARGET_OBJECTS:spry_objects>)
add_custom_target(spry_code)
add_dependencies(spry_code spry_objects)

# The objects are merged into one, in which only spry_* stays global, so that no internal name can clash with a host
# program's. Link-time optimisation runs once, in that merge, and leaves plain machine code that any linker takes.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND NOT SPRY_SANITIZE)
  separate_arguments(merge_flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  if(SPRY_LTO AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    target_compile_options(spry_objects PRIVATE $<$<CONFIG:Release>:-flto>)
    list(APPEND merge_flags -flto=auto -flinker-output=nolto-rel -ffunction-sections -fdata-sections)
  endif()
  set(internal_objects ${PROJECT_BINARY_DIR}/CMakeFiles/spry-internal-$<CONFIG>.o)
  set(public_objects ${PROJECT_BINARY_DIR}/CMakeFiles/spry-$<CONFIG>.o)
  add_custom_command(
    OUTPUT ${internal_objects} ${public_objects}
    COMMAND ${CMAKE_C_COMPILER} ${merge_flags} -r -nostdlib $<TARGET_OBJECTS:spry_objects> -o ${internal_objects}
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${internal_objects} ${public_objects}
    DEPENDS $<TARGET_OBJECTS:spry_objects>
    COMMENT "Merging the library's objects"
    COMMAND_EXPAND_LISTS VERBATIM)
  target_sources(spry_code PRIVATE ${public_objects})
endif()

function(spry_add_library name kind objects)
  add_library(${name} ${kind} ${objects})
  add_dependencies(${name} spry_code)
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
  target_include_directories(${name} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${name} PRIVATE $<$<BOOL:${UNIX}>:m>)
endfunction()

spry_add_library(spry_static STATIC ${public_objects})
spry_add_library(spry_shared SHARED ${public_objects})
# With MSVC, a DLL's import library would have the same name as the static one.
set_target_properties(spry_static PROPERTIES EXPORT_NAME static OUTPUT_NAME $<IF:$<BOOL:${MSVC}>,spry-static,spry>)
# Before 1.0, each minor version may change the layout of the options.
set_target_properties(spry_shared PROPERTIES EXPORT_NAME shared OUTPUT_NAME spry VERSION ${PROJECT_VERSION}
                                             SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
file(GLOB public_headers include/spry/*.h)
spry_export_only(spry_shared spry_ ${public_headers})
add_library(spry::static ALIAS spry_static)
add_library(spry::shared ALIAS spry_shared)

if(SPRY_TESTS)
  spry_add_library(spry_internals STATIC ${internal_objects})
  target_include_directories(spry_internals INTERFACE ${PROJECT_SOURCE_DIR}/src)
endif()
