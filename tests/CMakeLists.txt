find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Every module that is built natively.
set(modules "")
foreach(module IN LISTS APRON_MODULES)
  if(TARGET apron_${module})
    list(APPEND modules apron_${module})
  endif()
endforeach()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE APRON_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC ${modules})

# One program for each folder that holds *_test.cpp files: tests/sim becomes sim_tests.
foreach(folder IN LISTS APRON_MODULES ITEMS layout)
  file(GLOB tests CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(tests)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    # The tests' own code need not be fast, and this more than halves the time to build them.
    target_compile_options(${folder}_tests PRIVATE -O0)
    target_link_libraries(${folder}_tests PRIVATE test_support GTest::gmock GTest::gtest_main rapidcheck)
    gtest_discover_tests(${folder}_tests TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                         PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
  endif()
endforeach()

# The command's tests run the program itself.
add_dependencies(cli_tests apron)
target_link_libraries(cli_tests PRIVATE json)
target_compile_definitions(cli_tests PRIVATE APRON_BUILD="${CMAKE_BINARY_DIR}")

# One program for each bench/NAME_bench.cpp, built by the target `benchmarks`.
find_package(benchmark REQUIRED)
add_custom_target(benchmarks)
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*_bench.cpp)
foreach(source IN LISTS bench_sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE test_support benchmark::benchmark_main)
  add_dependencies(benchmarks ${name})
endforeach()
target_link_libraries(speed_bench PRIVATE box2d)

add_executable(figures EXCLUDE_FROM_ALL figures/figures.cpp)
target_link_libraries(figures PRIVATE test_support)
