cmake_minimum_required(VERSION 3.25)
project(segattn VERSION 0.1.0 DESCRIPTION "Paged attention for LLM serving, tuned offline" LANGUAGES CXX)

option(SEGATTN_BUILD_TUNER "Build segattn-tune" ${PROJECT_IS_TOP_LEVEL})
option(SEGATTN_BUILD_TESTS "Build the tests, benchmarks and examples" ${PROJECT_IS_TOP_LEVEL})
option(SEGATTN_WERROR "Treat warnings as errors" OFF)
option(SEGATTN_SANITIZE "Build with ASan and UBSan" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${SEGATTN_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # g++ 12 sees overlapping copies in std::string's operator+
endif()
if(SEGATTN_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(fmt 9 REQUIRED)
find_package(Threads REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

add_subdirectory(runtime)
target_include_directories(segattn SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
if(SEGATTN_BUILD_TUNER)
  # Their files take longer to parse their headers than to compile. So names must not repeat within a target.
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 20)
  endif()
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)  # it takes an included source for a header
  add_subdirectory(tuner)
  if(SEGATTN_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
if(SEGATTN_BUILD_TESTS)
  add_subdirectory(examples)
endif()

# Saves g++ almost a second on each file.
if(PROJECT_IS_TOP_LEVEL AND SEGATTN_BUILD_TUNER AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_precompile_headers(segattn PRIVATE <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory>
                                            <optional> <span> <string> <vector> <fmt/core.h>)
endif()
