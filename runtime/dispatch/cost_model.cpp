#include "runtime/dispatch/cost_model.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/dispatch/kernel_spec.hpp"
#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/occupancy.hpp"
#include "runtime/dispatch/tile_needs.hpp"

namespace segattn {

const Rates kFittedRates{.hopper = {1.13e-05, 1.48e-09, 6.62e-06, 0.208, 0.586, 2.73e-09, 1.86},
                         .portable = {1.04e-07, 3.34e-06, 1.67e-06, 0.000211, 0.134, 4.82e-05, 0.738},
                         .decoded_value = 1.62e-05,
                         .load_latency = 0.391,
                         .step_latency = 0.179,
                         .exposed_work = 0.742,
                         .launch = 2.21,
                         .second_launch = 2.28,
                         .launch_overlap = 0.741,
                         .balancing = 1.48,
                         .merge = 1.9,
                         .merged_piece = 0.0391,
                         .merged_byte = 0.706,
                         .read_byte = 1.01,
                         .reread_byte = 0.209,
                         .ragged_load = 0.882,
                         .joined_wave = 0.153,
                         .own_products = 0.566,
                         .ring_latency = 0.141,
                         .filling_steps = 0.423,
                         .late_queries = 0.757};

namespace {

// Another fit to an H100's times, which charges a step's instructions as such. kFittedRates put most of them down to
// `exposed_work`, which would charge AMD's tall tiles a second time for what the emulator has counted.
constexpr Rates kAmdRates{.portable = {1.21e-06, 3.78e-06, 2.32e-06, 0.0178, 0.546, 4.53e-05, 0.0701},
                          .decoded_value = 4.88e-05,
                          .load_latency = 0.389,
                          .step_latency = 0.18,
                          .exposed_work = 0.225,
                          .launch = 2.76,
                          .second_launch = 1.62,
                          .launch_overlap = 0.614,
                          .balancing = 1.38,
                          .merge = 1.94,
                          .merged_piece = 0.0312,
                          .merged_byte = 0.933,
                          .read_byte = 0.991,
                          .reread_byte = 0.319,  // NOLINT(modernize-use-std-numbers): near 1/pi by chance
                          .ragged_load = 0.751};

// Two things that run side by side, but overlap less the more alike they are.
double overlapped(double a, double b) { return std::sqrt((a * a) + (b * b)); }

// The work items of one kind of request.
struct Items {
  double tiles = 0;
  double pieces = 1;      // of a tile
  double steps = 0;       // of a tile, in the mean
  double most_steps = 0;  // of a tile
  double longest = 0;     // steps of a piece
  double fall = 0;        // in steps, from a request's longest tile to its shortest
  double rows = 0;        // that are stored
  double busy = 0;        // a step's share of an SM's or a WGP's time
  double wait = 0;        // a step's time in a workgroup that has that to itself
  double store = 0;       // and whatever else an item costs beside its steps

  [[nodiscard]] double count() const { return tiles * pieces; }
};

class LaunchCost {
 public:
  LaunchCost(const Target& target, const Launch& launch, const Compiled& compiled, const Rates& rates,
             const Lengths& lengths)
      : target_(&target),
        launch_(launch),
        compiled_(compiled),
        rates_(&rates),
        hopper_(launch.knobs.loop == MainLoop::hopper),
        balanced_(launch.knobs.schedule != Schedule::segments),
        loop_(hopper_ ? &rates.hopper : &rates.portable),
        spec_(spec_of(target, launch.knobs)),
        least_share_(std::ceil(1.0 * kMinPieceKeys / launch.knobs.tile_keys)),
        lengths_(lengths),
        kinds_{items_of(lengths.longest), items_of(lengths.decodes)} {}

  [[nodiscard]] double time() const {
    const double persistent = launch_.workgroups_per_cu;
    const double resident = std::max(1.0 * compiled_.resident_workgroups, 1.0) / joined_cus();
    const double fitting = persistent > 0 ? std::min(resident, persistent) : resident;
    const double seats = target_->compute_units * (balanced_ ? persistent : fitting);
    const double turns = balanced_ ? std::ceil(persistent / fitting) : 1;
    const double waiting = persistent > 0 ? span(seats, &Items::wait, loop_->item) + loop_->start
                                          : span(seats, &Items::wait, loop_->item + loop_->start);
    // The Hopper loop has its CU to itself. Elsewhere workgroups also wait for each other's instructions.
    const double computing = (turns * waiting) + (hopper_ ? 0 : span(multiprocessors(), &Items::busy, 0));
    return overlapped(computing, memory()) + merge();
  }

