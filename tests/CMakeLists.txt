find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

# One test program from the *_test.cpp files of the current folder. Further arguments are libraries to link.
function(segattn_add_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE segattn_internal GTest::gmock GTest::gtest_main ${ARGN})
  target_compile_options(${name} PRIVATE -O0)  # optimising them takes longer than it saves
  target_compile_definitions(${name} PRIVATE SEGATTN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                             SEGATTN_BINARY_DIR="${PROJECT_BINARY_DIR}")
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900)
endfunction()

# The same from the *_benchmark.cpp files. It is built with the tests, and run by hand.
function(segattn_add_benchmarks name)
  file(GLOB sources CONFIGURE_DEPENDS *_benchmark.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE segattn_internal benchmark::benchmark_main ${ARGN})
endfunction()

file(GLOB_RECURSE lists CONFIGURE_DEPENDS */CMakeLists.txt)
list(REMOVE_ITEM lists ${CMAKE_CURRENT_LIST_FILE})
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
