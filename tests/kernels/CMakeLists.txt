segattn_add_tests(kernel_tests segattn_tuner)
target_sources(kernel_tests PRIVATE case.cpp random_case.cpp random_config.cpp staged_case.cpp strided_tensor.cpp
                                    platform.cpp)