  // Of CUs, which a launch that follows can use, unless it has to wait for a merge.
  [[nodiscard]] double idle(double time) const {
    const Items& tall = kinds_[0];
    return merges() ? 0 : std::max(time - (tall.tiles * tall.steps * tall.busy / multiprocessors()), 0.0);
  }

 private:
  [[nodiscard]] bool merges() const { return balanced_ || launch_.segments > 1; }
  [[nodiscard]] double joined_cus() const { return target_->arch->cus_per_multiprocessor; }
  [[nodiscard]] double multiprocessors() const { return target_->compute_units / joined_cus(); }
  [[nodiscard]] double byte_us() const { return 1e-3 / target_->arch->gigabytes_per_second; }
  [[nodiscard]] double wave_rows() const { return hopper_ ? 64 : kernel::row_blocks(spec_) * kernel::kBlock; }
  [[nodiscard]] double scorers() const { return hopper_ ? 1 : launch_.knobs.column_split; }
  [[nodiscard]] double item_count() const { return kinds_[0].count() + kinds_[1].count(); }
  [[nodiscard]] double step_count() const {
    return (kinds_[0].tiles * kinds_[0].steps) + (kinds_[1].tiles * kinds_[1].steps);
  }

  // Of `keys`, those that so many neighbouring queries see.
  [[nodiscard]] double seen(double keys, double queries) const {
    const Layer& layer = target_->layer;
    if (layer.top_keys > 0) return layer.top_keys;
    if (layer.window >= 0) keys = std::min(keys, layer.window + queries);
    return layer.chunk > 0 ? std::min(keys, layer.chunk + queries - 1) : keys;
  }

  // A CU's time for one step with this many rows at work.
  [[nodiscard]] double step_us(double rows) const {
    const Arch& arch = *target_->arch;
    const Layer& layer = target_->layer;
    const Knobs& knobs = launch_.knobs;
    // Waves that split V's columns each compute the scores, unless they share out the dims too.
    const double key_dims =
        0.5 * kernel::key_math_bytes(spec_) * kernel::query_terms(spec_) * layer.dim * scorers() / knobs.dim_split;
    const double dims = key_dims + (kernel::weight_terms(spec_) * layer.value_dim());
    const double products = rows * 2 * dims * arch.compute_units / arch.matrix_teraflops * 1e-6;
    const auto converting = [&](kernel::Side side) {
      if (kernel::is_blocks(side.element)) return side.dim * rates_->decoded_value;
      return kernel::is_sixteen_bit(side.element) ? 0 : side.dim * loop_->widened_value;
    };
    const double converters = kernel::reads_raw_tiles(spec_) ? rows / wave_rows() : 1;
    const double lanes = arch.simds_per_cu * (arch.wave_size == 64 ? 16 : 32);
    const double others = (128 / lanes) * ((rows * scorers() * loop_->score) + (key_bytes(layer) * loop_->byte) +
                                           (converters * (converting(spec_.k) + converting(spec_.v))));
    if (!hopper_) return (knobs.tile_keys * (products + others)) + (knobs.waves * loop_->step);
    const double awaited = rates_->own_products * products * wave_rows() / rows;
    return overlapped(knobs.tile_keys * products, (knobs.tile_keys * (others + awaited)) + loop_->step);
  }

  [[nodiscard]] double start_and_end_us(const Items& items) const {
    if (!hopper_) return rates_->joined_wave * (launch_.knobs.key_split - 1);
    const bool waits =
        launch_.knobs.waves > 8 && !kernel::keeps_queries_in_registers(spec_) && items.fall > items.steps;
    return (rates_->filling_steps * items.busy) + (waits ? rates_->late_queries : 0);
  }

