# Compiler flags. All are private to our targets, and come after a host's, so ours win.
include(CheckCXXSourceCompiles)

# The compiler is asked, because CMAKE_SYSTEM_PROCESSOR is wrong for -m32, Emscripten and fat binaries.
function(throng_check_processor result condition)
    set(CMAKE_REQUIRED_QUIET ON)
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    check_cxx_source_compiles("#if !(${condition})\n#error\n#endif\nint matches;" ${result})
endfunction()
throng_check_processor(THRONG_ON_X86_64 "defined(__x86_64__) || defined(_M_X64)")
if(NOT THRONG_ON_X86_64)
    throng_check_processor(THRONG_ON_X86_32 "defined(__i386__) || defined(_M_IX86)")
    throng_check_processor(THRONG_ON_AARCH64 "defined(__aarch64__) || defined(_M_ARM64)")
    # A universal binary compiles each source twice, and a check passes only if it does both times.
    if(APPLE AND NOT THRONG_ON_AARCH64)
        throng_check_processor(THRONG_ON_UNIVERSAL "defined(__x86_64__) || defined(__aarch64__)")
    endif()
endif()

function(throng_set_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 $<$<BOOL:${THRONG_WARNINGS_AS_ERRORS}>:/WX>)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS NOMINMAX)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                               -Wno-sign-conversion $<$<BOOL:${THRONG_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
endfunction()

# IEEE arithmetic as written: nothing fused, reordered, approximated or kept in a wider register.
function(throng_set_strict_floats target)
    if(MSVC)
        # Before Visual Studio 2022, /fp:precise may fuse.
        if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
            # From version 20 it warns that these override each other and a host's, as they are meant to.
            set(flags /fp:precise /clang:-ffp-contract=off -Wno-overriding-option -Wno-overriding-complex-range
                      -Wno-unknown-warning-option)
        elseif(MSVC_VERSION LESS 1930)
            set(flags /fp:strict)
        else()
            set(flags /fp:precise)
        endif()
    else()
        set(flags -fno-fast-math -fno-unsafe-math-optimizations -fno-associative-math -fno-reciprocal-math
                  -fno-finite-math-only -fsigned-zeros -ffp-contract=off -fno-math-errno)
        # Clang takes this one to ask for traps, which WebAssembly lacks. -fno-fast-math does its work there.
        if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
            list(REMOVE_ITEM flags -fno-unsafe-math-optimizations)
        endif()
        # GCC's vectoriser fuses in spite of -ffp-contract=off wherever the instructions exist.
        if(THRONG_ON_X86_64 OR THRONG_ON_X86_32)
            list(APPEND flags -mno-fma -mno-fma4 -mno-avx512f)
        elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
            list(APPEND flags -fno-tree-vectorize)
        endif()
        if(THRONG_ON_X86_32)
            list(APPEND flags -msse2 -mfpmath=sse)
        endif()
    endif()
    target_compile_options(${target} PRIVATE ${flags})
endfunction()

# What every C++ target of ours has.
function(throng_set_flags target)
    target_compile_features(${target} PRIVATE cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD OFF CXX_SCAN_FOR_MODULES OFF)
    if(MSVC)
        target_compile_options(${target} PRIVATE /EHsc)
    elseif(EMSCRIPTEN)
        target_compile_options(${target} PRIVATE -fwasm-exceptions)
    else()
        target_compile_options(${target} PRIVATE -fexceptions)
    endif()
    # Unoptimised, sources that are compiled together have more sections than a plain Windows object can hold.
    if(MSVC)
        target_compile_options(${target} PRIVATE /bigobj)
    elseif(WIN32 AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    endif()
    throng_set_warnings(${target})
    throng_set_strict_floats(${target})
endfunction()

# What the library's own objects have besides. Link-time optimisation is off because it would
# inline our arithmetic into functions built with the host's flags.
function(throng_set_library_flags target)
    throng_set_flags(${target})
    throng_use_internals(${target})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                          VISIBILITY_INLINES_HIDDEN ON INTERPROCEDURAL_OPTIMIZATION OFF)
    target_compile_definitions(${target} PRIVATE THRONG_BUILDING $<$<BOOL:${THRONG_CHECKS}>:THRONG_CHECKS>)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -fno-lto -ffunction-sections -fdata-sections)
        # Unoptimised, {fmt} keeps a call to ceil that it never makes, and a host would have to link libm.
        set_source_files_properties(${throng_SOURCE_DIR}/src/text/decimal.cpp PROPERTIES COMPILE_OPTIONS -O2)
    endif()
endfunction()
