# Read by find_package(spry). Defines spry::static, spry::shared, the commands spry::spry, spry::spry-glslang and
# spry::spry-dxc, and the function spry_add_shaders.
include(${CMAKE_CURRENT_LIST_DIR}/spry-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/spry-shaders.cmake)
