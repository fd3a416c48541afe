// How a checker shows that no answer is better: by a plain search of its own. The search's size is
// bounded in steps, so the level of proof is the same on every machine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "core/solving/limits.hpp"
#include "quod/verdict.hpp"

namespace quod {

/// The budget ran out during that search, after a lesser level had been established.
class UnfinishedProof : public OutOfBudget {
 public:
  UnfinishedProof(const OutOfBudget& limit, Proof level) : OutOfBudget{limit}, established{level} {}

  Proof established;
};

/// Counts the steps of a search, each of a few nanoseconds.
class ProofEffort {
 public:
  struct Exhausted {};

  explicit ProofEffort(const Budget& budget) : pacer_{budget} {}

  /// Throws Exhausted or OutOfBudget.
  void spend(std::uint64_t steps) {
    pacer_.tick(steps);
    spent_ += steps;
    if (spent_ > most_steps) {
      throw Exhausted{};  // NOLINT(*-exception-baseclass): it never leaves complete_by.
    }
  }

 private:
  /// About a second. Lowering it would fail certificates that users have stored.
  static constexpr std::uint64_t most_steps = 250'000'000;

  Pacer pacer_;
  std::uint64_t spent_ = 0;
};

/// Runs `search(effort)`, which throws a Refutation if it finds a better answer, and returns
/// whether it was complete. If it was not, the level stays as it is.
Proof complete_by(Proof level, const Budget& budget, const auto& search) {
  try {
    ProofEffort effort{budget};
    return search(effort) ? Proof::complete : level;
  } catch (const ProofEffort::Exhausted&) {
    return level;
  } catch (const OutOfBudget& limit) {
    throw UnfinishedProof{limit, level};
  }
}

/// Dijkstra's method over states numbered from 0: the distance to the first goal, if it is below
/// the bound. `for_each_step(state, room, reach)` calls `reach(next, cost)` for every step that
/// costs less than `room`, and may do so for dearer ones.
template <typename Cost>
std::optional<Cost> distance_below(Cost bound, std::size_t states, std::size_t start,
                                   const auto& is_goal, const auto& for_each_step) {
  using Label = std::pair<Cost, std::size_t>;
  std::vector<Cost> least(states, bound);
  std::priority_queue<Label, std::vector<Label>, std::greater<>> queue;
  const auto offer = [&](std::size_t state, Cost distance) {
    if (distance < least[state]) {
      queue.emplace(least[state] = distance, state);
    }
  };
  for (offer(start, 0); !queue.empty();) {
    const Label here = queue.top();
    queue.pop();
    if (is_goal(here.second)) {
      return here.first;
    }
    if (here.first == least[here.second]) {
      for_each_step(here.second, bound - here.first,
                    [&](std::size_t next, Cost cost) { offer(next, here.first + cost); });
    }
  }
  return std::nullopt;
}

}  // namespace quod
