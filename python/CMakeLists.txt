# segattn._native. It holds its own copy of the runtime, so that it cannot meet another release's libsegattn.so.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)
find_path(dlpack_headers dlpack/dlpack.h HINTS ${Python_SITEARCH} PATH_SUFFIXES tvm_ffi/include NO_CACHE REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_native STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS NB_DOMAIN segattn ${sources})
target_include_directories(_native SYSTEM PRIVATE ${dlpack_headers})
target_link_libraries(_native PRIVATE segattn_internal nlohmann_json::nlohmann_json)
target_compile_definitions(_native PRIVATE SEGATTN_VERSION="${PROJECT_VERSION}")
target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL)

# nanobind's own library is not written to our warnings.
get_directory_property(targets BUILDSYSTEM_TARGETS)
list(FILTER targets INCLUDE REGEX ^nanobind)
target_compile_options(${targets} PRIVATE -w)

install(TARGETS _native LIBRARY DESTINATION segattn COMPONENT python)
if(SKBUILD)
  install(TARGETS segattn-tune RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
endif()
