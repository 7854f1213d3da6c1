#pragma once

#include <optional>
#include <string>

#include "runtime/compile/program.hpp"
#include "runtime/support/arch.hpp"
#include "segattn/config.hpp"
#include "segattn/layer.hpp"

namespace segattn {

inline constexpr int kMaxSegments = 512;

// One compiled attention kernel. Heads, page, window and a feature's numbers are run-time arguments, so layers share
// variants.
struct Variant {
  const Arch* arch = nullptr;
  Layer layer{};  // a valid one, with stand-ins for all that is not compiled in
  Knobs knobs{};

  bool operator==(const Variant&) const = default;
};

Variant make_variant(const Arch& arch, const Layer& layer, const Knobs& knobs);

// Unique, and fit for a file name. Stores know builds and barred variants by it, so a new knob's default adds nothing.
std::string variant_name(const Variant& variant);

// What of the layer the hopper loop does not take. Null if it takes all.
const char* hopper_lacks(const Layer& layer);

// Whether it asks for that, and all its queries treat the keys of a prefix alike.
bool can_share_prefixes(const Layer& layer);

// Why the knobs make no kernel on this arch, if that is so. Compiles nothing, so it cannot see spills.
std::optional<std::string> variant_problem(const Variant& variant);

// The same for a whole config, its launch knobs included.
std::optional<std::string> config_problem(const Arch& arch, const Layer& layer, const Config& config);

int workgroup_threads(const Variant& variant);

// All the LDS of a workgroup, declared or added by the launch.
int shared_bytes(const Variant& variant);

// Workgroups that one multiprocessor (an SM or a WGP) holds at once, from the code object and the arch table alone.
int resident_workgroups(const Variant& variant, const Resources& resources);

Program attention_program(const Variant& variant);
// Of the pieces of tiles that were cut, and of a caller's two results.
Program merge_program(const Arch& arch, const Layer& layer);
Program result_merge_program(const Arch& arch, const Layer& layer);
Program prefix_search_program(const Arch& arch);

// Of the code in these files, and of that in kernels/. Comments, indentation and empty lines do not count.
std::string source_hash_of(std::span<const SourceFile> files);
std::string kernel_source_hash();

// Of all that a launch of the variant runs: its machine code, the merge's, and the size of its workgroups.
std::string code_digest(const Variant& variant, const CodeObject& attention, const CodeObject& merge);

}  // namespace segattn
