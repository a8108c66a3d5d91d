cmake_minimum_required(VERSION 3.21)

# Ours to choose only when no host is building us.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/src/cmake/default_flags.cmake)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

project(throng VERSION 1.1.0 LANGUAGES C CXX
        DESCRIPTION "Deterministic minions, towers, wolves and flocks for games")

option(THRONG_BUILD_SHARED "Build the shared library as well as the static one" ON)
option(THRONG_BUILD_PROGRAM "Build the throng program" ${PROJECT_IS_TOP_LEVEL})
option(THRONG_BUILD_IMPORT "Give the program `throng import`, which needs Recast and five parsers" ON)
option(THRONG_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(THRONG_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(THRONG_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(THRONG_INSTALL "Install the libraries, the headers and the package files" ${PROJECT_IS_TOP_LEVEL})
option(THRONG_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)
option(THRONG_CHECKS "Check the library's assertions, and validate the world after every phase of a tick" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(src/cmake/dependencies.cmake)
include(src/cmake/flags.cmake)

add_subdirectory(src)
if(THRONG_BUILD_PROGRAM)
    add_subdirectory(src/cli)
endif()
if(THRONG_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(THRONG_BUILD_EXAMPLES)
    add_subdirectory(examples)
endif()
if(THRONG_BUILD_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(capi/bindings EXCLUDE_FROM_ALL)
endif()
if(THRONG_INSTALL)
    include(src/cmake/install.cmake)
endif()
if(SKBUILD_PROJECT_NAME STREQUAL throng)
    # The Python package carries the library, as a plain file because a wheel holds no links.
    install(PROGRAMS $<TARGET_FILE:throng_shared> DESTINATION throng COMPONENT python
            RENAME libthrong${CMAKE_SHARED_LIBRARY_SUFFIX})
endif()