  [[nodiscard]] Items items_of(Requests requests) const {
    if (requests.count == 0) return {};
    const Layer& layer = target_->layer;
    if (layer.top_keys > 0) requests.count *= std::exchange(requests.query_len, 1);
    const Knobs& knobs = launch_.knobs;
    const double rows = requests.query_len * layer.group();
    const double each = std::ceil(rows / knobs.tile_rows);
    const double mean_keys = seen(requests.mean_keys, requests.query_len / each);
    const double most_keys = seen(requests.most_keys, requests.query_len / each);
    const bool falls = layer.causal && mean_keys == requests.mean_keys;
    const bool differ = mean_keys < most_keys;
    Items items{.tiles = requests.count * layer.kv_heads * each,
                .most_steps = std::max(std::ceil(most_keys / knobs.tile_keys), 1.0),
                .fall = falls ? std::min(requests.query_len * (each - 1) / each, mean_keys) / knobs.tile_keys : 0,
                .rows = std::min<double>(rows, knobs.tile_rows)};
    items.steps = items.fall > 0 || differ ? (mean_keys / knobs.tile_keys) - (items.fall / 2) + 0.5 : items.most_steps;
    items.longest = std::min(std::max(std::ceil(items.most_steps / launch_.segments), least_share_), items.most_steps);
    items.pieces = differ ? std::clamp<double>(items.steps / least_share_, 1, launch_.segments)
                          : std::ceil(items.most_steps / items.longest);
    // Balanced shares are equal in steps, so the fullest tiles set their pace.
    const double padded = std::ceil(rows / wave_rows()) * wave_rows();
    const double working = balanced_ ? std::min<double>(padded, knobs.tile_rows) : padded / each;
    items.busy = step_us(working) / joined_cus();
    if (compiled_.step_us > 0) items.busy *= compiled_.step_us / step_us(knobs.tile_rows);
    const double simds = target_->arch->simds_per_cu * joined_cus();
    const double waves = working / wave_rows() * knobs.key_split * knobs.column_split;
    const double alone = (items.busy * rates_->exposed_work * simds / std::min(waves, simds)) + rates_->step_latency;
    const double latency = (hopper_ ? rates_->ring_latency : rates_->load_latency) / (knobs.stages - 1);
    items.wait = overlapped(hopper_ ? items.busy : alone, latency);
    items.store = (items.rows * (layer.dim + layer.value_dim()) * loop_->stored_value) + start_and_end_us(items);
    return items;
  }

  // Until the last of `seats` workers has finished, if a step takes `pace` and an item `start` besides.
  [[nodiscard]] double span(double seats, double Items::* pace, double start) const {
    const auto mean_item = [&](const Items& items) {
      return (items.steps / items.pieces * items.*pace) + start + items.store;
    };
    const auto& [tall, flat] = kinds_;
    if (balanced_) {
      const auto of_share = [&](const Items& items) {
        return items.tiles > 0 ? mean_item(items) / (items.steps + 1) : 0;
      };
      const auto share = [&](double units) { return std::max(units / seats, least_share_ + 1); };
      if (tall.tiles > 0 && flat.tiles > 0 && kernel::has_short_line(spec_)) {
        const auto of_line = [&](const Items& items) {
          return (share(items.tiles * (items.steps + 1)) * of_share(items)) + start + items.store;
        };
        return of_line(tall) + of_line(flat);
      }
      return (share(step_count() + item_count()) * std::max(of_share(tall), of_share(flat))) + start + tall.store;
    }
    const auto longest_item = [&](const Items& items) { return (items.longest * items.*pace) + start + items.store; };
    const double longest = std::max(longest_item(tall), longest_item(flat));
    const auto differ = [](const Requests& requests) { return requests.mean_keys < requests.most_keys; };
    if (differ(lengths_.longest) || differ(lengths_.decodes)) {
      const double load = ((tall.count() * mean_item(tall)) + (flat.count() * mean_item(flat))) / seats;
      return std::max(longest + (load * rates_->ragged_load * std::max(1 - (seats / item_count()), 0.0)), load);
    }
    // Whole rounds, the longest tiles first. Decodes take the seats that those leave, and then rounds of their own.
    const double rounds = std::ceil(tall.count() / seats);
    const double whole = std::floor(tall.count() / seats);
    const double fall = tall.fall / tall.pieces * tall.*pace;
    const double fallen = rounds > 1 ? fall * whole * seats / tall.count() : 0;
    const double first = mean_item(tall) + (fall / 2);
    const double of_tall = (whole * (first - (fallen / 2))) + ((rounds - whole) * (first - fallen));
    if (flat.tiles == 0) return std::max(of_tall, longest);
    const double spare = launch_.workgroups_per_cu > 0
                             ? (rounds * seats) - tall.count()
                             : std::max((of_tall * seats) - (tall.count() * mean_item(tall)), 0.0) / mean_item(flat);
    return std::max(of_tall + (std::ceil(std::max(flat.count() - std::floor(spare), 0.0) / seats) * mean_item(flat)),
                    longest);
  }

