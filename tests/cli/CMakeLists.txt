# Most of these run the program. Those that need a signal at an exact moment call its parts.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
set(program ${PROJECT_SOURCE_DIR}/src/cli)
throng_add_suite(cli ${sources} ${program}/signals.cpp ${program}/temporary_file.cpp)
target_include_directories(test_cli PRIVATE ${program})
