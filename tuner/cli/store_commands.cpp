#include <CLI/CLI.hpp>
#include <memory>

#include "tuner/cli/stores.hpp"
#include "tuner/cli/wiring.hpp"

namespace segattn::tuner {
namespace {

void add_merge(CLI::App& app, Action& action) {
  const auto options = std::make_shared<MergeOptions>();
  CLI::App& command = *app.add_subcommand("merge", "Add stores to another one");
  command.add_option("STORE", options->inputs, "The stores to add, which stay as they are")->required();
  command.add_option("--db", options->store, "The store to add them to; it is made if it is missing")->required();
  command.callback([&action, options] { action = [options] { return merge_command(*options); }; });
}

void add_export(CLI::App& app, Action& action) {
  const auto options = std::make_shared<ExportOptions>();
  CLI::App& command = *app.add_subcommand("export", "Write a store's measured trials in the T4 results format");
  command.add_option("--db", options->store, "The store")->capture_default_str();
  command.add_option("--out", options->out, "The folder for the JSON files")->required();
  command.callback([&action, options] { action = [options] { return export_command(*options); }; });
}

// With the tune command's own parser.
void read_tune_words(const std::vector<std::string>& words, SubmitOptions& options) {
  CLI::App tune;
  tune.set_help_flag();
  Action unused;
  const TuneOptions& parsed = add_tune_command(tune, unused);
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

void add_store_commands(CLI::App& app, Action& action) {
  for (const auto add : {add_merge, add_export, add_submit}) add(app, action);
}

}  // namespace segattn::tuner
