# A project that was written for the originals.
cmake_minimum_required(VERSION 3.24)
project(engine LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 11)

find_package(glslang 14 CONFIG REQUIRED)
find_package(SPIRV-Tools-opt CONFIG REQUIRED)
find_package(Vulkan REQUIRED COMPONENTS glslang shaderc_combined)

add_library(engine OBJECT main.cpp)
target_link_libraries(engine PRIVATE Vulkan::glslang)
target_compile_options(engine PRIVATE -fno-exceptions -fno-rtti)

add_executable(with_packages $<TARGET_OBJECTS:engine>)
target_link_libraries(with_packages PRIVATE glslang::glslang glslang::SPIRV glslang::glslang-default-resource-limits
                                            SPIRV-Tools-opt)

add_executable(with_vulkan $<TARGET_OBJECTS:engine>)
target_link_libraries(with_vulkan PRIVATE Vulkan::glslang Vulkan::shaderc_combined)
