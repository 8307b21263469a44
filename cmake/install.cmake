# `cmake --install`: the command, the levels where it looks for them (cli/level_files.cpp), and the notices.
install(TARGETS apron RUNTIME DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/levels DESTINATION share/apron-rush)
install(FILES ${CMAKE_BINARY_DIR}/notices.txt DESTINATION share/doc/apron-rush RENAME THIRD-PARTY-NOTICES.txt)

# So that a copy needs nothing of another machine but its C library.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(apron PRIVATE -static-libstdc++ -static-libgcc -Wl,--gc-sections)
endif()
