#include "tuner/search/referee.hpp"

#include <algorithm>

#include "runtime/compile/digest.hpp"
#include "runtime/support/names.hpp"
#include "tuner/formats/config_json.hpp"
#include "tuner/progress/progress.hpp"

namespace segattn::tuner {
namespace {

// Enough for a user to stop a run that is going badly. The summary counts them all.
constexpr std::size_t kTroubledCellsShownAtOnce = 5;

}  // namespace

Referee::Referee(Venue& venue, const Cell& cell)
    : venue_(&venue),
      cell_(cell),
      traced_(traced_digest(cell, venue.options.traced)),
      trials_(venue.store.trials(cell, traced_)) {}

TrialKey Referee::key_of(Spread spread, const Config& config) const {
  return {.spread = spread,
          .config = config_to_text(config),
          .code = venue_->catalog.code(cell_.layer, config) + venue_->options.launch_code};
}

void Referee::summon(std::span<const Config> configs) {
  venue_->summon(cell_.layer, configs,
                 [&](const Config& config) { return !trials_.contains(key_of(Spread::uniform, config)); });
}

void Referee::record(const Trials& trials) {
  venue_->store.add_trials(cell_, trials, traced_);
  for (const auto& [key, trial] : trials) trials_[key] = trial;
  venue_->catalog.collect(Seconds::zero(), venue_->options.budget);
}

Trial Referee::heat(Spread spread, const Config& config, double hopeless_us) {
  const Outcome built = venue_->catalog.outcome(cell_.layer, config);
  cut_short_ |= built == Outcome::skipped;
  if (built != Outcome::passed) return {.outcome = built};
  const TrialKey key = key_of(spread, config);
  // Code that has failed here once would cost a trial, and perhaps a hang, under each of its launch knobs.
  const auto same_code = [&](const auto& failure) { return failure.first.code == key.code; };
  if (venue_->quarantine.bars(cell_.layer, config) || std::ranges::any_of(failed_, same_code)) return {};
  const bool fresh = !trials_.contains(key);
  if (fresh) {
    const Trial trial = venue_->timer.heat(cell_, spread, config, hopeless_us);
    ++venue_->done.heats;
    record({{key, trial}});
  }
  const Trial& trial = trials_.at(key);
  if (trial.outcome == Outcome::passed) return trial;
  failed_.emplace(key, Failed{.config = config, .trial = trial});
  if (fresh && venue_->problems.size() < kTroubledCellsShownAtOnce) {
    say(fmt::format("{}: {}: {}: {}", name_of(trial.outcome), describe(cell_), key.config, trial.detail));
  }
  return trial;
}

std::vector<Trial> Referee::time_together(Step step, Spread spread, std::span<const Config> configs) {
  std::vector<TrialKey> keys;
  std::string field = fmt::format("{} {}", name_of(step), name_of(spread));
  for (const Config& config : configs) {
    keys.push_back(key_of(spread, config));
    field += keys.back().config + keys.back().code;
  }
  const std::string name = digest(std::array<std::string_view, 1>{field});
  for (TrialKey& key : keys) key.rematch = name;
  const bool has_had_its_chance = !venue_->retimes || venue_->rematched.contains({cell_, name});
  const auto holds = [&](const TrialKey& key) {
    const auto stored = trials_.find(key);
    if (stored == trials_.end()) return false;
    return has_had_its_chance || (stored->second.outcome == Outcome::passed && !stored->second.disturbed);
  };
  if (!std::ranges::all_of(keys, holds)) {
    Trials fresh;
    for (std::size_t at = 0; const Trial& trial : venue_->timer.time_together(step, cell_, spread, configs)) {
      fresh[keys[at++]] = trial;
      ++(step == Step::screen ? venue_->done.screened : venue_->done.rematches);
      venue_->done.disturbed += trial.disturbed ? 1 : 0;
      if (trial.disturbed || trial.outcome != Outcome::passed) venue_->rematched.emplace(cell_, name);
    }
    record(fresh);
  }
  std::vector<Trial> trials;
  trials.reserve(keys.size());
  for (const TrialKey& key : keys) trials.push_back(trials_.at(key));
  return trials;
}

std::vector<Trial> Referee::screen(Spread spread, std::span<const Config> configs) {
  const auto may_run = [&](const Config& config) {
    return venue_->catalog.outcome(cell_.layer, config) == Outcome::passed &&
           !venue_->quarantine.bars(cell_.layer, config);
  };
  if (!std::ranges::all_of(configs, may_run)) return {};
  std::vector<Trial> trials = time_together(Step::screen, spread, configs);
  return trials.front().outcome == Outcome::passed ? trials : std::vector<Trial>();
}

std::vector<Trial> Referee::rematch(Spread spread, std::span<const Config> configs) {
  std::vector<Trial> trials = time_together(Step::rematch, spread, configs);
  if (trials.front().outcome == Outcome::passed) return trials;
  // Each runs alone, to find the one at fault.
  for (std::size_t at = 0; at < configs.size(); ++at) {
    trials[at] = time_together(Step::rematch, spread, configs.subspan(at, 1)).front();
    trials[at].disturbed = true;
    if (trials[at].outcome != Outcome::passed)
      failed_.emplace(key_of(spread, configs[at]), Failed{.config = configs[at], .trial = trials[at]});
  }
  return trials;
}

void Referee::review() {
  for (const auto& [key, failure] : failed_) {
    const auto& [config, trial] = failure;
    const bool others_passed = std::ranges::any_of(trials_, [spread = key.spread](const auto& other) {
      return other.first.spread == spread && other.first.rematch.empty() && other.second.outcome == Outcome::passed;
    });
    venue_->quarantine.note(cell_, config, trial.outcome, others_passed);
    venue_->problems[cell_].insert(
        fmt::format("{} on {} lengths: {}: {}", name_of(trial.outcome), name_of(key.spread), key.config, trial.detail));
  }
  if (failed_.empty()) return;
  for (const auto& [variants, outcome] : venue_->quarantine.barred()) venue_->store.bar(variants, outcome);
}

}  // namespace segattn::tuner
