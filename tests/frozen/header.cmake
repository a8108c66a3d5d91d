# Reads a copy of the C header.

# Sets `result` to the text of FOLDER/throng/*.h on one line, with no comments or directives. Each `;`
# becomes `@`, because CMake would split a list there.
function(throng_read_header result folder)
    file(GLOB files ${folder}/throng/*.h)
    set(whole "")
    foreach(file IN LISTS files)
        file(READ ${file} text)
        string(REPLACE ";" "@" text "${text}")
        string(REGEX REPLACE "/\\*[^*]*\\*+([^/*][^*]*\\*+)*/" "" text "${text}")
        string(REGEX REPLACE "\n#[^\n]*" "" text "${text}")
        string(APPEND whole "${text}")
    endforeach()
    string(REGEX REPLACE "[ \r\n]+" " " whole "${whole}")
    set(${result} "${whole}" PARENT_SCOPE)
endfunction()

function(throng_list_functions result folder)
    throng_read_header(header ${folder})
    string(REGEX MATCHALL "THRONG_API [^(]*" names "${header}")
    list(TRANSFORM names REPLACE ".*[ *]" "")
    set(${result} ${names} PARENT_SCOPE)
endfunction()
