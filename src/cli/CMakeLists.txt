# The library holds what tests and fuzzers call. The program's own files are apart, because they are slow to compile.
apron_module(cli apron_level EXCEPT program)

file(GLOB program_sources CONFIGURE_DEPENDS program/*.cpp)
add_executable(apron ${program_sources})
target_link_libraries(apron PRIVATE apron_cli apron_inspect apron_view apron_generate cli11 json)
target_compile_definitions(apron PRIVATE APRON_VERSION="${PROJECT_VERSION}")
# Neither library runs for long enough to repay being optimised.
set_source_files_properties(program/arguments.cpp program/json.cpp PROPERTIES COMPILE_OPTIONS -O0)

if(EMSCRIPTEN)
  # CLI11 reports wrong usage by throwing.
  target_compile_options(apron PRIVATE -fexceptions)
  target_link_options(apron PRIVATE
    -fexceptions -sENVIRONMENT=node -sEXIT_RUNTIME=1
    # Real files, by their real paths.
    -sNODERAWFS=1
    # The asynchronous loader would hand a file path to fetch(), which Node 18 and later have and which refuses it.
    -sWASM_ASYNC_COMPILATION=0
    -sALLOW_MEMORY_GROWTH=1 -sMAXIMUM_MEMORY=2GB -sTOTAL_STACK=4MB)
  # The script is CommonJS, whatever a package.json further up says.
  file(WRITE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/package.json "{\"type\": \"commonjs\"}\n")
endif()
