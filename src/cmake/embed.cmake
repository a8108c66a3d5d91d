# Builds files into a target.
#
#     throng_embed(TARGET OUTPUT BASE FILE...)
#
# writes OUTPUT, in a folder on the target's include path, whenever a FILE changes. It holds one line
#
#     THRONG_FILE("path/from/BASE.json", size_in_bytes, index, 123, 10, ..., 0)
#
# for each, in order of path. The bytes are numbers because compilers limit the length of a string.

if(CMAKE_SCRIPT_MODE_FILE)
    string(REPLACE "|" ";" files "${FILES}")
    list(SORT files)
    set(text "")
    set(index 0)
    foreach(file IN LISTS files)
        file(RELATIVE_PATH name "${BASE}" "${file}")
        file(READ "${file}" hex HEX)
        string(LENGTH "${hex}" digits)
        math(EXPR size "${digits} / 2")
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
        string(APPEND text "THRONG_FILE(\"${name}\", ${size}, ${index}, ${bytes}0)\n")
        math(EXPR index "${index} + 1")
    endforeach()
    file(WRITE "${OUTPUT}" "${text}")
    return()
endif()

add_custom_target(throng_generated)

function(throng_embed target output base)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/embedded")
    string(REPLACE ";" "|" files "${ARGN}")
    add_custom_command(
        OUTPUT "${folder}/${output}"
        COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${folder}/${output}" "-DBASE=${base}" "-DFILES=${files}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Embedding ${output}"
        VERBATIM)
    # A target of its own, so that a linter can have the file without a build.
    string(MAKE_C_IDENTIFIER "throng_${output}" step)
    add_custom_target(${step} DEPENDS "${folder}/${output}")
    add_dependencies(${target} ${step})
    add_dependencies(throng_generated ${step})
    target_include_directories(${target} PRIVATE "${folder}")
endfunction()

# The tables, maps and scenarios, for the target that compiles scenario/built_in.cpp.
function(throng_embed_data target)
    set(data "${PROJECT_SOURCE_DIR}/data")
    file(GLOB files CONFIGURE_DEPENDS "${data}/behaviours/*.json" "${data}/maps/*.json" "${data}/scenarios/*.json")
    throng_embed(${target} built_in_data.inc "${data}" "${data}/tables.json" ${files})
endfunction()
