# A sanitized library would need sanitized programs. packages_test.sh takes minutes, and is run by name.
if(SEGATTN_SANITIZE OR NOT SEGATTN_INSTALL)
  return()
endif()
add_test(NAME Installed.ExportsOnlyThePublicSymbols
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/exports_test.sh $<TARGET_FILE:segattn>
                 ${PROJECT_SOURCE_DIR}/runtime/include/segattn)
add_test(NAME Installed.ServesCAndCxxPrograms
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR} $<TARGET_FILE:standin_hip>)
set_tests_properties(Installed.ServesCAndCxxPrograms PROPERTIES TIMEOUT 900)
