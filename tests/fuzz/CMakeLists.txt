# The fuzzers are a project of their own, because they need Clang and sanitizers. `make fuzz` builds and runs them.
cmake_minimum_required(VERSION 3.25)
project(apron_fuzz LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(root ${PROJECT_SOURCE_DIR}/../..)
add_compile_options(-O1 -g1 -fsanitize=address,undefined,float-cast-overflow,fuzzer-no-link -fno-sanitize-recover=all)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=address,undefined)
include(${root}/cmake/dependencies.cmake)
# Only those that the readers link are built.
get_directory_property(dependencies BUILDSYSTEM_TARGETS)
set_target_properties(${dependencies} PROPERTIES EXCLUDE_FROM_ALL ON)

file(GLOB reader_sources CONFIGURE_DEPENDS ${root}/src/level/picture.cpp ${root}/src/level/decode/*.cpp
     ${root}/src/level/import/*.cpp ${root}/src/level/lap/road_grid.cpp
     ${root}/src/level/region.cpp ${root}/src/track/route.cpp ${root}/src/track/walls.cpp)
foreach(name canvas curve draft file paint road sheet spacing things)
  list(APPEND reader_sources ${root}/src/editor/${name}.cpp)
endforeach()
add_library(readers STATIC ${reader_sources} ${root}/src/level/carried.cpp ${root}/src/level/level_ini.cpp ${root}/src/cli/keys_file.cpp
            ${root}/src/replay/file.cpp ${root}/src/replay/link.cpp ${root}/src/net/messages.cpp
            ${root}/src/sim/keys.cpp ${root}/src/core/ini.cpp ${root}/src/core/math.cpp ${root}/src/core/say.cpp
            ${root}/src/core/sort.cpp ${root}/src/core/text.cpp
            ${root}/tests/support/picture_files.cpp)
target_include_directories(readers PUBLIC ${root}/src ${root}/tests)
target_link_libraries(readers PUBLIC inih json pugixml stb)
set_source_files_properties(${root}/src/level/decode/stb.cpp PROPERTIES COMPILE_OPTIONS -fwrapv)

add_executable(write_seeds write_seeds.cpp)
target_link_libraries(write_seeds readers)

file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS fuzzers)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} readers -fsanitize=fuzzer)
endforeach()
