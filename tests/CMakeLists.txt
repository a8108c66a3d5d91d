# Each folder here is one Catch2 program: tests/rules/*.cpp makes test_rules. A folder with a
# CMakeLists.txt builds itself, and one with a `run` script is left to `./dev test FOLDER`.
throng_find_catch()
find_package(Threads REQUIRED)

# Tests are not optimised, so that they compile quickly. The library that they call is.
function(throng_set_test_flags target)
    throng_set_flags(${target})
    throng_use_internals(${target})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${target} PRIVATE THRONG_CHECKS)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -O0)
    endif()
    # Likewise, the build that `./dev test sanitizers` shares with the fuzzer checks only the library.
    if(THRONG_BUILD_FUZZER)
        target_compile_options(${target} PRIVATE -fno-sanitize=all)
    endif()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
throng_set_test_flags(test_support)
target_link_libraries(test_support PUBLIC throng::checked Catch2::Catch2 Threads::Threads)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS
    "THRONG_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";THRONG_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

include(support/precompile.cmake)
if(THRONG_CHECKS)
    throng_precompile_library()
endif()
if(THRONG_PRECOMPILE)
    target_precompile_headers(test_support PRIVATE support/catch.hpp <algorithm> <bitset> <cmath> <filesystem>
                              <functional> <map> <optional> <random> <set> <span> <sstream>)
    set_source_files_properties(support/main.cpp support/files.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()

set(THRONG_TEST_FILTER "" CACHE STRING "Which tests of each suite CTest runs, in Catch2's notation")

function(throng_add_suite name)
    add_executable(test_${name} ${ARGN})
    throng_set_test_flags(test_${name})
    target_link_libraries(test_${name} PRIVATE test_support)
    # The linker keeps the first copy of an inline function. The library's is optimised, and has any sanitizers.
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        target_link_options(test_${name} PRIVATE
                            "LINKER:--whole-archive,$<TARGET_FILE:throng::checked>,--no-whole-archive")
    endif()
    # The wrapper's tests must show that throng.hpp needs no other header before it.
    if(NOT name MATCHES wrapper)
        throng_compile_together(test_${name})
        if(THRONG_PRECOMPILE)
            target_precompile_headers(test_${name} REUSE_FROM test_support)
        endif()
    endif()
    add_test(NAME ${name} COMMAND test_${name} ${THRONG_TEST_FILTER})
endfunction()

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp */CMakeLists.txt)
list(TRANSFORM files REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
list(REMOVE_ITEM folders support)
if(NOT TARGET throng)
    list(REMOVE_ITEM folders cli)
endif()
if(NOT TARGET throng OR NOT THRONG_BUILD_IMPORT)
    list(REMOVE_ITEM folders import)
endif()

foreach(folder IN LISTS folders)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/run)
        continue()
    elseif(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    else()
        file(GLOB sources ${folder}/*.cpp)
        throng_add_suite(${folder} ${sources})
    endif()
endforeach()

# It has a script, and also a part for every build.
add_subdirectory(fuzz)

foreach(suite test_cli test_import)
    if(TARGET ${suite})
        add_dependencies(${suite} throng)
    endif()
endforeach()
