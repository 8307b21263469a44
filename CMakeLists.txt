cmake_minimum_required(VERSION 3.25)
project(apron_rush VERSION 2.0.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

# Assertions stay on in every build: they guard our own mistakes and cost little.
set(CMAKE_C_FLAGS_RELEASE -O2)
set(CMAKE_CXX_FLAGS_RELEASE -O2)
# A fused multiply-add rounds once where WebAssembly rounds twice, so the two builds would drift apart.
add_compile_options(-ffp-contract=off)
# Nothing reads errno after a maths call, and without this sqrt is not a single instruction.
add_compile_options(-fno-math-errno)
# An assertion names its file, and a package must not carry the paths of the machine that built it.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(cmake/dependencies.cmake)
include(cmake/modules.cmake)

# Each module may depend only on those before it; tests/layout/layout_test.cpp checks the includes.
set(APRON_MODULES core track sim level ai replay game net inspect view editor generate client app cli)
foreach(module IN LISTS APRON_MODULES)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/${module}/CMakeLists.txt)
    add_subdirectory(src/${module})
  endif()
endforeach()

# The page downloads the engine before its first race. Only the race itself is compiled for speed there; what the page
# spends next to no time in is compiled for size alone, and the rest for both. Older Emscriptens turn inlining off
# with either flag, and then even a vector's [] is a call.
set(APRON_SMALL_TARGETS apron_level apron_view apron_game apron_generate)
set(APRON_SMALLEST_TARGETS apron_replay apron_net apron_inspect apron_client engine)
if(EMSCRIPTEN)
  set_property(TARGET ${APRON_SMALL_TARGETS} APPEND PROPERTY COMPILE_OPTIONS -Os -finline-functions)
  set_property(TARGET ${APRON_SMALLEST_TARGETS} APPEND PROPERTY COMPILE_OPTIONS -Oz -finline-functions)
endif()

include(cmake/notices.cmake)

if(NOT EMSCRIPTEN)
  include(cmake/install.cmake)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/precompile.cmake)
