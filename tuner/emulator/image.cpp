#include "tuner/emulator/image.hpp"

#include <elf.h>

#include <algorithm>
#include <cstring>

#include "runtime/support/arch.hpp"
#include "runtime/support/failure.hpp"

namespace segattn::emulator {
namespace {

constexpr U64 kLargestImage = U64{1} << 28;

std::string_view slice(std::string_view bytes, U64 offset, U64 size) {
  if (offset > bytes.size() || size > bytes.size() - offset) {
    fail(ErrorCode::device_failed, "emulator: the code object is cut short");
  }
  return bytes.substr(offset, size);
}

template <class T>
T read(std::string_view bytes, U64 offset, U64 index = 0) {
  T value;
  const std::string_view part = slice(bytes, offset + (index * sizeof(T)), sizeof(T));
  std::memcpy(&value, part.data(), part.size());
  return value;
}

// EF_AMDGPU_MACH, the low byte of the ELF flags.
std::string arch_of(const Elf64_Ehdr& header) {
  const auto machine = static_cast<int>(header.e_flags & 0xffU);
  for (const Arch& arch : known_archs()) {
    if (arch.vendor == Vendor::amd && arch.elf_machine == machine) return std::string(arch.name);
  }
  return fmt::format("AMD machine {:#x}", machine);
}

std::string map_segments(std::string_view file, const Elf64_Ehdr& header) {
  std::string bytes;
  for (U64 index = 0; index < header.e_phnum; ++index) {
    const auto segment = read<Elf64_Phdr>(file, header.e_phoff, index);
    if (segment.p_type != PT_LOAD) continue;
    if (segment.p_vaddr > kLargestImage || segment.p_memsz > kLargestImage || segment.p_filesz > segment.p_memsz) {
      fail(ErrorCode::device_failed, "emulator: the code object has a segment of impossible size");
    }
    bytes.resize(std::max(bytes.size(), segment.p_vaddr + segment.p_memsz));
    bytes.replace(segment.p_vaddr, segment.p_filesz, slice(file, segment.p_offset, segment.p_filesz));
  }
  return bytes;
}

}  // namespace

Image load_image(std::string_view file, std::string_view arch, std::string_view kernel) {
  if (!file.starts_with(ELFMAG) || read<Elf64_Ehdr>(file, 0).e_machine != EM_AMDGPU) {
    fail(ErrorCode::device_failed, "emulator: this is not an AMD code object");
  }
  const auto header = read<Elf64_Ehdr>(file, 0);
  if (arch_of(header) != arch) {
    fail(ErrorCode::device_failed, "emulator: the code object is for {}, and the device is {}", arch_of(header), arch);
  }

  Image image{.bytes = map_segments(file, header)};
  const std::string descriptor_name = fmt::format("{}.kd", kernel);
  for (U64 index = 0; index < header.e_shnum; ++index) {
    const auto section = read<Elf64_Shdr>(file, header.e_shoff, index);
    if (section.sh_type == SHT_RELA && section.sh_size > 0) {
      fail(ErrorCode::unsupported, "emulator: the code object needs relocations");
    }
    if (section.sh_type != SHT_SYMTAB) continue;
    const auto strings = read<Elf64_Shdr>(file, header.e_shoff, section.sh_link);
    for (U64 entry = 0; entry < section.sh_size / sizeof(Elf64_Sym); ++entry) {
      const auto symbol = read<Elf64_Sym>(file, section.sh_offset, entry);
      const std::string_view name = slice(file, strings.sh_offset + symbol.st_name, strings.sh_size - symbol.st_name);
      if (ELF64_ST_TYPE(symbol.st_info) == STT_FUNC) {
        image.functions.push_back(
            {.address = symbol.st_value, .size = slice(image.bytes, symbol.st_value, symbol.st_size).size()});
      } else if (name.substr(0, name.find('\0')) == descriptor_name) {
        image.descriptor = read<KernelDescriptor>(image.bytes, symbol.st_value);
        image.entry = symbol.st_value + static_cast<U64>(image.descriptor.entry_offset);
      }
    }
  }
  if (image.entry == 0) fail(ErrorCode::device_failed, "emulator: the code object has no kernel '{}'", kernel);
  std::ranges::sort(image.functions, {}, &Extent::address);
  return image;
}

}  // namespace segattn::emulator
