#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "core/solving/preconditions.hpp"
#include "problems/stylish/rules.hpp"
#include "quod/stylish.hpp"

namespace quod::stylish {
namespace {

/// How many round, curly and square brackets are open.
using Depth = std::array<std::int64_t, 3>;

/// The depth before each line. `lines_above` places a fault within the dataset.
std::vector<Depth> depths_in(const Program& program, std::size_t lines_above, Pacer& pacer) {
  std::vector<Depth> depths;
  Depth depth{};
  std::string due;
  for (const std::string& line : program) {
    depths.push_back(depth);
    for (const char character : line) {
      if (const std::size_t kind = opening_brackets.find(character); kind < depth.size()) {
        due += closing_brackets[kind];
        ++depth[kind];
      } else if (due.ends_with(character)) {
        due.pop_back();
        --depth[closing_brackets.find(character)];
      } else if (closing_brackets.find(character) < depth.size()) {
        throw InvalidLine{lines_above + depths.size(),
                          concat('`', character, "` closes no bracket of its kind")};
      }
    }
    pacer.tick(line.size());
  }
  if (!due.empty()) {
    throw InvalidLine{lines_above + depths.size(),
                      concat("expected `", due.back(), "`, found the end of the program")};
  }
  return depths;
}

std::int64_t indent_by(Style style, const Depth& depth) {
  return (style.round * depth[0]) + (style.curly * depth[1]) + (style.square * depth[2]);
}

std::string spelled(Style style) {
  return concat("style (", style.round, ", ", style.curly, ", ", style.square, ')');
}

std::vector<Style> styles_that_fit(const Program& model, Pacer& pacer) {
  std::vector<Style> styles;
  for (int round = 1; round <= widest_step; ++round) {
    for (int curly = 1; curly <= widest_step; ++curly) {
      for (int square = 1; square <= widest_step; ++square) {
        styles.push_back({round, curly, square});
      }
    }
  }
  const std::vector<Depth> depths = depths_in(model, 0, pacer);
  std::set<std::pair<Depth, std::int64_t>> tried;
  for (std::size_t line = 0; line < model.size(); ++line) {
    const std::string& text = model[line];
    const auto periods =
        static_cast<std::int64_t>(std::min(text.find_first_not_of('.'), text.size()));
    if (tried.emplace(depths[line], periods).second) {
      std::erase_if(styles, [&](Style style) { return indent_by(style, depths[line]) != periods; });
    }
    if (styles.empty()) {
      throw InvalidLine{line + 1,
                        concat("no style fits the indented program up to its line ", line + 1)};
    }
    pacer.tick(100);
  }
  return styles;
}

/// The first of the styles that indents differently from `style`.
std::optional<Style> first_disagreeing(std::span<const Style> styles, Style style,
                                       const Depth& depth) {
  const auto found = std::ranges::find_if(
      styles, [&](Style other) { return indent_by(other, depth) != indent_by(style, depth); });
  return found == styles.end() ? std::nullopt : std::optional{*found};
}

void demand_answers(std::span<const Style> styles, std::span<const Depth> depths,
                    const Solution& claim, Pacer& pacer) {
  demand(claim.indentations.size() == depths.size(), "the answer has ",
         counted(claim.indentations.size(), "number"), " for ", counted(depths.size(), "line"));
  std::map<Depth, std::optional<Style>> disagreeing;
  for (std::size_t line = 0; line < depths.size(); ++line) {
    const auto [entry, is_new] = disagreeing.try_emplace(depths[line]);
    if (is_new) {
      entry->second = first_disagreeing(styles, styles[0], depths[line]);
    }
    const std::optional<Style> other = entry->second;
    const std::optional<std::int64_t> claimed = claim.indentations[line];
    const std::int64_t periods = indent_by(styles[0], depths[line]);
    if (!other) {
      demand(claimed == periods, "every style that fits indents line ", line + 1, " by ", periods,
             ", not ", claimed.value_or(-1));
    } else {
      demand(!claimed, "line ", line + 1, " is undetermined: ", spelled(styles[0]), " gives ",
             periods, " and ", spelled(*other), " gives ", indent_by(*other, depths[line]));
    }
    pacer.tick(100);
  }
}

void demand_witness(std::span<const Style> styles, std::span<const Depth> depths,
                    const Solution& claim, const Witness& witness) {
  const auto demand_fitting = [&](Style style) {
    demand(std::ranges::find(styles, style) != styles.end(), spelled(style),
           " is not among those that fit the indented program");
  };
  demand(witness.rivals.size() <= 3, "there are more than 3 rivals");
  demand_fitting(witness.style);
  std::ranges::for_each(witness.rivals, demand_fitting);
  for (std::size_t line = 0; line < depths.size(); ++line) {
    demand(
        claim.indentations[line] || first_disagreeing(witness.rivals, witness.style, depths[line]),
        "no rival disagrees with the style on line ", line + 1);
  }
}

}  // namespace

Verdict verify(const Instance& programs, const Solution& claim, const Budget& budget) {
  require_valid(programs, budget);
  constexpr std::uint64_t bytes_per_line = 128;
  require_memory(budget, (programs.model.size() + programs.unindented.size()) * bytes_per_line);
  Pacer pacer{budget};
  const std::vector<Style> styles = styles_that_fit(programs.model, pacer);
  const std::vector<Depth> depths = depths_in(programs.unindented, programs.model.size(), pacer);
  return verdict_of([&] {
    demand_answers(styles, depths, claim, pacer);
    if (claim.witness) {
      demand_witness(styles, depths, claim, *claim.witness);
    }
    return Proof::complete;
  });
}

}  // namespace quod::stylish
