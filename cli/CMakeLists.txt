file(GLOB common_sources CONFIGURE_DEPENDS common/*.c)
if(WIN32)
  list(FILTER common_sources EXCLUDE REGEX "_posix\\.c$")
else()
  list(FILTER common_sources EXCLUDE REGEX "_windows\\.c$")
endif()
find_package(Threads REQUIRED)
add_library(spry_cli_common OBJECT ${common_sources})
target_include_directories(spry_cli_common PUBLIC .)
target_link_libraries(spry_cli_common PUBLIC spry_compat_shared Threads::Threads)
set_target_properties(spry_cli_common PROPERTIES POSITION_INDEPENDENT_CODE ON)

# Loading libc and libm takes longer than compiling a typical shader. A static PIE keeps its addresses random.
if(SPRY_STATIC_COMMANDS AND NOT SPRY_SANITIZE AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  include(CheckLinkerFlag)
  check_linker_flag(C "-fPIE;-static-pie" SPRY_HAVE_STATIC_PIE)
  if(SPRY_HAVE_STATIC_PIE)
    target_link_options(spry_cli_common INTERFACE -static-pie)
  endif()
endif()

# Windows reads paths in a local code page unless a program asks for UTF-8, which manifests and sources are in.
if(WIN32)
  enable_language(RC)
  target_sources(spry_cli_common INTERFACE utf8.rc)
endif()

# The remaining arguments are the names that the command also answers to, in compat/bin.
function(spry_add_command name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE spry_cli_common)
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  add_executable(spry::${name} ALIAS ${name})
  if(NOT SPRY_COMPAT)
    return()
  endif()
  foreach(old_name IN LISTS ARGN)
    add_custom_command(
      TARGET ${name} POST_BUILD
      COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/compat/bin
      COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:${name}>
              ${PROJECT_BINARY_DIR}/compat/bin/${old_name}${CMAKE_EXECUTABLE_SUFFIX}
      VERBATIM)
  endforeach()
endfunction()

spry_add_command(spry spry glslc)
spry_add_command(spry-glslang glslang glslang glslangValidator)
spry_add_command(spry-dxc dxc dxc)
