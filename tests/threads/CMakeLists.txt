# These run on the program's own pool.
throng_add_suite(threads paths.cpp threads.cpp ${PROJECT_SOURCE_DIR}/src/cli/pool.cpp)
target_include_directories(test_threads PRIVATE ${PROJECT_SOURCE_DIR}/src/cli)
