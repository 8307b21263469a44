# Parses the standard headers once for many files, which takes about a third off a first build. ccache cannot share such
# files between build trees, so where it is used there are none.
if(CCACHE)
  return()
endif()

set(standard_headers <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <span> <string> <variant> <vector>)

# precompile(TARGETS ... [HEADERS ...]). The targets must be compiled with the same options; missing ones are passed over.
function(precompile)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "TARGETS;HEADERS")
  foreach(target IN LISTS arg_TARGETS)
    if(TARGET ${target} AND first)
      target_precompile_headers(${target} REUSE_FROM ${first})
    elseif(TARGET ${target})
      set(first ${target})
      target_precompile_headers(${target} PRIVATE ${standard_headers} ${arg_HEADERS})
    endif()
  endforeach()
endfunction()

list(TRANSFORM APRON_MODULES PREPEND apron_ OUTPUT_VARIABLE libraries)
if(EMSCRIPTEN)
  list(REMOVE_ITEM libraries ${APRON_SMALL_TARGETS} ${APRON_SMALLEST_TARGETS})
  precompile(TARGETS ${APRON_SMALL_TARGETS})
  precompile(TARGETS ${APRON_SMALLEST_TARGETS})
  precompile(TARGETS editor server HEADERS <emscripten/bind.h>)
  precompile(TARGETS declare HEADERS <emscripten/bind.h>)
else()
  list(TRANSFORM APRON_MODULES APPEND _tests OUTPUT_VARIABLE tests)
  precompile(TARGETS ${tests} HEADERS <filesystem> <gmock/gmock.h>)
endif()
precompile(TARGETS ${libraries} test_support)
target_precompile_headers(box2d PRIVATE <box2d/box2d.h>)
