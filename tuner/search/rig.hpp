#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "runtime/dispatch/launcher.hpp"
#include "tuner/grid/spread.hpp"
#include "tuner/measure/turns.hpp"
#include "tuner/search/machine.hpp"

namespace segattn::tuner {

enum class Step { open, stage, load, check, time, rematch, screen };

constexpr auto enumerator_names(Step /*tag*/) {
  return std::to_array<std::string_view>(
      {"open the GPU", "make data", "load", "check", "time", "time again", "screen"});
}

inline constexpr std::size_t kMostInRematch = 12;

struct RigJob {
  Step step = Step::open;
  Cell cell;
  Spread spread = Spread::uniform;
  std::array<Config, kMostInRematch> configs{};  // only a rematch or a screening has more than one
  std::size_t count = 1;
  double hopeless_us = 0;
};

struct RematchReply {
  std::array<Timing, kMostInRematch> times{};
  bool disturbed = false;
  double slowdown = 1;
};

// The Timer's side in its worker. It keeps the device, its data and every loaded kernel from one job to the next.
class Rig {
 public:
  Rig(const Machine& machine, const TracedCells& traced);

  // Returns the packed answer.
  std::string perform(const RigJob& job);

 private:
  Launcher& launcher(const Layer& layer);
  RematchReply rematch(const RigJob& job);
  PaceCar& pace_car(const RigJob& job);

  const Arch* arch_;
  const TracedCells* traced_;
  std::unique_ptr<Device> device_;
  std::unique_ptr<Compiler> compiler_;
  std::map<Cell, Launcher> launchers_;
  Testbed testbed_;
  Testbed pace_testbed_;
  Graphs pace_graph_;
  std::optional<PaceCar> pace_car_;
};

}  // namespace segattn::tuner
