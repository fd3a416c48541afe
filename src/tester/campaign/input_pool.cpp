#include "tester/campaign/input_pool.hpp"

#include <algorithm>
#include <set>

#include "core/solving/random.hpp"

namespace quod::tester {

InputPool::InputPool(const std::vector<std::string>& candidates, Mutate mutate, Accepts accepts)
    : mutate_{std::move(mutate)}, accepts_{std::move(accepts)} {
  // Each takes a run of the validator, and all threads wait for them.
  constexpr int mutations = 300;
  std::set<std::string> seen;
  const auto offer = [&](const std::string& input) {
    const bool is_new = seen.insert(input).second;
    if (is_new && accepts_(input)) {
      members_.push_back(input);
    }
  };
  std::ranges::for_each(candidates, offer);
  Random random{0};
  for (int step = 0; step < mutations && !empty(); ++step) {
    const std::string& parent = members_[random.between<std::size_t>(0, members_.size() - 1)];
    if (const std::optional<std::string> child = mutate_(parent, random.bits())) {
      offer(*child);
    }
  }
  std::ranges::stable_sort(members_, {}, [](const std::string& input) { return input.size(); });
}

std::string InputPool::grow(std::uint64_t seed, bool prefers_small) const {
  constexpr int most_tries = 10;
  constexpr int most_steps = 3;
  Random random{seed};
  auto index = random.between<std::size_t>(0, members_.size() - 1);
  if (prefers_small) {
    index = random.between<std::size_t>(0, index);
  }
  std::string input = members_[index];
  int steps_left = random.between(1, most_steps);
  for (int tries = 0; tries < most_tries && steps_left > 0; ++tries) {
    std::optional<std::string> next = mutate_(input, random.bits());
    if (next && *next != input && accepts_(*next)) {
      input = std::move(*next);
      --steps_left;
    }
  }
  return input;
}

}  // namespace quod::tester
