#include "runtime/compile/comgr.hpp"

#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

void check(int status, std::string_view what) {
  if (status != 0) fail(ErrorCode::compile_failed, "comgr cannot read {} (status {})", what, status);
}

}  // namespace

class Comgr::Owned {
 public:
  explicit Owned(int (*release)(comgr::Handle)) : release_(release) {}
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() {
    if (handle_.value != 0) release_(handle_);
  }

  [[nodiscard]] comgr::Handle get() const { return handle_; }
  comgr::Handle* out() { return &handle_; }

 private:
  int (*release_)(comgr::Handle);
  comgr::Handle handle_;
};

Comgr::Comgr(const SharedLibrary& library) {
#define SEGATTN_BIND(member, name, ...) library.bind(member##_, #name);
  SEGATTN_COMGR_ENTRY_POINTS(SEGATTN_BIND)
#undef SEGATTN_BIND
}

std::vector<std::string> Comgr::targets() const {
  std::size_t count = 0;
  check(isa_count_(&count), "its targets");
  std::vector<std::string> names;
  for (std::size_t index = 0; index < count; ++index) {
    const char* isa = nullptr;
    check(isa_name_(index, &isa), "its targets");
    const std::string_view triple = isa;  // "amdgcn-amd-amdhsa--gfx1201"
    if (const std::size_t gap = triple.find("--"); gap != std::string_view::npos) {
      names.emplace_back(triple.substr(gap + 2));
    }
  }
  return names;
}

std::string Comgr::field(const Owned& map, const char* key) const {
  Owned node(destroy_metadata_);
  check(lookup_(map.get(), key, node.out()), key);
  std::size_t size = 0;
  check(text_(node.get(), &size, nullptr), key);
  std::string text(size, '\0');
  check(text_(node.get(), &size, text.data()), key);
  if (text.ends_with('\0')) text.pop_back();
  return text;
}

Resources Comgr::resources(std::string_view code_object) const {
  Owned data(release_data_);
  check(create_data_(comgr::kExecutable, data.out()), "the code object");
  check(set_data_(data.get(), code_object.size(), code_object.data()), "the code object");
  Owned root(destroy_metadata_);
  check(metadata_(data.get(), root.out()), "the code object's metadata");
  Owned kernels(destroy_metadata_);
  check(lookup_(root.get(), "amdhsa.kernels", kernels.out()), "the code object's kernels");
  Owned kernel(destroy_metadata_);
  if (element_(kernels.get(), 0, kernel.out()) != 0 || field(kernel, ".name") != kEntryPoint) {
    fail(ErrorCode::compile_failed, "the program must define one kernel, {}", kEntryPoint);
  }
  const auto number = [&](const char* key) { return std::stoi(field(kernel, key)); };
  return {.vector_registers = number(".vgpr_count"),
          .scalar_registers = number(".sgpr_count"),
          .spilled_registers = number(".vgpr_spill_count"),
          .scratch_bytes = number(".private_segment_fixed_size"),
          .shared_bytes = number(".group_segment_fixed_size")};
}

}  // namespace segattn
