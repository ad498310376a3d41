# What `cmake --install` and CPack deliver. The installed tree can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

function(spry_install_pkg_config name version description include_folder library_folder)
  set(pc_prefix /)
  cmake_path(RELATIVE_PATH pc_prefix BASE_DIRECTORY /${library_folder}/pkgconfig)
  configure_file(cmake/library.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${library_folder}/pkgconfig)
endfunction()

set(compat lib/spry/compat)

function(spry_archive_name name file_name)
  set(${file_name} ${CMAKE_STATIC_LIBRARY_PREFIX}${name}${CMAKE_STATIC_LIBRARY_SUFFIX} PARENT_SCOPE)
endfunction()

# The remaining arguments are the targets that the original's package has.
function(spry_install_stand_in_package package version library)
  spry_archive_name(${library} archive)
  list(JOIN ARGN " " targets)
  if(UNIX)
    set(system_libraries m)
  endif()
  set(stem ${PROJECT_BINARY_DIR}/packages/${package})
  configure_file(cmake/stand-ins/config.cmake.in ${stem}Config.cmake @ONLY)
  write_basic_package_version_file(${stem}ConfigVersion.cmake VERSION ${version} COMPATIBILITY AnyNewerVersion)
  install(FILES ${stem}Config.cmake ${stem}ConfigVersion.cmake DESTINATION ${compat}/lib/cmake/${package})
endfunction()

install(TARGETS spry spry-glslang spry-dxc spry_static spry_shared EXPORT spry-targets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/spry TYPE INCLUDE)
install(DIRECTORY docs/man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES LICENSE TYPE DOC)
spry_install_pkg_config(spry ${PROJECT_VERSION} ${PROJECT_DESCRIPTION} ${CMAKE_INSTALL_INCLUDEDIR}
                        ${CMAKE_INSTALL_LIBDIR})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/spry)
write_basic_package_version_file(spry-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT spry-targets NAMESPACE spry:: DESTINATION ${package_folder})
install(FILES cmake/spry-config.cmake cmake/spry-shaders.cmake ${PROJECT_BINARY_DIR}/spry-config-version.cmake
        DESTINATION ${package_folder})

# A prefix of their own, so that the stand-ins replace the originals only for someone who puts it on a search path.
if(SPRY_COMPAT)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/compat/bin compat/include DESTINATION ${compat} USE_SOURCE_PERMISSIONS
          PATTERN .clang-format EXCLUDE)
  install(TARGETS spry_shaderc spry_glslang spry_glslang-default-resource-limits spry_SPIRV spry_dxcompiler
                  spry_glslang_static spry_SPIRV-Tools_static spry_shaderc_combined_static
          RUNTIME DESTINATION ${compat}/bin LIBRARY DESTINATION ${compat}/lib ARCHIVE DESTINATION ${compat}/lib)

  # What these hold is in libglslang or libSPIRV-Tools, but build scripts still name them.
  set(glslang_parts SPIRV glslang-default-resource-limits MachineIndependent GenericCodeGen OSDependent OGLCompiler HLSL
                    SPVRemapper)
  foreach(name IN LISTS glslang_parts ITEMS SPIRV-Tools-opt)
    spry_archive_name(${name} file_name)
    install(FILES $<TARGET_FILE:spry_nothing> DESTINATION ${compat}/lib RENAME ${file_name})
  endforeach()

  list(TRANSFORM glslang_parts PREPEND glslang::)
  spry_install_stand_in_package(glslang 16.6.0 glslang glslang::glslang ${glslang_parts})
  spry_install_stand_in_package(SPIRV-Tools 2026.2 SPIRV-Tools SPIRV-Tools SPIRV-Tools-static)
  spry_install_stand_in_package(SPIRV-Tools-opt 2026.2 SPIRV-Tools SPIRV-Tools-opt)
  install(FILES cmake/stand-ins/FindVulkan.cmake DESTINATION ${compat}/lib/cmake/modules)

  set(folders ${compat}/include ${compat}/lib)
  spry_install_pkg_config(shaderc 2026.3 "shaderc's interface, on spry" ${folders})
  spry_install_pkg_config(shaderc_combined 2026.3 "shaderc's interface, on spry, as a static library" ${folders})
  spry_install_pkg_config(glslang 16.6.0 "glslang's interface, on spry" ${folders})
  spry_install_pkg_config(SPIRV-Tools 2026.2 "Part of SPIRV-Tools' interface, on spry" ${folders})
endif()

if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_CONTACT "The spry authors")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libc6)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
include(CPack)
