// Bisects the prefix, and closes the subset relation with bitsets for each one tried.
#include <algorithm>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <span>
#include <string_view>
#include <vector>

#include "solution.hpp"

namespace faulty::company {
namespace {

using Groups = std::bitset<100>;

enum class Type : std::uint8_t { subset = 1, equal, unequal, disjoint, overlapping };

struct Constraint {
  Type type = Type::subset;
  std::size_t first = 0;
  std::size_t second = 0;
};

std::vector<Groups> supersets_of(std::size_t groups, std::span<const Constraint> prefix,
                                 std::string_view fault) {
  std::vector<Groups> above(groups);
  for (std::size_t group = 0; group < groups; ++group) {
    above[group].set(group);
  }
  for (const auto& [type, first, second] : prefix) {
    if (type == Type::subset || type == Type::equal) {
      above[first].set(second);
    }
    if (type == Type::equal) {
      above[second].set(first);
    }
  }
  const bool swapped = fault == "closure-loops-swapped";
  for (std::size_t outer = 0; outer < groups; ++outer) {
    for (std::size_t inner = 0; inner < groups; ++inner) {
      const std::size_t via = swapped ? inner : outer;
      const std::size_t group = swapped ? outer : inner;
      if (above[group][via]) {
        above[group] |= above[via];
      }
    }
  }
  return above;
}

bool can_hold(std::size_t groups, std::span<const Constraint> prefix, std::string_view fault) {
  const std::vector<Groups> above = supersets_of(groups, prefix, fault);
  const std::size_t word = fault == "one-word-masks" ? 64 : groups;
  std::vector<Groups> partners(groups);
  for (const auto& [type, first, second] : prefix) {
    if (type == Type::disjoint) {
      partners[first].set(second % word);
      partners[second].set(first % word);
    }
  }
  std::vector<Groups> foes(groups);
  for (std::size_t group = 0; group < groups; ++group) {
    for (std::size_t superset = 0; superset < groups; ++superset) {
      if (above[group][superset]) {
        foes[group] |= partners[superset];
      }
    }
  }
  const bool only_own_foes = fault == "empty-only-by-own-foe";
  const auto is_empty = [&](std::size_t group) {
    return (above[group] & (only_own_foes ? partners : foes)[group]).any();
  };
  return std::ranges::none_of(prefix, [&](const Constraint& constraint) {
    const auto [type, first, second] = constraint;
    if (type == Type::unequal) {
      return (above[first][second] && above[second][first]) ||
             (is_empty(first) && is_empty(second) && fault != "empty-sets-differ");
    }
    return type == Type::overlapping && ((foes[first] & above[second]).any() || is_empty(first) ||
                                         (is_empty(second) && fault != "second-may-be-empty"));
  });
}

void run(std::string_view fault) {
  for (std::size_t groups = 0, count = 0; std::cin >> groups >> count && groups > 0;) {
    std::vector<Constraint> list(count);
    for (Constraint& constraint : list) {
      int type = 0;
      std::cin >> type >> constraint.first >> constraint.second;
      constraint = {static_cast<Type>(type), constraint.first - 1, constraint.second - 1};
    }
    std::size_t holds = 1;
    std::size_t fails = count + (fault == "never-the-whole-list" ? 0 : 1);
    fails = fault == "bound-of-10000" ? std::min<std::size_t>(fails, 10'000) : fails;
    while (fails > holds + 1) {
      const std::size_t middle = (holds + fails) / 2;
      (can_hold(groups, std::span{list}.first(middle), fault) ? holds : fails) = middle;
    }
    std::cout << holds << '\n';
  }
}

}  // namespace

Solution solution() {
  return {.faults = {{"never-the-whole-list", "2 2\n1 1 2\n1 1 2\n0 0\n"},
                     {"empty-sets-differ", "3 4\n1 1 2\n1 2 3\n4 2 3\n3 1 2\n0 0\n"},
                     {"second-may-be-empty", "3 3\n1 2 3\n4 2 3\n5 1 2\n0 0\n"},
                     {"empty-only-by-own-foe", "4 4\n1 1 2\n1 1 3\n4 2 3\n5 1 4\n0 0\n"},
                     {"closure-loops-swapped", ""},
                     {"one-word-masks", "65 2\n4 1 65\n5 1 2\n0 0\n"},
                     {"bound-of-10000", ""}},
          .run = run};
}

}  // namespace faulty::company
