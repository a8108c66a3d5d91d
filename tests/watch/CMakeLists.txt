throng_add_suite(watch lapses.cpp)

# It plays hundreds of worlds, and so links the library that ships.
add_executable(test_watch_worlds main.cpp random_minds.cpp random_world.cpp)
throng_set_flags(test_watch_worlds)
target_include_directories(test_watch_worlds PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_watch_worlds PRIVATE throng::throng)
add_test(NAME watch_worlds COMMAND test_watch_worlds)
# Rare worlds in which a slip once did not end.
foreach(seed 398 688)
    add_test(NAME watch_world_${seed} COMMAND test_watch_worlds ${seed})
endforeach()
add_test(NAME watch_minds COMMAND test_watch_worlds --minds)
