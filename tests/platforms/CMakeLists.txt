# The library alone, and a verifier, for one target. ./run configures this once for each.
cmake_minimum_required(VERSION 3.21)
project(throng_platforms LANGUAGES C CXX)

get_filename_component(root ${CMAKE_CURRENT_SOURCE_DIR}/../.. ABSOLUTE)
add_subdirectory(${root} throng)

# One by one, the sources spend a quarter of their time on the standard headers that nearly all of them reach.
if(NOT THRONG_UNITY)
    foreach(objects throng_simulation throng_input_output)
        target_precompile_headers(${objects} PRIVATE <algorithm> <array> <memory> <optional> <span> <string> <vector>)
    endforeach()
    file(GLOB plainer ${root}/src/base/*.cpp ${root}/src/text/*.cpp)
    set_source_files_properties(${plainer} TARGET_DIRECTORY throng_simulation PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()

include(../frozen/release.cmake)
throng_add_frozen_release(1.0 $<IF:$<PLATFORM_ID:Windows>,throng_shared,throng_static>)

add_executable(verify verify.c moods.c workers.c)
throng_set_warnings(verify)
target_link_libraries(verify PRIVATE frozen_client_1.0)
set_target_properties(verify PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/throng/src)
add_dependencies(verify frozen_interface_1.0)

if(EMSCRIPTEN)
    target_link_options(verify PRIVATE -O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sWASM_BIGINT
                        -sENVIRONMENT=node -sSINGLE_FILE)
elseif(WIN32)
    target_link_options(verify PRIVATE -pthread -static)
else()
    target_link_options(verify PRIVATE -pthread)
endif()

# Only its handling of files is tested, and unoptimised it compiles in half the time.
if(THRONG_BUILD_PROGRAM)
    target_compile_options(throng PRIVATE -O0)
endif()

if(OWN_GLM)
    target_sources(verify PRIVATE own_glm.cpp)
    set_source_files_properties(own_glm.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-inline;-ffast-math;-march=native")
    throng_use_headers(verify glm glm/ext/vector_float3.hpp g-truc/glm 0.9.9.8 .)
endif()

add_library(bait STATIC bait.c)
target_compile_options(bait PRIVATE -O2 $<$<OR:$<BOOL:${THRONG_ON_X86_64}>,$<BOOL:${THRONG_ON_X86_32}>>:-mfma -mfpmath=sse>)
