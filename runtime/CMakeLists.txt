# Compiled once: the tuner and the tests link this archive, and shared/ makes the public library of its objects.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(segattn_core STATIC ${sources})
target_compile_features(segattn_core PUBLIC cxx_std_20)
target_include_directories(segattn_core PUBLIC include PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(segattn_core SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
set_source_files_properties(c/functions.cpp PROPERTIES COMPILE_DEFINITIONS SEGATTN_VERSION="${PROJECT_VERSION}")
target_link_libraries(segattn_core PRIVATE fmt::fmt-header-only nlohmann_json::nlohmann_json Threads::Threads ${CMAKE_DL_LIBS})

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_include_directories(segattn_core PRIVATE ${generated})

file(GLOB_RECURSE kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.hpp)
add_custom_command(
  OUTPUT ${generated}/kernel_sources.inc
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/kernels -DOUTPUT=${generated}/kernel_sources.inc
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${kernels} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  VERBATIM)
target_sources(segattn_core PRIVATE ${generated}/kernel_sources.inc)

file(GLOB tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tables/*.hpp)
set(table_includes "")
set(table_names "")
foreach(table IN LISTS tables)
  cmake_path(GET table STEM arch)
  string(APPEND table_includes "#include \"tables/${arch}.hpp\"\n")
  string(APPEND table_names " segattn::tables::${arch},")
endforeach()
file(CONFIGURE OUTPUT ${generated}/builtin_tables.inc
     CONTENT "${table_includes}#define SEGATTN_BUILTIN_TABLES${table_names}\n")

# The runtime with its private headers, for the tuner and the tests.
add_library(segattn_internal INTERFACE)
target_include_directories(segattn_internal INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(segattn_internal INTERFACE segattn_core fmt::fmt-header-only Threads::Threads)

add_subdirectory(shared)