  [[nodiscard]] double memory() const {
    const Layer& layer = target_->layer;
    double keys = 0;
    double rows = 0;
    for (const Requests& requests : {lengths_.longest, lengths_.decodes}) {
      keys += requests.count * layer.kv_heads * seen(requests.mean_keys, requests.query_len);
      rows += requests.count * layer.query_heads * requests.query_len;
    }
    const int row = row_bytes(layer.dtype, layer.dim) + row_bytes(layer.output_format(), layer.value_dim());
    const double reread = std::max((step_count() * launch_.knobs.tile_keys) - keys, 0.0) * key_bytes(layer);
    return byte_us() *
           ((((keys * key_bytes(layer)) + (rows * row)) * rates_->read_byte) + (reread * rates_->reread_byte));
  }

  [[nodiscard]] double merge() const {
    if (!merges()) return 0;
    const auto& [tall, flat] = kinds_;
    double slots = item_count();
    double most_pieces = std::max(tall.pieces, flat.pieces);
    if (balanced_) {
      const double seats = 1.0 * target_->compute_units * launch_.workgroups_per_cu;
      const double used = std::max(std::min(seats, (step_count() + item_count()) / (least_share_ + 1)), 1.0);
      slots = used + std::min(used, slots);
      most_pieces = std::max(std::max(tall.most_steps, flat.most_steps) / std::max(step_count() / used, 1.0), 1.0);
    }
    const double bytes =
        slots * (flat.count() > tall.count() ? flat : tall).rows * target_->layer.value_dim() * sizeof(float);
    return rates_->merge + (most_pieces * rates_->merged_piece) + (bytes * byte_us() * rates_->merged_byte) +
           (balanced_ ? rates_->balancing : 0);
  }

