#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "generated/company_tool.hpp"
#include "problems/company/rules.hpp"

namespace quod::company {
namespace {

using Constraints = std::vector<Constraint>;

/// A list being built. Shapes number the groups in any order, and `finish` hides that order.
class Draft {
 public:
  explicit Draft(Request& request) : random_{&request.random} {
    declared_ = request.choose_main<Group>(group_count_field,
                                           request.by_size<Range>({2, 6}, {6, 11}, {99, 100}));
    const std::int64_t scaled = std::min<std::int64_t>(std::int64_t{200} * declared_, 1'000'000);
    const Range most = group_count_field.contest.contains(declared_) ? Range{9'999, 10'000}
                                                                     : Range{scaled, scaled};
    count_ = request.choose<std::size_t>(constraint_count_field,
                                         request.by_size<Range>({1, 9}, {10, 60}, most));
  }

  [[nodiscard]] std::size_t count() const { return count_; }
  /// How many groups a shape may use: no more than the list can name.
  [[nodiscard]] Group groups() const {
    return static_cast<Group>(std::min(static_cast<std::size_t>(declared_), 2 * count_));
  }
  /// The most groups that leave room in the list to chain them and to add a few constraints.
  [[nodiscard]] Group chainable() const {
    return std::clamp(static_cast<Group>(count_) - 1, 2, groups());
  }

  /// On two different groups out of the first `among`.
  Constraint draw(Relation relation, Group among) {
    const Group first = random_->below(among);
    const Group second = (first + random_->between(1, among - 1)) % among;
    return {.relation = relation, .first = first, .second = second};
  }

  Instance finish(Constraints list) {
    std::vector<Group> names(groups());
    std::iota(names.begin(), names.end(), 0);
    for (Group& name : names) {
      name = static_cast<Group>(std::int64_t{name} * (declared_ - 1) / (groups() - 1));
    }
    random_->shuffle(names);
    list.resize(count_);
    for (Constraint& constraint : list) {
      if (constraint.relation != Relation::subset && random_->one_in(2)) {
        std::swap(constraint.first, constraint.second);
      }
      constraint.first = names[constraint.first];
      constraint.second = names[constraint.second];
    }
    return {.group_count = declared_, .constraints = std::move(list)};
  }

  /// Pads a conflict with repeats, so that any one of its members comes late and completes it.
  /// One time in four a member is turned round or replaced, which often avoids the conflict.
  Instance plant(Constraints conflict) {
    random_->shuffle(conflict);
    if (random_->one_in(4)) {
      Constraint& spoiled = conflict[random_->below(conflict.size())];
      std::swap(spoiled.first, spoiled.second);
      spoiled.relation = random_->pick({Relation::subset, Relation::unequal});
    }
    const Constraint last = conflict.back();
    const std::size_t others = conflict.size() - 1;
    conflict.pop_back();
    while (conflict.size() + 1 < count_) {
      conflict.push_back(conflict[random_->below(others)]);
    }
    const std::size_t place = random_->near_ends(others, conflict.size());
    conflict.insert(conflict.begin() + static_cast<std::ptrdiff_t>(place), last);
    return finish(std::move(conflict));
  }

