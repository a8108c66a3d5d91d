# The library. Its objects are compiled once, for both the static and the shared form.
include(cmake/embed.cmake)
include(cmake/exports.cmake)
include(cmake/kernels.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp ../capi/*.cpp)
list(FILTER sources EXCLUDE REGEX "^(cli/|cmake/|neighbours/kernels\\.cpp$|\\.\\./capi/bindings/)")
file(GLOB kernel_source CONFIGURE_DEPENDS neighbours/kernels.cpp)

add_library(throng_objects OBJECT ${sources})
throng_set_library_flags(throng_objects)
throng_embed_data(throng_objects)

# Each part is compiled as one unit. That is several times quicker, and lets the phases of a tick be
# inlined into each other without link-time optimisation. Names must be unique within a part.
option(THRONG_UNITY "Compile each part of the library as one unit" ON)
set_target_properties(throng_objects PROPERTIES UNITY_BUILD ${THRONG_UNITY} UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
    string(REGEX MATCH "[a-z]+" part ${source})
    if(part MATCHES "^(world|combat|motion|flocks|lanes|wolves|tick)$")
        set(part simulation)
    elseif(source MATCHES "^scenario/(.*_keys|game_rules|names)\\.cpp$")
        continue()  # their short names would clash
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${part})
endforeach()
throng_add_kernels(throng_objects kernel_objects ${kernel_source})

function(throng_add_library target form)
    add_library(${target} ${form} $<TARGET_OBJECTS:throng_objects> ${kernel_objects})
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
