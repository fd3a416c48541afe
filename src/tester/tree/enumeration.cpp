// A breadth-first search over the choices that a repair makes. A step takes the next value at one
// place.
#include "tester/tree/enumeration.hpp"

#include <deque>
#include <set>

namespace quod::format {

std::vector<MadeInput> smallest_inputs(const Schema& schema, std::size_t most) {
  // Many choices give an input that is known already, or none.
  constexpr std::size_t tries_for_each = 12;
  constexpr std::size_t most_choices = 60;
  constexpr std::int64_t patience_for_each = 500;
  std::vector<MadeInput> inputs;
  std::set<std::string> seen;
  std::deque<std::vector<Integer>> open(1);
  for (std::size_t tries = 0;
       tries < tries_for_each * most && inputs.size() < most && !open.empty(); ++tries) {
    Choices choices{.ranks = std::move(open.front())};
    open.pop_front();
    Random random{0};
    Patience patience{.left = patience_for_each};
    Tree tree;
    const bool is_valid = repair(schema, tree, {.scale = 1, .choices = &choices}, random, patience);
    if (choices.is_past_range) {
      continue;
    }
    if (is_valid) {
      if (MadeInput made = made_input(schema, tree); seen.insert(made.text).second) {
        inputs.push_back(std::move(made));
      }
    }
    // Only the last step and the places after it go on, so each list of ranks comes once.
    for (std::size_t place = std::max<std::size_t>(choices.ranks.size(), 1) - 1;
         place < std::min(choices.taken, most_choices); ++place) {
      std::vector<Integer>& next = open.emplace_back(choices.ranks);
      next.resize(place + 1);
      ++next.back();
    }
  }
  return inputs;
}

}  // namespace quod::format
