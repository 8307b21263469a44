apron_module(view apron_game apron_level EXCEPT sdl)

# The sprite sheet is drawn at build time and compiled in. In 256 colours it is less than half the download.
find_program(RSVG_CONVERT rsvg-convert REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(PNGQUANT pngquant REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(sheet ${PROJECT_SOURCE_DIR}/assets/art/sprites.svg)
add_custom_command(
  OUTPUT sprites.inc
  COMMAND ${RSVG_CONVERT} ${sheet} -o drawn.png
  COMMAND ${PNGQUANT} --speed 1 --nofs --strip --force --output sprites.png drawn.png
  COMMAND ${CMAKE_COMMAND} -DINPUT=sprites.png -DOUTPUT=sprites.inc -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_bytes.cmake
  DEPENDS ${sheet} embed_bytes.cmake)
target_sources(apron_view PRIVATE sprites.inc)
target_include_directories(apron_view PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Only the browser build has SDL. Everything else draws on a Canvas, and is tested natively.
if(EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/cmake/sdl.cmake)
  target_sources(apron_view PRIVATE sdl/sdl_canvas.cpp)
  target_link_libraries(apron_view PRIVATE sdl)
endif()
