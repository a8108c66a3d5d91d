# Plays the scripts in tests/frozen/*-pins. See README.md.
add_executable(test_pins main.cpp script.cpp player.cpp digests.cpp)
throng_set_flags(test_pins)
throng_compile_together(test_pins)
target_link_libraries(test_pins PRIVATE throng::throng)

set(frozen ${PROJECT_SOURCE_DIR}/tests/frozen)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${frozen} ${frozen}/*-pins/*.pins)
foreach(script IN LISTS scripts)
    string(REGEX REPLACE "(.*)-pins/(.*)\\.pins" "pins_\\1_\\2" name ${script})
    add_test(NAME ${name} COMMAND test_pins ${frozen}/${script})
endforeach()
add_test(NAME pins_with_tasks
         COMMAND test_pins --tasks --only crowds_01 --only crowds_03 --only crowds_05 ${frozen}/1.0-pins/crowds.pins)

# Each release's tests of the C++ wrapper. `programs` runs those of the other bindings.
file(GLOB sources CONFIGURE_DEPENDS ${frozen}/*-programs/cpp/wrapper*.cpp)
throng_add_suite(frozen_wrapper ${sources})
