# The components are library, development and tool. An engine that embeds segattn needs the first at run time.
if(NOT SEGATTN_INSTALL)
  install(TARGETS segattn LIBRARY COMPONENT library NAMELINK_SKIP)
  return()
endif()

install(TARGETS segattn segattn_c EXPORT segattn LIBRARY COMPONENT library NAMELINK_COMPONENT development)
install(DIRECTORY runtime/include/segattn TYPE INCLUDE COMPONENT development)
if(SEGATTN_BUILD_TUNER)
  install(TARGETS segattn-tune RUNTIME COMPONENT tool)
endif()

# For find_package.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/segattn)
install(EXPORT segattn NAMESPACE segattn:: FILE segattn-targets.cmake DESTINATION ${package_folder}
        COMPONENT development)
write_basic_package_version_file(segattn-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/segattn-config.cmake ${PROJECT_BINARY_DIR}/segattn-config-version.cmake
        DESTINATION ${package_folder} COMPONENT development)

# Its paths are relative to the file itself, so that an archive can be unpacked anywhere.
set(pc_folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${pc_folder} OUTPUT_VARIABLE pc_to_headers)
configure_file(cmake/segattn.pc.in segattn.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/segattn.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT development)
