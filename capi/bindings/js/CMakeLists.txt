# Links the library into one WebAssembly module that needs none of Emscripten's JavaScript.
# ./build-wasm runs this with Emscripten's toolchain.
cmake_minimum_required(VERSION 3.21)
project(throng_wasm LANGUAGES C CXX)

get_filename_component(root ${CMAKE_CURRENT_SOURCE_DIR}/../../.. ABSOLUTE)
add_subdirectory(${root} throng)

throng_list_c_api(exports)
list(APPEND exports malloc free profile_clock)
list(TRANSFORM exports PREPEND _)
list(JOIN exports "," exports)

add_executable(throng_wasm clock.c)
set_target_properties(throng_wasm PROPERTIES OUTPUT_NAME throng SUFFIX .wasm)
target_link_libraries(throng_wasm PRIVATE throng::throng)
# The clock's import is undefined on purpose. The stack is given because later Emscriptens have only 64 KB.
target_link_options(throng_wasm PRIVATE --no-entry -sSTANDALONE_WASM -sWASM_BIGINT -sALLOW_MEMORY_GROWTH
                    -sTOTAL_STACK=5MB -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
                    -sEXPORTED_FUNCTIONS=${exports})
