// CLI11 compiles slowly, so no other file includes it.
#include <CLI/CLI.hpp>
#include <memory>

#include <climits>
#include <cstdio>
#include <functional>
#include <set>
#include <span>
#include "runtime/support/failure.hpp"
#include "tuner/cli/commands.hpp"
#include "tuner/search/cell/context.hpp"

namespace segattn::tuner {
namespace {

// Runs a command with the options that were parsed, and returns the exit code.
using Action = std::function<int()>;

constexpr const char* kOutHelp = "The folder of ARCH.jsonl and ARCH.hpp";
constexpr const char* kLossHelp = "What a cell may lose so that the table needs fewer variants";

CLI::Range at_least(int low) { return {low, INT_MAX}; }

// Adds a subcommand that runs `command` with options that live as long as the action.
template <class Options>
std::pair<CLI::App*, Options*> add_command(CLI::App& app, Action& action, const char* name, const char* help,
                                           int (*command)(const Options&)) {
  const auto options = std::make_shared<Options>();
  CLI::App* sub = app.add_subcommand(name, help);
  sub->callback([&action, options, command] { action = [options, command] { return command(*options); }; });
  return {sub, options.get()};
}

// The model's is the first.
std::vector<CLI::Option*> add_layer_inputs(CLI::App& app, Inputs& inputs) {
  CLI::Option* model = app.add_option(
      "--model", inputs.model,
      "Take the layers from a config.json, a GGUF file, a folder, a Hugging Face name or a list of models");
  std::vector<CLI::Option*> added{
      app.add_option("--tp", inputs.tensor_parallel, "The GPUs that share out the model's heads")
          ->check(CLI::Range(1, kMaxHeads))
          ->capture_default_str(),
      app.add_option(
          "--kv", inputs.kv,
          "The cache's format, such as fp8 or q8_0; by default the one that the model declares, else its dtype"),
      app.add_option("--engine", inputs.engine, "Whose calls: vllm or, the default for GGUF, llama.cpp"),
      app.add_option("--ctk,--cache-type-k", inputs.k_format, "llama.cpp's format of K"),
      app.add_option("--ctv,--cache-type-v", inputs.v_format, "llama.cpp's format of V"),
      app.add_option("--ubatch-size", inputs.micro_batch, "llama.cpp's micro-batch; by default 512")
          ->check(CLI::Range(1, kMaxTracedTokens))};
  for (CLI::Option* option : added) option->needs(model);
  added.insert(added.begin(), model);
  added.push_back(app.add_option("--grid", inputs.grid, "The cells, as a JSON file; a general grid is built in"));
  return added;
}

std::vector<CLI::Option*> add_inputs(CLI::App& app, Inputs& inputs) {
  std::vector<CLI::Option*> added = add_layer_inputs(app, inputs);
  CLI::Option* trace = app.add_option(
      "--trace", inputs.trace, "Take the shapes from request lengths, a benchmark's results, or a folder of records");
  added.insert(added.end(), {trace,
                             app.add_option("--max-tokens", inputs.max_tokens,
                                            "The query tokens of a step of the trace; by default the engine's")
                                 ->needs(trace)
                                 ->check(CLI::Range(1, kMaxTracedTokens)),
                             app.add_option("--max-requests", inputs.max_requests,
                                            "The requests of a step of the trace; by default the engine's")
                                 ->needs(trace)
                                 ->check(CLI::Range(1, kMaxTracedBatch)),
                             app.add_option("--prefix-cache", inputs.cache_tokens,
                                            "The tokens that prefix caching keeps; 0 turns it off")
                                 ->needs(trace)
                                 ->check(CLI::Range(0, 1 << 26))
                                 ->capture_default_str()});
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
                     fmt::format("Shapes between the cells to check; by default {} for each cell, up to {}",
                                 kProbesForEachCell, kMostProbes))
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
  sub->add_option("OLD", options->before, "A JSONL table, a folder of them, or a store")->required();
  sub->add_option("NEW", options->after, "A JSONL table, a folder of them, or a store")->required();
  sub->add_flag("--rebuild", options->rebuild, "Work out NEW's resources and counts afresh from today's kernels");
  sub->add_flag("--sample", options->sample, "Rebuild only doubtful AMD rows, and one of each kind")
      ->needs("--rebuild");
  sub->add_flag("--strict", options->strict,
                "Also fail on rows that are or may be stale, and on cells without a verdict");
  CLI::Option* format = sub->add_option("--format", options->format, "text, markdown or json")->capture_default_str();
  sub->add_flag_callback(
         "--json", [chosen = options] { chosen->format = "json"; }, "The same as --format json")
      ->excludes(format);
}

// Named like a grid's keys, with hyphens. Without `only`, all of them.
void add_layer_options(CLI::App& command, LayerOptions& values, const std::set<std::string_view>& only = {}) {
  for (const LayerKey& key : kLayerKeys) {
    if (key.help == nullptr || (!only.empty() && !only.contains(key.name))) continue;
    std::string name = key.name;
    std::ranges::replace(name, '_', '-');
    const auto keep = [&values, &key](const std::string& text) { values[key.name] = text.empty() ? "true" : text; };
    if (key.is_flag && name != "alibi") {
      command.add_flag_callback("--" + name, [keep] { keep(""); }, key.help);
    } else {
      command.add_option_function<std::string>("--" + name, keep, key.help)->expected(key.is_flag ? 0 : 1, 1);
    }
  }
}

void add_run(CLI::App& app, Action& action) {
  const auto [sub, options] =
      add_command(app, action, "run", "Run one saved batch through the dispatcher", run_command);
  sub->add_option("batch", options->batch, "A safetensors file with the batch")->required();
  sub->add_option("--output", options->output, "The safetensors file to write")->required();
  CLI::Option* arch = sub->add_option("--arch", options->arch, "Such as gfx1201; by default the GPU's");
  CLI::Option* device = sub->add_option("--device", options->device, "The GPU's index")->check(at_least(0));
  sub->add_flag("--emulate", options->emulate, "Run the AMD machine code on the CPU")->needs(arch)->excludes(device);
  sub->add_option("--config", options->config, "A config as JSON, used as given or refused");
  sub->add_option("--dump", options->dump, "A folder for the code objects, their assembly and the launches");
  add_layer_options(*sub, options->layer, {"invariant", "shared_prefixes"});
}

void add_bench(CLI::App& app, Action& action) {
  const auto [sub, options] = add_command(
      app, action, "bench", "Check and time a model's layers or a suite of workloads on the GPU", bench_command);
  CLI::Option* suite = sub->add_option("suite", options->suite, "A JSON Lines file, one workload a line");
  const std::vector<CLI::Option*> inputs = add_inputs(*sub, options->inputs);
  for (CLI::Option* option : inputs) option->excludes(suite);
  sub->add_flag("--json", options->json, "Print JSON Lines");
  sub->add_option("--arch", options->arch, "Use a GPU of this arch");
  sub->add_option("--device", options->device, "The GPU's index")->check(at_least(0));
  sub->add_option("--only", options->only, "A glob over the workloads' names");
  sub->add_option("--max-seq-len", options->max_seq_len, "Raise the bound on sequence length, as a captured graph does")
      ->check(at_least(1));
  CLI::Option* no_tables = sub->add_flag("--no-tables", options->no_tables, "Let the selector choose every config");
  sub->add_option("--config", options->configs, "Time this config, given as JSON; may be repeated")
      ->allow_extra_args(false)
      ->excludes(no_tables);
  sub->add_option("--configs", options->configs_file, "Time each config of this JSON Lines file")->excludes(no_tables);
  sub->add_flag("--interleaved", options->interleaved, "Put each head's value behind its key, as vLLM does");
  add_layer_options(*sub, options->layer);
}

void add_explain(CLI::App& app, Action& action) {
  const auto options = std::make_shared<ExplainOptions>();
  const auto inputs = std::make_shared<Inputs>();
  CLI::App* sub = app.add_subcommand("explain", "Show how the tables cover a model, or which config one shape gets");
  sub->add_option("--arch", options->arch, "Such as gfx1201; by default the GPU's");
  sub->add_flag("--json", options->json, "Print JSON");
  CLI::Option* model = add_inputs(*sub, *inputs).front();
  sub->get_option("--kv")->remove_needs(model);
  for (const char* name : {"--grid", "--trace"}) sub->get_option(name)->needs(model);
  const auto build = std::make_shared<bool>();
  sub->add_flag("--build", *build, "Build and check each variant that can serve the model. Exit 1: one spills or fails")
      ->needs(model);
  const std::size_t shared = sub->get_options().size();
  const std::vector<CLI::Option*> needed{
      sub->add_option("--batch", options->batch, "Requests")->check(at_least(1)),
      sub->add_option("--query-len", options->query_len, "The bound on query length")->check(at_least(1)),
      sub->add_option("--seq-len", options->seq_len, "The bound on sequence length")->check(at_least(1)),
      sub->add_option("--heads", options->heads, "Query heads and KV heads, as in 32/8"),
      sub->add_option("--dim", options->dim, "The head size")};
  sub->add_option("--tokens", options->tokens, "Query tokens; by default batch times query length")->check(at_least(1));
  sub->add_option("--dtype", options->dtype, "Of queries: bf16 (the default), fp16, fp32 or fp8_e4m3");
  add_layer_options(*sub, options->layer);
  sub->add_flag("--bound", options->bound, "On RDNA3 and RDNA4, count the main loop and show the rate that it bounds");
  const std::vector<CLI::Option*> all = sub->get_options();
  for (CLI::Option* option : std::span(all).subspan(shared)) option->excludes(model);
  sub->callback([&action, options, inputs, needed, build] {
    if (!inputs->model.empty()) {
      action = [options, inputs, build] { return coverage_command({options->arch, *inputs, options->json, *build}); };
      return;
    }
    for (const CLI::Option* option : needed) {
      if (option->count() == 0) throw CLI::RequiredError("Without --model, " + option->get_name());
    }
    if (!inputs->kv.empty()) options->kv = inputs->kv;
    action = [options] { return explain_command(*options); };
  });
}

void add_report(CLI::App& app, Action& action) {
  const auto [sub, options] =
      add_command(app, action, "report", "Draw tables or stores as one HTML page", report_command);
  sub->add_option("TABLE_OR_STORE", options->inputs, "JSONL tables, folders of them, and stores")->required();
  sub->add_option("--output", options->output, "The page to write")->capture_default_str();
}

void add_contribute(CLI::App& app, Action& action) {
  const auto [sub, options] = add_command(
      app, action, "contribute", "Check the kernels on the GPU, and tune this checkout's table for a pull request",
      contribute_command);
  sub->add_option("--arch", options->arch, "Use a GPU of this arch");
  sub->add_option("--device", options->device, "The GPU's index")->check(at_least(0));
  sub->add_option("--budget", options->budget, "Stop tuning after this long; the same command goes on from there")
      ->capture_default_str();
  sub->add_option("--grid", options->grid, "Tune these cells and check only their layers, not the shipped grid");
}

void add_doctor(CLI::App& app, Action& action) {
  app.add_subcommand("doctor", "Show what was found on this machine, and what to install")->callback([&action] {
    action = doctor_command;
  });
}

void add_merge(CLI::App& app, Action& action) {
  const auto [sub, options] = add_command(app, action, "merge", "Add stores to another one", merge_command);
  sub->add_option("STORE", options->inputs, "The stores to add, which stay as they are")->required();
  sub->add_option("--db", options->store, "The store to add them to; it is made if it is missing")->required();
}

void add_export(CLI::App& app, Action& action) {
  const auto [sub, options] =
      add_command(app, action, "export", "Write a store's measured trials in the T4 results format", export_command);
  sub->add_option("--db", options->store, "The store")->capture_default_str();
  sub->add_option("--out", options->out, "The folder for the JSON files")->required();
}

// With the tune command's own parser.
void read_tune_words(const std::vector<std::string>& words, SubmitOptions& options) {
  CLI::App tune;
  tune.set_help_flag();
  Action unused;
  const TuneOptions& parsed = add_tune(tune, unused);
  tune.parse(std::vector(words.rbegin(), words.rend()));
  options.tune = parsed;
  for (const CLI::Option* option : tune.get_options()) {
    const std::string name = option->get_name();
    if (option->count() == 0 || name == "--db" || name == "--out") continue;
    if (name == "--shard") throw CLI::ValidationError(name, "submit gives each job its shard");
    const bool is_flag = option->get_expected_max() == 0;
    for (const std::string& value : option->results()) {
      if (is_flag && !option->as<bool>()) break;
      options.tune_words.push_back(name);
      if (!is_flag) options.tune_words.push_back(value);
    }
  }
}

void add_submit(CLI::App& app, Action& action) {
  const auto options = std::make_shared<SubmitOptions>();
  const auto words = std::make_shared<std::vector<std::string>>();
  CLI::App& command = *app.add_subcommand("submit", "Tune as a Slurm job array, then merge and write the table");
  command.add_option("--shards", options->shards, "The array's jobs")->required()->check(CLI::Range(1, 1000));
  command.add_option("--work", options->work, "The folder for scripts, logs and shards' stores; by default DB.shards");
  command.add_option("--sbatch", options->sbatch, "An option for both jobs, as in --sbatch=--gpus=1; may be repeated")
      ->allow_extra_args(false);
  command.add_flag("--dry-run", options->dry_run, "Write the scripts, and only print the sbatch commands");
  command.add_option("TUNE_OPTIONS", *words, "After --, the options of the tune command");
  command.callback([&action, options, words] {
    read_tune_words(*words, *options);
    action = [options] { return submit_command(*options); };
  });
}

}  // namespace

int run_command_line(int argc, char** argv) {
  CLI::App app("Tunes, runs and times segattn's paged attention kernels.", "segattn-tune");
  app.set_version_flag("--version", "segattn-tune " SEGATTN_VERSION);
  app.require_subcommand(0, 1);
  Action action;
  add_tune(app, action);
  for (const auto add : {add_plan, add_audit, add_emit, add_pack, add_diff, add_merge, add_export, add_submit, add_run,
                         add_bench, add_explain, add_report, add_contribute, add_doctor}) {
    add(app, action);
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kBadInput;
  }
  const int code = action();
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) fail(ErrorCode::unavailable, "cannot write the results");
  return code;
}

}  // namespace segattn::tuner
