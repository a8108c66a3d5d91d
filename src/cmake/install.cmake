# What `cmake --install` and CPack deliver. No installed file names the prefix, so it can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/throng)
set(staging ${PROJECT_BINARY_DIR}/package)

# The libraries that a C++ link has and a C link lacks, so that a project in C alone can link ours.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES} "")
list(REMOVE_DUPLICATES runtime)

set_target_properties(throng_static PROPERTIES EXPORT_NAME throng)
install(TARGETS throng_static EXPORT throng COMPONENT development)
if(TARGET throng_shared)
    set_target_properties(throng_shared PROPERTIES EXPORT_NAME shared)
    install(TARGETS throng_shared EXPORT throng
            RUNTIME COMPONENT runtime
            LIBRARY COMPONENT runtime NAMELINK_COMPONENT development
            ARCHIVE COMPONENT development)
endif()
if(THRONG_BUILD_PROGRAM)
    install(TARGETS throng COMPONENT program)
endif()
install(DIRECTORY include/throng DESTINATION include COMPONENT development)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/throng COMPONENT runtime)
install(FILES data/scenario.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/throng COMPONENT development)

install(EXPORT throng NAMESPACE throng:: FILE throng-targets.cmake DESTINATION ${package_dir}
        COMPONENT development)
configure_file(${CMAKE_CURRENT_LIST_DIR}/throng-config.cmake.in ${staging}/throng-config.cmake @ONLY)
write_basic_package_version_file(${staging}/throng-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${staging}/throng-config.cmake ${staging}/throng-config-version.cmake
        DESTINATION ${package_dir} COMPONENT development)

file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX}/include)
list(TRANSFORM runtime REPLACE "^([^-/].*)" "-l\\1" OUTPUT_VARIABLE pc_runtime)
list(JOIN pc_runtime " " pc_runtime)
if(TARGET throng_shared)
    set(pc_libraries "-lthrong\nLibs.private: ${pc_runtime}")
else()
    set(pc_libraries "-lthrong ${pc_runtime}")
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/throng.pc.in ${staging}/throng.pc @ONLY)
install(FILES ${staging}/throng.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT development)

if(PROJECT_IS_TOP_LEVEL)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    else()
        set(CPACK_GENERATOR TGZ)
    endif()
    set(CPACK_PACKAGE_VENDOR Throng)
    set(CPACK_PACKAGE_FILE_NAME throng-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
    set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
    set(CPACK_SOURCE_GENERATOR ${CPACK_GENERATOR})
    set(CPACK_SOURCE_IGNORE_FILES "^${PROJECT_SOURCE_DIR}/(build[^/]*|[.]git|[.]cache)(/|$)" /node_modules/
        /__pycache__/)
    set(CPACK_VERBATIM_VARIABLES ON)
    include(CPack)
endif()
