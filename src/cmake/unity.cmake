# Compiling sources together. That is several times quicker, and lets the phases of a tick be inlined into each
# other without link-time optimisation. Two sources that declare the same name are kept apart, so a file-local
# name need not be unique.
option(THRONG_UNITY "Compile the sources of each part of the library, the program and the tests together" ON)

# Sets `result` to the names that a source declares outside any class or function. The format starts each such
# declaration at the margin.
function(throng_list_declared_names result source)
    file(READ ${source} text)
    string(REGEX REPLACE "[][;]" " =" text "${text}")
    string(REGEX REPLACE "\n(using )?namespace[^\n{]*{? *" "\n" text "${text}")
    string(REGEX MATCHALL "\n[A-Za-z][^=({\n]*[ &*][A-Za-z_0-9]+( =|\\(| ?{)" names "${text}")
    list(TRANSFORM names REPLACE "( final)?( : .*| =|\\(| ?{)$" "")
    list(TRANSFORM names REPLACE ".*[ &*]" "")
    list(REMOVE_ITEM names template)
    set(${result} ${names} PARENT_SCOPE)
endfunction()

# Puts each source in the first of the groups `part`, `part2`, `part3`... that has none of its names.
function(throng_group_sources part)
    if(NOT THRONG_UNITY)
        return()
    endif()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    foreach(source IN LISTS ARGN)
        get_filename_component(source ${source} ABSOLUTE)
        throng_list_declared_names(names ${source})
        set(group ${part})
        set(number 1)
        while(TRUE)
            set(unshared ${names})
            list(REMOVE_ITEM unshared "" ${names_in_${group}})
            if("${unshared}" STREQUAL "${names}")
                break()
            endif()
            math(EXPR number "${number} + 1")
            set(group ${part}${number})
        endwhile()
        list(APPEND names_in_${group} ${names})
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# For a target that is one part. Call it when the target has its flags and all of its sources.
function(throng_compile_together target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    throng_group_sources(${target} ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${THRONG_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()
