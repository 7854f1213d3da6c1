#include "tuner/cli/pack.hpp"

#include <map>
#include <mutex>
#include <set>

#include "runtime/compile/compiler.hpp"
#include "runtime/dispatch/variant.hpp"
#include "runtime/pack/pack_file.hpp"
#include "tuner/cli/gpu.hpp"
#include "tuner/formats/text_file.hpp"
#include "tuner/measure/parallel.hpp"
#include "tuner/tables/serving_tables.hpp"

namespace segattn::tuner {
namespace {

// Those of the model or grid; else of the user's tables; else of the default grid.
std::set<Cell> layers_to_pack(const Inputs& inputs, const TableSet& tables) {
  std::set<Cell> keys;
  if (inputs.grid.empty() && inputs.model.empty() && tables.members().size() > 1) {
    for (const TableSet::Member& table : tables.members()) {
      if (table.built_in) continue;
      for (const ListedRow& listed : *table.rows) keys.insert({.layer = listed.row.layer});
    }
  } else {
    for (const ModelLayer& entry : load_agenda(inputs).layers) keys.insert({.layer = entry.layer});
  }
  return keys;
}

// All that `prepare` can ask for, whatever its limits.
std::vector<Program> programs_to_pack(const Arch& arch, const std::set<Cell>& layers, ServingTables& tables) {
  std::vector<Program> programs;
  std::set<std::string> keys;
  const auto add = [&](const Program& program) {
    if (keys.insert(pack_key(program)).second) programs.push_back(program);
  };
  for (const Cell& cell : layers) {
    const Layer& layer = cell.layer;
    const Chooser chooser = tables.chooser({.arch = &arch, .compute_units = arch.compute_units, .layer = layer});
    for (const Knobs& knobs : chooser.variants(widest_limits(layer))) {
      add(attention_program(make_variant(arch, layer, knobs)));
    }
    add(merge_program(arch, layer));
    if (layer.lse) add(result_merge_program(arch, layer));
  }
  return programs;
}

PackContents compile_pack(const Arch& arch, const std::vector<Program>& programs) {
  const std::unique_ptr<Compiler> compiler = open_compiler(arch.vendor);
  PackContents contents{
      .arch = std::string(arch.name), .source_hash = kernel_source_hash(), .compiler = compiler->identity()};
  Progress progress("compiling", programs.size(), Budget());
  std::mutex mutex;
  parallel_for(programs.size(), [&](std::size_t index) {
    CodeObject code = compiler->compile(programs[index]);
    const std::scoped_lock lock(mutex);
    contents.kernels[pack_key(programs[index])] = std::move(code);
    progress.advance();
  });
  return contents;
}

}  // namespace

int pack_command(const PackOptions& options) {
  const Arch& arch =
      require_arch(options.arch.empty() ? require_gpu("", -1, "name an arch with --arch").arch : options.arch);
  ServingTables tables(arch, {.table_paths = options.tables});
  const std::set<Cell> layers = layers_to_pack(options.inputs, tables.set());
  if (layers.empty()) {
    fail(ErrorCode::invalid_argument, "{}: no rows for {}, so name the layers with --model or --grid",
         tables.set().members().front().name, arch.name);
  }
  const PackContents contents = compile_pack(arch, programs_to_pack(arch, layers, tables));
  const std::string bytes = pack_to_bytes(contents);
  const std::filesystem::path path = std::filesystem::path(options.out) / fmt::format("{}.pack", arch.name);
  write_atomically(path, bytes);
  fmt::print("{}: {} kernels for {} {}, {:.1f} MB, by {}\n", path.native(), contents.kernels.size(), layers.size(),
             layers.size() == 1 ? "layer" : "layers", static_cast<double>(bytes.size()) / 1e6, contents.compiler);
  return 0;
}

}  // namespace segattn::tuner
