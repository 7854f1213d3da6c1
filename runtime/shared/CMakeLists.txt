# libsegattn.so. There is no static one: only a shared library can keep fmt and the private symbols to itself.
add_library(segattn SHARED $<TARGET_OBJECTS:segattn_core>)
add_library(segattn::segattn ALIAS segattn)
# The soname's number changes only if the C interface breaks, whatever the release is called.
set_target_properties(segattn PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
if(PROJECT_IS_TOP_LEVEL)
  set_target_properties(segattn PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

set(headers $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/runtime/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(segattn PUBLIC cxx_std_20)
target_include_directories(segattn INTERFACE ${headers})
target_link_libraries(segattn PRIVATE Threads::Threads ${CMAKE_DL_LIBS})

configure_file(exports.map.in exports.map @ONLY)
target_link_options(segattn PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map)
set_property(TARGET segattn APPEND PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/exports.map)
if(PROJECT_IS_TOP_LEVEL AND NOT SEGATTN_SANITIZE AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
  target_link_options(segattn PRIVATE LINKER:--no-undefined)  # Clang leaves a sanitizer's runtime to the program
endif()

# The same library for users of segattn.h, whom it does not move to C++20.
add_library(segattn_c INTERFACE)
add_library(segattn::c ALIAS segattn_c)
set_target_properties(segattn_c PROPERTIES EXPORT_NAME c)
target_include_directories(segattn_c INTERFACE ${headers})
target_link_libraries(segattn_c INTERFACE $<LINK_ONLY:segattn>)
