#include <algorithm>
#include <cmath>
#include <utility>

#include "search/path_count/sweep.hpp"

namespace quod::path_count {
namespace {

/// A solution known from some step on. Before that it is the way numbered `rank` to reach `state`.
struct PartialSolution {
  State state = blank_state;
  Limb rank = 0;
  MeteredArray<Exits> exits;
};

/// Ranks stay below `most`, so greater counts need not be told apart and one limb is enough.
void cap_counts(Layer& layer, Limb most, Meter& meter) {
  for (std::size_t index = 0; index < layer.size; ++index) {
    meter.tick(1);
    Limb& count = layer.records[(index * layer.stride()) + 1];
    count = std::min(count, most);
  }
}

/// Extends the solution back over a step. Ways are numbered in the order of the layer `before` it.
void step_back(PartialSolution& partial, const Layer& before, const Step& step, Exits& taken,
               Meter& meter) {
  bool found = false;
  for (std::size_t index = 0; !found; ++index) {
    meter.tick(2);
    const Limb ways = before.count(index).front();
    for_each_move(before.state(index), step, [&](State state, Exits exits) {
      if (found || state != partial.state) {
        return;
      }
      if (partial.rank >= ways) {
        partial.rank -= ways;
        return;
      }
      found = true;
      taken = exits;
      partial.state = before.state(index);
    });
  }
}

}  // namespace

std::vector<MeteredArray<Exits>> trace_solutions(const Plan& plan, std::size_t most, Meter& meter) {
  const std::size_t steps = plan.steps.size();
  const auto stretch = static_cast<std::size_t>(std::sqrt(static_cast<double>(steps)));
  Sweeper sweeper{plan, meter};
  Layer layer = Layer::start(meter);
  const auto advance = [&](std::size_t position) {
    sweeper.advance(layer, position);
    cap_counts(layer, most, meter);
  };

  std::vector<Layer> saved_layers;
  for (std::size_t position = 0; position < steps && layer.size > 0; ++position) {
    if (position % stretch == 0) {
      saved_layers.push_back(layer.copy());
    }
    advance(position);
  }
  if (layer.size == 0) {
    return {};
  }

  std::vector<PartialSolution> partials;
  for (Limb rank = 0; rank < layer.count(0).front(); ++rank) {
    partials.push_back({.rank = rank, .exits = MeteredArray<Exits>{meter}});
    partials.back().exits.reset(steps);
  }
  for (; !saved_layers.empty(); saved_layers.pop_back()) {
    const std::size_t begin = (saved_layers.size() - 1) * stretch;
    const std::size_t end = std::min(begin + stretch, steps);
    layer = std::move(saved_layers.back());
    std::vector<Layer> layers;
    layers.push_back(layer.copy());
    for (std::size_t position = begin; position + 1 < end; ++position) {
      advance(position);
      layers.push_back(layer.copy());
    }
    for (std::size_t position = end; position-- > begin;) {
      meter.report(position + 1, steps, layers[position - begin].size);
      for (PartialSolution& partial : partials) {
        step_back(partial, layers[position - begin], plan.steps[position], partial.exits[position],
                  meter);
      }
    }
  }

  std::vector<MeteredArray<Exits>> solutions;
  solutions.reserve(partials.size());
  for (PartialSolution& partial : partials) {
    solutions.push_back(std::move(partial.exits));
  }
  return solutions;
}

}  // namespace quod::path_count
