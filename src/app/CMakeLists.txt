# The engine that the page and its workers load: engine.js and engine.wasm. web/engine.ts declares its exports.
if(NOT EMSCRIPTEN)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${sources})
target_link_libraries(engine PRIVATE apron_view apron_inspect)
target_link_options(
  engine PRIVATE --bind --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker
  -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
  # Newer versions of Emscripten give 64 KB unless told.
  -sTOTAL_STACK=1MB
  # A picture that does not fit in memory is then reported by its decoder.
  -sABORTING_MALLOC=0
  # No eval, which a strict Content-Security-Policy forbids.
  -sDYNAMIC_EXECUTION=0)
