# The program that writes commands.json, for `./dev generate`.
add_executable(throng_describe_commands describe_commands.cpp)
throng_set_flags(throng_describe_commands)
throng_use_internals(throng_describe_commands)
target_link_libraries(throng_describe_commands PRIVATE throng::throng)
