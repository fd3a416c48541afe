// Tests one prefix of the list. Only types 3 and 5 can fail, since empty groups meet all others.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/company/subset_graph.hpp"
#include "quod/company.hpp"

namespace quod::company {

/// A constraint with its place in the list.
struct Listed {
  Constraint constraint;
  Position position = 0;
};

class ConflictFinder {
 public:
  /// The bit tables hold `block_words` * 64 columns at a time; wider ones take several passes.
  ConflictFinder(const Instance& company, std::size_t block_words, Pacer& pacer);

  /// Of some constraints of types 3 and 5, in the list's order: those within the prefix that its
  /// constraints of types 1, 2 and 4 make impossible.
  [[nodiscard]] std::vector<Listed> impossible(std::span<const Listed> needs, Position prefix);

  /// The shortest prefix in which this one need is impossible, or `limit` if that is less.
  [[nodiscard]] Position first_failure(const Listed& need, Position limit) const;

 private:
  using Word = std::uint64_t;

  void assign_columns(std::span<const Listed> separations);
  void start_block(std::span<const Listed> separations, std::size_t first_column);
  void inherit_from_supersets(Position prefix, std::size_t first_column);

  /// Whether a superset of the one must be disjoint from a superset of the other, in this block.
  [[nodiscard]] bool clash(Component one, Component other);

  [[nodiscard]] Component component(Group group) const { return classes_.component_of[group]; }
  /// Each component has two rows, side by side: its supersets, and what is disjoint from those.
  [[nodiscard]] Word* supersets_row(Component of) { return &rows_[2 * row_words_ * of]; }
  [[nodiscard]] Word* barred_row(Component of) { return supersets_row(of) + row_words_; }

  SubsetGraph graph_;
  std::vector<Listed> separations_;  // The constraints of type 4.
  std::size_t block_words_;
  Pacer* pacer_;

  Condensation classes_;
  std::vector<std::size_t> column_of_;  // Only the ends of a separation need a column.
  std::size_t columns_ = 0;
  std::size_t row_words_ = 0;
  std::vector<Word> rows_;
};

/// The constraints with either relation, in the list's order.
[[nodiscard]] std::vector<Listed> select(const Instance& company, Relation one, Relation other);

/// The same constraints on just the groups that they name, numbered as they first appear.
[[nodiscard]] Instance without_unused_groups(const Instance& company, Pacer& pacer);

}  // namespace quod::company
