#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "runtime/dispatch/variant.hpp"
#include "tuner/store/trial.hpp"
#include "tuner/support/worker.hpp"

namespace segattn::tuner {

enum class Emulate { no, yes };

// Workers that compile variants of one vendor into the disk cache.
class Builders {
 public:
  Builders(Emulate emulate, std::size_t workers);

  [[nodiscard]] bool has_room() const { return pool_.has_room(); }
  [[nodiscard]] bool idle() const { return pool_.idle(); }

  // There must be room.
  void start(std::size_t id, const Variant& variant);

  // With the id of its variant. Nothing if none is done within `wait`. A build whose outcome is not final has been
  // tried twice, and is `skipped` if the system killed it. Fails if the compiler cannot compile an empty kernel either.
  std::optional<std::pair<std::size_t, Build>> next_build(Seconds wait, const Budget& budget);

 private:
  struct Job {
    Variant variant;
    bool tried = false;
  };

  WorkerPool pool_;
  std::map<std::size_t, Job> jobs_;
};

// Builds each once, on all cores, and shows the progress. By variant_name. Only what can be emulated is.
std::map<std::string, Build> build_variants(std::span<const Variant> variants, Emulate emulate, const Budget& budget);

// Of a reply that is no answer. Fails if the fault lies with the machine and not with the candidate.
Outcome outcome_of(const Reply& reply);

}  // namespace segattn::tuner
