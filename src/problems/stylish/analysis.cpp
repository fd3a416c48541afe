#include "problems/stylish/analysis.hpp"

#include <algorithm>
#include <utility>

#include "core/solving/limits.hpp"
#include "core/text/text.hpp"
#include "problems/stylish/rules.hpp"

namespace quod::stylish {
namespace {

std::vector<PerBracket> brackets_left_open(const Program& program, Pacer& pacer) {
  std::vector<PerBracket> before;
  before.reserve(program.size());
  PerBracket open;
  for (const std::string& line : program) {
    before.push_back(open);
    open.round += std::ranges::count(line, '(') - std::ranges::count(line, ')');
    open.curly += std::ranges::count(line, '{') - std::ranges::count(line, '}');
    open.square += std::ranges::count(line, '[') - std::ranges::count(line, ']');
    pacer.tick(line.size());
  }
  return before;
}

std::vector<Equation> equations_of(const Program& model, Pacer& pacer) {
  const std::vector<PerBracket> open = brackets_left_open(model, pacer);
  std::vector<Equation> equations;
  Styles styles;
  for (std::size_t line = 0; line < model.size(); ++line) {
    if (!styles.indentation(open[line])) {
      const auto periods = static_cast<std::int64_t>(leading_periods(model[line]));
      styles.keep_fitting(open[line], periods);
      equations.push_back({.line = line, .open = open[line], .periods = periods});
    }
  }
  return equations;
}

Window window_around(std::size_t line, std::size_t lines) {
  constexpr std::size_t most_lines = 16;
  constexpr std::size_t lines_above = 4;
  const std::size_t end = std::min(lines, line - std::min(line, lines_above) + most_lines);
  return {.first = end - std::min(end, most_lines), .end = end};
}

}  // namespace

Analysis analyse(const Instance& programs, const Budget& budget) {
  require_memory(budget, std::uint64_t{programs.model.size() + programs.unindented.size()} *
                             sizeof(PerBracket));
  Pacer pacer{budget};
  Analysis analysis{.equations = equations_of(programs.model, pacer),
                    .styles = {},
                    .open = brackets_left_open(programs.unindented, pacer)};
  for (int round = 1; round <= widest_step; ++round) {
    for (int curly = 1; curly <= widest_step; ++curly) {
      for (int square = 1; square <= widest_step; ++square) {
        const Style style{round, curly, square};
        if (std::ranges::all_of(analysis.equations, [&](const Equation& equation) {
              return indentation_under(style, equation.open) == equation.periods;
            })) {
          analysis.styles.push_back(style);
        }
      }
    }
  }
  return analysis;
}

std::int64_t indentation_under(Style style, PerBracket open) {
  return (style.round * open.round) + (style.curly * open.curly) + (style.square * open.square);
}

std::size_t leading_periods(const std::string& line) {
  return std::min(line.find_first_not_of('.'), line.size());
}

Style rival_on(const Witness& witness, PerBracket open) {
  const auto rival = std::ranges::find_if(witness.rivals, [&](Style other) {
    return indentation_under(other, open) != indentation_under(witness.style, open);
  });
  return rival == witness.rivals.end() ? witness.style : *rival;
}

std::string formula(PerBracket open) {
  std::vector<std::string> terms;
  for (const auto& [count, width] :
       {std::pair{open.round, 'R'}, {open.curly, 'C'}, {open.square, 'S'}}) {
    if (count > 0) {
      terms.push_back(count == 1 ? concat(width) : concat(count, width));
    }
  }
  return terms.empty() ? "0" : joined(terms, " + ");
}

std::string equation_at(const Analysis& analysis, std::size_t line) {
  const auto equation = std::ranges::find(analysis.equations, line, &Equation::line);
  return equation == analysis.equations.end()
             ? ""
             : concat(formula(equation->open), " = ", equation->periods);
}

std::string in_words(Style style) {
  return concat('(', style.round, ", ", style.curly, ", ", style.square, ')');
}

Window model_window(const Instance& programs, const Analysis& analysis) {
  return window_around(analysis.equations.empty() ? 0 : analysis.equations[0].line,
                       programs.model.size());
}

Window answer_window(const Solution& solution) {
  const auto& answers = solution.indentations;
  const auto open = std::ranges::find_if(answers, [](const auto& answer) { return !answer; });
  return window_around(open == answers.end() ? 0 : open - answers.begin(), answers.size());
}

std::string extent_in_words(Window window, std::size_t lines) {
  return window.end - window.first == lines
             ? ""
             : concat(" (lines ", window.first + 1, " to ", window.end, " of ", lines, ')');
}

}  // namespace quod::stylish
