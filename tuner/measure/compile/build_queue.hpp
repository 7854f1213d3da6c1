#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "runtime/dispatch/variant.hpp"
#include "tuner/measure/compile/builder.hpp"
#include "tuner/store/store.hpp"

namespace segattn::tuner {

// The variants that a search needs, and what is known of each. They are built in the background.
class BuildQueue {
 public:
  BuildQueue(const Setup& setup, Store& store, std::size_t cores);

  // Variants are built in the order in which they are first expected.
  void expect(const Layer& layer, const Config& config);

  // Puts the config's variants before those that are only expected, and adds the names of those that are not ready to
  // `awaited`. `will_run` builds one that the store knows again, since the disk cache may not have it, and the GPU
  // would wait while it compiles.
  void need(const Layer& layer, const Config& config, bool will_run, std::set<std::string>& awaited);
  [[nodiscard]] bool is_pending(const std::string& name) const { return pending_.contains(name); }

  // Takes in what has been built, waiting up to `wait` for the first, and hands out more work.
  void collect(Seconds wait, const Budget& budget);

  // Its outcome is `skipped` until it has been built, and if the machine kept it from that.
  [[nodiscard]] const Build& find(const Layer& layer, const Knobs& knobs) const;

  // That of the config's first variant that has not passed, else `passed`.
  [[nodiscard]] Outcome outcome(const Layer& layer, const Config& config) const;

  [[nodiscard]] std::string code(const Layer& layer, const Config& config) const;

  // By variant_name.
  [[nodiscard]] const std::map<std::string, Build>& wanted() const { return wanted_; }
  [[nodiscard]] std::size_t built() const { return built_.size(); }
  [[nodiscard]] std::size_t emulated() const { return emulated_; }  // of those
  [[nodiscard]] std::size_t pending() const { return pending_.size(); }

 private:
  // Returns the variant's name. It is pending afterwards if it has to be built.
  std::string enlist(const Variant& variant, bool will_run);
  void hand_out();

  const Arch* arch_;
  Store* store_;
  Emulate emulate_;
  Builders builders_;
  std::map<std::string, Build> stored_;
  std::map<std::string, Build> wanted_;
  std::map<std::string, Variant> pending_;
  std::deque<std::string> needed_;  // both may name what has been started since
  std::deque<std::string> expected_;
  std::vector<std::string> started_;  // by the id of the request
  std::set<std::string> in_hand_;
  std::set<std::string> built_;
  std::size_t emulated_ = 0;
};

}  // namespace segattn::tuner
