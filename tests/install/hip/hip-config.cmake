# What the examples need of ROCm's package, over the stand-in library that STANDIN names.
set(hip_VERSION 7)
add_library(hip::host INTERFACE IMPORTED)
target_include_directories(hip::host INTERFACE ${CMAKE_CURRENT_LIST_DIR}/include)
target_link_libraries(hip::host INTERFACE ${STANDIN})
