# The library alone, and a verifier, for one target. ./run configures this once for each.
cmake_minimum_required(VERSION 3.21)
project(throng_platforms LANGUAGES C CXX)

get_filename_component(root ${CMAKE_CURRENT_SOURCE_DIR}/../.. ABSOLUTE)
add_subdirectory(${root} throng)

# In WebAssembly, ccache has the objects of the npm package.
include(../support/precompile.cmake)
if(NOT EMSCRIPTEN)
    throng_precompile_library()
endif()

include(../frozen/release.cmake)
set(library $<IF:$<PLATFORM_ID:Windows>,throng_shared,throng_static>)
foreach(release 1.0 1.1)
    throng_add_frozen_release(${release} ${library})
endforeach()

add_executable(verify verify.c moods.c workers.c)
throng_set_warnings(verify)
add_dependencies(verify frozen_interface_1.0 frozen_interface_1.1)

add_executable(verify_pins verify_pins.cpp moods.c workers.c ../pins/script.cpp ../pins/player.cpp ../pins/digests.cpp)
throng_set_flags(verify_pins)
throng_compile_together(verify_pins)
target_compile_options(verify_pins PRIVATE -O0)  # it compiles quickly, and the time goes in the library

foreach(program verify verify_pins)
    target_link_libraries(${program} PRIVATE frozen_client_1.1 ${library})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/throng/src)
    if(EMSCRIPTEN)
        target_link_options(${program} PRIVATE -O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sWASM_BIGINT
                            -sENVIRONMENT=node -sSINGLE_FILE)
    elseif(WIN32)
        target_link_options(${program} PRIVATE -pthread -static)
    else()
        target_link_options(${program} PRIVATE -pthread)
    endif()
endforeach()

# Only its handling of files is tested. Unoptimised, it also shows that a Debug build fits in Windows objects.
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
