segattn_add_tests(mutation_tests segattn_tuner)
target_sources(mutation_tests PRIVATE parsers.cpp samples.cpp)

option(SEGATTN_FUZZ "Build the parsers' fuzzer, which needs Clang" OFF)
if(SEGATTN_FUZZ)
  # The parsers and what validates their results are compiled again, with coverage and sanitizers, and hide the library's.
  set(tuner ${PROJECT_SOURCE_DIR}/tuner)
  file(GLOB parsers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/runtime/formats/*.cpp
       ${tuner}/support/json.cpp ${tuner}/support/budget.cpp ${tuner}/workload/*.cpp ${tuner}/workload/*/*.cpp
       ${tuner}/store/tuned_row.cpp ${tuner}/tables/table_files.cpp ${tuner}/measure/data/batch_*.cpp
       ${tuner}/measure/data/safetensors.cpp ${tuner}/measure/check/paging.cpp ${tuner}/measure/data/mask_rows.cpp)
  set(validators ${PROJECT_SOURCE_DIR}/runtime/validate/validate_layer.cpp ${PROJECT_SOURCE_DIR}/runtime/dispatch/variant.cpp)
  add_executable(fuzz_parsers fuzzer.cpp parsers.cpp samples.cpp ${parsers} ${validators})
  set_target_properties(fuzz_parsers PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  set_source_files_properties(${parsers} PROPERTIES UNITY_GROUP tuner)
  target_include_directories(fuzz_parsers PRIVATE ${PROJECT_BINARY_DIR}/tuner/generated)
  set(sanitizers -fsanitize=fuzzer,address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  target_compile_options(fuzz_parsers PRIVATE -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${sanitizers})
  target_link_options(fuzz_parsers PRIVATE ${sanitizers})
  target_link_libraries(fuzz_parsers PRIVATE segattn_tuner)
endif()
