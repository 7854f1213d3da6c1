segattn_add_tests(diff_tests segattn_tuner)
add_test(NAME Gate.ExcusesOnlyTheResourcesOfAnotherCompilersRows
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/rebuild_rows_test.sh $<TARGET_FILE:segattn-tune>)
