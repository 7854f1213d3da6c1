#include <CLI/CLI.hpp>
#include <algorithm>
#include <climits>
#include <cstdio>
#include <exception>
#include <memory>

#include "runtime/support/failure.hpp"
#include "tuner/cli/bench.hpp"
#include "tuner/cli/contribute.hpp"
#include "tuner/cli/doctor.hpp"
#include "tuner/cli/explain.hpp"
#include "tuner/cli/report.hpp"
#include "tuner/cli/run.hpp"
#include "tuner/cli/wiring.hpp"

namespace segattn::tuner {
namespace {

constexpr int kFailed = 1;
constexpr int kBadInput = 2;

CLI::Range at_least(int low) { return {low, INT_MAX}; }

// The options live as long as the command, which makes `run` the action when it is given.
template <class Options>
Options& bind_options(CLI::App& command, Action& action, int (*run)(const Options&)) {
  const auto options = std::make_shared<Options>();
  command.callback([&action, options, run] { action = [options, run] { return run(*options); }; });
  return *options;
}

void add_run(CLI::App& app, Action& action) {
  CLI::App& command = *app.add_subcommand("run", "Run one saved batch through the dispatcher");
  RunOptions& options = bind_options(command, action, run_batch);
  command.add_option("batch", options.batch, "A safetensors file with the batch")->required();
  command.add_option("--output", options.output, "The safetensors file to write")->required();
  CLI::Option* arch = command.add_option("--arch", options.arch, "Such as gfx1201; by default the GPU's");
  CLI::Option* device = command.add_option("--device", options.device, "The GPU's index")->check(at_least(0));
  command.add_flag("--emulate", options.emulate, "Run the AMD machine code on the CPU")->needs(arch)->excludes(device);
  command.add_option("--config", options.config, "A config as JSON, used as given or refused");
  command.add_option("--dump", options.dump, "A folder for the code objects, their assembly and the launches");
}

void add_bench(CLI::App& app, Action& action) {
  CLI::App& command = *app.add_subcommand("bench", "Check and time a suite of workloads on the GPU");
  BenchOptions& options = bind_options(command, action, run_bench);
  command.add_option("suite", options.suite, "A JSON Lines file, one workload a line")->required();
  command.add_flag("--json", options.json, "Print JSON Lines");
  command.add_option("--arch", options.arch, "Use a GPU of this arch");
  command.add_option("--device", options.device, "The GPU's index")->check(at_least(0));
  command.add_option("--only", options.only, "A glob over the workloads' names");
  command
      .add_option("--max-seq-len", options.max_seq_len, "Raise the bound on sequence length, as a captured graph does")
      ->check(at_least(1));
  CLI::Option* no_tables = command.add_flag("--no-tables", options.no_tables, "Let the selector choose every config");
  command.add_option("--config", options.configs, "Time this config, given as JSON; may be repeated")
      ->allow_extra_args(false)
      ->excludes(no_tables);
  command.add_option("--configs", options.configs_file, "Time each config of this JSON Lines file")
      ->excludes(no_tables);
}

// Named like a grid's keys, with hyphens.
void add_layer_options(CLI::App& command, std::map<std::string, std::string>& values) {
  const auto option_for = [](std::string key) {
    std::ranges::replace(key, '_', '-');
    return "--" + key;
  };
  for (const auto& [key, help] : std::initializer_list<std::pair<const char*, const char*>>{
           {"v", "The format of V, where it is not that of K"},
           {"v_dim", "The head size of V, where it is less than K's"},
           {"out", "The format of the output, where it is not the dtype"},
           {"page", "Tokens in a cache block; by default 16"},
           {"causal", "true (the default), false or per_request"},
           {"window", "Keys before its own that a query sees; by default all"},
           {"window_right", "Keys after its own that a query sees, unless it is causal; by default all"},
           {"chunk", "A query sees only keys of its own chunk of this many positions"},
           {"softcap", "The cap on logits"},
           {"mask", "bits, tree or additive"}}) {
    command.add_option_function<std::string>(
        option_for(key), [&values, name = key](const std::string& text) { values[name] = text; }, help);
  }
  for (const auto& [key, help] : std::initializer_list<std::pair<const char*, const char*>>{
           {"v_in_k", "V is the start of K, as in MLA"}, {"lse", "The log-sum-exp is an output"}}) {
    command.add_flag_callback(option_for(key), [&values, name = key] { values[name] = "true"; }, help);
  }
  command
      .add_option_function<std::string>(
          "--alibi", [&values](const std::string& text) { values["alibi"] = text.empty() ? "true" : text; },
          "ALiBi by distance or, with the value mask, as the slope times the mask")
      ->expected(0, 1);
}

void add_explain(CLI::App& app, Action& action) {
  CLI::App& command = *app.add_subcommand("explain", "Show which config a shape gets, and from where");
  ExplainOptions& options = bind_options(command, action, run_explain);
  command.add_option("--arch", options.arch, "Such as gfx1201; by default the GPU's");
  command.add_option("--batch", options.batch, "Requests")->required()->check(at_least(1));
  command.add_option("--query-len", options.query_len, "The bound on query length")->required()->check(at_least(1));
  command.add_option("--seq-len", options.seq_len, "The bound on sequence length")->required()->check(at_least(1));
  command.add_option("--heads", options.heads, "Query heads and KV heads, as in 32/8")->required();
  command.add_option("--dim", options.dim, "The head size")->required();
  command.add_option("--tokens", options.tokens, "Query tokens; by default batch times query length")
      ->check(at_least(1));
  command.add_option("--dtype", options.dtype, "Of queries: bf16 (the default), fp16, fp32 or fp8_e4m3");
  command.add_option("--kv", options.kv, "Of the cache: the dtype (the default), or such as fp8_e4m3 or q8_0");
  add_layer_options(command, options.layer);
  command.add_flag("--json", options.json, "Print JSON");
}

void add_report(CLI::App& app, Action& action) {
  CLI::App& command = *app.add_subcommand("report", "Draw tables or stores as one HTML page");
  ReportOptions& options = bind_options(command, action, report_command);
  command.add_option("TABLE_OR_STORE", options.inputs, "JSONL tables and stores")->required();
  command.add_option("--output", options.output, "The page to write")->capture_default_str();
}

void add_contribute(CLI::App& app, Action& action) {
  CLI::App& command = *app.add_subcommand(
      "contribute", "Check the kernels on the GPU, and tune this checkout's table for a pull request");
  ContributeOptions& options = bind_options(command, action, contribute_command);
  command.add_option("--arch", options.arch, "Use a GPU of this arch");
  command.add_option("--device", options.device, "The GPU's index")->check(at_least(0));
  command.add_option("--budget", options.budget, "Stop tuning after this long; the same command goes on from there")
      ->capture_default_str();
  command.add_option("--grid", options.grid, "Tune these cells and check only their layers, not the shipped grid");
}

void add_doctor(CLI::App& app, Action& action) {
  app.add_subcommand("doctor", "Show what was found on this machine, and what to install")->callback([&action] {
    action = run_doctor;
  });
}

int dispatch(int argc, char** argv) {
  CLI::App app("Tunes, runs and times segattn's paged attention kernels.", "segattn-tune");
  app.set_version_flag("--version", "segattn-tune " SEGATTN_VERSION);
  app.require_subcommand(0, 1);
  Action action;
  add_tuning_commands(app, action);
  for (const auto add : {add_store_commands, add_run, add_bench, add_explain, add_report, add_contribute, add_doctor}) {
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

int report(const std::exception& error, int code) {
  static_cast<void>(std::fprintf(stderr, "segattn-tune: %s\n", error.what()));
  return code;
}

}  // namespace
}  // namespace segattn::tuner

int main(int argc, char** argv) {
  using segattn::ErrorCode;
  namespace tuner = segattn::tuner;
  try {
    return tuner::dispatch(argc, argv);
  } catch (const segattn::Failure& failure) {
    const bool bad_input = failure.code() == ErrorCode::invalid_argument || failure.code() == ErrorCode::unsupported;
    return tuner::report(failure, bad_input ? tuner::kBadInput : tuner::kFailed);
  } catch (const std::exception& error) {
    return tuner::report(error, tuner::kFailed);
  }
}
