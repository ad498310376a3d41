# spry_add_shaders(<target> SOURCES <file>... [OUTPUT_DIRECTORY <dir>] [BASE_DIRECTORY <dir>] [FORMAT spv|c]
#                  [FLAGS <flag>...] [VARIANT <name> <flag>...]...)
#
# Compiles each source before <target> is built, and again whenever it or a file that it includes changes.
# `dir/a.frag` gives `<dir>/a.frag.spv`, or `<dir>/a.frag.<name>.spv` for each variant. With FORMAT c the name ends in
# `.inc`, the file is a C initialiser list, and <dir> is added to the target's include path. <dir> is `<target>-shaders`
# in the current build folder unless it is given.
#
# Sources keep their paths from BASE_DIRECTORY. Without it, only those with equal names keep theirs, from the current
# source folder.

cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# Sets `stem` to the path of the source's outputs within `folder`, without their endings.
function(_spry_choose_stem source sources folder base)
  cmake_path(GET source FILENAME name)
  get_property(earlier GLOBAL PROPERTY "spry source of ${folder}/${name}")
  foreach(other IN LISTS sources earlier)
    cmake_path(GET other FILENAME other_name)
    if(NOT base AND other_name STREQUAL name AND NOT other STREQUAL source)
      set(base ${CMAKE_CURRENT_SOURCE_DIR})
    endif()
  endforeach()
  if(base)
    cmake_path(ABSOLUTE_PATH base)
    file(RELATIVE_PATH name ${base} ${source})
    string(REGEX REPLACE "^(\\.\\./|[A-Za-z]:/)+" "" name ${name})
  endif()
  set_property(GLOBAL PROPERTY "spry source of ${folder}/${name}" ${source})
  set(stem ${name} PARENT_SCOPE)
endfunction()

# `flags` is a list.
function(_spry_add_shader target source output flags)
  get_property(earlier GLOBAL PROPERTY "spry source of ${output}")
  if(earlier)
    message(FATAL_ERROR "spry_add_shaders: ${earlier} and ${source} would both be written to ${output}. "
                        "Give one a VARIANT, a BASE_DIRECTORY or an OUTPUT_DIRECTORY of its own.")
  endif()
  set_property(GLOBAL PROPERTY "spry source of ${output}" ${source})

  # A cross build cannot run the command that it builds.
  if(NOT SPRY_EXECUTABLE)
    set(SPRY_EXECUTABLE spry::spry)
  endif()

  cmake_path(GET output PARENT_PATH folder)
  cmake_path(GET output STEM LAST_ONLY name)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${SPRY_EXECUTABLE} ${flags} ${source} -o ${output} -MD -MF ${output}.d
    DEPENDS ${source} ${SPRY_EXECUTABLE}
    DEPFILE ${output}.d
    COMMENT "Compiling shader ${name}"
    COMMAND_EXPAND_LISTS VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()

function(spry_add_shaders target)
  set(single_keywords OUTPUT_DIRECTORY BASE_DIRECTORY FORMAT)
  set(list_keywords SOURCES FLAGS VARIANT)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "${single_keywords}" "${list_keywords}")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES OR NOT "${arg_FORMAT}" MATCHES "^(spv|c|)$")
    message(FATAL_ERROR "Usage: spry_add_shaders(<target> SOURCES <file>... [OUTPUT_DIRECTORY <dir>] "
                        "[BASE_DIRECTORY <dir>] [FORMAT spv|c] [FLAGS <flag>...] [VARIANT <name> <flag>...]...)")
  endif()
  if(NOT arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY ${target}-shaders)
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIRECTORY BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} OUTPUT_VARIABLE folder)

  set(extension spv)
  if(arg_FORMAT STREQUAL "c")
    set(extension inc)
    list(APPEND arg_FLAGS -mfmt=c)
    target_include_directories(${target} PRIVATE ${folder})
  endif()

  # cmake_parse_arguments runs the values of a repeated keyword together, so the variants are read here.
  set(variants "")
  set(variant "")
  set(previous "")
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE 1 ${last})
    string(REPLACE ";" "\\;" argument "${ARGV${index}}")
    if(previous STREQUAL "VARIANT")
      if(NOT argument MATCHES "^[A-Za-z0-9_][A-Za-z0-9_.+-]*$")
        message(FATAL_ERROR "spry_add_shaders: VARIANT needs a name before its flags, not '${argument}'")
      endif()
      set(variant ${argument})
      list(APPEND variants ${variant})
      set(flags_of_${variant} "")
    elseif(argument IN_LIST single_keywords OR argument IN_LIST list_keywords)
      set(variant "")
    elseif(NOT variant STREQUAL "")
      list(APPEND flags_of_${variant} "${argument}")
    endif()
    set(previous "${argument}")
  endforeach()

  set(sources "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    list(APPEND sources ${source})
  endforeach()

  foreach(source IN LISTS sources)
    _spry_choose_stem(${source} "${sources}" ${folder} "${arg_BASE_DIRECTORY}")
    if(variants STREQUAL "")
      _spry_add_shader(${target} ${source} ${folder}/${stem}.${extension} "${arg_FLAGS}")
    endif()
    foreach(variant IN LISTS variants)
      _spry_add_shader(${target} ${source} ${folder}/${stem}.${variant}.${extension}
                       "${arg_FLAGS};${flags_of_${variant}}")
    endforeach()
  endforeach()
endfunction()

cmake_policy(POP)
