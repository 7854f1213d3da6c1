#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>

#include "runtime/support/failure.hpp"
#include "tuner/cli/wiring.hpp"

namespace segattn::tuner {
namespace {

constexpr int kFailed = 1;
constexpr int kBadInput = 2;

int dispatch(int argc, char** argv) {
  CLI::App app("Tunes, runs and times segattn's paged attention kernels.", "segattn-tune");
  app.set_version_flag("--version", "segattn-tune " SEGATTN_VERSION);
  app.require_subcommand(0, 1);
  Action action;
  add_tuning_commands(app, action);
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
