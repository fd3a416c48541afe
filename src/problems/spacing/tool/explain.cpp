#include <algorithm>
#include <numeric>
#include <span>

#include "core/text/text.hpp"
#include "generated/spacing_tool.hpp"
#include "picture/explanation.hpp"
#include "problems/spacing/tool/page.hpp"

namespace quod::spacing {
namespace {

std::string why_reachable(const Instance& text, const Solution& solution, const Page& page) {
  const std::string words = counted(text.word_lengths.size(), "word");
  if (page.lines() == 1) {
    return concat("One line of ", text.width, " columns holds the ", words,
                  ", and a last line is not stretched.");
  }
  const std::vector<SetWord> line = page.line(page.widest_line());
  const Columns spaces =
      std::accumulate(line.begin(), line.end(), 0,
                      [](Columns sum, const SetWord& word) { return sum + word.gap_after; });
  const WordIndex first = solution.witness->line_starts[page.widest_line()] + 1;
  return concat("The ", words, " are set on ", page.lines(), " lines of ", text.width,
                " columns. Line ", page.widest_line() + 1, " is among the loosest: words ", first,
                " to ", first + line.size() - 1, " leave ", counted(spaces, "space"), " for ",
                counted(line.size() - 1, "gap"), '.');
}

std::string why_least(const Instance& text, const Solution& solution) {
  if (solution.widest_gap == 1) {
    return "No gap can be narrower than 1.";
  }
  constexpr std::size_t most_listed = 12;
  std::vector<WordIndex> starts = solution.witness->tighter_starts;
  for (WordIndex& start : starts) {
    ++start;
  }
  const std::string which =
      starts.size() <= most_listed
          ? concat(starts.size() == 1 ? "word " : "words ", joined(starts, ", "))
          : concat(starts.size(), " words, the last of them word ", starts.back());
  return concat("With gaps of at most ", solution.widest_gap - 1, ", a line can start only at ",
                which, ". Words ", starts.back(), " to ", text.word_lengths.size(),
                " do not fit on one line, so such a layout never reaches the end.");
}

void text_to_scale(TextPicture& picture, std::span<const SetWord> line, const Instance& text,
                   Columns widest) {
  picture.add("|", Ink::muted);
  for (const SetWord& word : line) {
    const bool marked = word.gap_after == widest && widest > 1;
    picture.add(std::string(word.length, '#'));
    picture.add(std::string(word.gap_after, marked ? '^' : '.'), marked ? Ink::alert : Ink::muted);
  }
  picture.add(std::string(text.width - line.back().column - line.back().length, ' ') + '|',
              Ink::muted);
}

TextPicture text_picture_of(const Instance& text, const Solution& solution, const Page& page) {
  constexpr Columns widest_to_scale = 100;
  const bool to_scale = text.width <= widest_to_scale;
  const std::size_t most_lines = to_scale ? 24 : 7;
  const std::size_t first = page.window_start(most_lines);
  const std::size_t end = std::min(page.lines(), first + most_lines);
  TextPicture picture;
  for (std::size_t index = first; index < end; ++index) {
    const std::string number = concat(index + 1, ' ');
    picture.row(std::string(concat(end, ' ').size() - number.size(), ' ') + number, Ink::muted);
    const std::vector<SetWord> line = page.line(index);
    if (to_scale) {
      text_to_scale(picture, line, text, solution.widest_gap);
    } else {
      const bool widest = index == page.widest_line();
      picture.add(concat(' ', counted(line.size(), "word"), ", gaps up to ", line.front().gap_after,
                         widest ? "  <- widest" : ""),
                  widest ? Ink::alert : Ink::none);
    }
  }
  if (end - first < page.lines()) {
    picture.row(concat("(lines ", first + 1, " to ", end, " of ", page.lines(), ')'), Ink::muted);
  }
  if (to_scale) {
    picture.row().row(
        solution.widest_gap > 1 ? "# letter   . space   ^ a widest gap" : "# letter   . space",
        Ink::muted);
  }
  return picture;
}

}  // namespace

Explanation explain(const Instance& text, const Solution& solution) {
  const Page page{text, solution};
  return {
      .answer = concat("At best the widest gap is ", counted(solution.widest_gap, "space"), '.'),
      .reasons = {why_reachable(text, solution, page), why_least(text, solution)},
      .picture = text_picture_of(text, solution, page)};
}

}  // namespace quod::spacing
