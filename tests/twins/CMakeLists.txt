file(GLOB sources CONFIGURE_DEPENDS *.cpp)
throng_add_suite(twins ${sources})
set_target_properties(test_twins PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/..)

# All pairs of thousands of units are too many for a test's usual -O0.
if(NOT MSVC)
    set_source_files_properties(compare.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()
