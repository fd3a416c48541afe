// Keeps the styles that fit the model, and tries each of them on the other program.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "solution.hpp"

namespace faulty::stylish {
namespace {

/// A number for each of round, curly and square brackets.
using ByKind = std::array<int, 3>;

struct Line {
  ByKind open{};
  int periods = 0;
};

int indentation(const Line& line, const ByKind& style) {
  return std::inner_product(style.begin(), style.end(), line.open.begin(), 0);
}

std::vector<Line> read_program(int line_count, std::string_view fault) {
  std::vector<Line> lines;
  ByKind open{};
  for (std::string text; line_count-- > 0 && std::cin >> text;) {
    if (fault == "room-for-79-characters") {
      text.resize(std::min<std::size_t>(text.size(), 79));
    }
    const auto leading = static_cast<int>(std::min(text.find_first_not_of('.'), text.size()));
    const auto all = static_cast<int>(std::ranges::count(text, '.'));
    lines.push_back({.open = open, .periods = fault == "counts-every-period" ? all : leading});
    for (std::size_t kind = 0; kind < open.size(); ++kind) {
      open[kind] += static_cast<int>(std::ranges::count(text, "({["[kind]) -
                                     std::ranges::count(text, ")}]"[kind]));
      if (fault == "depth-in-a-byte") {
        open[kind] = static_cast<std::uint8_t>(open[kind]);
      }
    }
  }
  return lines;
}

std::vector<ByKind> fitting_styles(const std::vector<Line>& model, std::string_view fault) {
  const int least = fault == "widths-from-0" ? 0 : 1;
  const int most = fault == "widths-to-21" ? 21 : 20;
  std::vector<ByKind> styles;
  for (int round = least; round <= most; ++round) {
    for (int curly = least; curly <= most; ++curly) {
      for (int square = least; square <= most; ++square) {
        const ByKind style{round, curly, square};
        if (std::ranges::all_of(model, [&](const Line& line) {
              return indentation(line, style) == line.periods;
            })) {
          styles.push_back(style);
        }
      }
    }
  }
  return styles;
}

int agreed_indentation(const Line& line, const std::vector<ByKind>& styles,
                       std::string_view fault) {
  if (styles.empty()) {
    return -1;
  }
  const auto agrees = [&](const ByKind& style) {
    if (fault == "each-width-alone") {
      return std::ranges::all_of(std::array{0, 1, 2}, [&](int kind) {
        return line.open[kind] == 0 || style[kind] == styles.front()[kind];
      });
    }
    return indentation(line, style) == indentation(line, styles.front());
  };
  const bool agreed =
      fault == "first-and-last-style" ? agrees(styles.back()) : std::ranges::all_of(styles, agrees);
  return agreed ? indentation(line, styles.front()) : -1;
}

void run(std::string_view fault) {
  std::vector<Line> model;
  for (int indented = 0, unindented = 0; std::cin >> indented >> unindented && indented > 0;) {
    const std::vector<Line> lines = read_program(indented, fault);
    if (fault != "model-not-cleared") {
      model.clear();
    }
    model.resize(std::max(model.size(), lines.size()));
    std::ranges::copy(lines, model.begin());
    const std::vector<ByKind> styles = fitting_styles(model, fault);
    std::string_view separator;
    for (const Line& line : read_program(unindented, fault)) {
      std::cout << separator << agreed_indentation(line, styles, fault);
      separator = " ";
    }
    std::cout << '\n';
  }
}

}  // namespace

Solution solution() {
  return {.faults = {{"counts-every-period", "1 1\na.\na\n0 0\n"},
                     {"each-width-alone", "2 2\n({\n...})\n({\n})\n0 0\n"},
                     {"widths-from-0", "2 2\n({\n..})\n(\n)\n0 0\n"},
                     {"widths-to-21",
                      "2 2\n({\n........................................})\n(\n)\n0 0\n"},
                     {"first-and-last-style", ""},
                     {"model-not-cleared", "2 1\n(\n.)\na\n1 2\na\n(\n)\n0 0\n"},
                     {"room-for-79-characters", ""},
                     {"depth-in-a-byte", ""}},
          .run = run};
}

}  // namespace faulty::stylish