  const Target* target_;
  Launch launch_;
  Compiled compiled_;
  const Rates* rates_;
  bool hopper_;
  bool balanced_;
  const LoopRates* loop_;
  kernel::Spec spec_;
  double least_share_;  // in steps
  Lengths lengths_;
  std::array<Items, 2> kinds_;
};

int likely_residents(const Target& target, const Knobs& knobs) {
  constexpr int kOtherRegisters = 75;
  if (knobs.loop == MainLoop::hopper) return 1;
  const kernel::Spec spec = spec_of(target, knobs);
  const Resources resources{.vector_registers = std::min(product_registers(spec) + kOtherRegisters, 256),
                            .shared_bytes = kernel::shared_bytes(spec)};
  return occupancy_of(*target.arch, kernel::threads(spec), resources).workgroups;
}

}  // namespace

// On RDNA no vector instruction overlaps a WMMA of the same SIMD, so their cycles add up. The LDS works beside both.
double counted_step_us(const Variant& variant, const StepCounts& step) {
  constexpr double kSharedBytesPerCycle = 128;
  constexpr double kMatrixFlop = 2 * 16 * 16 * 16;
  const Arch& arch = *variant.arch;
  const kernel::Spec spec = to_spec(variant);
  const double product_us = kMatrixFlop * arch.compute_units / arch.matrix_teraflops * 1e-6;
  const int wmma_cycles = spec.unit == kernel::Unit::wmma_gfx12 ? 16 : 32;
  const double cycle_us = kernel::has_wmma(spec) ? product_us * arch.simds_per_cu / wmma_cycles : 1 / 2400.0;
  const int turns = arch.wave_size == 64 ? 4 : 1;  // in which CDNA takes a wave through its 16 lanes
  // Products in fp8 take half the time.
  const double scores = 1.0 * kernel::dim_blocks(spec) / (kernel::dim_blocks(spec) + kernel::column_blocks(spec));
  const double products = step.matrix * (kernel::has_fp8_scores(spec) ? 1 - (scores / 2) : 1);
  return std::max((products * product_us) + (step.other * turns * cycle_us / arch.simds_per_cu),
                  step.shared_bytes / kSharedBytesPerCycle * cycle_us);
}

std::optional<double> bound_teraflops(const Variant& variant, const StepCounts& step) {
  if (!kernel::has_wmma(to_spec(variant)) || step.matrix <= 0) return std::nullopt;
  const Layer& layer = variant.layer;
  const double flop = 2.0 * variant.knobs.tile_rows * variant.knobs.tile_keys * (layer.dim + layer.value_dim());
  return flop * variant.arch->compute_units / counted_step_us(variant, step) * 1e-6;
}

LikelyLengths likely_lengths(const Shape& shape) {
  const double queries = std::max(shape.max_query_len, 1);
  const double keys = std::max(shape.max_seq_len, 1);
  double longest = std::max(shape.batch, 1);
  if (queries > 1) longest = std::clamp(std::round((shape.tokens - longest) / (queries - 1)), 1.0, longest);
  const double decodes = std::max(shape.batch - longest, 0.0);
  const auto of = [&](double mean, double most, double decodes_mean, double decodes_most) {
    return Lengths{{longest, queries, std::max(mean, queries), std::max(most, queries)},
                   {decodes, 1, decodes_mean, decodes_most}};
  };
  LikelyLengths likely{.uniform = of(keys, keys, keys, keys)};
  if (keys < 1024) return likely;
  // One request is at the bound, and the others are at a seventeenth of it in the mean.
  if (decodes > 0) {
    likely.others[0] = of(keys / 128, keys / 128, keys * (1 + ((decodes - 1) / 17)) / decodes, keys);
  } else if (longest > 1 && keys >= 2 * queries) {
    likely.others[0] =
        of((keys + ((longest - 1) * std::max(queries, (keys / 17) + (queries / 3)))) / longest, keys, 0, 0);
  }
  if (queries <= 16) likely.others[1] = of(keys / 16, keys / 16 * (longest > 1 ? 1.5 : 1), keys / 16, keys / 16 * 1.5);
  return likely;
}

CostModel::CostModel(const Target& target, const Config& config, const std::array<Compiled, 2>& compiled)
    : CostModel(target, config, compiled, target.arch->vendor == Vendor::amd ? kAmdRates : kFittedRates) {}

CostModel::CostModel(const Target& target, const Config& config, const std::array<Compiled, 2>& compiled,
                     const Rates& rates)
    : target_(&target), rates_(&rates), config_(config), compiled_(compiled) {
  const auto complete = [&](Compiled& known, const Launch& launch) {
    if (known.resident_workgroups == 0) known.resident_workgroups = likely_residents(target, launch.knobs);
  };
  complete(compiled_[0], config.main);
  if (config.short_queries) complete(compiled_[1], *config.short_queries);
}

double CostModel::time(const Lengths& lengths, int segments) const {
  Launch main = config_.main;
  main.segments = segments;
  const auto cost_of_main = [&](const Lengths& its) { return LaunchCost(*target_, main, compiled_[0], *rates_, its); };
  if (!config_.short_queries) return rates_->launch + cost_of_main(lengths).time();
  const Launch& second = *config_.short_queries;
  const auto time_of_second = [&](const Lengths& its) {
    return LaunchCost(*target_, second, compiled_[1], *rates_, its).time();
  };
  if (lengths.longest.query_len * target_->layer.group() <= second.knobs.tile_rows)
    return rates_->launch + time_of_second(lengths);
  const LaunchCost first = cost_of_main({.longest = lengths.longest});
  const double of_first = first.time();
  const double of_second = time_of_second({.longest = lengths.decodes});
  return rates_->launch + of_first + rates_->second_launch + of_second -
         (rates_->launch_overlap * std::min(first.idle(of_first), of_second));
}

double CostModel::weighted_time(const LikelyLengths& lengths, int segments) const {
  const double uniform = time(lengths.uniform, segments);
  const auto& [skewed, loose] = lengths.others;
  if (!skewed && !loose) return uniform;
  const double other = time(skewed ? *skewed : *loose, segments);
  return std::cbrt(uniform * uniform * (skewed && loose ? std::sqrt(other * time(*loose, segments)) : other));
}

}  // namespace segattn
