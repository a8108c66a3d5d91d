# The targets' bodies make test_fuzz with any compiler, and throng_fuzz for `./dev test fuzz`.
option(THRONG_BUILD_FUZZER "Prepare the library for throng_fuzz, which needs Clang's libFuzzer" OFF)

add_library(fuzz_targets OBJECT calls.cpp checks.cpp files.cpp games.cpp grammar.cpp json.cpp json_mutator.cpp
            levels.cpp navigation.cpp questions.cpp script.cpp snbt.cpp stages.cpp state_mutator.cpp surveyor.cpp
            targets.cpp)
throng_set_test_flags(fuzz_targets)
throng_compile_together(fuzz_targets)

throng_add_suite(fuzz properties.cpp $<TARGET_OBJECTS:fuzz_targets>)

if(NOT TARGET throng_importer)
    return()
endif()

# The importer has a suite of its own, so that `./dev test sanitizers` need not compile it.
set(program ${PROJECT_SOURCE_DIR}/src/cli)
add_library(fuzz_imports OBJECT import/target.cpp import/seeds.cpp ${program}/arguments.cpp ${program}/terminal.cpp
            ${program}/wording.cpp)
throng_set_test_flags(fuzz_imports)
target_link_libraries(fuzz_imports PUBLIC throng_importer)

throng_add_suite(fuzz_import import/properties.cpp)
target_link_libraries(test_fuzz_import PRIVATE fuzz_imports fuzz_targets)

# Every build describes it, so that it is linted.
add_executable(throng_fuzz EXCLUDE_FROM_ALL fuzzer.cpp ../support/files.cpp)
throng_set_test_flags(throng_fuzz)
target_compile_definitions(throng_fuzz PRIVATE THRONG_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           THRONG_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(throng_fuzz PRIVATE fuzz_imports fuzz_targets throng::checked)
set_target_properties(throng_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(THRONG_BUILD_FUZZER)
    # Counters alone: tracing comparisons as well would slow every tick.
    foreach(objects throng_simulation throng_input_output throng_importer)
        target_compile_options(${objects} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    endforeach()
    target_compile_options(fuzz_targets PRIVATE -O1)
    # The library comes first, so that its own copy of an inline function is kept, with its checks.
    target_link_options(throng_fuzz PRIVATE -fsanitize=fuzzer
                        "LINKER:--whole-archive,$<TARGET_FILE:throng_static>,$<TARGET_FILE:throng_importer>,--no-whole-archive")
endif()
