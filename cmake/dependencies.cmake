# Third-party code, built from pinned source for both targets. The archives come from the Debian mirror that this
# machine already uses; a machine without one clones the upstream tag.
include(FetchContent)
cmake_policy(SET CMP0135 NEW)

set(mirrors "")
find_program(APT_GET apt-get NO_CMAKE_FIND_ROOT_PATH)
if(APT_GET)
  execute_process(COMMAND ${APT_GET} indextargets --format "$(REPO_URI)" "Origin: Debian" "Label: Debian"
                  OUTPUT_VARIABLE mirrors ERROR_QUIET)
  string(REGEX MATCHALL "https?://[^\n]+" mirrors "${mirrors}")
  list(REMOVE_DUPLICATES mirrors)
endif()

# Sets NAME_SOURCE_DIR. The package's own CMake files are not used.
macro(apron_fetch name pool_path sha256 repository tag)
  if(mirrors)
    list(TRANSFORM mirrors APPEND pool/main/${pool_path} OUTPUT_VARIABLE urls)
    FetchContent_Declare(${name} URL ${urls} URL_HASH SHA256=${sha256} SOURCE_SUBDIR unused)
  else()
    FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} SOURCE_SUBDIR unused)
  endif()
  FetchContent_MakeAvailable(${name})
endmacro()

apron_fetch(box2d b/box2d/box2d_2.4.1.orig.tar.gz
            d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2
            https://github.com/erincatto/box2d.git v2.4.1)
apron_fetch(stb libs/libstb/libstb_0.0~git20241109.5c20573+ds.orig.tar.xz
            a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74
            https://github.com/nothings/stb.git 5c20573)
apron_fetch(inih libi/libinih/libinih_59.orig.tar.gz
            062279922805f5e9a369551a08d5ddb506140fe50774183ffdbb7c22bb97e3f4
            https://github.com/benhoyt/inih.git r59)
apron_fetch(cli11 c/cli11/cli11_2.1.2+ds.orig.tar.xz
            8143d20b688e98ccce8e24562d3b68e5f47c12e896c42c7ca8553dbde5bed55d
            https://github.com/CLIUtils/CLI11.git v2.1.2)
apron_fetch(json n/nlohmann-json3/nlohmann-json3_3.11.2.orig.tar.gz
            d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273
            https://github.com/nlohmann/json.git v3.11.2)

apron_fetch(pugixml p/pugixml/pugixml_1.13.orig.tar.gz
            5c5ad5d7caeb791420408042a7d88c2c6180781bf218feca259fd9d840a888e1
            https://github.com/zeux/pugixml.git v1.13)

# Box2D takes its trigonometry and memory from us: see src/sim/box2d_settings/b2_user_settings.h.
file(GLOB_RECURSE box2d_sources ${box2d_SOURCE_DIR}/src/*.cpp)
# Ropes are unused, and call the C library's expf.
list(FILTER box2d_sources EXCLUDE REGEX "/b2_rope\\.cpp$")
add_library(box2d STATIC ${box2d_sources})
target_include_directories(box2d SYSTEM PUBLIC ${box2d_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src/sim/box2d_settings)
target_include_directories(box2d PRIVATE ${box2d_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(box2d PUBLIC B2_USER_SETTINGS PRIVATE NDEBUG)
# On a platform that it knows, Box2D times every step for a profile that nothing reads.
target_compile_options(box2d PRIVATE -U__linux__)

# core/ini.cpp strips comments itself, because a name may hold ';' or '#'. An indented line is a line of its own.
add_library(inih STATIC ${inih_SOURCE_DIR}/ini.c)
target_include_directories(inih SYSTEM PUBLIC ${inih_SOURCE_DIR})
target_compile_definitions(inih PUBLIC INI_HANDLER_LINENO=1 INI_ALLOW_MULTILINE=0 INI_ALLOW_INLINE_COMMENTS=0
                                       INI_STOP_ON_FIRST_ERROR=1 INI_MAX_LINE=16400)

add_library(pugixml STATIC ${pugixml_SOURCE_DIR}/src/pugixml.cpp)
target_include_directories(pugixml SYSTEM PUBLIC ${pugixml_SOURCE_DIR}/src)
target_compile_definitions(pugixml PUBLIC PUGIXML_NO_XPATH PUGIXML_NO_STL PUGIXML_NO_EXCEPTIONS)
target_compile_options(pugixml PRIVATE -Os)

add_library(stb INTERFACE)
target_include_directories(stb SYSTEM INTERFACE ${stb_SOURCE_DIR})
add_library(cli11 INTERFACE)
target_include_directories(cli11 SYSTEM INTERFACE ${cli11_SOURCE_DIR}/include)
add_library(json INTERFACE)
target_include_directories(json SYSTEM INTERFACE ${json_SOURCE_DIR}/include)
