apron_module(level apron_sim stb json pugixml)

# stb's JPEG arithmetic overflows on damaged data. Wrapping makes the result the same in every build.
set_source_files_properties(decode/stb.cpp PROPERTIES COMPILE_OPTIONS -fwrapv SKIP_PRECOMPILE_HEADERS ON)
