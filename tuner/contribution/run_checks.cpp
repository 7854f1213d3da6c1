#include "tuner/contribution/run_checks.hpp"

#include <map>
#include <optional>

#include <algorithm>
#include "tuner/measure/compile/builder.hpp"
#include "tuner/measure/testbed.hpp"
#include "tuner/support/message.hpp"
#include "tuner/support/progress.hpp"

namespace segattn::tuner {
namespace {

// The worker is a fork, so it has the checks at the same addresses.
struct CheckJob {
  const Check* check = nullptr;
  const Workload* workload = nullptr;
  bool run = false;  // or only load
};

// The worker's side.
class CheckRunner {
 public:
  explicit CheckRunner(const Machine& machine)
      : device_(machine.open_device()), compiler_(open_compiler(machine.setup.arch->vendor)), testbed_(*device_, 0) {}

  void load(const Check& check, const Workload& workload) {
    launchers_.try_emplace({.layer = check.layer}, *device_, *compiler_, check.layer).first->second.load(check.config);
    testbed_.load(workload);
  }

  Verdict run(const Check& check, const Workload& workload) {
    return testbed_.check(subject_of(launchers_.at({.layer = check.layer}), check.config, workload.shape));
  }

 private:
  std::unique_ptr<Device> device_;
  std::unique_ptr<Compiler> compiler_;
  Testbed testbed_;
  std::map<Cell, Launcher> launchers_;  // by layer
};

// Only fills the cache: what does not compile fails again, with its batch, when it is loaded.
std::size_t compile_checks(const Arch& arch, std::span<const Check> checks) {
  std::vector<Variant> variants;
  for (const Check& check : checks) {
    std::ranges::copy(variants_of(arch, check.layer, check.config), std::back_inserter(variants));
  }
  return build_variants(variants, Emulate::no, Budget()).size();
}

std::optional<FailedCheck> try_batch(Worker& worker, const Check& check, const CheckedBatch& batch, Seconds patience) {
  constexpr Seconds kLoadLimit{180};  // it may start a driver, and compile
  CheckJob job{.check = &check, .workload = &batch.entry.workload};
  Reply reply = worker.call(pack(job), kLoadLimit, Budget());
  job.run = true;
  if (reply.ending == Ending::answered) reply = worker.call(pack(job), patience, Budget());
  FailedCheck failure{.check = &check, .batch = &batch, .detail = reply.text};
  if (reply.ending != Ending::answered) {
    worker.stop();  // a GPU context is of no use after a fault
    failure.outcome = reply.code == ErrorCode::unavailable ? Outcome::faulted : outcome_of(reply);
    return failure;
  }
  bool right = false;
  unpack(reply.text, right, failure.detail);
  return right ? std::nullopt : std::optional(failure);
}

}  // namespace

CheckSummary check_card(const Machine& machine, std::span<const Check> checks, Seconds patience) {
  constexpr int kMostFaults = 5;  // each may reset the card that draws the owner's desktop
  CheckSummary checked{.variants = compile_checks(*machine.setup.arch, checks), .untried = checks.size()};
  Worker worker([&machine, stand = std::shared_ptr<CheckRunner>()](std::string_view request) mutable {
    CheckJob job;
    unpack(request, job);
    if (!stand) stand = std::make_shared<CheckRunner>(machine);
    if (!job.run) stand->load(*job.check, *job.workload);
    const Verdict verdict = job.run ? stand->run(*job.check, *job.workload) : Verdict();
    return pack(verdict.right, verdict.detail);
  });
  Progress progress("checking", checks.size(), Budget());
  int faults = 0;
  for (const Check& check : checks) {
    std::optional<FailedCheck> failure;
    for (const CheckedBatch& batch : check.batches) {
      failure = try_batch(worker, check, batch, patience);
      if (failure) break;
      ++checked.right_batches;
    }
    --checked.untried;
    progress.advance();
    if (!failure) {
      ++checked.passed;
      continue;
    }
    checked.failures.push_back(*failure);
    if (failure->outcome == Outcome::faulted || failure->outcome == Outcome::crashed) ++faults;
    if (failure->outcome == Outcome::hung || faults == kMostFaults) break;
  }
  return checked;
}

}  // namespace segattn::tuner
