# A libamdhip64 over the emulator. It has a folder of its own, so that only a test that asks for it finds it.
add_library(standin_hip SHARED entry_points.cpp gpu.cpp host.cpp)
target_link_libraries(standin_hip PRIVATE segattn_emulator)
target_link_options(standin_hip PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(standin_hip PROPERTIES OUTPUT_NAME amdhip64 SOVERSION 7 CXX_VISIBILITY_PRESET hidden
                                             LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/lib)

segattn_add_tests(standin_tests standin_hip segattn_tuner)
target_sources(standin_tests PRIVATE allocations.cpp)
# Inlined beside a `new`, its `free` passes for a mismatch.
set_source_files_properties(allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(standin_tests segattn-tune)
target_compile_definitions(standin_tests PRIVATE SEGATTN_STANDIN_DIR="$<TARGET_FILE_DIR:standin_hip>"
                                                 SEGATTN_TUNE="$<TARGET_FILE:segattn-tune>")
