#include <CLI/CLI.hpp>
#include <memory>

#include "tuner/cli/pack.hpp"
#include "tuner/cli/tuning.hpp"
#include "tuner/cli/wiring.hpp"

namespace segattn::tuner {
namespace {

constexpr const char* kOutHelp = "The folder of ARCH.jsonl and ARCH.hpp";
constexpr const char* kLossHelp = "What a cell may lose so that the table needs fewer variants";

// Adds a subcommand that runs `command` with options that live as long as the action.
template <class Options>
std::pair<CLI::App*, Options*> add_command(CLI::App& app, Action& action, const char* name, const char* help,
                                           int (*command)(const Options&)) {
  const auto options = std::make_shared<Options>();
  CLI::App* sub = app.add_subcommand(name, help);
  sub->callback([&action, options, command] { action = [options, command] { return command(*options); }; });
  return {sub, options.get()};
}

std::vector<CLI::Option*> add_layer_inputs(CLI::App& app, Inputs& inputs) {
  CLI::Option* grid = app.add_option("--grid", inputs.grid, "The cells, as a JSON file; a general grid is built in");
  CLI::Option* model =
      app.add_option("--model", inputs.model, "Take the layers from a config.json, its folder or a GGUF file");
  CLI::Option* gpus = app.add_option("--tp", inputs.tensor_parallel, "The GPUs that share out the model's heads");
  CLI::Option* kv =
      app.add_option("--kv", inputs.kv,
                     "The model's cache format, such as fp8_e4m3; by default the one that it declares, else its dtype");
  return {grid, model, gpus->needs(model)->check(CLI::Range(1, kMaxHeads))->capture_default_str(), kv->needs(model)};
}

std::vector<CLI::Option*> add_inputs(CLI::App& app, Inputs& inputs) {
  std::vector<CLI::Option*> added = add_layer_inputs(app, inputs);
  CLI::Option* trace = app.add_option(
      "--trace", inputs.trace, "Take the shapes from request lengths, as CSV or JSON Lines, or a folder of records");
  CLI::Option* tokens =
      app.add_option("--max-tokens", inputs.scheduler.max_tokens, "The query tokens of a step of the trace");
  CLI::Option* requests =
      app.add_option("--max-requests", inputs.scheduler.max_requests, "The requests of a step of the trace");
  added.insert(added.end(), {trace, tokens->needs(trace)->check(CLI::Range(1, kMaxTracedTokens))->capture_default_str(),
                             requests->needs(trace)->check(CLI::Range(1, kMaxTracedBatch))->capture_default_str()});
  return added;
}

const TuneOptions& add_tune(CLI::App& app, Action& action) {
  const auto options = std::make_shared<TuneOptions>();
  CLI::Option* device = app.add_option("--device", options->device, "The GPU's index")->check(CLI::Range(0, 1023));
  std::vector<CLI::Option*> own{
      app.add_option("--arch", options->arch, "Such as gfx1201 or sm_90; by default that of the GPU present"),
      app.add_option("--db", options->store, "The store of trials, from which a run resumes")->capture_default_str(),
      app.add_option("--out", options->out, kOutHelp)->capture_default_str(),
      app.add_option("--budget", options->budget, "Stop after this long, such as 90s or 10m, and write what there is"),
      device,
      app.add_option("--devices", options->devices, "Several GPUs of one kind: all, or indices such as 0,2")
          ->excludes(device),
      app.add_option("--shard", options->shard, "Tune only part I/N, with I from 0, and write no table"),
      app.add_option("--max-loss", options->max_loss, kLossHelp)->capture_default_str(),
      app.add_option("--probes", options->probes,
                     "Shapes between the cells to check; by default 24 for each cell, up to 2800")
          ->check(CLI::Range(0, 100'000)),
      app.add_flag("--require-device", options->require_device, "Fail without the GPU, and make no estimate")};
  for (CLI::Option* option : add_inputs(app, options->inputs)) own.push_back(option);
  // Before a subcommand these would be accepted and ignored.
  app.parse_complete_callback([&app, own, options] {
    for (const CLI::Option* option : own) {
      if (option->count() == 0 || app.get_subcommands().empty()) continue;
      throw CLI::ValidationError(option->get_name(), "a subcommand's options go after its name");
    }
  });
  action = [options] { return tune_command(*options); };
  return *options;
}

void add_plan(CLI::App& app, Action& action) {
  const auto [sub, options] = add_command(app, action, "plan", "Show what would be tuned", plan_command);
  add_inputs(*sub, options->inputs);
  sub->add_flag("--json", options->json, "Print one JSON object");
}

void add_audit(CLI::App& app, Action& action) {
  const auto [sub, options] = add_command(
      app, action, "audit", "Time a table, the selector and the cost model against tuning each shape", audit_command);
  add_inputs(*sub, options->inputs);
  sub->add_option("--table", options->table,
                  "A JSONL table, by itself; by default SEGATTN_TABLES and the built-in one");
  sub->add_option("--arch", options->arch, "Use a GPU of this arch");
  sub->add_option("--device", options->device, "The GPU's index")->check(CLI::Range(0, 1023));
  sub->add_option("--db", options->store, "The store of trials, from which a run resumes")->capture_default_str();
  sub->add_flag("--exhaustive", options->exhaustive, "Tune by timing every config of the search space");
  sub->add_flag("--json", options->json, "Print a line for each shape");
}

void add_emit(CLI::App& app, Action& action) {
  const auto [sub, options] =
      add_command(app, action, "emit", "Write a table from a store, or its header from its JSONL file", emit_command);
  sub->add_option("--arch", options->arch, "Such as gfx1201 or sm_90")->required();
  sub->add_option("--db", options->store, "The store to take rows from");
  sub->add_option("--out", options->out, kOutHelp)->capture_default_str();
  sub->add_option("--max-loss", options->max_loss, kLossHelp)->capture_default_str();
  sub->add_flag("--check", options->check, "Write nothing, and fail if the files would change");
}

void add_pack(CLI::App& app, Action& action) {
  const auto [sub, options] =
      add_command(app, action, "pack", "Compile ahead of time all kernels that some layers can need", pack_command);
  sub->add_option("--arch", options->arch, "Such as gfx1201 or sm_90; by default that of the GPU present");
  sub->add_option("--table", options->tables, "Your own tables, as in SEGATTN_TABLES, which is the default");
  add_layer_inputs(*sub, options->inputs);
  sub->add_option("--out", options->out, "The folder of ARCH.pack")->capture_default_str();
}

void add_diff(CLI::App& app, Action& action) {
  const auto [sub, options] = add_command(
      app, action, "diff", "Compare tables or stores. Exit 1: a regression; 2: nothing was comparable", diff_command);
  sub->add_option("OLD", options->before, "A JSONL table or a store")->required();
  sub->add_option("NEW", options->after, "A JSONL table or a store")->required();
  sub->add_flag("--rebuild", options->rebuild, "Work out NEW's resources and counts afresh from today's kernels");
  sub->add_flag("--strict", options->strict, "Also fail on stale rows and on cells without a verdict");
  CLI::Option* format = sub->add_option("--format", options->format, "text, markdown or json")->capture_default_str();
  sub->add_flag_callback(
         "--json", [chosen = options] { chosen->format = "json"; }, "The same as --format json")
      ->excludes(format);
}

}  // namespace

const TuneOptions& add_tune_command(CLI::App& app, Action& action) { return add_tune(app, action); }

void add_tuning_commands(CLI::App& app, Action& action) {
  add_tune(app, action);
  add_plan(app, action);
  add_audit(app, action);
  add_emit(app, action);
  add_pack(app, action);
  add_diff(app, action);
}

}  // namespace segattn::tuner
