# The library. Its objects are compiled once, for both the static and the shared form.
include(cmake/embed.cmake)
include(cmake/exports.cmake)
include(cmake/kernels.cmake)
include(cmake/unity.cmake)

# Adds the sources of these folders to the list `result`, to be compiled together.
function(throng_add_part result part)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "/neighbours/[a-z_]*kernels\\.cpp$")
    throng_group_sources(${part} ${sources})
    set(${result} ${${result}} ${sources} PARENT_SCOPE)
endfunction()

function(throng_add_objects target)
    add_library(${target} OBJECT ${ARGN})
    throng_set_library_flags(${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${THRONG_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# The simulation is apart from what reads and writes, since the tests compile it again with its checks on.
throng_add_part(simulation_sources base base rules)
throng_add_part(simulation_sources space neighbours level paths)
throng_add_part(simulation_sources simulation world combat motion minds flocks lanes heroes wolves goals
                behaviour1/minds tick)
throng_add_part(simulation_sources crowds crowds)
throng_add_part(simulation_sources actions actions)
throng_add_part(simulation_sources first behaviour1 behaviour1/level behaviour1/paths)
throng_add_part(simulation_sources watch watch)
throng_add_objects(throng_simulation ${simulation_sources})
throng_add_kernels(throng_simulation kernel_objects ${CMAKE_CURRENT_SOURCE_DIR}/neighbours/kernels.cpp)

throng_add_part(input_output_sources text text)
throng_add_part(input_output_sources scenario scenario)
throng_add_part(input_output_sources record record)
throng_add_part(input_output_sources capi ../capi)
# The descriptions of keys have short names that others' variables would shadow. flags.cmake and
# tests/platforms/scan say why the other two need objects of their own.
file(GLOB keys scenario/*_keys.cpp scenario/game_rules.cpp scenario/names.cpp)
set_source_files_properties(${keys} text/decimal.cpp text/json_syntax.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
throng_add_objects(throng_input_output ${input_output_sources})
throng_embed_data(throng_input_output)
set(other_objects $<TARGET_OBJECTS:throng_input_output> ${kernel_objects})

# Xcode makes no file for a library that has no source of its own.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
list(APPEND other_objects ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)

function(throng_add_library target form)
    add_library(${target} ${form} $<TARGET_OBJECTS:throng_simulation> ${other_objects})
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                               $<INSTALL_INTERFACE:include>)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME throng LINKER_LANGUAGE CXX)
    if(PROJECT_IS_TOP_LEVEL)
        set_target_properties(${target} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
                              LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
                              RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    endif()
endfunction()

throng_add_library(throng_static STATIC)
add_library(throng::throng ALIAS throng_static)
if(MSVC)
    set_target_properties(throng_static PROPERTIES OUTPUT_NAME throng_static)
elseif(EMSCRIPTEN)
    target_link_options(throng_static INTERFACE -fwasm-exceptions)
endif()

get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(THRONG_BUILD_SHARED AND can_share)
    throng_add_library(throng_shared SHARED)
    add_library(throng::shared ALIAS throng_shared)
    set_target_properties(throng_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
    if(WIN32)
        set_target_properties(throng_shared PROPERTIES PREFIX "")
    endif()
    throng_export_c_api(throng_shared)
endif()

# What the Catch2 suites link: the library with its assertions and its validator on.
if(THRONG_CHECKS)
    add_library(throng::checked ALIAS throng_static)
elseif(THRONG_BUILD_TESTS)
    throng_add_objects(throng_checked_simulation EXCLUDE_FROM_ALL ${simulation_sources})
    target_compile_definitions(throng_checked_simulation PRIVATE THRONG_CHECKS
                               $<TARGET_PROPERTY:throng_simulation,COMPILE_DEFINITIONS>)
    add_library(throng_checked STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:throng_checked_simulation> ${other_objects})
    add_library(throng::checked ALIAS throng_checked)
    set_target_properties(throng_checked PROPERTIES LINKER_LANGUAGE CXX)
    target_include_directories(throng_checked INTERFACE ${PROJECT_SOURCE_DIR}/include)
endif()
