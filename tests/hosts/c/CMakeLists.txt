# A user's project in C alone, which finds the installed package.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

find_package(throng 1.1 REQUIRED)

add_executable(play_static play.c)
target_link_libraries(play_static PRIVATE throng::throng)
add_executable(play_shared play.c)
target_link_libraries(play_shared PRIVATE throng::shared)
