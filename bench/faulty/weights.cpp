// Union-find by size, in which each sample keeps its weight less its parent's.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string_view>
#include <utility>
#include <vector>

#include "solution.hpp"

namespace faulty::weights {
namespace {

struct Node {
  /// 0 for a root.
  int parent = 0;
  int size = 1;
  std::int64_t offset = 0;
};

struct Place {
  int root = 0;
  std::int64_t above_root = 0;
};

Place place_of(const std::vector<Node>& nodes, int sample, std::string_view fault) {
  Place place{.root = sample};
  for (; nodes.at(place.root).parent != 0; place.root = nodes[place.root].parent) {
    place.above_root =
        (fault == "offsets-not-summed" ? 0 : place.above_root) + nodes[place.root].offset;
  }
  if (fault == "float-offsets") {
    place.above_root = static_cast<std::int64_t>(static_cast<float>(place.above_root));
  }
  return place;
}

void join(std::vector<Node>& nodes, Place from, Place to, int measured, std::string_view fault) {
  if (from.root == to.root) {
    return;
  }
  std::int64_t offset = measured + from.above_root - to.above_root;
  if (nodes[from.root].size < nodes[to.root].size) {
    std::swap(from, to);
    offset = fault == "sign-kept-in-swap" ? offset : -offset;
  }
  nodes[to.root].parent = from.root;
  nodes[to.root].offset = offset;
  nodes[from.root].size += nodes[to.root].size;
}

void answer(Place from, Place to, std::string_view fault) {
  const std::int64_t difference = to.above_root - from.above_root;
  if (from.root != to.root || (fault == "minus-one-means-unknown" && difference == -1) ||
      (fault == "infinity-too-small" && std::abs(difference) >= 1'000'000)) {
    std::cout << "UNKNOWN\n";
  } else {
    std::cout << difference << '\n';
  }
}

void run(std::string_view fault) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::vector<Node> nodes(fault == "array-one-short" ? 100'000 : 100'001);
  for (int samples = 0, operations = 0; std::cin >> samples >> operations && samples > 0;) {
    for (int sample = 1; sample <= samples - (fault == "last-not-reset" ? 1 : 0); ++sample) {
      nodes.at(sample) = {};
    }
    char kind = 0;
    for (int first = 0, second = 0; operations-- > 0 && std::cin >> kind >> first >> second;) {
      const Place from = place_of(nodes, first, fault);
      const Place to = place_of(nodes, second, fault);
      if (int measured = 0; kind == '!' && std::cin >> measured) {
        join(nodes, from, to, measured, fault);
      } else {
        answer(from, to, fault);
      }
    }
  }
}

}  // namespace

Solution solution() {
  return {.faults = {{"array-one-short", "100000 1\n? 1 2\n0 0\n"},
                     {"float-offsets", ""},
                     {"infinity-too-small", "2 2\n! 1 2 1000000\n? 1 2\n0 0\n"},
                     {"last-not-reset", "2 1\n! 1 2 0\n2 1\n? 1 2\n0 0\n"},
                     {"minus-one-means-unknown", "2 2\n! 1 2 1\n? 2 1\n0 0\n"},
                     {"offsets-not-summed", "4 4\n! 1 2 0\n! 3 4 1\n! 1 3 0\n? 1 4\n0 0\n"},
                     {"sign-kept-in-swap", "3 3\n! 1 2 0\n! 3 1 1\n? 3 1\n0 0\n"}},
          .run = run};
}

}  // namespace faulty::weights
