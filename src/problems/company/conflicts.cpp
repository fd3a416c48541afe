#include "problems/company/conflicts.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>

#include "core/solving/vectorised.hpp"

namespace quod::company {
namespace {

constexpr std::size_t word_bits = 64;
constexpr std::size_t no_column = std::numeric_limits<std::size_t>::max();

QUOD_VECTORISED void unite(std::uint64_t* row, const std::uint64_t* other, std::size_t words) {
  for (std::size_t word = 0; word < words; ++word) {
    row[word] |= other[word];
  }
}

QUOD_VECTORISED bool intersect(const std::uint64_t* row, const std::uint64_t* other,
                               std::size_t words) {
  std::uint64_t common = 0;
  for (std::size_t word = 0; word < words; ++word) {
    common |= row[word] & other[word];
  }
  return common != 0;
}

// In these two a column outside the block, also one that wrapped round below 0, is never set.
void set_column(std::uint64_t* row, std::size_t words, std::size_t column) {
  if (column / word_bits < words) {
    row[column / word_bits] |= std::uint64_t{1} << (column % word_bits);
  }
}

bool has_column(const std::uint64_t* row, std::size_t words, std::size_t column) {
  return column / word_bits < words &&
         ((row[column / word_bits] >> (column % word_bits)) & 1U) != 0;
}

std::span<const Listed> within(std::span<const Listed> listed, Position prefix) {
  return {listed.begin(), std::ranges::lower_bound(listed, prefix, {}, &Listed::position)};
}

std::vector<std::uint32_t> indices_of_overlaps(std::span<const Listed> needs) {
  std::vector<std::uint32_t> indices(needs.size());
  std::size_t kept = 0;
  for (std::uint32_t index = 0; index < needs.size(); ++index) {
    indices[kept] = index;
    kept += static_cast<std::size_t>(needs[index].constraint.relation == Relation::overlapping);
  }
  indices.resize(kept);
  return indices;
}

}  // namespace

std::vector<Listed> select(const Instance& company, Relation one, Relation other) {
  const unsigned wanted = (1U << static_cast<unsigned>(one)) | (1U << static_cast<unsigned>(other));
  const auto is_wanted = [&](const Constraint& constraint) {
    return ((wanted >> static_cast<unsigned>(constraint.relation)) & 1U) != 0;
  };
  // The types come in no order, so each is written and then kept or not, without a branch.
  std::vector<Listed> selected(std::ranges::count_if(company.constraints, is_wanted) + 1);
  std::size_t kept = 0;
  Position position = 0;
  for (const Constraint& constraint : company.constraints) {
    selected[kept] = {.constraint = constraint, .position = position++};
    kept += static_cast<std::size_t>(is_wanted(constraint));
  }
  selected.pop_back();
  return selected;
}

ConflictFinder::ConflictFinder(const Instance& company, std::size_t block_words, Pacer& pacer)
    : graph_{company, pacer},
      separations_{select(company, Relation::disjoint, Relation::disjoint)},
      block_words_{block_words},
      pacer_{&pacer} {}

std::vector<Listed> ConflictFinder::impossible(std::span<const Listed> needs, Position prefix) {
  needs = within(needs, prefix);
  const std::span<const Listed> separations = within(separations_, prefix);
  classes_ = condense(graph_, prefix, *pacer_);
  assign_columns(separations);

  // The two types of need come in no order, so no loop here branches on them.
  const std::vector<std::uint32_t> overlaps = indices_of_overlaps(needs);
  std::vector<std::uint8_t> forced_empty(classes_.components);
  std::vector<std::uint8_t> forced_apart(needs.size());
  for (std::size_t first = 0; first < columns_; first += row_words_ * word_bits) {
    start_block(separations, first);
    inherit_from_supersets(prefix, first);
    for (Component each = 0; each < classes_.components; ++each) {
      forced_empty[each] |= static_cast<std::uint8_t>(clash(each, each));
    }
    for (const std::uint32_t index : overlaps) {
      const Constraint& need = needs[index].constraint;
      forced_apart[index] |=
          static_cast<std::uint8_t>(clash(component(need.first), component(need.second)));
    }
  }

  std::vector<Listed> failed;
  for (std::size_t index = 0; index < needs.size(); ++index) {
    const Constraint& need = needs[index].constraint;
    const Component one = component(need.first);
    const Component other = component(need.second);
    // An overlap fails with one empty group. A difference fails with two, or with equal groups.
    const int is_difference = static_cast<int>(need.relation == Relation::unequal);
    const int faults = forced_empty[one] + forced_empty[other] + forced_apart[index] +
                       (2 * is_difference * static_cast<int>(one == other));
    if (faults > is_difference) {
      failed.push_back(needs[index]);
    }
  }
  pacer_->tick(needs.size());
  return failed;
}

Position ConflictFinder::first_failure(const Listed& need, Position limit) const {
  // The first prefix that rules out an employee who must join each group from the given time on.
  const auto first_clash = [&](const std::vector<Position>& joins) {
    Position earliest = limit;
    for (const auto& [separation, position] : within(separations_, limit)) {
      earliest = std::min(
          earliest, std::max({position + 1, joins[separation.first], joins[separation.second]}));
    }
    return earliest;
  };
  const auto [relation, first, second] = need.constraint;
  std::vector<Position> around_first = graph_.enclosing_since(first, limit, *pacer_);
  const std::vector<Position> around_second = graph_.enclosing_since(second, limit, *pacer_);
  Position failure = limit;
  if (relation == Relation::unequal) {
    const Position made_equal = std::max(around_first[second], around_second[first]);
    failure = std::min(made_equal, std::max(first_clash(around_first), first_clash(around_second)));
  } else {
    std::ranges::transform(around_first, around_second, around_first.begin(), std::ranges::min);
    failure = first_clash(around_first);
  }
  return std::min(limit, std::max(failure, need.position + 1));
}

void ConflictFinder::assign_columns(std::span<const Listed> separations) {
  column_of_.assign(classes_.components, no_column);
  columns_ = 0;
  for (const Listed& separation : separations) {
    for (const Group end : {separation.constraint.first, separation.constraint.second}) {
      if (column_of_[component(end)] == no_column) {
        column_of_[component(end)] = columns_++;
      }
    }
  }
  row_words_ = std::min(block_words_, (columns_ + word_bits - 1) / word_bits);
  pacer_->tick(separations.size());
}

void ConflictFinder::start_block(std::span<const Listed> separations, std::size_t first_column) {
  const std::size_t words = row_words_;
  rows_.assign(2 * words * classes_.components, 0);
  for (Component each = 0; each < classes_.components; ++each) {
    set_column(supersets_row(each), words, column_of_[each] - first_column);
  }
  for (const Listed& separation : separations) {
    const Component one = component(separation.constraint.first);
    const Component other = component(separation.constraint.second);
    set_column(barred_row(one), words, column_of_[other] - first_column);
    set_column(barred_row(other), words, column_of_[one] - first_column);
  }
  pacer_->tick(rows_.size() + separations.size());
}

// A superset's rows are final before its subsets read them. If the row already lists a superset, it
// has all of that superset's bits, so most edges cost one bit test.
void ConflictFinder::inherit_from_supersets(Position prefix, std::size_t first_column) {
  const std::size_t words = row_words_;
  for (const Group group : classes_.groups_by_component) {
    const Component own = component(group);
    Word* row = supersets_row(own);
    const std::span<const Group> supersets = graph_.supersets(group, prefix);
    for (const Group superset : supersets) {
      const Component above = component(superset);
      if (!has_column(row, words, column_of_[above] - first_column) && above != own) {
        unite(row, supersets_row(above), 2 * words);
        pacer_->tick(words);
      }
    }
    pacer_->tick(supersets.size() + 1);
  }
}

bool ConflictFinder::clash(Component one, Component other) {
  pacer_->tick(row_words_);
  return intersect(barred_row(one), supersets_row(other), row_words_);
}

Instance without_unused_groups(const Instance& company, Pacer& pacer) {
  std::unordered_map<Group, Group> renamed;
  Instance compact = company;
  for (Constraint& constraint : compact.constraints) {
    for (Group* group : {&constraint.first, &constraint.second}) {
      *group = renamed.try_emplace(*group, static_cast<Group>(renamed.size())).first->second;
    }
    pacer.tick(16);
  }
  compact.group_count = static_cast<Group>(renamed.size());
  return compact;
}

}  // namespace quod::company
