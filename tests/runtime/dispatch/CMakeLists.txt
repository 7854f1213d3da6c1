segattn_add_tests(dispatch_tests segattn_tuner)
segattn_add_benchmarks(dispatch_benchmarks)
target_sources(dispatch_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests/kernels/random_layer.cpp)

add_executable(cost_model ${PROJECT_SOURCE_DIR}/benchmarks/cost_model.cpp)
target_link_libraries(cost_model PRIVATE segattn_tuner)
