# What the page and its workers load. web/engine/exports.ts declares the exports of engine.js and engine.wasm, and
# web/engine/editor-exports.ts those of editor.js and editor.wasm, which are fetched only when they are needed.
if(NOT EMSCRIPTEN)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${sources})
target_link_libraries(engine PRIVATE apron_view apron_inspect)

add_executable(editor editor/bindings.cpp wording.cpp)
target_link_libraries(editor PRIVATE apron_editor)
add_dependencies(engine editor)

foreach(module engine editor)
  target_link_options(
    ${module} PRIVATE --bind --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker
    -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
    # Newer versions of Emscripten give 64 KB unless told.
    -sTOTAL_STACK=1MB
    # A picture that does not fit in memory is then reported by its decoder.
    -sABORTING_MALLOC=0
    # No eval, which a strict Content-Security-Policy forbids.
    -sDYNAMIC_EXECUTION=0)
endforeach()
# Room for a shipped track and its race. Each growth of the memory sets off the browser's garbage collector.
target_link_options(engine PRIVATE -sINITIAL_MEMORY=40MB)
