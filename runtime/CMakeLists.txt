file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(segattn STATIC ${sources})
add_library(segattn::segattn ALIAS segattn)
target_compile_features(segattn PUBLIC cxx_std_20)
target_include_directories(segattn PUBLIC include PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(segattn PRIVATE fmt::fmt Threads::Threads ${CMAKE_DL_LIBS})
find_package(nlohmann_json 3.11 REQUIRED)
target_link_libraries(segattn PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_include_directories(segattn PRIVATE ${generated})

file(GLOB_RECURSE kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.hpp)
add_custom_command(
  OUTPUT ${generated}/kernel_sources.inc
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/kernels -DOUTPUT=${generated}/kernel_sources.inc
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${kernels} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  VERBATIM)
target_sources(segattn PRIVATE ${generated}/kernel_sources.inc)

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
target_link_libraries(segattn_internal INTERFACE segattn fmt::fmt Threads::Threads)
