#include "tester/campaign/guided_search.hpp"

#include <algorithm>
#include <bit>

#include "core/solving/random.hpp"

namespace quod::tester {

namespace {

/// Returns whether any was new.
bool add_features(std::set<Feature>& known, const std::vector<Feature>& features) {
  const std::size_t before = known.size();
  known.insert(features.begin(), features.end());
  return known.size() > before;
}

}  // namespace

Test GuidedSearch::next(std::uint64_t number) {
  constexpr std::uint64_t first_inputs = 40;
  Random random{number, 2};
  std::optional<Test> parent;
  if (const std::scoped_lock lock{mutex_};
      number > first_inputs && !kept_.empty() && !random.one_in(4)) {
    // The latest have been varied least.
    const std::size_t one = random.below(kept_.size());
    parent = kept_[random.between(one, kept_.size() - 1)];
    if (!costs_.empty() && random.one_in(8)) {
      parent = kept_[costs_.rbegin()->second.member];
    }
  }
  Test test = parent ? source_->vary(*parent, number) : source_->make(number);
  const std::scoped_lock lock{mutex_};
  ++rounds_;
  if (!test.file.empty() && !tried_.insert(std::hash<std::string>{}(test.file.front())).second) {
    test.file.clear();
  }
  return test;
}

void GuidedSearch::learn(const Trial& trial) {
  // Each of its variants would be as slow.
  constexpr Seconds slowest{0.03};
  constexpr std::size_t most_bytes = 4000;
  constexpr std::int64_t largest_costly_size = 63;
  // A program that cannot be traced gives no sign of what is worth keeping.
  constexpr std::uint64_t blind_share = 10;
  const Trace trace = trace_of(trial.run);
  const Test& test = trial.test;
  const std::scoped_lock lock{mutex_};
  const bool is_new_here = add_features(own_features_, trace.features);
  const bool is_new_there = add_features(reference_features_, test.reference_features);
  if (test.is_invalid) {
    return;
  }
  if (trial.run.end.cpu > slowest || test.file.front().size() > most_bytes) {
    return;
  }
  bool is_costliest = false;
  if (trace.steps > 0 && test.extent.largest_size <= largest_costly_size) {
    Cost& cost = costs_[static_cast<int>(
        std::bit_width(static_cast<std::uint64_t>(test.extent.largest_size)))];
    is_costliest = trace.steps > cost.steps;
    if (is_costliest) {
      cost = {trace.steps, kept_.size()};
    }
  }
  if (is_new_here || is_new_there) {
    last_gain_ = rounds_;
  }
  if (is_new_here || is_new_there || is_costliest ||
      (own_features_.empty() && rounds_ % blind_share == 0)) {
    kept_.push_back({.file = test.file,
                     .origin = test.origin,
                     .arguments = test.arguments,
                     .extent = test.extent});
  }
}

bool GuidedSearch::is_exhausted() const {
  constexpr std::uint64_t least_patience = 800;
  const std::scoped_lock lock{mutex_};
  return rounds_ - last_gain_ > std::max(least_patience, last_gain_);
}

const Test* GuidedSearch::costliest() const {
  return costs_.empty() ? nullptr : &kept_[costs_.rbegin()->second.member];
}

}  // namespace quod::tester
