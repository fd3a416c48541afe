// Branch and bound on the brightest open lamp, down to where a SubsetTable can take over.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "problems/light/choice.hpp"
#include "problems/light/subsets.hpp"

namespace quod::light {

/// A lamp's light, and its share of the balloons that hide it.
struct Item {
  Gain gain = 0;
  std::int64_t share = 0;
};

/// Explores its branches depth first. Aligned so that threads share no cache line.
class alignas(64) LampSearch {
 public:
  explicit LampSearch(std::span<const Gain> gains) : gains_{gains} {}

  /// At most what a search holds that is given this branch, or any part of it.
  [[nodiscard]] static std::uint64_t bytes_for(const Branch& whole);

  void add(Branch branch);
  /// Stops after `most_branches`, or when it is done.
  void explore(std::size_t most_branches, const Budget& budget);

  [[nodiscard]] bool is_done() const { return pending_.empty(); }
  [[nodiscard]] Choice best() const { return best_; }
  /// Keeps a choice from another search, if it is better.
  void learn(Choice choice);

  /// The open lamps of the branch that give_away would return; 0 if there is none to spare.
  [[nodiscard]] int lamps_to_spare() const;
  /// Removes the branch that it would come to last, which is the largest.
  [[nodiscard]] Branch give_away();

 private:
  void split(const Branch& branch);

  std::span<const Gain> gains_;
  Choice best_;
  std::vector<Branch> pending_;
  std::vector<Item> items_;
  SubsetTable table_;
};

}  // namespace quod::light
