# The program. It sees the public header and its own folder, and nothing else of src/.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

find_package(Threads REQUIRED)
add_executable(throng ${sources})
throng_set_flags(throng)
throng_use_cli11(throng)
throng_use_json(throng)
target_link_libraries(throng PRIVATE throng::throng Threads::Threads)
set_target_properties(throng PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
if(MINGW)
    target_link_options(throng PRIVATE -static)
endif()
