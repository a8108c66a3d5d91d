cmake_minimum_required(VERSION 3.21)
project(throng VERSION 1.0.0 LANGUAGES C CXX)

option(THRONG_BUILD_PROGRAM "Build the throng program" ${PROJECT_IS_TOP_LEVEL})
option(THRONG_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

add_subdirectory(src)
