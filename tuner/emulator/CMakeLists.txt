file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(segattn_emulator STATIC ${sources})
target_link_libraries(segattn_emulator PUBLIC segattn_internal)
# Unoptimised, it is too slow for any test. A fused multiply and add would round otherwise than the instructions do.
target_compile_options(segattn_emulator PRIVATE -O2 -ffp-contract=off -fno-math-errno -fno-trapping-math)
# There the products are exact, so fusing changes nothing but the time.
set_source_files_properties(isa/matrix.cpp isa/dot_products.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=fast)
