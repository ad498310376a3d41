# Builds with clang in MSVC mode, from Linux: cmake -B build-msvc --toolchain cmake/clang-cl.cmake
# Wine's headers and import libraries stand in for the Windows SDK. They have no C++ library.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
find_program(CMAKE_C_COMPILER NAMES clang-cl clang-cl-14 REQUIRED)
set(CMAKE_CXX_COMPILER ${CMAKE_C_COMPILER})
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

set(wine_headers /usr/include/wine/wine)
set(sdk ${CMAKE_BINARY_DIR}/sdk)
file(MAKE_DIRECTORY ${sdk})
foreach(library IN ITEMS ucrtbase kernel32 winecrt0 ntdll ole32)
  file(CREATE_LINK /usr/lib/x86_64-linux-gnu/wine/x86_64-windows/lib${library}.a ${sdk}/${library}.lib SYMBOLIC)
endforeach()
# Two places where Wine's header differs from Microsoft's.
file(CONFIGURE OUTPUT ${sdk}/stdlib.h CONTENT [[
#define atexit _crt_atexit
#include_next <stdlib.h>
#undef EXIT_FAILURE
#define EXIT_FAILURE 1
]])

# Wine's start-up code has no stack cookies, no debug runtime and no entry point for a DLL.
set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreadedDLL)
set(CMAKE_TRY_COMPILE_CONFIGURATION Release)
foreach(language IN ITEMS C CXX)
  set(CMAKE_${language}_FLAGS_INIT
      "/X /imsvc${sdk} /imsvc${wine_headers}/msvcrt /imsvc${wine_headers}/windows -D_UCRT /GS-")
  set(CMAKE_${language}_STANDARD_LIBRARIES "" CACHE STRING "")
endforeach()
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "/MANIFEST:NO /nodefaultlib /libpath:${sdk} ucrtbase.lib kernel32.lib winecrt0.lib ntdll.lib")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "${CMAKE_EXE_LINKER_FLAGS_INIT} /noentry")
list(APPEND CMAKE_FIND_ROOT_PATH ${sdk})
include(${CMAKE_CURRENT_LIST_DIR}/cross.cmake)
