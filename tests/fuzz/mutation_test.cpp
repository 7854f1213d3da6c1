// Each parser on seeded damage to its samples: it gives a sound result, or calls the input bad.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "tests/fuzz/parsers.hpp"
#include "tuner/support/random.hpp"

namespace segattn::test {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr auto kOddValues =
    std::to_array<std::string_view>({"0", "1", "3", "64", "-1", "0.5", "4096", "67108864", "2147483647", "4294967296",
                                     "1e308", "null", "[]", "{}", "\"\""});

void mutate(std::string& bytes, tuner::Random& random) {
  const std::size_t at = random.below(bytes.size() + 1);
  const std::size_t length = 1 + random.below(8);
  const std::size_t number = std::min(bytes.find_first_of(kDigits, at), bytes.size());
  switch (random.below(8)) {
    case 0:
      bytes.erase(at, length);
      break;
    case 1:
      bytes.insert(at, bytes.substr(random.below(bytes.size() + 1), length));
      break;
    case 2:
      bytes.resize(at);
      break;
    case 3:
    case 4:
      bytes.replace(at, 1, 1, static_cast<char>(random.below(random.below(2) == 0 ? 14 : 256)));
      break;
    case 5:  // keeps the length, which a binary format may have stated
      bytes.replace(number, 1, 1, kDigits[random.below(kDigits.size())]);
      break;
    default:
      bytes.replace(number, bytes.find_first_not_of(kDigits, number) - number,
                    kOddValues[random.below(kOddValues.size())]);
  }
}

class Mutations : public testing::TestWithParam<std::size_t> {};

TEST_P(Mutations, GiveASoundResultOrBadInput) {
  constexpr int kRounds = 600;
  const Parser& parser = parsers()[GetParam()];
  for (const std::string& sample : parser.samples) ASSERT_TRUE(accepts(parser, sample)) << sample;
  tuner::Random random(1);
  int accepted = 0;
  for (int round = 0; round < kRounds; ++round) {
    std::string bytes = parser.samples[round % parser.samples.size()];
    for (int left = random.between(1, 2); left > 0; --left) mutate(bytes, random);
    ASSERT_NO_THROW(accepted += accepts(parser, bytes) ? 1 : 0) << fmt::format("{:?}", bytes);
  }
  EXPECT_GT(accepted, kRounds / 50);
  EXPECT_LT(accepted, kRounds - (kRounds / 50));
}

INSTANTIATE_TEST_SUITE_P(Of, Mutations, testing::Range(std::size_t{0}, parsers().size()),
                         [](const auto& tested) { return std::string(parsers()[tested.param].name); });

}  // namespace
}  // namespace segattn::test
