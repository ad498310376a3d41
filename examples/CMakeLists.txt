find_package(PNG REQUIRED)
find_package(Vulkan REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(embed embed.c)
target_link_libraries(embed PRIVATE spry::static)

add_executable(render render/device.c render/main.c render/pipeline.c render/resources.c)
target_link_libraries(render PRIVATE spry::static PNG::PNG Vulkan::Vulkan)

add_executable(sdl_gpu sdl_gpu.c)
target_link_libraries(sdl_gpu PRIVATE spry::static)
