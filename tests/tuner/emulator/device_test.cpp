// Kernels that hipRTC compiled, through the device interface.
#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <random>
#include <vector>

#include "runtime/compile/compiler.hpp"
#include "runtime/driver/buffer.hpp"
#include "tests/tuner/emulator/fails_with.hpp"
#include "tuner/emulator/emulated_device.hpp"

namespace segattn::emulator {
namespace {

struct Arguments {
  const void* in = nullptr;
  void* out = nullptr;
  std::int64_t offset = 0;
};

CodeObject compile(std::string_view body, std::string_view arch) {
  return open_compiler(Vendor::amd)
      ->compile({.target = std::string(arch),
                 .text = fmt::format(R"(
    using uint32_t = unsigned;
    using int64_t = long long;
    using uint64_t = unsigned long long;
    struct Arguments {{ const uint32_t* in; uint32_t* out; int64_t offset; }};
    extern "C" __global__ void segattn_kernel(Arguments a) {{
      const uint32_t i = blockIdx.x * blockDim.x + threadIdx.x;
      {}
    }})",
                                     body)});
}

constexpr std::string_view kCopy = "a.out[i] = a.in[a.offset + i];";

class EmulatedDeviceTest : public testing::TestWithParam<std::string> {
 protected:
  void launch(const Kernel& kernel, const Arguments& arguments, std::uint32_t workgroups, std::uint32_t threads,
              Stream stream = nullptr) {
    device.launch(kernel,
                  {.workgroups = workgroups, .threads = threads, .argument = std::as_bytes(std::span(&arguments, 1))},
                  stream);
  }

  // The output has as many words as the input.
  std::vector<std::uint32_t> run(std::string_view body, std::vector<std::uint32_t> words, std::uint32_t workgroups,
                                 std::uint32_t threads) {
    const Buffer in(device, words.size() * 4);
    const Buffer out(device, in.size());
    device.upload(in.data(), words.data(), in.size());
    launch(*device.load(compile(body, GetParam()), 0), {.in = in.data(), .out = out.data()}, workgroups, threads);
    device.download(words.data(), out.data(), out.size());
    return words;
  }

  static std::vector<std::uint32_t> random_words(std::size_t count) {
    std::mt19937 random(1);
    std::vector<std::uint32_t> words(count);
    for (std::uint32_t& word : words) word = static_cast<std::uint32_t>(random());
    return words;
  }

  EmulatedDevice device{require_arch(GetParam())};
};

// What does not depend on the instruction set.
class EmulatedGfx1201 : public EmulatedDeviceTest {};

const auto kArchName = [](const testing::TestParamInfo<std::string>& arch) { return arch.param; };
INSTANTIATE_TEST_SUITE_P(On, EmulatedDeviceTest,
                         testing::Values("gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1151", "gfx1201"), kArchName);
INSTANTIATE_TEST_SUITE_P(On, EmulatedGfx1201, testing::Values("gfx1201"), kArchName);

// Random bits cover every exponent, so every case of v_div_scale, v_div_fmas and v_div_fixup occurs.
TEST_P(EmulatedDeviceTest, TheCompilersFloatDivisionRoundsAsIeeeSays) {
  std::vector<std::uint32_t> words = random_words(1 << 16);
  const std::array<std::uint32_t, 7> special{0, 0x80000000, 0x7f800000, 0, 1, 0x7f7fffff, 1};
  std::ranges::copy(special, words.begin());
  const auto out = run("a.out[i] = __float_as_uint(__uint_as_float(a.in[i]) / __uint_as_float(a.in[(i + 1) % 65536]));",
                       words, 256, 256);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const float expected = std::bit_cast<float>(words[i]) / std::bit_cast<float>(words[(i + 1) % words.size()]);
    if (std::isnan(expected)) {
      ASSERT_TRUE(std::isnan(std::bit_cast<float>(out[i]))) << i;
    } else {
      ASSERT_EQ(out[i], std::bit_cast<std::uint32_t>(expected)) << i;
    }
  }
}

