include(${CMAKE_CURRENT_LIST_DIR}/header.cmake)

# Sets `result` to C that compiles after today's header only if that keeps all that `folder`'s declared.
function(throng_assert_interface result folder)
    throng_read_header(header ${folder})
    set(never_grow block_box block_point block_run error included_file range stat transform vec2 vec3)

    # To declare a function or a type again is an error unless it is the same.
    string(REGEX MATCHALL "THRONG_API [^@]*@|typedef [^@{]*@" lines "${header}")

    string(REGEX MATCHALL "THRONG_[A-Z0-9_]+ = [^,}]+" constants "${header}")
    list(TRANSFORM constants REPLACE "(.*) = (.*)" "KEEPS_VALUE(\\1, \\2)@")
    list(APPEND lines ${constants})

    string(REGEX MATCHALL "typedef struct [a-z0-9_]+ {[^}]*}" structs "${header}")
    foreach(struct IN LISTS structs)
        string(REGEX MATCH "throng_([a-z0-9_]+) {(.*)}" matched "${struct}")
        set(name ${CMAKE_MATCH_1})
        set(body "${CMAKE_MATCH_2}")
        list(APPEND lines "struct old_${name} {${body}}@")
        if(name IN_LIST never_grow)
            list(APPEND lines "KEEPS_SIZE(${name}, ==)@")
        else()
            list(APPEND lines "KEEPS_SIZE(${name}, >=)@")
        endif()
        string(REGEX MATCHALL "[^ @][^@]*" fields "${body}")
        list(FILTER fields EXCLUDE REGEX " (padding|reserved)$")  # a later release may use them
        list(TRANSFORM fields REPLACE "^(.*) ([a-z0-9_]+)(.*)$" "KEEPS_FIELD(${name}, \\2, \\1(*)\\3)@")
        list(APPEND lines ${fields})
    endforeach()

    list(JOIN lines "\n" text)
    string(REPLACE "@" ";" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Defines frozen_interface_RELEASE, which builds only if today's header keeps that release's, and
# frozen_client_RELEASE, which is that release's client linked to today's `library`. A client goes on from
# those of earlier releases, which must have been added.
function(throng_add_frozen_release release library)
    set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${release})
    throng_assert_interface(assertions ${folder}/include)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/interface.c.in interface_${release}.c @ONLY)
    add_library(frozen_interface_${release} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/interface_${release}.c)
    target_include_directories(frozen_interface_${release} PRIVATE ${throng_SOURCE_DIR}/include)
    set_target_properties(frozen_interface_${release} PROPERTIES C_STANDARD 11)

    file(GLOB sources ${folder}/client/*.c)
    foreach(source IN LISTS sources)
        file(READ ${source} text)
        set_property(DIRECTORY APPEND_STRING PROPERTY frozen_calls "${text}")
    endforeach()
    get_directory_property(calls frozen_calls)
    throng_list_functions(functions ${folder}/include)
    foreach(function IN LISTS functions)
        if(NOT calls MATCHES "${function}[(,)]")
            message(SEND_ERROR "No client up to that of release ${release} calls ${function}")
        endif()
    endforeach()

    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(frozen_client_${release} STATIC ${sources})
    target_include_directories(frozen_client_${release} INTERFACE ${folder}/client)
    get_directory_property(earlier frozen_clients)
    set_property(DIRECTORY APPEND PROPERTY frozen_clients frozen_client_${release})
    target_link_libraries(frozen_client_${release} PUBLIC ${earlier} PRIVATE ${library})
    set_target_properties(frozen_client_${release} PROPERTIES C_STANDARD 99)
    throng_set_warnings(frozen_client_${release})
endfunction()
