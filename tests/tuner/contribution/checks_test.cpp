#include "tuner/contribution/run_checks.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "runtime/support/names.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/tuner/search/faulty_device.hpp"
#include "tuner/contribution/texts.hpp"
#include "tuner/emulator/emulated_device.hpp"
#include "tuner/measure/compile/precompiled.hpp"
#include "tuner/tables/table_files.hpp"
#include "tuner/workload/layer_notation.hpp"

namespace segattn::tuner {
namespace {

using testing::HasSubstr;

std::set<std::string> traits_in(const Check& check) {
  const Layer& layer = check.layer;
  return {fmt::format("q {}", name_of(layer.dtype)),
          fmt::format("out {}", name_of(layer.output_format())),
          fmt::format("k {}", name_of(layer.key_format())),
          fmt::format("v {}", name_of(layer.value_format())),
          fmt::format("mask {}", name_of(layer.mask)),
          fmt::format("alibi {}", name_of(layer.alibi)),
          layer.v_in_k ? "mla" : "",
          layer.causal_per_request ? "flags" : "",
          layer.window >= 0 ? "window" : "",
          layer.chunk > 0 ? "chunk" : "",
          layer.softcap > 0 ? "cap" : "",
          layer.lse ? "lse" : "",
          check.batches[0].entry.workload.extras.sinks ? "sinks" : ""};
}

TEST(CardChecks, HaveEveryVariantOfTheTableAndEachFormatAndFeatureUnderBothSchedules) {
  for (const char* name : {"gfx1201", "gfx1100", "gfx1030", "gfx942", "sm_90"}) {
    SCOPED_TRACE(name);
    const Arch& arch = require_arch(name);
    const std::vector<TunedRow> rows = TableFiles(SEGATTN_SOURCE_DIR "/tables", arch).read_if_there();
    std::set<std::string> variants;
    std::map<Schedule, std::set<std::string>> traits;
    for (const Check& check : draw_checks({.arch = &arch, .compute_units = 2}, feature_layers(), rows)) {
      const Layer& layer = check.layer;
      for (const Variant& variant : variants_of(arch, layer, check.config)) variants.insert(variant_name(variant));
      traits[check.config.main.knobs.schedule].merge(traits_in(check));
    }
    constexpr std::size_t kAllTraits = (2 * 4) + (2 * 12) + 4 + 3 + 7 + 1;
    for (const Schedule schedule : {Schedule::segments, Schedule::balanced}) {
      EXPECT_THAT(traits[schedule], testing::SizeIs(kAllTraits));
    }
    for (const TunedRow& row : rows) {
      for (const Variant& variant : variants_of(arch, row.cell.layer, row.config)) {
        ASSERT_TRUE(variants.contains(variant_name(variant))) << variant_name(variant);
      }
    }
  }
}

TEST(CardChecks, ASmallLayerHasTheVariantsOfItsOriginal) {
  const Arch& arch = require_arch("gfx1201");
  for (const Json& keys : feature_layers()) {
    const Layer layer = with_layer_keys({}, keys);
    EXPECT_TRUE(make_variant(arch, with_layer_keys({}, small_layer(layer)), {}) == make_variant(arch, layer, {}))
        << keys;
  }
}

class ChecksOnAFaultyCard : public testing::Test {
 protected:
  // The first config plays the defect, as often as asked, and a sound one follows.
  CheckSummary play(Defect defect, std::size_t times, Seconds patience = Seconds(60)) {
    const tuner::Setup setup{.arch = &require_arch("gfx1201"), .compute_units = 2};
    std::vector<Check> drawn = draw_checks(setup, {Json::parse(R"({"heads": [4, 1], "dim": 64})")}, {});
    for (Check& check : drawn) check.batches.resize(1);
    checks.assign(times, drawn.at(0));
    checks.push_back(drawn.at(1));
    machine = {.setup = setup, .open_device = [setup, defect, victim = drawn[0]] {
                 const Variant variant = make_variant(*setup.arch, victim.layer, victim.config.main.knobs);
                 static Arch small = *setup.arch;  // the device refers to it
                 small.compute_units = setup.compute_units;
                 return std::make_unique<FaultyDevice>(std::make_unique<emulator::EmulatedDevice>(small),
                                                       open_compiler(Vendor::amd)->compile(attention_program(variant)),
                                                       defect);
               }};
    return check_card(machine, checks, patience);
  }

  Machine machine;
  std::vector<Check> checks;
};

TEST_F(ChecksOnAFaultyCard, NamesEachKindOfFailureAndGoesOn) {
  for (const auto& [defect, outcome] :
       {std::pair(Defect::write_half, Outcome::wrong), std::pair(Defect::fault, Outcome::faulted),
        std::pair(Defect::crash, Outcome::crashed)}) {
    const CheckSummary checked = play(defect, 1);
    ASSERT_EQ(checked.failures.size(), 1);
    EXPECT_EQ(checked.failures[0].outcome, outcome);
    EXPECT_EQ(checked.passed, 1);
  }
}

TEST_F(ChecksOnAFaultyCard, SparesTheCardAfterAHangOrFiveFaults) {
  const CheckSummary hung = play(Defect::hang, 1, Seconds(0.2));
  EXPECT_THAT(describe(hung), HasSubstr("0 passed, 1 failed and 1 were not tried"));
  EXPECT_EQ(hung.failures.at(0).outcome, Outcome::hung);
  EXPECT_THAT(describe(play(Defect::fault, 6)), HasSubstr("0 passed, 5 failed and 2 were not tried"));
}

TEST(BugReport, HidesTheHomeFolderAndKeepsOutputInItsBlock) {
  const ScopedVariable home("HOME", "/home/owner/");
  const Contribution contribution{.card = {.machine = {.setup = {.arch = &require_arch("gfx1201")}},
                                           .doctor = "/home/owner/rocm and /home/owner/.cache\n```\n# no heading"}};
  EXPECT_THAT(bug_report_text(contribution), testing::EndsWith("~/rocm and ~/.cache\n'''\n# no heading\n```\n"));
}

}  // namespace
}  // namespace segattn::tuner
