segattn_add_tests(cli_tests segattn_tuner)
add_dependencies(cli_tests segattn-tune standin_hip)
target_compile_definitions(cli_tests PRIVATE SEGATTN_STANDIN_DIR="$<TARGET_FILE_DIR:standin_hip>"
                                                 SEGATTN_TUNE="$<TARGET_FILE:segattn-tune>")
