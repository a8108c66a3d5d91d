# Plays the scripts in tests/frozen/1.0-pins. See README.md.
add_executable(test_pins main.cpp player.cpp digests.cpp)
throng_set_flags(test_pins)
target_link_libraries(test_pins PRIVATE throng::throng)

set(pins ${PROJECT_SOURCE_DIR}/tests/frozen/1.0-pins)
file(GLOB scripts CONFIGURE_DEPENDS ${pins}/*.pins)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME pins_${name} COMMAND test_pins ${script})
endforeach()
add_test(NAME pins_with_tasks
         COMMAND test_pins --tasks --only crowds_01 --only crowds_03 --only crowds_05 ${pins}/crowds.pins)

# Release 1.0's tests of the C++ wrapper. `programs` runs those of the other bindings.
throng_add_suite(frozen_wrapper ${PROJECT_SOURCE_DIR}/tests/frozen/1.0-programs/cpp/wrapper.cpp)
