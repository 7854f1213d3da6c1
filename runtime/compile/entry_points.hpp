#pragma once

#include <cstddef>
#include <cstdint>

// All that segattn calls in hipRTC, NVRTC and comgr. Handles are void* and enums are int. A test holds each declaration
// against the vendor's headers.

// X(member, hipRTC's name, NVRTC's name, signature)
#define SEGATTN_RTC_ENTRY_POINTS(X)                                                                       \
  X(create_program, hiprtcCreateProgram, nvrtcCreateProgram,                                              \
    int(void** program, const char* text, const char* name, int headers, const char* const* header_texts, \
        const char* const* header_names))                                                                 \
  X(destroy_program, hiprtcDestroyProgram, nvrtcDestroyProgram, int(void** program))                      \
  X(compile_program, hiprtcCompileProgram, nvrtcCompileProgram,                                           \
    int(void* program, int count, const char* const* options))                                            \
  X(log_size, hiprtcGetProgramLogSize, nvrtcGetProgramLogSize, int(void* program, std::size_t* bytes))    \
  X(log, hiprtcGetProgramLog, nvrtcGetProgramLog, int(void* program, char* text))                         \
  X(code_size, hiprtcGetCodeSize, nvrtcGetCUBINSize, int(void* program, std::size_t* bytes))              \
  X(code, hiprtcGetCode, nvrtcGetCUBIN, int(void* program, char* bytes))                                  \
  X(error_string, hiprtcGetErrorString, nvrtcGetErrorString, const char*(int result))

// X(member, name, signature)
#define SEGATTN_NVRTC_ENTRY_POINTS(X)                                  \
  X(version, nvrtcVersion, int(int* major, int* minor))                \
  X(arch_count, nvrtcGetNumSupportedArchs, int(int* count))            \
  X(archs, nvrtcGetSupportedArchs, int(int* archs))                    \
  X(ptx_size, nvrtcGetPTXSize, int(void* program, std::size_t* bytes)) \
  X(ptx, nvrtcGetPTX, int(void* program, char* text))

#define SEGATTN_COMGR_ENTRY_POINTS(X)                                                                        \
  X(isa_count, amd_comgr_get_isa_count, int(std::size_t* count))                                             \
  X(isa_name, amd_comgr_get_isa_name, int(std::size_t index, const char** name))                             \
  X(create_data, amd_comgr_create_data, int(int kind, comgr::Handle* data))                                  \
  X(set_data, amd_comgr_set_data, int(comgr::Handle data, std::size_t size, const char* bytes))              \
  X(release_data, amd_comgr_release_data, int(comgr::Handle data))                                           \
  X(metadata, amd_comgr_get_data_metadata, int(comgr::Handle data, comgr::Handle * node))                    \
  X(lookup, amd_comgr_metadata_lookup, int(comgr::Handle map, const char* key, comgr::Handle* node))         \
  X(element, amd_comgr_index_list_metadata, int(comgr::Handle list, std::size_t index, comgr::Handle* node)) \
  X(text, amd_comgr_get_metadata_string, int(comgr::Handle node, std::size_t* size, char* text))             \
  X(destroy_metadata, amd_comgr_destroy_metadata, int(comgr::Handle node))

namespace segattn::comgr {

struct Handle {
  std::uint64_t value = 0;
};

inline constexpr int kExecutable = 8;  // AMD_COMGR_DATA_KIND_EXECUTABLE

}  // namespace segattn::comgr
