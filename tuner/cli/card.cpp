#include "tuner/cli/card.hpp"

#include <sys/mman.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>

#include "runtime/loader/libraries.hpp"
#include "tuner/cli/commands.hpp"
#include "tuner/measure/gpu/machine.hpp"
#include "tuner/support/files.hpp"
#include "tuner/support/message.hpp"
#include "tuner/support/worker.hpp"

namespace segattn::tuner {
namespace {

// Only the numbers, since what follows them may be a name of the owner's choosing.
std::string linux_version() {
  utsname system{};
  uname(&system);
  const std::string release = static_cast<const char*>(system.release);
  return release.substr(0, release.find_first_not_of("0123456789."));
}

// For a worker, whose standard output it takes for good.
std::string doctors_output() {
  const int file = memfd_create("doctor", 0);
  if (file < 0 || dup2(file, STDOUT_FILENO) < 0) fail(ErrorCode::unavailable, "cannot keep doctor's output");
  doctor_command();
  static_cast<void>(std::fflush(stdout));
  std::string text(std::size_t{8} << 10U, '\0');  // what a worker's answer has room for
  text.resize(std::max<ssize_t>(pread(file, text.data(), text.size(), 0), 0));
  return text;
}

}  // namespace

OwnersCard find_card(std::string_view arch, int device) {
  constexpr Seconds kLimit{120};
  Worker worker([&](std::string_view /*request*/) {
    const DeviceInfo gpu = require_gpu(arch, device, "a contribution is measured on one");
    const Library library = require_arch(gpu.arch).vendor == Vendor::amd ? Library::hip : Library::cuda;
    const std::string file = std::filesystem::weakly_canonical(open_library(library).path()).filename();
    return pack(fmt::format("{} on Linux {}", file, linux_version()), doctors_output());
  });
  OwnersCard card;
  unpack(answer_or_fail(worker.call("", kLimit, Budget()), "look for a GPU"), card.driver, card.doctor);
  card.machine = find_machine(arch, device, true);
  return card;
}

}  // namespace segattn::tuner
