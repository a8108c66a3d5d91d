# Each folder here is what one release promised, and is never changed. See docs/compatibility.md.
include(release.cmake)

file(GLOB releases RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} [0-9]*)
list(FILTER releases INCLUDE REGEX "^[0-9.]+$")  # tests/pins and tests/hosts run a release's other folders
foreach(release IN LISTS releases)
    throng_add_frozen_release(${release} $<IF:$<TARGET_EXISTS:throng_shared>,throng_shared,throng_static>)
    add_executable(test_frozen_${release} ${release}/client/main.c)
    target_link_libraries(test_frozen_${release} PRIVATE frozen_client_${release})
    set_target_properties(test_frozen_${release} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    add_dependencies(test_frozen_${release} frozen_interface_${release})
    add_test(NAME frozen_${release} COMMAND test_frozen_${release} ${CMAKE_CURRENT_SOURCE_DIR}/${release}/goldens)

    if(TARGET throng_shared AND CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
        add_test(NAME frozen_${release}_exports
                 COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:throng_shared>
                         -DRELEASE=${release} -P ${CMAKE_CURRENT_SOURCE_DIR}/exports.cmake)
    endif()
endforeach()
