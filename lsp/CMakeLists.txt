find_path(SPRY_CJSON_HEADERS cjson/cJSON.h DOC "For the language server")
find_library(SPRY_CJSON cjson DOC "For the language server")
include(CheckIncludeFile)
check_include_file(dirent.h SPRY_HAVE_DIRENT)
if(NOT SPRY_CJSON_HEADERS OR NOT SPRY_CJSON OR NOT SPRY_HAVE_DIRENT)
  message(STATUS "spry-lsp is not built: it needs cJSON, and a C library with dirent.h")
  return()
endif()

# The server reads flags with the command's own code. Unlike the commands it is linked dynamically, as cJSON often is.
file(GLOB sources CONFIGURE_DEPENDS *.c ../cli/spry/*.c)
list(FILTER sources EXCLUDE REGEX "/cli/spry/main\\.c$")
find_package(Threads REQUIRED)
add_executable(spry-lsp ${sources} $<TARGET_OBJECTS:spry_cli_common>
                        $<TARGET_PROPERTY:spry_cli_common,INTERFACE_SOURCES>)
target_include_directories(spry-lsp PRIVATE ../cli)
target_include_directories(spry-lsp SYSTEM PRIVATE ${SPRY_CJSON_HEADERS})
target_link_libraries(spry-lsp PRIVATE spry_compat_shared Threads::Threads ${SPRY_CJSON})

if(SPRY_INSTALL)
  install(TARGETS spry-lsp)
endif()