 private:
  Random* random_;
  Group declared_ = 0;
  std::size_t count_ = 0;
};

/// Employees stand in a row, and a hidden group is those from `begin` up to `end`.
struct Stretch {
  std::int64_t begin = 0;
  std::int64_t end = 0;
};

bool is_true(Relation relation, Stretch one, Stretch other) {
  const std::int64_t common =
      std::max<std::int64_t>(0, std::min(one.end, other.end) - std::max(one.begin, other.begin));
  const bool inside = common == one.end - one.begin;
  if (relation == Relation::subset) {
    return inside;
  }
  if (relation == Relation::equal || relation == Relation::unequal) {
    return (inside && common == other.end - other.begin) == (relation == Relation::equal);
  }
  return (common == 0) == (relation == Relation::disjoint);
}

Relation any_relation(Random& random) {
  return static_cast<Relation>(random.between(1, 5));
}

/// A full list that hidden groups satisfy.
Constraints true_constraints(Draft& draft, std::int64_t employees, Random& random) {
  std::vector<Stretch> hidden(draft.groups());
  for (Stretch& stretch : hidden) {
    const std::int64_t one = random.below(employees + 1);
    const std::int64_t other = random.below(employees + 1);
    stretch = {.begin = std::min(one, other), .end = std::max(one, other)};
  }
  Constraints list;
  while (list.size() < draft.count()) {
    // Subsets are true least often and cost a solver most, so they are offered most.
    const Relation relation = random.one_in(2) ? Relation::subset : any_relation(random);
    const Constraint offer = draft.draw(relation, draft.groups());
    if (is_true(relation, hidden[offer.first], hidden[offer.second])) {
      list.push_back(offer);
    }
  }
  return list;
}

Instance late_conflict(Request& request) {
  Draft draft{request};
  Random& random = request.random;
  Constraints list = true_constraints(draft, std::int64_t{4} * draft.groups(), random);
  const std::size_t place = list.size() - 1 - random.below((list.size() + 9) / 10);
  // Separate some supersets of two groups that must overlap.
  Constraint breaker = draft.draw(Relation::disjoint, draft.groups());
  bool anchored = false;
  for (std::size_t index = random.below((place / 2) + 1); index < place; ++index) {
    const auto [relation, first, second] = list[index];
    if (!anchored && relation == Relation::overlapping) {
      breaker = {.relation = Relation::disjoint, .first = first, .second = second};
      anchored = true;
    } else if (relation == Relation::subset && first == breaker.first && second != breaker.second) {
      breaker.first = std::exchange(breaker.second, second);
    }
  }
  list[place] = breaker;
  return draft.finish(std::move(list));
}

Instance no_conflict(Request& request) {
  Draft draft{request};
  const Group employees = request.random.pick({1, 3, 8, draft.groups()});
  return draft.finish(true_constraints(draft, employees, request.random));
}

Instance any_constraints(Request& request) {
  Draft draft{request};
  Random& random = request.random;
  const int need_rarity = random.pick({2, 4, draft.groups()});
  const Group among = random.one_in(4) ? std::min(3, draft.groups()) : draft.groups();
  Constraints list(draft.count());
  for (Constraint& constraint : list) {
    const Relation relation = random.one_in(need_rarity)
                                  ? random.pick({Relation::unequal, Relation::overlapping})
                                  : random.pick({Relation::subset, Relation::subset,
                                                 Relation::equal, Relation::disjoint});
    constraint = draft.draw(relation, among);
  }
  return draft.finish(std::move(list));
}

/// Puts each group from `bottom` on inside the next, up to `top`.
void add_chain(Constraints& list, Group bottom, Group top, Random& random) {
  for (Group group = bottom; group < top; ++group) {
    list.push_back({random.one_in(6) ? Relation::equal : Relation::subset, group, group + 1});
  }
}

Instance closed_cycle(Request& request) {
  Draft draft{request};
  const Group top = draft.chainable() - 1;
  Constraints conflict{{Relation::subset, top, 0}, draft.draw(Relation::unequal, top + 1)};
  add_chain(conflict, 0, top, request.random);
  return draft.plant(std::move(conflict));
}

Instance inherited_separation(Request& request) {
  Draft draft{request};
  const Group top = draft.chainable() - 1;
  const Group split = request.random.between(1, top);
  Constraints conflict{{Relation::overlapping, 0, split}, {Relation::disjoint, split - 1, top}};
  add_chain(conflict, 0, split - 1, request.random);
  add_chain(conflict, split, top, request.random);
  return draft.plant(std::move(conflict));
}

/// Groups 0 and `split` start two chains. The first is forced empty, and mostly the second too.
Instance forced_empty(Request& request) {
  Draft draft{request};
  Random& random = request.random;
  const Group top = std::max(draft.chainable(), std::min(draft.groups(), 4)) - 1;
  const Group split = top < 3 ? top : random.between(2, top - 1);
  Constraints conflict;
  add_chain(conflict, 0, split - 1, random);
  add_chain(conflict, split, top, random);
  conflict.push_back({Relation::disjoint, 0, std::max(split - 1, 1)});
  const Relation need = random.one_in(3) ? Relation::overlapping : Relation::unequal;
  if (need == Relation::unequal && split < top) {
    conflict.push_back({Relation::disjoint, split, top});
  }
  conflict.push_back({need, 0, split});
  return draft.plant(std::move(conflict));
}

Instance deep_overlaps(Request& request) {
  Draft draft{request};
  Random& random = request.random;
  const Group top = draft.chainable() - 1;
  Constraints list;
  add_chain(list, 0, top, random);
  while (list.size() < draft.count()) {
    list.push_back(draft.draw(Relation::overlapping, std::max(2, top / 2)));
  }
  if (random.one_in(2)) {
    list.back() = {Relation::disjoint, top - 1, top};
  }
  return draft.finish(std::move(list));
}

/// Grows a short list that holds, and plants the longest minimal conflict met on the way.
Instance intricate_conflict(Request& request) {
  constexpr int offers = 30;
  Draft draft{request};
  Random& random = request.random;
  Instance grown{.group_count = std::min(draft.groups(), random.between(4, 8)), .constraints = {}};
  Constraints longest{{Relation::equal, 0, 1}, {Relation::unequal, 0, 1}};
  for (int offer = 0; offer < offers; ++offer) {
    const Relation relation = random.pick({Relation::subset, Relation::subset, Relation::disjoint,
                                           Relation::unequal, any_relation(random)});
    grown.constraints.push_back(draft.draw(relation, grown.group_count));
    const Witness witness = solve_with_witness(grown).witness.value_or(Witness{});
    if (witness.conflict.size() > longest.size() && witness.conflict.size() <= draft.count()) {
      longest.resize(witness.conflict.size());
      std::ranges::transform(witness.conflict, longest.begin(),
                             [&](std::size_t index) { return grown.constraints[index]; });
    }
    if (!witness.conflict.empty()) {
      grown.constraints.pop_back();
    }
  }
  return draft.plant(std::move(longest));
}

constexpr std::array<Shape<Instance>, 8> shapes{{
    {"late", "hidden groups satisfy a dense list, but for one constraint in its last tenth",
     late_conflict},
    {"satisfiable", "the whole list holds, often only with empty or equal groups", no_conflict},
    {"random", "any constraints, with repeats: an early conflict, and more after it",
     any_constraints},
    {"cycle", "a long cycle of subsets makes two unequal groups equal, or just fails to",
     closed_cycle},
    {"inherited", "disjointness passes down two long chains to groups that must overlap",
     inherited_separation},
    {"empty", "groups forced empty must differ or overlap, though no chain joins them",
     forced_empty},
    {"deep", "many overlaps at the foot of one chain, too many to try all pairs of supersets",
     deep_overlaps},
    {"intricate", "a conflict of any form that needs many constraints, found by search",
     intricate_conflict},
}};

constexpr std::array settable{group_count_field, constraint_count_field};

}  // namespace

Generator<Instance> generator() {
  return {.shapes = shapes, .main_dimension = group_count_field, .settable = settable};
}

}  // namespace quod::company
