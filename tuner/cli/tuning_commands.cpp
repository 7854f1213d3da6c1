#include "tuner/cli/wiring.hpp"

namespace segattn::tuner {

void add_tuning_commands(CLI::App& /*app*/, Action& /*action*/) {}

}  // namespace segattn::tuner
