# SDL2 for the browser. Its own CMake files spend minutes probing under emcc, so its sources are compiled directly with
# the configuration header that it ships for Emscripten.
apron_fetch(sdl libs/libsdl2/libsdl2_2.26.5+dfsg.orig.tar.gz
            b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3
            https://github.com/libsdl-org/SDL.git release-2.26.5)

set(sdl_folders
    . atomic audio audio/emscripten audio/dummy audio/disk cpuinfo dynapi events file filesystem/emscripten haptic
    haptic/dummy hidapi joystick joystick/emscripten joystick/dummy libm loadso/dlopen locale locale/emscripten misc
    misc/emscripten power power/emscripten render render/software sensor sensor/dummy stdlib thread
    thread/generic timer timer/unix video video/emscripten video/dummy video/yuv2rgb)
list(TRANSFORM sdl_folders REPLACE "(.+)" "${sdl_SOURCE_DIR}/src/\\1/*.c")
file(GLOB sdl_sources ${sdl_folders})
add_library(sdl STATIC ${sdl_sources})
target_include_directories(sdl SYSTEM PUBLIC ${sdl_SOURCE_DIR}/include)
# The game draws through WebGL itself: SDL's renderers and blitters would only add to the download.
set_source_files_properties(${sdl_SOURCE_DIR}/src/render/SDL_render.c PROPERTIES COMPILE_DEFINITIONS SDL_RENDER_DISABLED)
target_compile_definitions(sdl PRIVATE SDL_LEAN_AND_MEAN=1)
# The page has its own sound and pads.
set_source_files_properties(${sdl_SOURCE_DIR}/src/SDL.c ${sdl_SOURCE_DIR}/src/events/SDL_events.c
                            PROPERTIES COMPILE_DEFINITIONS "SDL_AUDIO_DISABLED;SDL_JOYSTICK_DISABLED")
# Emscripten's own lookup of GL functions by name would bring in every one of them. sdl_canvas.cpp has ours.
target_compile_definitions(sdl PRIVATE eglGetProcAddress=no_gl_function)
target_compile_options(sdl PRIVATE -Oz -w)
