# The settings that all of our own code is compiled with.
add_library(apron_options INTERFACE)
target_include_directories(apron_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(apron_options INTERFACE -Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers)

# apron_module(NAME [DEPENDENCY...]) makes the library apron_NAME from every .cpp file of the current folder.
function(apron_module name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(apron_${name} STATIC ${sources})
  target_link_libraries(apron_${name} PUBLIC apron_options ${ARGN})
endfunction()
