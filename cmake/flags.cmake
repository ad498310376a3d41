# Compiler flags for every target of the project.

if(SPRY_STRICT AND MSVC)
  # clang-cl reads -Wall as every warning that it has.
  add_compile_options(/W3 /WX)
elseif(SPRY_STRICT)
  add_compile_options(
    -Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat-security -Wundef -Wvla -Wwrite-strings
    -Wimplicit-fallthrough "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
    # Rows of tables leave their trailing fields zero on purpose.
    -Wno-missing-field-initializers)
  # gcc checks formats against Microsoft's printf, though mingw-w64 links a conforming one; and its isnan narrows.
  if(MINGW)
    add_compile_options(-Wno-format -Wno-format-security -Wno-float-conversion)
  endif()
endif()

if(SPRY_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -g -UNDEBUG)
  add_link_options(-fsanitize=address,undefined)
  # An arena's chunks would hide an overflow from one object into the next.
  add_compile_definitions(SPRY_SEPARATE_ALLOCATIONS)
endif()

if(SPRY_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link -O1)
endif()

if(MSVC)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  add_compile_options(/utf-8 $<$<COMPILE_LANG_AND_ID:C,MSVC>:/experimental:c11atomics>)
  # spry.exe and spry.dll would share one file of incremental state. The commands bring their own manifest.
  add_link_options(/INCREMENTAL:NO /MANIFEST:NO)
endif()

if(MINGW)
  # DLLs are named as MSVC names them, and programs get the stack that it gives.
  set(CMAKE_SHARED_LIBRARY_PREFIX_C "")
  set(CMAKE_SHARED_LIBRARY_PREFIX_CXX "")
  add_link_options(LINKER:--stack,1048576)
endif()

# Constants fold to the same bits on every machine only if each operation rounds to a double: none may be fused with
# the next, or be left in an x87 register. MSVC sees to both by default.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options($<$<BOOL:${MSVC}>:/clang:>-ffp-contract=off)
  include(CheckSymbolExists)
  check_symbol_exists(__i386__ stddef.h SPRY_IS_X86_32)
  if(SPRY_IS_X86_32 AND NOT MSVC)
    add_compile_options(-msse2 -mfpmath=sse)
  endif()
endif()

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  add_compile_options(-ffunction-sections -fdata-sections)
  add_link_options(LINKER:--gc-sections)
  # The tables hold thousands of pointers, whose usual relocations take three times their own room.
  include(CheckLinkerFlag)
  check_linker_flag(C "LINKER:--fatal-warnings,-z,pack-relative-relocs" SPRY_HAVE_PACKED_RELOCATIONS)
  include(CheckCSourceCompiles)
  check_c_source_compiles("#include <elf.h>\nint main(void) { return DT_RELR; }" SPRY_LIBC_READS_PACKED_RELOCATIONS)
  if(SPRY_HAVE_PACKED_RELOCATIONS AND SPRY_LIBC_READS_PACKED_RELOCATIONS AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(LINKER:-z,pack-relative-relocs)
  endif()
endif()
