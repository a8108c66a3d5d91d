# Compiling common headers once. It saves up to a quarter of a small source's time, but ccache then keeps none of
# the objects, so only `.ci/run` asks for it.
set(THRONG_PRECOMPILE "$ENV{THRONG_PRECOMPILE}" CACHE BOOL "Compile the headers that most sources include once")

# For a build of the library whose objects no other build could reuse.
function(throng_precompile_library)
    if(NOT THRONG_PRECOMPILE OR NOT THRONG_UNITY)
        return()
    endif()
    set(src ${throng_SOURCE_DIR}/src)
    target_precompile_headers(throng_simulation PRIVATE ${src}/world/world.hpp)
    target_precompile_headers(throng_input_output PRIVATE ${src}/scenario/keys.hpp)
    # It has flags of its own.
    set_source_files_properties(${src}/text/decimal.cpp TARGET_DIRECTORY throng_input_output
                                PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endfunction()
