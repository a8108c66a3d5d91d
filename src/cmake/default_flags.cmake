# Release means -O2 unless the user's own flags say otherwise.
foreach(language C CXX)
    string(REPLACE "-O3" "-O2" CMAKE_${language}_FLAGS_RELEASE_INIT "${CMAKE_${language}_FLAGS_RELEASE_INIT}")
endforeach()
