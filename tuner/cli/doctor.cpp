#include "tuner/cli/commands.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>

#include "runtime/compile/compiler.hpp"
#include "runtime/compile/disk_cache.hpp"
#include "runtime/dispatch/chooser.hpp"
#include "runtime/driver/discover.hpp"
#include "runtime/loader/libraries.hpp"
#include "runtime/support/failure.hpp"
#include "tuner/emulator/emulated_device.hpp"

namespace segattn::tuner {
namespace {

namespace fs = std::filesystem;

void print(std::string_view label, std::string_view text) { fmt::print("  {:<10}{}\n", label, text); }

// Prints what `describe` returns or fails with, and says whether it returned.
template <class Describe>
bool report(std::string_view label, const Describe& describe) {
  const Result<std::string> text = guarded([&] { return Result<std::string>(describe()); });
  print(label, text ? *text : "missing: " + text.error().message);
  return static_cast<bool>(text);
}

bool report_library(std::string_view label, Library library) {
  return report(label, [&] { return open_library(library).path().string(); });
}

struct Diagnosis {
  bool has_gpu = false;  // of a known arch
  bool has_compiler = false;
  bool suits_gpus = true;
};

// Whether the compiler makes code for the arch that a card may run. If not, it prints why.
bool report_target(Vendor vendor, std::string_view arch) {
  const Program empty{.target = std::string(arch),
                      .text = fmt::format(R"(extern "C" __global__ void {}() {{}})", kEntryPoint)};
  const Result<CodeObject> code = guarded([&] { return Result(open_compiler(vendor)->compile(empty)); });
  if (!code) print(arch, code.error().message);
  return static_cast<bool>(code);
}

// Returns the archs of those that segattn knows.
std::set<std::string> report_gpus(Vendor vendor) {
  const std::vector<DeviceInfo> devices = list_devices(vendor);
  if (devices.empty()) print("GPU", "none: " + why_no_devices(vendor));
  std::set<std::string> archs;
  for (const DeviceInfo& device : devices) {
    const bool known = find_arch(device.arch) != nullptr;
    if (known) archs.insert(device.arch);
    print(fmt::format("GPU {}", device.index),
          fmt::format("{}: {}, {} {}, {} MiB{}{}", device.name, device.arch, device.compute_units,
                      vendor == Vendor::amd ? "CUs" : "SMs", device.memory_bytes >> 20U,
                      device.integrated ? ", integrated" : "", known ? "" : "; segattn has no kernels for this arch"));
  }
  return archs;
}

Diagnosis report_vendor(Vendor vendor) {
  const bool amd = vendor == Vendor::amd;
  fmt::print("{}\n", amd ? "AMD" : "NVIDIA");
  std::set<std::string> archs;
  if (report_library("driver", amd ? Library::hip : Library::cuda)) archs = report_gpus(vendor);
  Diagnosis findings{.has_gpu = !archs.empty()};
  findings.has_compiler = report("compiler", [&] {
    const std::string identity = open_compiler(vendor)->identity();
    return fmt::format("{}, {}", identity, open_library(amd ? Library::hiprtc : Library::nvrtc).path().string());
  });
  if (amd) report("comgr", [] { return comgr_of(open_library(Library::hiprtc)).string(); });
  if (!findings.has_compiler) return findings;
  for (const std::string& arch : archs) findings.suits_gpus = report_target(vendor, arch) && findings.suits_gpus;
  if (amd && archs.empty()) report_target(vendor, "gfx1201");
  return findings;
}

void report_cache() {
  fmt::print("Compiled kernels\n");
  const auto folder = DiskCache::from_environment().folder();
  if (!folder) {
    print("cache", "none, so every start compiles: set HOME or SEGATTN_CACHE_DIR");
    return;
  }
  std::error_code ignored;
  fs::path existing = fs::absolute(*folder);
  while (!fs::exists(existing, ignored) && existing.has_relative_path()) existing = existing.parent_path();
  const bool writable = fs::is_directory(existing, ignored) && access(existing.c_str(), W_OK) == 0;
  print("cache", folder->string() + (writable ? "" : " cannot be written: set SEGATTN_CACHE_DIR to a folder that can"));
}

void report_tables() {
  fmt::print("Archs and their built-in tables\n");
  for (const Arch& arch : known_archs()) {
    const Table table = builtin_table(arch);
    const auto count = [&](Source source) { return std::ranges::count(table.rows, source, &Row::source); };
    const std::string rows = table.rows.empty() ? "no table, so the selector chooses"
                                                : fmt::format("{} measured and {} estimated rows",
                                                              count(Source::measured), count(Source::estimated));
    print(arch.name, rows + (emulator::can_emulate(arch) ? "; can be emulated" : ""));
  }
}

}  // namespace

int doctor_command() {
  const Diagnosis amd = report_vendor(Vendor::amd);
  const Diagnosis nvidia = report_vendor(Vendor::nvidia);
  report_cache();
  report_tables();
  const auto lacks_compiler = [](const Diagnosis& found) {
    return found.has_gpu && !(found.has_compiler && found.suits_gpus);
  };
  if (lacks_compiler(amd) || lacks_compiler(nvidia) || (!amd.has_compiler && !nvidia.has_compiler)) {
    fmt::print("Not ready: install the compiler that is missing above.\n");
    return 1;
  }
  fmt::print("{}\n", amd.has_gpu || nvidia.has_gpu ? "Ready to tune on a GPU."
                                                   : "No GPU that segattn knows: tuning with --arch gives estimates.");
  return 0;
}

}  // namespace segattn::tuner
