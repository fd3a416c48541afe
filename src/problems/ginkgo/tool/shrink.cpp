#include <algorithm>
#include <cstdlib>
#include <string>
#include <tuple>
#include <vector>

#include "generated/ginkgo_tool.hpp"
#include "problems/ginkgo/parts.hpp"

namespace quod::ginkgo {
namespace {

using SignedParts = Parts<int>;

Instance written(SignedParts parts) {
  return {.real = std::to_string(parts.real), .imaginary = std::to_string(parts.imaginary)};
}

auto complexity(SignedParts parts) {
  const Instance text = written(parts);
  return std::tuple{text.real.size() + text.imaginary.size(), parts.norm(), -parts.real};
}

/// The numbers near zero, and those that share a part, an axis or a diagonal with this one.
std::vector<SignedParts> relatives_of(SignedParts parts) {
  constexpr int near_zero = 9;
  const int real = std::abs(parts.real);
  const int imaginary = std::abs(parts.imaginary);
  std::vector<SignedParts> relatives;
  const auto add = [&](int across, int up) {
    relatives.push_back({across, up});
    relatives.push_back({parts.real < 0 ? -across : across, parts.imaginary < 0 ? -up : up});
  };
  for (int across = 0; across <= near_zero; ++across) {
    for (int up = 0; up <= near_zero; ++up) {
      add(across, up);
    }
  }
  for (int size = 0; size <= std::max(real, imaginary); ++size) {
    add(size, imaginary);
    add(real, size);
    add(size, size);
    add(size, 0);
  }
  return relatives;
}

}  // namespace

// Being prime is not monotone in either part, so bisection would not help.
void shrink(Reducer<Instance>& reducer) {
  const SignedParts current{std::stoi(reducer.best().real), std::stoi(reducer.best().imaginary)};
  std::vector<SignedParts> simpler = relatives_of(current);
  std::erase_if(simpler,
                [&](SignedParts parts) { return complexity(parts) >= complexity(current); });
  std::ranges::stable_sort(simpler, {}, complexity);
  for (const SignedParts parts : simpler) {
    if (reducer.attempt([&](Instance& number) { number = written(parts); })) {
      return;
    }
  }
}

}  // namespace quod::ginkgo
