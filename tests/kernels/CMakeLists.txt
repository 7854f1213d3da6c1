segattn_add_tests(kernel_tests segattn_tuner)
target_sources(kernel_tests PRIVATE case.cpp knob_values.cpp platform.cpp random_case.cpp random_config.cpp
                                    random_layer.cpp staged_case.cpp staged_keys.cpp staged_mask.cpp
                                    strided_tensor.cpp traits.cpp)
