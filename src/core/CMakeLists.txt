apron_module(core inih)

# The INI files of assets/ are compiled in, so that neither the command nor the page has to find them.
file(GLOB_RECURSE ini_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*.ini)
add_custom_command(
  OUTPUT embedded_assets.inc
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/assets -DOUTPUT=embedded_assets.inc
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${ini_files} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
target_sources(apron_core PRIVATE embedded_assets.inc)
target_include_directories(apron_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
