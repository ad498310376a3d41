# CMake's own module, made to find spry's stand-ins first. That one looks for their headers only beside vulkan.h.
get_filename_component(_spry_compat "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
find_library(Vulkan_glslang_LIBRARY ${CMAKE_STATIC_LIBRARY_PREFIX}glslang${CMAKE_STATIC_LIBRARY_SUFFIX}
             PATHS "${_spry_compat}/lib" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
find_library(Vulkan_glslang-spirv_LIBRARY ${CMAKE_STATIC_LIBRARY_PREFIX}SPIRV${CMAKE_STATIC_LIBRARY_SUFFIX}
             PATHS "${_spry_compat}/lib" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)

list(INSERT CMAKE_PREFIX_PATH 0 "${_spry_compat}")
include("${CMAKE_ROOT}/Modules/FindVulkan.cmake")
list(REMOVE_AT CMAKE_PREFIX_PATH 0)

# They go first, since a Vulkan SDK has the originals' headers too.
list(INSERT Vulkan_INCLUDE_DIRS 0 "${_spry_compat}/include")
foreach(_spry_target Vulkan::Vulkan Vulkan::Headers Vulkan::glslang Vulkan::shaderc_combined Vulkan::SPIRV-Tools)
  if(TARGET ${_spry_target})
    set_target_properties(${_spry_target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${Vulkan_INCLUDE_DIRS}")
  endif()
endforeach()
foreach(_spry_target Vulkan::glslang Vulkan::shaderc_combined Vulkan::SPIRV-Tools)
  if(UNIX AND TARGET ${_spry_target})
    set_property(TARGET ${_spry_target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES m)
  endif()
endforeach()
unset(_spry_compat)
