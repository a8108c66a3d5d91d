# One Google Benchmark program from every source here.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT sources)
    return()
endif()

throng_find_benchmark()
add_executable(throng_bench ${sources})
throng_set_flags(throng_bench)
throng_use_internals(throng_bench)
target_include_directories(throng_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(throng_bench PRIVATE throng::throng benchmark::benchmark_main)
set_target_properties(throng_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
