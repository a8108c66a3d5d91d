# The instrumented builds. Source it from the root of the repository.
# shellcheck shell=bash
source .dev/tools.sh

# Configures $BUILD with Clang and these flags.
configure_instrumented() {
    need_build_tools clang-14:program:clang++-14 llvm-14:program:llvm-symbolizer-14 libclang-rt-14-dev
    local flags="-O1 -gline-tables-only -fno-omit-frame-pointer $1"
    CC=clang-14 CXX=clang++-14 CFLAGS=$flags CXXFLAGS=$flags CMAKE_BUILD_TYPE=Instrumented \
        configure THRONG_BUILD_TESTS THRONG_CHECKS "${@:2}"
}

# AddressSanitizer and UndefinedBehaviorSanitizer, with the counters that guide the fuzzer.
use_address_build() {
    export BUILD=build/address
    export ASAN_OPTIONS=allocator_may_return_null=1:malloc_context_size=8 UBSAN_OPTIONS=print_stacktrace=1
    configure_instrumented \
        "-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS" \
        THRONG_BUILD_FUZZER
}

use_thread_build() {
    export BUILD=build/thread TSAN_OPTIONS=halt_on_error=1
    configure_instrumented -fsanitize=thread
}
