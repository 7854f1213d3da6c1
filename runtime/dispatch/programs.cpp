#include <array>
#include <initializer_list>
#include <vector>

#include "runtime/compile/digest.hpp"
#include "runtime/dispatch/kernel_spec.hpp"
#include "runtime/support/failure.hpp"
#include "runtime/support/names.hpp"

namespace segattn {
namespace {

constexpr std::array kSources{
#include "kernel_sources.inc"
};

constexpr auto kFeedNames = std::to_array<std::string_view>({"registers", "asynchronous", "producer"});

std::string_view name_of_feed(kernel::Feed feed) { return kFeedNames.at(static_cast<std::size_t>(feed)); }

// A program is a variant's constants, and the choice of one header for each policy.
std::string program_text(const Variant& variant, std::initializer_list<std::string_view> headers) {
  const kernel::Spec spec = to_spec(variant);
  std::string text = fmt::format(
      "#include \"kernels/spec.hpp\"\n"
      "namespace segattn::kernel {{\n"
      "constexpr Spec kSpec{{Element::{}, Element::{}, {}, Feed::{}, {}, {}, {}, {}, {}, {}, {}}};\n"
      "}}\n"
      "#include \"kernels/{}\"\n",
      name_of(variant.layer.dtype), name_of(variant.layer.cache), spec.dim, name_of_feed(spec.feed), spec.tile_rows,
      spec.tile_keys, spec.waves, spec.key_split, spec.column_split, spec.stages, spec.occupancy,
      variant.arch->vendor == Vendor::amd ? "arch/rdna4.hpp" : "arch/nvidia.hpp");
  for (const std::string_view header : headers) text += fmt::format("#include \"kernels/{}.hpp\"\n", header);
  return text;
}

}  // namespace

Program attention_program(const Variant& variant) {
  const std::string schedule = fmt::format("schedule_{}", name_of(variant.knobs.schedule));
  if (variant.knobs.loop == MainLoop::hopper) {
    return {.target = fmt::format("{}a", variant.arch->name),
            .text = program_text(variant, {schedule, "loop_hopper"}),
            .headers = kSources};
  }
  const std::string feed = fmt::format("feed_{}", name_of_feed(to_spec(variant).feed));
  return {.target = std::string(variant.arch->name),
          .text = program_text(variant, {schedule, feed, "loop_portable"}),
          .headers = kSources};
}

Program merge_program(const Arch& arch, const Layer& layer) {
  const Variant variant{.arch = &arch, .layer = {.dim = layer.dim, .dtype = layer.dtype}};
  return {.target = std::string(arch.name), .text = program_text(variant, {"merge"}), .headers = kSources};
}

std::string kernel_source_hash() {
  std::vector<std::string_view> parts;
  for (const SourceFile& file : kSources) parts.insert(parts.end(), {file.name, file.text});
  return digest(parts).substr(0, 16);
}

}  // namespace segattn
