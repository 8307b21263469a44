# What the page and its workers load: engine.js and engine.wasm, and editor.js and editor.wasm, which are fetched only
# when they are needed. The server loads server.js and server.wasm. The same sources, compiled with APRON_DECLARE, write
# web/generated/exports.ts.
if(NOT EMSCRIPTEN)
  return()
endif()

file(GLOB engine_sources CONFIGURE_DEPENDS engine/*.cpp)
file(GLOB editor_sources CONFIGURE_DEPENDS editor/*.cpp)
file(GLOB server_sources CONFIGURE_DEPENDS server/*.cpp)
file(GLOB declare_sources CONFIGURE_DEPENDS declare/*.cpp)
set(shared_sources values.cpp wording.cpp)

add_executable(engine ${engine_sources} ${shared_sources})
target_link_libraries(engine PRIVATE apron_client)

add_executable(editor ${editor_sources} ${shared_sources})
target_link_libraries(editor PRIVATE apron_generate apron_client)
target_compile_options(editor PRIVATE -Os -finline-functions)

add_executable(server ${server_sources} ${shared_sources})
target_link_libraries(server PRIVATE apron_generate apron_client)
target_compile_options(server PRIVATE -Os -finline-functions)

add_executable(declare ${declare_sources} ${engine_sources} ${editor_sources} ${server_sources} ${shared_sources})
target_link_libraries(declare PRIVATE apron_client apron_generate)
target_compile_definitions(declare PRIVATE APRON_DECLARE)
target_compile_options(declare PRIVATE -O0 -Wno-unused-function)
target_link_options(declare PRIVATE --bind -O0 -sENVIRONMENT=node -sSINGLE_FILE -sWASM_ASYNC_COMPILATION=0 -sEXIT_RUNTIME)
set_target_properties(declare PROPERTIES SUFFIX .cjs)

set(generated ${PROJECT_SOURCE_DIR}/web/generated/exports.ts)
add_custom_command(
  OUTPUT ${generated}
  COMMAND node $<TARGET_FILE:declare> > generated.ts
  COMMAND ${CMAKE_COMMAND} -E copy generated.ts ${generated}
  DEPENDS declare)
add_custom_target(declarations DEPENDS ${generated})
add_dependencies(engine editor server declarations)

foreach(module engine editor server)
  target_link_options(
    ${module} PRIVATE -Oz --bind --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker
    -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
    # Newer versions of Emscripten give 64 KB unless told.
    -sTOTAL_STACK=1MB
    # A picture that does not fit in memory is then reported by its decoder.
    -sABORTING_MALLOC=0
    # No eval, which a strict Content-Security-Policy forbids.
    -sDYNAMIC_EXECUTION=0)
  # Each loader is handed its module's bytes, so it need not know its own address. Later versions refuse the setting.
  if(EMSCRIPTEN_VERSION VERSION_LESS 4.0.4)
    target_link_options(${module} PRIVATE -sUSE_ES6_IMPORT_META=0)
  endif()
endforeach()
# Room for a shipped track and its race. Each growth of the memory sets off the browser's garbage collector.
target_link_options(engine PRIVATE -sINITIAL_MEMORY=40MB)
# The most that reading an uploaded track may take.
target_link_options(server PRIVATE -sMAXIMUM_MEMORY=512MB)
# Nobody downloads the server's.
target_link_options(server PRIVATE -O3)
