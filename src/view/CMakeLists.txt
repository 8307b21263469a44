apron_module(view apron_game apron_level EXCEPT sdl)

# Only the browser build has SDL. Everything else draws on a Canvas, and is tested natively.
if(EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/cmake/sdl.cmake)
  target_sources(apron_view PRIVATE sdl/sdl_canvas.cpp)
  target_link_libraries(apron_view PRIVATE sdl)
  # What runs many times in every frame is compiled for speed, and the rest of the view for size.
  set_source_files_properties(
    draw/mesh.cpp draw/pen.cpp moving/camera.cpp moving/cart_art.cpp moving/cart_sprite.cpp moving/particles.cpp
    moving/skidmarks.cpp scene.cpp sprites/atlas.cpp
    PROPERTIES COMPILE_OPTIONS "-O2;-finline-functions" SKIP_PRECOMPILE_HEADERS ON)
endif()
