segattn_add_tests(submit_tests segattn_tuner)
add_dependencies(submit_tests segattn-tune)
target_compile_definitions(submit_tests PRIVATE SEGATTN_TUNE="$<TARGET_FILE:segattn-tune>")