TEST_P(EmulatedDeviceTest, TheCompilersIntegerDivisionsAreExactOnBothUnits) {
  const std::vector<std::uint32_t> in = random_words(4 * 1024);
  const auto out = run(R"(
      const auto mix = [&](uint32_t j) {
        const int64_t wide = int64_t(uint64_t(a.in[4 * j]) << 32 | a.in[4 * j + 1]);
        const int64_t divisor = (int64_t(uint64_t(a.in[4 * j + 2]) << 32 | a.in[4 * j + 3]) >> j % 61) | 1;
        const uint32_t narrow = a.in[4 * j] % (uint32_t(divisor) >> j % 32 | 1);
        return uint64_t(wide / divisor) + narrow + uint32_t(int(wide) / (int(divisor) >> j % 29 | 1));
      };
      ((uint64_t*)a.out)[2 * i] = mix(i);
      ((uint64_t*)a.out)[2 * i + 1] = mix(blockIdx.x);)",
                       in, 128, 8);
  const auto joined = [](std::uint64_t high, std::uint32_t low) { return static_cast<std::int64_t>(high << 32 | low); };
  const auto mix = [&](std::size_t j) {
    const std::int64_t wide = joined(in[4 * j], in[(4 * j) + 1]);
    const std::int64_t divisor = (joined(in[(4 * j) + 2], in[(4 * j) + 3]) >> j % 61) | 1;
    const std::uint32_t narrow = in[4 * j] % (static_cast<std::uint32_t>(divisor) >> j % 32 | 1);
    const int quotient = static_cast<int>(wide) / (static_cast<int>(divisor) >> j % 29 | 1);
    return (wide / divisor) + narrow + static_cast<std::uint32_t>(quotient);
  };
  for (std::size_t i = 0; i < 1024; ++i) {
    ASSERT_EQ(joined(out[(4 * i) + 1], out[4 * i]), mix(i)) << i;
    ASSERT_EQ(joined(out[(4 * i) + 3], out[(4 * i) + 2]), mix(i / 8)) << i;
  }
}

TEST_P(EmulatedDeviceTest, RunsBarriersConstantTablesScratchAndAPartialWave) {
  const std::vector<std::uint32_t> in = random_words(200);
  const auto out = run(R"(
      static constexpr uint32_t kPrimes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31};
      __shared__ uint32_t shared[100];
      uint32_t local[128];
      for (int j = 0; j < 128; ++j) local[j] = j * gridDim.x;
      shared[threadIdx.x] = a.in[i];
      __syncthreads();
      a.out[i] = shared[99 - threadIdx.x] + kPrimes[a.in[i] % 11] + local[a.in[i] % 128];)",
                       in, 2, 100);
  constexpr std::array<std::uint32_t, 11> kPrimes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31};
  for (std::size_t i = 0; i < 200; ++i) {
    EXPECT_EQ(out[i], in[(i / 100 * 100) + 99 - (i % 100)] + kPrimes[in[i] % 11] + (in[i] % 128 * 2)) << i;
  }
  const std::uint64_t waves = 256 / require_arch(GetParam()).wave_size;
  EXPECT_EQ(device.counts().waves, waves);
  EXPECT_EQ(device.counts().barriers, waves);
  EXPECT_GT(device.counts().global_stores.total(), waves * 16);  // the array was in scratch
}

