# The tests link it, so the driver layer finds it already loaded.
add_library(fake_cuda SHARED fake_cuda.cpp)
target_include_directories(fake_cuda PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(fake_cuda PROPERTIES OUTPUT_NAME cuda SOVERSION 1)

add_library(empty_hip MODULE empty_library.cpp)
target_link_options(empty_hip PRIVATE LINKER:-soname,libamdhip64.so.7)
add_library(empty_library MODULE empty_library.cpp)

segattn_add_tests(driver_tests fake_cuda)
set_target_properties(driver_tests PROPERTIES UNITY_BUILD OFF) # each vendor's headers need a file of their own
add_dependencies(driver_tests empty_hip empty_library)
target_compile_definitions(driver_tests PRIVATE SEGATTN_EMPTY_HIP="$<TARGET_FILE:empty_hip>"
                                                SEGATTN_EMPTY_LIBRARY="$<TARGET_FILE:empty_library>")

# The vendors' headers, where there are some, against which our own declarations are checked.
function(use_headers name file)
  find_path(SEGATTN_${name}_INCLUDE_DIR ${file} HINTS ${ARGN} PATH_SUFFIXES include NO_DEFAULT_PATH)
  if(SEGATTN_${name}_INCLUDE_DIR)
    target_include_directories(driver_tests SYSTEM PRIVATE ${SEGATTN_${name}_INCLUDE_DIR})
    target_compile_definitions(driver_tests PRIVATE SEGATTN_HAVE_${name}_HEADERS)
  endif()
endfunction()

if("$ENV{XDG_CACHE_HOME}" MATCHES "^/")
  set(fetched $ENV{XDG_CACHE_HOME}/segattn-dev)
else()
  set(fetched $ENV{HOME}/.cache/segattn-dev)
endif()
set(rocm $ENV{ROCM_PATH} /opt/rocm $ENV{SEGATTN_ROCM} ${fetched}/rocm7)
use_headers(HIP hip/hip_deprecated.h ${rocm}) # this file came with HIP 6
use_headers(HIPRTC hip/hiprtc.h ${rocm})
use_headers(COMGR amd_comgr/amd_comgr.h ${rocm})
use_headers(CUDA nvrtc.h $ENV{CUDA_HOME} /usr/local/cuda)
