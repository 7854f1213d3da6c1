#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "runtime/dispatch/fit.hpp"

namespace segattn {

struct FittedTile {
  Knobs knobs{};
  int workgroups_per_cu = 0;  // that fill the device
};

// The answers of tiles.hpp for one target. Each takes thousands of instructions to find, and a layer has only a few.
class TileSet {
 public:
  // Finds each tile when it is asked for.
  explicit TileSet(const Target& target) : target_(target) {}

  // Gives the same answers, and has found them beforehand. The layer must be valid.
  static TileSet prepared(const Target& target);

  [[nodiscard]] const Target& target() const { return target_; }

  [[nodiscard]] FittedTile for_rows(int rows) const;
  // That tile, halved if it has one block of rows and its waves share out 128 keys.
  [[nodiscard]] FittedTile for_few_keys(int rows) const;
  [[nodiscard]] FittedTile selected(const vllm::Selection& selection, int rows) const;

 private:
  // The fewest rows of each range that gets the same tiles.
  static constexpr std::array kRowSteps{1, 17, 33, 65, 1024};

  struct Selected {
    vllm::Selection selection;
    FittedTile tile;
  };

  struct Step {
    FittedTile usual;
    FittedTile few_keys;
    std::vector<Selected> selected{};
  };

  static std::size_t step_of(int rows);
  [[nodiscard]] FittedTile fitted(const Knobs& knobs) const;
  [[nodiscard]] const FittedTile* find(const vllm::Selection& selection, int rows) const;

  Target target_;
  std::vector<Step> steps_;  // empty unless prepared
};

// As for the set's target.
Config fitted_selector(const TileSet& tiles, const Shape& shape);

}  // namespace segattn