TEST_P(EmulatedGfx1201, ReachesPast4GibAndCountsEachAllocationsBytes) {
  constexpr std::int64_t kOffset = (std::int64_t{1} << 31) + 5;
  const Buffer in(device, std::size_t{9} << 30);
  const Buffer out(device, 128);
  std::vector<std::uint32_t> words = random_words(32);
  device.upload(in.data() + (kOffset * 4), words.data(), 128);
  launch(*device.load(compile(kCopy, GetParam()), 0), {.in = in.data(), .out = out.data(), .offset = kOffset}, 1, 32);
  device.download(words.data(), out.data(), 128);
  EXPECT_EQ(words, random_words(32));
  EXPECT_EQ(device.traffic(in.data() + 100), (Traffic{.bytes_read = 128}));
  EXPECT_EQ(device.traffic(out.data()), (Traffic{.bytes_written = 128}));
  device.reset_counts();
  EXPECT_EQ(device.traffic(in.data()), Traffic{});
  EXPECT_EQ(device.counts(), Counts{});
}

TEST_P(EmulatedGfx1201, AGraphRunsOnlyWhenReplayedAndGivesNoTime) {
  const Buffer in(device, 128);
  const Buffer out(device, 128);
  const auto kernel = device.load(compile(kCopy, GetParam()), 0);
  const auto graph =
      device.capture([&](Stream stream) { launch(*kernel, {.in = in.data(), .out = out.data()}, 1, 32, stream); });
  EXPECT_EQ(device.counts().launches, 0);
  device.fill(in.data(), 7, 128);
  EXPECT_EQ(graph->replay(), 0);
  std::uint32_t last = 0;
  device.download(&last, out.data() + 124, 4);
  EXPECT_EQ(last, 0x07070707U);
}

TEST_P(EmulatedGfx1201, RefusesWhatADriverWouldOrShould) {
  const CodeObject code = compile(kCopy, GetParam());
  const auto kernel = device.load(code, 0);
  const Buffer buffer(device, 128);
  const Arguments good{.in = buffer.data(), .out = buffer.data()};
  const void* freed = Buffer(device, 128).data();
  EXPECT_TRUE(fails_with([&] { launch(*kernel, good, 1, 33); }, {"global_load_b32", "wave 1", "offset 128"}));
  EXPECT_TRUE(fails_with([&] { launch(*kernel, {.in = freed}, 1, 1); }, {"outside an allocation"}));
  EXPECT_TRUE(fails_with([&] { launch(*kernel, good, 0, 32); }, {"0 workgroups"}));
  EXPECT_TRUE(fails_with([&] { launch(*kernel, good, 1, 1025); }, {"1025 threads"}));
  EXPECT_TRUE(
      fails_with([&] { device.launch(*kernel, {.workgroups = 1, .threads = 1}, nullptr); }, {"0 bytes of arg"}));
  EXPECT_TRUE(fails_with(
      [&] { device.launch(*kernel, {.workgroups = 1, .threads = 1, .dynamic_shared_bytes = 65537}, nullptr); },
      {"LDS"}));
  EXPECT_TRUE(fails_with([&] { device.fill(buffer.data() + 1, 0, 128); }, {"outside an allocation"}));
  EXPECT_TRUE(fails_with([&] { device.load({.bytes = "text"}, 0); }, {"not an AMD code object"}));
  EXPECT_TRUE(fails_with([&] { device.load({.bytes = code.bytes.substr(0, 900)}, 0); }, {"cut short"}));
  EXPECT_TRUE(fails_with([&] { device.load(compile(kCopy, "gfx1200"), 0); }, {"is for gfx1200"}));
  EXPECT_TRUE(fails_with([&] { EmulatedDevice(require_arch("gfx1201")).launch(*kernel, {}, nullptr); }, {"another"}));
  EXPECT_TRUE(fails_with([] { const EmulatedDevice other(require_arch("sm_90")); }, {"cannot run sm_90"}));
}

TEST(EmulatedDevice, LoadsTheCodeOfEveryAmdArch) {
  for (const Arch& arch : known_archs()) {
    if (arch.vendor != Vendor::amd) continue;
    EXPECT_NO_THROW(EmulatedDevice(arch).load(compile("", arch.name), 0)) << arch.name;
  }
}

}  // namespace
}  // namespace segattn::emulator
