#include <algorithm>
#include <array>
#include <string>

#include "core/text/text.hpp"
#include "generated/stylish_tool.hpp"
#include "picture/explanation.hpp"
#include "problems/stylish/analysis.hpp"

namespace quod::stylish {
namespace {

std::string answer_in_words(const Solution& solution) {
  constexpr std::size_t most_listed = 16;
  const auto& answers = solution.indentations;
  if (answers.size() > most_listed) {
    const auto settled =
        std::ranges::count_if(answers, [](const auto& answer) { return answer.has_value(); });
    return concat("P settles ", settled, " of the ", answers.size(), " lines of Q.");
  }
  std::string text = "The indentation of Q is";
  for (const auto& answer : answers) {
    append(text, ' ', answer.value_or(-1));
  }
  return text + '.';
}

std::string what_model_shows(const Analysis& analysis) {
  std::string text =
      "Let R, C and S, each from 1 to 20, be the widths of a round, a curly and a square bracket. ";
  if (analysis.equations.empty()) {
    return text + "P leaves no bracket open at a line's end, so all 8000 styles fit it.";
  }
  for (const Equation& equation : analysis.equations) {
    append(text, "Line ", equation.line + 1, " of P shows that ",
           equation_at(analysis, equation.line), ". ");
  }
  constexpr std::size_t most_listed = 6;
  const std::size_t count = analysis.styles.size();
  append(text, "That leaves ", counted(count, "style"), " (R, C, S) of the 8000: ");
  for (std::size_t index = 0; index < std::min(count, most_listed); ++index) {
    append(text, index > 0 ? ", " : "", in_words(analysis.styles[index]));
  }
  return text + (count > most_listed ? concat(" and ", count - most_listed, " more.") : ".");
}

/// About the settled line that mixes the most kinds of bracket.
std::string why_settled(const Analysis& analysis, const Solution& solution) {
  std::string text = "A line with no bracket open above it, like line 1 of Q, gets 0 in any style.";
  std::ptrdiff_t most_kinds = 0;
  for (std::size_t line = 0; line < analysis.open.size(); ++line) {
    const PerBracket open = analysis.open[line];
    const auto kinds =
        std::ranges::count(std::array{open.round > 0, open.curly > 0, open.square > 0}, true);
    if (const auto& answer = solution.indentations[line]; answer && kinds > most_kinds) {
      most_kinds = kinds;
      text = concat("Line ", line + 1, " of Q is indented by ", formula(open), ", which is ",
                    *answer, " in every style that fits.");
    }
  }
  return text;
}

std::string why_undetermined(const Analysis& analysis, const Witness& witness, std::size_t line) {
  const PerBracket open = analysis.open[line];
  const Style rival = rival_on(witness, open);
  return concat("Line ", line + 1, " of Q is indented by ", formula(open), ", which is ",
                indentation_under(witness.style, open), " in style ", in_words(witness.style),
                " but ", indentation_under(rival, open), " in style ", in_words(rival),
                ". Both fit P, so its answer is -1.");
}

void text_line(TextPicture& picture, std::size_t line, const std::string& margin,
               std::string_view text, const std::string& note, Ink ink) {
  constexpr std::size_t text_column = 11;
  constexpr std::size_t note_column = 66;
  const std::size_t row = picture.row(concat(line + 1), Ink::muted).rows().size() - 1;
  picture.add(std::string(text_column - picture.rows()[row].size(), ' ')).add(margin, ink);
  picture.add(abridged(text, note_column - text_column - margin.size() - 2));
  if (!note.empty()) {
    picture.put(row, note_column, abridged(note, 48), ink);
  }
}

std::string margin_of(std::size_t periods) {
  constexpr std::size_t most_periods = 24;
  return periods <= most_periods ? std::string(periods, '.')
                                 : concat("........<", periods, ">........");
}

TextPicture text_picture_of(const Instance& programs, const Solution& solution,
                            const Analysis& analysis) {
  TextPicture picture;
  const Window given = model_window(programs, analysis);
  picture.row("P" + extent_in_words(given, programs.model.size()));
  for (std::size_t line = given.first; line < given.end; ++line) {
    const std::string_view text = programs.model[line];
    const std::size_t periods = leading_periods(programs.model[line]);
    text_line(picture, line, margin_of(periods), text.substr(periods), equation_at(analysis, line),
              Ink::good);
  }
  const Window asked = answer_window(solution);
  picture.row().row("Q" + extent_in_words(asked, programs.unindented.size()));
  for (std::size_t line = asked.first; line < asked.end; ++line) {
    const auto& answer = solution.indentations[line];
    const std::string sum = formula(analysis.open[line]);
    const std::string note = answer == 0 ? sum : concat(sum, " = ", answer ? concat(*answer) : "?");
    text_line(picture, line, answer ? margin_of(*answer) : "??? ", programs.unindented[line], note,
              answer ? Ink::answer : Ink::alert);
  }
  picture.row().row(". indentation   <n> n periods in all   ??? undetermined", Ink::muted);
  return picture;
}

}  // namespace

Explanation explain(const Instance& programs, const Solution& solution) {
  const Analysis analysis = analyse(programs);
  Explanation explanation{.answer = answer_in_words(solution),
                          .reasons = {what_model_shows(analysis), why_settled(analysis, solution)},
                          .picture = text_picture_of(programs, solution, analysis)};
  for (std::size_t line = 0; line < analysis.open.size(); ++line) {
    if (!solution.indentations[line]) {
      explanation.reasons.push_back(why_undetermined(analysis, *solution.witness, line));
      break;
    }
  }
  return explanation;
}

}  // namespace quod::stylish
