#include <algorithm>
#include <cmath>
#include <utility>

#include "search/path_count/sweep.hpp"

namespace quod::frontier {
namespace {

/// A solution known from some step on. Before that it is the way numbered `rank` to reach `state`.
struct Trail {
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

/// Extends the trail back over a step. Ways are numbered in the order of the layer `before` it.
void step_back(Trail& trail, const Layer& before, const Step& step, Exits& taken, Meter& meter) {
  bool found = false;
  for (std::size_t index = 0; !found; ++index) {
    meter.tick(2);
    const Limb ways = before.count(index).front();
    for_each_move(before.state(index), step, [&](State state, Exits exits) {
      if (found || state != trail.state) {
        return;
      }
      if (trail.rank >= ways) {
        trail.rank -= ways;
        return;
      }
      found = true;
      taken = exits;
      trail.state = before.state(index);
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

  std::vector<Layer> milestones;
  for (std::size_t position = 0; position < steps && layer.size > 0; ++position) {
    if (position % stretch == 0) {
      milestones.push_back(layer.copy());
    }
    advance(position);
  }
  if (layer.size == 0) {
    return {};
  }

  std::vector<Trail> trails;
  for (Limb rank = 0; rank < layer.count(0).front(); ++rank) {
    trails.push_back({.rank = rank, .exits = MeteredArray<Exits>{meter}});
    trails.back().exits.reset(steps);
  }
  for (; !milestones.empty(); milestones.pop_back()) {
    const std::size_t begin = (milestones.size() - 1) * stretch;
    const std::size_t end = std::min(begin + stretch, steps);
    layer = std::move(milestones.back());
    std::vector<Layer> layers;
    layers.push_back(layer.copy());
    for (std::size_t position = begin; position + 1 < end; ++position) {
      advance(position);
      layers.push_back(layer.copy());
    }
    for (std::size_t position = end; position-- > begin;) {
      meter.report(position + 1, steps, layers[position - begin].size);
      for (Trail& trail : trails) {
        step_back(trail, layers[position - begin], plan.steps[position], trail.exits[position],
                  meter);
      }
    }
  }

  std::vector<MeteredArray<Exits>> solutions;
  solutions.reserve(trails.size());
  for (Trail& trail : trails) {
    solutions.push_back(std::move(trail.exits));
  }
  return solutions;
}

}  // namespace quod::frontier
