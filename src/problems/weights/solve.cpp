// Union-find in which every sample knows its weight relative to its parent.
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/solving/limits.hpp"
#include "core/solving/preconditions.hpp"
#include "problems/weights/rules.hpp"
#include "problems/weights/sample_numbers.hpp"
#include "quod/weights.hpp"

namespace quod::weights {
namespace {

class DifferenceForest {
 public:
  /// A sample's tree, and how much heavier it is than the root.
  struct Position {
    Sample root = 0;
    std::int64_t above_root = 0;
  };

  DifferenceForest(Sample count, Pacer& pacer) {
    nodes_.reserve(count);
    for (Sample sample = 0; sample < count; ++sample) {
      nodes_.push_back({.parent = sample});
      pacer.tick();
    }
  }

  static std::uint64_t bytes_for(std::uint64_t samples) { return samples * sizeof(Node); }

  void prefetch(Sample sample) const { __builtin_prefetch(&nodes_[sample]); }

  // Halves the path. A root is its own parent at no distance, so roots and their children, which
  // are nearly all samples, take the same branch.
  Position locate(Sample sample) {
    std::int64_t passed = 0;
    Node* node = &nodes_[sample];
    while (nodes_[node->parent].parent != node->parent) {
      const Node& parent = nodes_[node->parent];
      node->above_parent += parent.above_parent;
      node->parent = parent.parent;
      passed += node->above_parent;
      node = &nodes_[node->parent];
    }
    return {.root = node->parent, .above_root = passed + node->above_parent};
  }

  /// Joins two roots, where weight(to) - weight(from) is `difference`.
  void join(Sample from, Sample to, std::int64_t difference) {
    if (nodes_[from].size < nodes_[to].size) {
      std::swap(from, to);
      difference = -difference;
    }
    nodes_[from].size += nodes_[to].size;
    nodes_[to].parent = from;
    nodes_[to].above_parent = difference;
  }

 private:
  struct Node {
    std::int64_t above_parent = 0;
    Sample parent = 0;
    Sample size = 1;
  };

  std::vector<Node> nodes_;
};

/// The same log on only the samples that it mentions.
Instance without_unused_samples(const Instance& log, const Budget& budget) {
  Instance dense;
  dense.operations.reserve(log.operations.size());
  dense.sample_count = static_cast<Sample>(SampleNumbers{log, budget, &dense.operations}.size());
  return dense;
}

Solution replay(const Instance& log, std::size_t questions, Pacer& pacer) {
  DifferenceForest forest{log.sample_count, pacer};
  Solution solution;
  solution.differences.reserve(questions);
  std::size_t line = 0;
  for (const Operation& operation : log.operations) {
    const Operation& coming = coming_operation(log, line);
    forest.prefetch(coming.from);
    forest.prefetch(coming.to);
    ++line;
    pacer.tick();
    const DifferenceForest::Position from = forest.locate(operation.from);
    const DifferenceForest::Position to = forest.locate(operation.to);
    const bool related = from.root == to.root;
    const std::int64_t known = to.above_root - from.above_root;
    if (!operation.measured) {
      std::optional<std::int64_t>& answer = solution.differences.emplace_back();
      if (related) {
        answer = known;
      }
      continue;
    }
    require_accepted(difference_field, *operation.measured);
    if (!related) {
      forest.join(from.root, to.root, *operation.measured - known);
    } else if (known != *operation.measured) {
      throw InvalidLine{
          line, concat("operation ", line, " is a contradiction: it measures ", *operation.measured,
                       " where the difference is already ", "known to be ", known)};
    }
  }
  return solution;
}

}  // namespace

Solution solve(const Instance& log, const Budget& budget) {
  require_valid_samples(log, budget);
  Pacer pacer{budget};
  const std::size_t questions = count_questions(log);
  const std::uint64_t answer_bytes = std::uint64_t{questions} * sizeof(std::optional<std::int64_t>);
  const std::size_t most_mentioned = 2 * log.operations.size();
  // Up to here a node for every sample costs less time than renumbering, or little memory.
  constexpr std::size_t samples_in_cache = std::size_t{1} << 17U;
  const auto samples = static_cast<std::size_t>(log.sample_count);
  if (samples <= (samples <= samples_in_cache ? 8 : 2) * most_mentioned) {
    require_memory(budget, answer_bytes + DifferenceForest::bytes_for(log.sample_count));
    return replay(log, questions, pacer);
  }
  require_memory(budget, answer_bytes + DifferenceForest::bytes_for(most_mentioned) +
                             (log.operations.size() * sizeof(Operation)));
  return replay(without_unused_samples(log, budget), questions, pacer);
}

}  // namespace quod::weights
