# The shared LIBRARY exports every function of RELEASE, and exactly those of today's header.
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/header.cmake)

execute_process(COMMAND ${NM} -D --defined-only ${LIBRARY} OUTPUT_VARIABLE table COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^ \n]+\n" exported "${table}")
list(TRANSFORM exported STRIP)
throng_list_functions(promised ${CMAKE_CURRENT_LIST_DIR}/${RELEASE}/include)
throng_list_functions(declared ${CMAKE_CURRENT_LIST_DIR}/../../include)

set(missing ${promised} ${declared})
list(REMOVE_ITEM missing ${exported})
list(REMOVE_ITEM exported ${declared})
if(missing OR exported)
    message(FATAL_ERROR "Not exported: [${missing}]. Exported but not declared: [${exported}].")
endif()
