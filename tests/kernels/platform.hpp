#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <vector>

#include "runtime/driver/device.hpp"
#include "tests/kernels/random_case.hpp"
#include "tuner/measure/compile/precompiled.hpp"

namespace segattn::test {

// A test of the kernels on the emulated arch that its parameter names or, for "gpu", on the GPU that is present.
class PlatformTest : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override;
  virtual std::unique_ptr<Compiler> make_compiler(Vendor vendor) { return open_compiler(vendor); }

  [[nodiscard]] static bool on_gpu() { return GetParam() == "gpu"; }
  [[nodiscard]] const Arch& arch() const { return require_arch(device_->info().arch); }
  Device& device() { return *device_; }
  Compiler& compiler() { return *compiled_; }

  // All that run the layer on a GPU. In the emulator, where time is short, the arch's own.
  [[nodiscard]] std::vector<MainLoop> loops(const Layer& layer) const;

  // For each of those and each schedule, a config that cuts the keys, and so needs a workspace.
  [[nodiscard]] std::vector<Config> cutting_configs(const Layer& layer) const;

  // What the runtime takes for the shape, on a device of so many CUs or, for 0, of its own.
  Config chosen_config(const Layer& layer, const Shape& shape, int compute_units);
  // Compiles those on all cores.
  void compile_wanted() { compiled_->compile_wanted(); }

  // To its end, with a workspace of NaN.
  void launch(const Layer& layer, const Config& config, int compute_units, const Batch& batch);

  // What a right run of the case reads of K and V. For the emulator only.
  std::uint64_t cache_bytes_read(const Case& one);

  // Runs each twice. Both runs must give the reference's answer in the same bits, and write nothing else.
  void expect_right(const std::vector<Case>& cases);

  // The same for `batches` random batches under each build.
  void expect_right(const std::vector<Build>& builds, int batches, std::uint64_t seed);

 private:
  std::string fault_of(const Case& one);

  std::unique_ptr<Device> device_;
  std::unique_ptr<Compiler> compiler_;
  std::unique_ptr<tuner::Precompiled> compiled_;
};

// An arch of each family that the emulator runs.
inline std::vector<std::string> families() { return {"gfx1201", "gfx1100", "gfx1030", "gfx942"}; }

inline std::vector<std::string> and_gpu(std::vector<std::string> archs) {
  archs.emplace_back("gpu");
  return archs;
}

inline std::string platform_name(const testing::TestParamInfo<std::string>& info) { return info.param; }

}  // namespace segattn::test
