# The settings that all of our own code is compiled with.
add_library(apron_options INTERFACE)
target_include_directories(apron_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(apron_options INTERFACE -Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers)

# apron_module(NAME [DEPENDENCY...] [EXCEPT FOLDER...]) makes the library apron_NAME from every .cpp file under the
# current folder, but for the sub-folders that are built apart.
function(apron_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" EXCEPT)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  foreach(folder IN LISTS module_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "^${folder}/")
  endforeach()
  add_library(apron_${name} STATIC ${sources})
  target_link_libraries(apron_${name} PUBLIC apron_options ${module_UNPARSED_ARGUMENTS})
endfunction()
