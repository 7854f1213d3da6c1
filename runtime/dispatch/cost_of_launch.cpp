#include "runtime/dispatch/cost_of_launch.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/sorted_items.hpp"
#include "runtime/dispatch/tile_needs.hpp"

namespace segattn {
namespace {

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
    const double lag =
        balanced_ ? 1 + (rates_->uneven_share * kinds_[0].fall / std::max(kinds_[0].most_steps, 1.0)) : 1;
    // The Hopper loop has its CU to itself. Elsewhere workgroups also wait for each other's instructions.
    const double computing = (turns * waiting * lag) + (hopper_ ? 0 : span(multiprocessors(), &Items::busy, 0)) +
                             (empty_items() / seats * loop_->empty_item);
    const double reading = memory();
    const auto [lesser, greater] = std::minmax(computing, reading);
    const double rounds = balanced_ ? 1 : std::ceil(item_count() / seats);
    const double last_round = rounds > 1 ? rates_->last_round * (1 - (item_count() / seats / rounds)) * lesser : 0;
    return lead_in(rounds) + overlapped(greater, lesser / (1 + loop_->overlap)) + last_round + merge();
  }

  // A launch that follows has to wait for a merge.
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
  [[nodiscard]] double empty_items() const {
    return balanced_ ? 0 : ((kinds_[0].tiles + kinds_[1].tiles) * launch_.segments) - item_count();
  }

  // Workgroups that the hardware deals start together in the first few rounds, and then drift apart.
  [[nodiscard]] double lead_in(double rounds) const {
    const Knobs& knobs = launch_.knobs;
    const double starts = launch_.workgroups_per_cu > 0 ? 1 : std::min(rounds, 3.0);
    return (starts * loop_->lead_in) + (wave_rows() * knobs.tile_keys / knobs.key_split * loop_->unrolled_score) +
           (1.0 * knobs.stages * knobs.tile_keys * key_bytes(target_->layer) * rates_->staged_byte);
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
    if (!hopper_) return rates_->joined_block * (launch_.knobs.key_split - 1) * wave_rows() / kernel::kBlock;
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
    const double fullest = std::min<double>(padded, knobs.tile_rows);
    const double working = balanced_ ? fullest : (padded / each) + ((fullest - (padded / each)) * rates_->fullest_tile);
    items.busy = step_us(working + ((knobs.tile_rows - fullest) * loop_->idle_row)) / joined_cus();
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
      const double joining = launch_.workgroups_per_cu > 0 ? 1 : loop_->ragged_load;
      return std::max(longest + (load * joining * std::max(1 - (seats / item_count()), 0.0)), load);
    }
    const double fall = tall.fall / tall.pieces * tall.*pace;
    const SortedItems sorted{.prompts = tall.count(),
                             .first = mean_item(tall) + (fall / 2),
                             .fall = fall,
                             .decodes = flat.count(),
                             .decode = mean_item(flat)};
    return std::max(launch_.workgroups_per_cu > 0 ? sorted.dealt_back_and_forth(seats) : sorted.dealt_as_freed(seats),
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
    const double bytes = keys * key_bytes(layer);
    const double reread = std::max((step_count() * launch_.knobs.tile_keys * key_bytes(layer)) - bytes, 0.0);
    const bool drifts = !balanced_ && launch_.workgroups_per_cu > 0;
    const double evicted = drifts ? bytes / (bytes + (target_->arch->last_cache_mib * 0x1p20) + 1) : 0;
    return byte_us() * (((bytes + (rows * row)) * rates_->read_byte) +
                        (reread * (loop_->reread_byte + (evicted * rates_->drifted_byte))));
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
           (balanced_ ? rates_->balancing : (tall.tiles + flat.tiles) * tall.rows * rates_->merged_row);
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

}  // namespace

LaunchTime cost_of_launch(const Target& target, const Launch& launch, const Compiled& compiled, const Rates& rates,
                          const Lengths& lengths) {
  const LaunchCost cost(target, launch, compiled, rates, lengths);
  const double time = cost.time();
  return {.time = time, .idle = cost.idle(time)};
}

}  // namespace segattn
