// Bisects the gap, and slides a window over the words at which a line can start.
#include <cstdint>
#include <iostream>
#include <string_view>
#include <vector>

#include "solution.hpp"

namespace faulty::spacing {
namespace {

struct Text {
  std::int64_t width = 0;
  std::vector<std::int64_t> letters_before{0};
};

bool can_set(const Text& text, std::int64_t gap, std::string_view fault) {
  const int count = static_cast<int>(text.letters_before.size()) - 1;
  const auto span = [&](int start, int end, std::int64_t spacing) {
    return text.letters_before[end] - text.letters_before[start] + (spacing * (end - start - 1));
  };
  const std::int64_t last_line_room = text.width - (fault == "last-line-too-strict" ? 1 : 0);
  std::vector<bool> can_start(count + 1);
  can_start[0] = true;
  int candidate = 0;
  int latest = -1;
  for (int end = 0; end < count; ++end) {
    const bool on_first_line = span(0, end, 1) <= text.width;
    for (; !on_first_line && candidate + 2 <= end && span(candidate, end, gap) >= text.width;
         ++candidate) {
      latest = can_start[candidate] || (fault == "starts-are-an-interval" && latest > 0) ? candidate
                                                                                         : latest;
    }
    if (on_first_line ? span(0, end, gap) >= text.width
                      : latest >= 0 && span(latest, end, 1) <= text.width) {
      can_start[end] = true;
    }
    const bool may_be_last = fault != "lone-last-word" || end + 1 < count;
    if (can_start[end] && may_be_last && span(end, count, 1) <= last_line_room) {
      return true;
    }
  }
  return false;
}

void run(std::string_view fault) {
  for (int width = 0, count = 0; std::cin >> width >> count && width > 0;) {
    Text text{.width = width};
    for (int length = 0; count-- > 0 && std::cin >> length;) {
      text.letters_before.push_back(text.letters_before.back() + length);
    }
    if (fault == "array-one-short") {
      std::vector<std::int64_t> sums(50'000);
      sums.at(text.letters_before.size() - 1) = text.letters_before.back();
    }
    std::int64_t too_narrow = 0;
    std::int64_t enough = fault == "bound-too-low" ? (width - 1) / 2 : width;
    while (enough - too_narrow > 1) {
      const std::int64_t gap = (too_narrow + enough) / 2;
      (can_set(text, gap, fault) ? enough : too_narrow) = gap;
    }
    std::cout << enough << '\n';
  }
}

}  // namespace

Solution solution() {
  return {.faults = {{"bound-too-low", "4 3\n1 1 1\n0 0\n"},
                     {"last-line-too-strict", "3 2\n1 1\n0 0\n"},
                     {"lone-last-word", "3 3\n1 1 1\n0 0\n"},
                     {"starts-are-an-interval", ""},

                     {"array-one-short", ""}},
          .run = run};
}

}  // namespace faulty::spacing
