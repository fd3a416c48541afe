// Edits work on a program's text without its indentation, which is put back afterwards.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "generated/stylish_tool.hpp"
#include "problems/stylish/rules.hpp"

namespace quod::stylish {
namespace {

/// In the order of the brackets.
constexpr std::array style_steps{&Style::round, &Style::curly, &Style::square};
constexpr Style flush_left{.round = 0, .curly = 0, .square = 0};

std::string_view without_indentation(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of('.'), line.size()));
}

/// The lines with a line break between each two.
std::string bare_text(const Program& program) {
  std::string text;
  for (const std::string& line : program) {
    text += without_indentation(line);
    text += '\n';
  }
  text.pop_back();
  return text;
}

int indentation_change(std::string_view line, Style style) {
  int change = 0;
  for (std::size_t kind = 0; kind < style_steps.size(); ++kind) {
    const auto opened = std::ranges::count(line, opening_brackets[kind]) -
                        std::ranges::count(line, closing_brackets[kind]);
    change += static_cast<int>(opened) * style.*style_steps[kind];
  }
  return change;
}

/// The text must be properly nested. A line that would be empty gets a letter.
Program laid_out(std::string_view text, Style style) {
  Program program;
  int indentation = 0;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    const std::string_view line = without_indentation(text.substr(start, end - start));
    program.emplace_back(static_cast<std::size_t>(indentation), '.');
    program.back() += indentation == 0 && line.empty() ? "a" : line;
    indentation += indentation_change(line, style);
    start = end + 1;
  }
  return program;
}

/// Removes a run of characters, and the partner of each bracket in it.
std::string without_run(std::string_view text, std::size_t first, std::size_t length) {
  std::vector<bool> goes(text.size());
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < text.size(); ++index) {
    goes[index] = index >= first && index < first + length;
    if (opening_brackets.find(text[index]) != std::string_view::npos) {
      open.push_back(index);
    } else if (closing_brackets.find(text[index]) != std::string_view::npos) {
      const bool pair_goes = goes[index] || goes[open.back()];
      goes[index] = goes[open.back()] = pair_goes;
      open.pop_back();
    }
  }
  std::string rest;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (!goes[index]) {
      rest += text[index];
    }
  }
  return rest;
}

void shorten(Reducer<Instance>& reducer, Program Instance::* program, Style style) {
  reducer.attempt([&](Instance& programs) {
    std::string text = bare_text(programs.*program);
    std::erase_if(text, [](char character) { return is_letter(character) || character == '.'; });
    programs.*program = laid_out(text, style);
  });
  reducer.edit_runs([&](const Instance& programs) { return bare_text(programs.*program).size(); },
                    [&](Instance& programs, std::size_t first, std::size_t length) {
                      programs.*program =
                          laid_out(without_run(bare_text(programs.*program), first, length), style);
                    });
}

Style fitting_style(const Instance& programs) {
  return solve_with_witness(programs).witness.value_or(Witness{}).style;
}

void narrow_steps(Reducer<Instance>& reducer) {
  const auto restyle = [](Instance& programs, Style style) {
    programs.model = laid_out(bare_text(programs.model), style);
  };
  reducer.approach(widest_step + 1, 1, [&](Instance& programs, std::int64_t width) {
    const auto step = static_cast<std::int32_t>(width);
    restyle(programs, {.round = step, .curly = step, .square = step});
  });
  for (const auto step : style_steps) {
    Style style = fitting_style(reducer.best());
    reducer.approach(style.*step, 1, [&](Instance& programs, std::int64_t width) {
      style.*step = static_cast<std::int32_t>(width);
      restyle(programs, style);
    });
  }
}

/// Writes one kind of bracket as another in both programs.
void merge_kinds(Instance& programs, std::size_t from, std::size_t into, Style style) {
  const auto rewritten = [&](const Program& program) {
    std::string text = bare_text(program);
    std::ranges::replace(text, opening_brackets[from], opening_brackets[into]);
    std::ranges::replace(text, closing_brackets[from], closing_brackets[into]);
    return text;
  };
  programs.model = laid_out(rewritten(programs.model), style);
  programs.unindented = laid_out(rewritten(programs.unindented), flush_left);
}

}  // namespace

void shrink(Reducer<Instance>& reducer) {
  shorten(reducer, &Instance::unindented, flush_left);
  shorten(reducer, &Instance::model, fitting_style(reducer.best()));
  narrow_steps(reducer);
  const Style style = fitting_style(reducer.best());
  for (std::size_t from = 1; from < style_steps.size(); ++from) {
    for (std::size_t into = 0; into < from; ++into) {
      reducer.attempt([&](Instance& programs) { merge_kinds(programs, from, into, style); });
    }
  }
}

}  // namespace quod::stylish
