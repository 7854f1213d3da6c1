#include <cstdio>
#include <exception>

#include "runtime/support/failure.hpp"
#include "tuner/cli/commands.hpp"

int main(int argc, char** argv) {
  using segattn::ErrorCode;
  try {
    return segattn::tuner::run_command_line(argc, argv);
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "segattn-tune: %s\n", error.what()));
    const auto* failure = dynamic_cast<const segattn::Failure*>(&error);
    const ErrorCode code = failure != nullptr ? failure->code() : ErrorCode::internal;
    return code == ErrorCode::invalid_argument || code == ErrorCode::unsupported ? segattn::tuner::kBadInput : 1;
  }
}
