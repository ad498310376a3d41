# What `cmake --install` and CPack deliver. The installed tree can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

function(spry_install_pkg_config name version description include_folder library_folder)
  set(pc_prefix /)
  cmake_path(RELATIVE_PATH pc_prefix BASE_DIRECTORY /${library_folder}/pkgconfig)
  configure_file(cmake/library.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${library_folder}/pkgconfig)
endfunction()

install(TARGETS spry spry-glslang spry-dxc spry_static spry_shared EXPORT spry-targets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/spry TYPE INCLUDE)
install(DIRECTORY docs/man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES LICENSE TYPE DOC)
spry_install_pkg_config(spry ${PROJECT_VERSION} ${PROJECT_DESCRIPTION} ${CMAKE_INSTALL_INCLUDEDIR}
                        ${CMAKE_INSTALL_LIBDIR})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/spry)
write_basic_package_version_file(spry-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT spry-targets NAMESPACE spry:: DESTINATION ${package_folder})
install(FILES cmake/spry-config.cmake cmake/spry-shaders.cmake ${PROJECT_BINARY_DIR}/spry-config-version.cmake
        DESTINATION ${package_folder})

# A prefix of their own, so that the stand-ins replace the originals only for someone who puts it on a search path.
if(SPRY_COMPAT)
  set(compat lib/spry/compat)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/compat/bin compat/include DESTINATION ${compat} USE_SOURCE_PERMISSIONS)
  install(TARGETS spry_shaderc spry_glslang spry_glslang-default-resource-limits spry_SPIRV spry_dxcompiler
          RUNTIME DESTINATION ${compat}/bin LIBRARY DESTINATION ${compat}/lib ARCHIVE DESTINATION ${compat}/lib)
  spry_install_pkg_config(shaderc 2026.3 "libshaderc's C interface, on spry" ${compat}/include ${compat}/lib)
  spry_install_pkg_config(glslang 16.6.0 "glslang's C interface, on spry" ${compat}/include ${compat}/lib)
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_CONTACT "The spry authors")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libc6)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
include(CPack)
