// libFuzzer's entry point, for the parser that SEGATTN_FUZZ_PARSER names. Its samples go into corpus/NAME.
#include <algorithm>
#include <cstdint>

#include "runtime/support/environment.hpp"
#include "tests/fuzz/parsers.hpp"
#include "tuner/support/json.hpp"

namespace segattn::test {
namespace {

const Parser& chosen_parser() {
  static const Parser& chosen = []() -> const Parser& {
    std::vector<std::string_view> names;
    std::ranges::transform(parsers(), std::back_inserter(names), &Parser::name);
    const char* variable = "SEGATTN_FUZZ_PARSER";
    return parsers()[tuner::index_of_name(environment_variable(variable).value_or(""), variable, names)];
  }();
  return chosen;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  const Parser& parser = chosen_parser();
  for (std::size_t at = 0; at < parser.samples.size(); ++at) {
    tuner::write_atomically(fmt::format("corpus/{}/sample{}", parser.name, at), parser.samples[at]);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  accepts(chosen_parser(), {reinterpret_cast<const char*>(data), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)

}  // namespace segattn::test
