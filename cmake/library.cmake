# The library, compiled once and packaged three ways:
#   spry::static     libspry.a
#   spry::shared     libspry.so
#   spry_internals   with its private headers and symbols, for unit tests

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.c)
add_library(spry_objects OBJECT)
foreach(part IN ITEMS GLSL HLSL WGSL EMIT_GLSL EMIT_WGSL EMIT_HLSL EMIT_MSL)
  if(NOT SPRY_${part})
    string(TOLOWER ${part} folder)
    string(REPLACE _ / folder ${folder})
    list(FILTER library_sources EXCLUDE REGEX "/src/${folder}/([a-z]+/)?[^/]+$")
    target_compile_definitions(spry_objects PRIVATE SPRY_WITHOUT_${part})
  endif()
endforeach()
target_sources(spry_objects PRIVATE ${library_sources})
target_include_directories(spry_objects PRIVATE include src)
set_target_properties(spry_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

# CMake's own -O3 makes the library a good deal larger.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  target_compile_options(spry_objects PRIVATE $<$<CONFIG:Release>:-O2>)
endif()

# Loops are short here, so padding and vectorising them only takes room. So does splitting off what is cold.
set(compact -fno-tree-vectorize -fno-align-functions -fno-align-jumps -fno-align-loops -fno-reorder-blocks-and-partition)
target_compile_options(spry_objects PRIVATE "$<$<AND:$<CONFIG:Release>,$<C_COMPILER_ID:GNU>>:${compact}>")

if(SPRY_PROFILE AND NOT (CMAKE_C_COMPILER_ID STREQUAL "GNU" AND SPRY_PROFILE MATCHES "^(record|use)$"))
  message(FATAL_ERROR "SPRY_PROFILE needs gcc, and is `record` or `use`")
elseif(SPRY_PROFILE STREQUAL "record")
  target_compile_options(spry_objects PRIVATE -fprofile-generate -fprofile-update=atomic)
  add_link_options(-fprofile-generate)
elseif(SPRY_PROFILE STREQUAL "use")
  # What the recorded shaders never reached is still optimised for speed.
  target_compile_options(spry_objects PRIVATE -fprofile-use -fprofile-partial-training -Wno-missing-profile)
endif()

set(internal_objects $<TARGET_OBJECTS:spry_objects>)
set(public_objects $<TARGET_OBJECTS:spry_objects>)
add_custom_target(spry_code)
add_dependencies(spry_code spry_objects)

# The objects are merged into one, in which only spry_* stays global, so that no internal name can clash with a host
# program's. Link-time optimisation runs once, in that merge, and leaves plain machine code that any linker takes.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND NOT SPRY_SANITIZE)
  separate_arguments(merge_flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID STREQUAL "Clang")
    list(APPEND merge_flags --target=${CMAKE_C_COMPILER_TARGET})
  endif()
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
set_target_properties(spry_shared PROPERTIES EXPORT_NAME shared OUTPUT_NAME spry PDB_NAME spry-shared
                                             VERSION ${PROJECT_VERSION}
                                             SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
file(GLOB public_headers include/spry/*.h)
spry_export_only(spry_shared spry_ ${public_headers})
add_library(spry::static ALIAS spry_static)
add_library(spry::shared ALIAS spry_shared)

if(SPRY_TESTS)
  spry_add_library(spry_internals STATIC ${internal_objects})
  target_include_directories(spry_internals INTERFACE ${PROJECT_SOURCE_DIR}/src)
endif()
