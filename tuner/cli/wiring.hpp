#pragma once

#include <functional>

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's own
class App;
}

// CLI11 compiles slowly, so only main.cpp and *_commands.cpp include it.
namespace segattn::tuner {

// Runs a command with the options that were parsed, and returns the exit code.
using Action = std::function<int()>;

// Adds the tune command's options to `app` itself, and the subcommands around tuning. It sets `action` to the tune
// command, and a subcommand's callback replaces that.
void add_tuning_commands(CLI::App& app, Action& action);

// The tune command alone. Returns what its options are parsed into, which lives as long as `app`.
struct TuneOptions;
const TuneOptions& add_tune_command(CLI::App& app, Action& action);

// merge, export and submit.
void add_store_commands(CLI::App& app, Action& action);

}  // namespace segattn::tuner
