#include "tuner/measure/compile/build_queue.hpp"

namespace segattn::tuner {

BuildQueue::BuildQueue(const Setup& setup, Store& store, std::size_t cores)
    : arch_(setup.arch),
      store_(&store),
      emulate_(setup.source == Source::estimated ? Emulate::yes : Emulate::no),
      builders_(emulate_, cores),
      stored_(store.builds()) {
  std::erase_if(stored_, [](const auto& entry) { return !is_final(entry.second.outcome); });
}

std::string BuildQueue::enlist(const Variant& variant, bool will_run) {
  std::string name = variant_name(variant);
  const Outcome known = wanted_.try_emplace(name, stored_[name]).first->second.outcome;
  const bool lacks_code = known == Outcome::skipped || (will_run && known == Outcome::passed);
  if (lacks_code && !built_.contains(name) && pending_.emplace(name, variant).second) expected_.push_back(name);
  return name;
}

void BuildQueue::expect(const Layer& layer, const Config& config) {
  for (const Variant& variant : variants_of(*arch_, layer, config)) enlist(variant, false);
}

void BuildQueue::need(const Layer& layer, const Config& config, bool will_run, std::set<std::string>& awaited) {
  for (const Variant& variant : variants_of(*arch_, layer, config)) {
    const std::string name = enlist(variant, will_run);
    if (is_pending(name) && awaited.insert(name).second) needed_.push_back(name);
  }
}

void BuildQueue::hand_out() {
  for (std::deque<std::string>* queue : {&needed_, &expected_}) {
    for (; !queue->empty() && builders_.has_room(); queue->pop_front()) {
      const std::string& name = queue->front();
      if (!is_pending(name) || !in_hand_.insert(name).second) continue;
      builders_.start(started_.size(), pending_.at(name));
      started_.push_back(name);
    }
  }
}

void BuildQueue::collect(Seconds wait, const Budget& budget) {
  hand_out();
  for (; const auto done = builders_.next_build(wait, budget); wait = Seconds::zero()) {
    const std::string name = started_[done->first];
    Build& build = wanted_[name] = done->second;
    // The same compiler has built it before, so the fault is not the variant's.
    if (!is_final(build.outcome) && stored_[name].outcome == Outcome::passed) build.outcome = Outcome::skipped;
    if (build.outcome != Outcome::skipped) store_->add_build(name, build);
    const bool ran =
        build.outcome == Outcome::passed || build.outcome == Outcome::wrong || build.outcome == Outcome::faulted;
    if (ran && emulate_ == Emulate::yes) ++emulated_;
    pending_.erase(name);
    in_hand_.erase(name);
    built_.insert(name);
    hand_out();
  }
}

const Build& BuildQueue::find(const Layer& layer, const Knobs& knobs) const {
  return wanted_.at(variant_name(make_variant(*arch_, layer, knobs)));
}

Outcome BuildQueue::outcome(const Layer& layer, const Config& config) const {
  for (const Launch& launch : launches_of(config)) {
    if (const Outcome built = find(layer, launch.knobs).outcome; built != Outcome::passed) return built;
  }
  return Outcome::passed;
}

std::string BuildQueue::code(const Layer& layer, const Config& config) const {
  std::string code;
  for (const Launch& launch : launches_of(config)) code += find(layer, launch.knobs).code;
  return code;
}

}  // namespace segattn::tuner
