# A user's project in C++, which gets Throng in the way that THRONG_FROM names.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
enable_testing()

if(THRONG_FROM STREQUAL find_package)
    find_package(throng 1.0 REQUIRED)
elseif(THRONG_FROM STREQUAL FetchContent)
    include(FetchContent)
    FetchContent_Declare(throng GIT_REPOSITORY ${THRONG_URL} GIT_TAG main)
    FetchContent_MakeAvailable(throng)
else()
    add_subdirectory(${THRONG_SOURCE} _deps/throng-build)
endif()

add_executable(play play.cpp)
target_link_libraries(play PRIVATE throng::throng)
install(TARGETS play)
