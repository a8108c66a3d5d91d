# Builds files into a target.
#
#     throng_embed(TARGET OUTPUT BASE FILE...)
#
# writes OUTPUT, in a folder on the target's include path, whenever a FILE changes. It needs <string_view>, and
# defines `embedded_files`: an array with the `path` from BASE and the `text` of each, in order of path.
# The bytes are plain arrays, because MSVC limits the length of a string and the arguments of a macro.

if(CMAKE_SCRIPT_MODE_FILE)
    string(REPLACE "|" ";" files "${FILES}")
    list(SORT files)
    string(REPEAT "." 32 line_of_digits)
    set(arrays "")
    set(rows "")
    set(index 0)
    foreach(file IN LISTS files)
        file(RELATIVE_PATH name "${BASE}" "${file}")
        file(READ "${file}" hex HEX)
        string(REGEX REPLACE "(${line_of_digits})" "\\1\n" lines "${hex}")
        string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," bytes "${lines}")
        string(APPEND arrays "constexpr char bytes_${index}[] = {\n${bytes}0};\n")
        string(APPEND rows "{\"${name}\", {bytes_${index}, sizeof bytes_${index} - 1}},\n")
        math(EXPR index "${index} + 1")
    endforeach()
    file(WRITE "${OUTPUT}" "// NOLINTBEGIN\n${arrays}"
         "struct EmbeddedFile { std::string_view path; std::string_view text; };\n"
         "constexpr EmbeddedFile embedded_files[] = {\n${rows}};\n// NOLINTEND\n")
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
    file(GLOB files CONFIGURE_DEPENDS "${data}/behaviours/*.json" "${data}/maps/*.json" "${data}/scenarios/*.json"
         "${data}/self_tests/*.json")
    throng_embed(${target} built_in_data.inc "${data}" "${data}/tables.json" ${files})
endfunction()
