#include "tuner/emulator/disassembler.hpp"

#include <memory>
#include <string>

#include "runtime/loader/libraries.hpp"
#include "runtime/support/failure.hpp"
#include "tuner/emulator/high_halves.hpp"

namespace segattn::emulator {
namespace {

// As in amd_comgr.h of versions 2 and 3.
struct Handle {
  U64 value = 0;
};

struct EntryPoints {
  int (*create)(const char* isa, U64 (*read)(U64, char*, U64, void*), void (*print)(const char*, void*),
                void (*annotate)(U64, void*), Handle*) = nullptr;
  int (*destroy)(Handle) = nullptr;
  int (*disassemble)(Handle, U64 address, void* user, U64* size) = nullptr;
};

const EntryPoints& comgr() {
  static const EntryPoints kEntryPoints = [] {
    const SharedLibrary library = open_library(Library::comgr);
    EntryPoints found;
    library.bind(found.create, "amd_comgr_create_disassembly_info");
    library.bind(found.destroy, "amd_comgr_destroy_disassembly_info");
    library.bind(found.disassemble, "amd_comgr_disassemble_instruction");
    return found;
  }();
  return kEntryPoints;
}

struct Cursor {
  std::string_view code;
  std::string text;
};

U64 read_code(U64 offset, char* to, U64 size, void* user) {
  const std::string_view code = static_cast<Cursor*>(user)->code;
  return offset < code.size() ? code.copy(to, size, offset) : 0;
}

void keep_text(const char* text, void* user) {
  std::string& kept = static_cast<Cursor*>(user)->text = text;
  kept.erase(0, kept.find_first_not_of(" \t"));
  kept.erase(kept.find_last_not_of(" \t\n") + 1);
}

}  // namespace

std::vector<Line> disassemble(std::string_view arch, std::string_view code, U64 address) {
  const std::string isa = fmt::format("amdgcn-amd-amdhsa--{}", arch);
  Handle handle;
  if (comgr().create(isa.c_str(), read_code, keep_text, [](U64, void*) {}, &handle) != 0) {
    fail(ErrorCode::unsupported, "emulator: comgr cannot disassemble for {}", arch);
  }
  const std::unique_ptr<Handle, void (*)(Handle*)> owner(&handle, [](Handle* used) { comgr().destroy(*used); });

  const Disassemble first_of = [&](std::string_view bytes) {
    Cursor cursor{.code = bytes};
    U64 size = 0;
    if (comgr().disassemble(handle, 0, &cursor, &size) != 0) size = 0;
    return Line{.size = size, .text = std::move(cursor.text)};
  };
  const bool names_halves = generation_of(require_arch(arch)) >= Generation::rdna3;
  std::vector<Line> lines;
  for (U64 offset = 0; offset < code.size(); offset += lines.back().size) {
    const std::string_view rest = code.substr(offset);
    lines.push_back(names_halves ? disassemble_with_high_halves(rest, first_of) : first_of(rest));
    lines.back().address = address + offset;
    if (lines.back().size == 0) {
      fail(ErrorCode::unsupported, "emulator: comgr cannot disassemble the instruction at {:#x}", address + offset);
    }
  }
  return lines;
}

}  // namespace segattn::emulator
