apron_module(view apron_game apron_level EXCEPT sdl)

# Only the browser build has SDL. Everything else draws on a Canvas, and is tested natively.
if(EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/cmake/sdl.cmake)
  target_sources(apron_view PRIVATE sdl/sdl_canvas.cpp)
  target_link_libraries(apron_view PRIVATE sdl)
endif()
