// A step may relabel a distant slot, but never fills or empties one. So over a run of cells, states
// that differ in which of the other slots are filled cannot meet. They are split into shards by
// that pattern, and each shard crosses the run alone: on any thread, and in a table that stays
// cached.
#include <algorithm>
#include <array>
#include <bit>
#include <deque>
#include <numeric>

#include "core/solving/parallel.hpp"
#include "search/path_count/sweep.hpp"

namespace quod::path_count {
namespace {

/// More shards fit the cache better, but each has a fixed cost.
constexpr unsigned shard_bits = 7;
constexpr std::size_t shard_count = std::size_t{1} << shard_bits;
constexpr std::size_t most_shard_threads = 32;

/// The steps from `first` up to `end`, all in one row.
struct Run {
  std::size_t first = 0;
  std::size_t end = 0;
  State untouched = 0;  // The low bit of each slot that they leave filled or empty.

  [[nodiscard]] std::size_t shard_of(State state) const {
    const State filled = (state | (state >> 1U)) & untouched;
    return (filled * golden_ratio) >> (64U - shard_bits);
  }
};

/// The run touches about half of the slots, so the rest can tell shards apart. It stops before the
/// last step.
Run run_from(std::size_t first, const Plan& plan) {
  const auto slots_at = [](int shift) { return (State{15} << shift) & low_slot_bits; };
  Run run{.first = first, .end = first};
  State touched = 0;
  while (run.end + 1 < plan.steps.size()) {
    const Step& step = plan.steps[run.end++];
    touched |= slots_at(step.shift);
    if (!step.ends_row) {
      touched |= slots_at(step.next_shift);
    }
    if (step.ends_row || 2 * std::popcount(touched) >= plan.width) {
      break;
    }
  }
  run.untouched = low_slot_bits & ~touched;
  return run;
}

/// Writes the state and count at `index` to a record whose count may be longer.
void copy_record(const Layer& from, std::size_t index, Layer& to, std::size_t place) {
  const std::size_t given = from.stride();
  const std::size_t stride = to.stride();
  const Limb* const source = from.records.data() + (index * given);
  Limb* const target = to.records.data() + (place * stride);
  for (std::size_t word = 0; word < stride; ++word) {
    target[word] = word < given ? source[word] : 0;
  }
}

/// Makes the layer hold `size` records, whatever their contents.
void reshape(Layer& layer, std::size_t size, std::size_t limbs, Limb top_bits) {
  layer.size = size;
  layer.limbs = limbs;
  layer.top_bits = top_bits;
  if (size * layer.stride() > layer.records.size()) {
    layer.records.reset(size * layer.stride());
  }
}

/// What one shard leaves after a run, sorted by the shard that each state joins for the next.
class ShardOutput {
 public:
  explicit ShardOutput(Meter& whole)
      : meter_{whole.for_worker()}, layer_{.records = MeteredArray<Limb>{meter_}} {}

  [[nodiscard]] const Layer& layer() const { return layer_; }
  [[nodiscard]] std::size_t start_of(std::size_t shard) const { return starts_[shard]; }

  void pack(const Layer& states, const Run& next) {
    starts_.fill(0);
    for (std::size_t index = 0; index < states.size; ++index) {
      ++starts_[next.shard_of(states.state(index))];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    reshape(layer_, states.size, states.limbs, states.top_bits);
    for (std::size_t index = states.size; index-- > 0;) {
      copy_record(states, index, layer_, --starts_[next.shard_of(states.state(index))]);
    }
    meter_.tick(states.size);
  }

  void clear() { layer_ = {.records = MeteredArray<Limb>{meter_}}; }

 private:
  Meter meter_;
  Layer layer_;
  std::array<std::size_t, shard_count + 1> starts_{};
};

/// A deque, as arrays point to their meters.
using ShardOutputs = std::deque<ShardOutput>;

std::size_t states_in(const ShardOutputs& outputs) {
  std::size_t states = 0;
  for (const ShardOutput& output : outputs) {
    states += output.layer().size;
  }
  return states;
}

/// Fills `layer` with the states of the shards from `first` up to `end`.
void gather(const ShardOutputs& outputs, std::size_t first, std::size_t end, Layer& layer) {
  std::size_t size = 0;
  std::size_t limbs = 1;
  for (const ShardOutput& output : outputs) {
    size += output.start_of(end) - output.start_of(first);
    limbs = std::max(limbs, output.layer().limbs);
  }
  reshape(layer, size, limbs, 0);
  std::size_t place = 0;
  for (const ShardOutput& output : outputs) {
    if (output.layer().limbs == limbs) {
      layer.top_bits |= output.layer().top_bits;
    }
    const std::size_t stop = output.start_of(end);
    for (std::size_t index = output.start_of(first); index < stop; ++index) {
      copy_record(output.layer(), index, layer, place++);
    }
  }
}

/// One thread's tables, aligned so that threads share no cache line.
struct alignas(64) WorkerTables {
  WorkerTables(const Plan& plan, Meter& whole)
      : meter{whole.for_worker()},
        sweeper{plan, meter},
        shard{.records = MeteredArray<Limb>{meter}} {}

  Meter meter;
  Sweeper sweeper;
  Layer shard;
};

}  // namespace

std::size_t advance_in_shards(Layer& layer, std::size_t position, const Plan& plan, Meter& meter) {
  Team team{meter.budget(), most_shard_threads};
  std::deque<WorkerTables> workers;
  while (workers.size() < team.size()) {
    workers.emplace_back(plan, meter);
  }
  ShardOutputs before;
  ShardOutputs after;
  while (before.size() < shard_count) {
    before.emplace_back(meter);
    after.emplace_back(meter);
  }

  Run run = run_from(position, plan);
  before.front().pack(layer, run);
  for (std::size_t states = layer.size; run.first < run.end && 2 * states >= least_sharded_layer;
       states = states_in(before)) {
    const Run next = run_from(run.end, plan);
    team.run(shard_count, [&](std::size_t shard, std::size_t member) {
      if (member == 0) {
        meter.report(run.first + 1, plan.steps.size(), states);
      }
      WorkerTables& worker = workers[member];
      gather(before, shard, shard + 1, worker.shard);
      for (std::size_t step = run.first; step < run.end; ++step) {
        worker.sweeper.advance(worker.shard, step);
      }
      after[shard].pack(worker.shard, next);
    });
    before.swap(after);
    for (ShardOutput& output : after) {
      output.clear();
    }
    run = next;
  }
  gather(before, 0, shard_count, layer);
  return run.first;
}

}  // namespace quod::path_count
