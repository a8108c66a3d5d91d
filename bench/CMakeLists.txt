# One Google Benchmark program from every source here.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)

throng_find_benchmark()
find_package(Threads REQUIRED)
add_executable(throng_bench ${sources})
throng_set_flags(throng_bench)
throng_use_internals(throng_bench)
target_include_directories(throng_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(throng_bench PRIVATE throng::throng benchmark::benchmark Threads::Threads)
set_target_properties(throng_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)

# Detour runs beside us where it is installed.
find_path(DETOUR_INCLUDE_DIR DetourCrowd.h PATH_SUFFIXES recastnavigation)
find_library(DETOUR_LIBRARY Detour)
find_library(DETOUR_CROWD_LIBRARY DetourCrowd)
find_library(RECAST_LIBRARY Recast)
if(DETOUR_INCLUDE_DIR AND DETOUR_LIBRARY AND DETOUR_CROWD_LIBRARY AND RECAST_LIBRARY)
    target_sources(throng_bench PRIVATE detour/crowds.cpp detour/paths.cpp)
    target_include_directories(throng_bench SYSTEM PRIVATE ${DETOUR_INCLUDE_DIR})
    target_link_libraries(throng_bench PRIVATE ${DETOUR_CROWD_LIBRARY} ${DETOUR_LIBRARY} ${RECAST_LIBRARY})
endif()
