#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "generated/weights_tool.hpp"

namespace quod::weights {
namespace {

using WeightOf = std::map<Sample, std::int64_t>;

/// Weights that agree with every measurement. The lightest of each related group weighs 0.
WeightOf weights_behind(const Instance& log) {
  std::map<Sample, WeightOf> heavier_by;
  for (const auto& [from, to, measured] : log.operations) {
    if (measured) {
      heavier_by[from][to] = *measured;
      heavier_by[to][from] = -*measured;
    }
  }
  WeightOf weights;
  for (const auto& start : heavier_by) {
    if (!weights.emplace(start.first, 0).second) {
      continue;
    }
    std::vector<Sample> group{start.first};
    std::int64_t lightest = 0;
    for (std::size_t next = 0; next < group.size(); ++next) {
      const std::int64_t weight = weights.at(group[next]);
      lightest = std::min(lightest, weight);
      for (const auto& [other, difference] : heavier_by.at(group[next])) {
        if (weights.emplace(other, weight + difference).second) {
          group.push_back(other);
        }
      }
    }
    for (const Sample sample : group) {
      weights.at(sample) -= lightest;
    }
  }
  return weights;
}

/// Makes every measurement agree with the weights. One that would be negative is turned round.
void measure_again(Instance& log, const WeightOf& weights) {
  for (auto& [from, to, measured] : log.operations) {
    if (measured) {
      if (weights.at(from) > weights.at(to)) {
        std::swap(from, to);
      }
      measured = static_cast<std::int32_t>(weights.at(to) - weights.at(from));
    }
  }
}

/// Keeps the order of the weights, and narrows every gap between two of them to at most `widest`.
void narrow_gaps(Instance& log, std::int64_t widest) {
  WeightOf weights = weights_behind(log);
  std::map<std::int64_t, std::int64_t> narrowed;
  for (const auto& [sample, weight] : weights) {
    narrowed[weight] = 0;
  }
  std::int64_t previous = 0;
  std::int64_t height = 0;
  for (auto& [weight, new_weight] : narrowed) {
    height += std::min(weight - previous, widest);
    new_weight = height;
    previous = weight;
  }
  for (auto& [sample, weight] : weights) {
    weight = narrowed.at(weight);
  }
  measure_again(log, weights);
}

template <typename NewName>
void rename_samples(Instance& log, const NewName& new_name) {
  for (Operation& operation : log.operations) {
    operation.from = new_name(operation.from);
    operation.to = new_name(operation.to);
  }
}

/// Numbers the samples that appear from 0, in their order, and returns how many there are.
Sample close_ranks(Instance& log, bool last_stays) {
  std::vector<Sample> used;
  used.reserve(2 * log.operations.size());
  for (const Operation& operation : log.operations) {
    used.push_back(operation.from);
    used.push_back(operation.to);
  }
  std::ranges::sort(used);
  used.erase(std::unique(used.begin(), used.end()), used.end());
  rename_samples(log, [&](Sample sample) {
    return last_stays && sample == used.back()
               ? sample
               : static_cast<Sample>(std::ranges::lower_bound(used, sample) - used.begin());
  });
  return static_cast<Sample>(used.size());
}

/// Makes two samples one, and drops the operations between them.
void merge_samples(Instance& log, Sample gone, Sample kept) {
  WeightOf weights = weights_behind(log);
  weights.emplace(kept, 0);
  rename_samples(log, [&](Sample sample) { return sample == gone ? kept : sample; });
  std::erase_if(log.operations,
                [](const Operation& operation) { return operation.from == operation.to; });
  measure_again(log, weights);
  log.sample_count = close_ranks(log, false);
}

void shrink_samples(Reducer<Instance>& reducer) {
  reducer.attempt([](Instance& log) { log.sample_count = close_ranks(log, false); });
  reducer.attempt([](Instance& log) { close_ranks(log, false); });
  reducer.attempt([](Instance& log) { close_ranks(log, true); });
  reducer.approach(reducer.best().sample_count, 2, [](Instance& log, std::int64_t count) {
    log.sample_count = static_cast<Sample>(count);
    rename_samples(log, [&](Sample sample) { return std::min(sample, log.sample_count - 1); });
  });
}

void shrink_each_sample(Reducer<Instance>& reducer) {
  constexpr Sample few_samples = 12;
  if (reducer.best().sample_count <= few_samples) {
    for (Sample gone = reducer.best().sample_count - 1; gone > 0; --gone) {
      for (Sample kept = 0; kept < gone && gone < reducer.best().sample_count; ++kept) {
        reducer.attempt([&](Instance& log) { merge_samples(log, gone, kept); });
      }
    }
  }
  for (std::size_t index = 0; index < reducer.best().operations.size(); ++index) {
    reducer.approach(reducer.best().operations[index].measured.value_or(0), 0,
                     [&](Instance& log, std::int64_t difference) {
                       log.operations[index].measured = static_cast<std::int32_t>(difference);
                     });
  }
}

}  // namespace

void shrink(Reducer<Instance>& reducer) {
  reducer.drop_items(&Instance::operations);
  shrink_samples(reducer);
  for (const std::int64_t widest : {0, 1, 2, 10, 1000}) {
    reducer.attempt([&](Instance& log) { narrow_gaps(log, widest); });
  }
  constexpr std::size_t few_operations = 40;
  if (reducer.best().operations.size() <= few_operations) {
    shrink_each_sample(reducer);
  }
}

}  // namespace quod::weights
