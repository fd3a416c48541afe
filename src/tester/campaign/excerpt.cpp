#include "tester/campaign/excerpt.hpp"

#include <algorithm>
#include <span>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "core/text/tokens.hpp"
#include "core/text/utf8.hpp"
#include "tester/campaign/referee.hpp"
#include "tester/toolchain/sanitizers.hpp"

namespace quod::tester {
namespace {

/// `first` is the index of the first of them in the whole text.
std::string shown_lines(std::span<const std::string_view> lines, const LineMarks& marks = {},
                        std::size_t first = 0) {
  constexpr std::size_t longest = 240;
  std::string text;
  for (const std::string_view line : lines) {
    append(text, printable(whole_characters(line.substr(0, longest))),
           line.size() > longest
               ? concat(" [and ", counted(line.size() - longest, "more byte"), ']')
               : "",
           marks.contains(first) ? marks.at(first) : "", '\n');
    ++first;
  }
  return text;
}

std::string count_of_rest(std::size_t lines) {
  return lines > 0 ? concat("[and ", counted(lines, "more line"), "]\n") : "";
}

std::size_t line_of_token(std::string_view text, std::size_t token) {
  Tokens tokens{text};
  for (std::size_t passed = 0; passed < token; ++passed) {
    tokens.next();
  }
  return static_cast<std::size_t>(std::count(text.begin(), tokens.next().begin(), '\n'));
}

/// Where the outputs have different numbers of lines, only the first difference is sure.
LineMarks marks_of(const Problem& problem, const Trial& trial) {
  const std::vector<std::string_view> right = lines_of(*trial.test.answer);
  const std::vector<std::string_view> own = lines_of(trial.run.output);
  if (own.size() != right.size()) {
    return {{line_of_token(trial.run.output, *trial.wrong_token), "    <- the first difference"}};
  }
  LineMarks marks;
  Test line = trial.test;
  for (std::size_t index = 0; own.size() > 1 && index < own.size(); ++index) {
    line.answer = right[index];
    if (problem.checker->judge(line, own[index]).difference) {
      constexpr std::size_t longest = 40;
      marks[index] = right[index].size() <= longest
                         ? concat("    <- expected ", printable(right[index]))
                         : "    <- differs";
    }
  }
  return marks;
}

}  // namespace

std::string first_lines(std::string_view text, std::size_t count) {
  const std::vector<std::string_view> lines = lines_of(text);
  count = std::min(count, lines.size());
  return shown_lines(std::span{lines}.first(count)) + count_of_rest(lines.size() - count);
}

std::size_t first_different_token(std::string_view left, std::string_view right) {
  Tokens tokens{left};
  Tokens others{right};
  for (std::size_t index = 0;; ++index) {
    if (const std::string_view token = tokens.next(); token.empty() || token != others.next()) {
      return index;
    }
  }
}

std::string lines_around_token(std::string_view text, std::size_t token, std::size_t count,
                               const LineMarks& marks) {
  const std::vector<std::string_view> lines = lines_of(text);
  const std::size_t line = line_of_token(text, token);
  const std::size_t first = line < count ? 0 : line - (count / 2) - 1;
  count = std::min(count, lines.size() - first);
  return concat(first > 0 ? concat('[', counted(first, "line"), "]\n") : "",
                shown_lines(std::span{lines}.subspan(first, count), marks, first),
                count_of_rest(lines.size() - first - count));
}

std::string last_lines(std::string_view text, std::size_t count) {
  const std::vector<std::string_view> lines = lines_of(text);
  count = std::min(count, lines.size());
  return (count < lines.size() ? "[...]\n" : "") + shown_lines(std::span{lines}.last(count));
}

std::vector<Excerpt> excerpts_of(const Problem& problem, const Trial& trial) {
  constexpr std::size_t input_lines = 60;
  constexpr std::size_t output_lines = 20;
  constexpr std::size_t error_lines = 20;
  std::vector<Excerpt> excerpts{
      {"Input", first_lines(problem.validator->join(trial.test.file), input_lines)}};
  if (trial.transcript) {
    excerpts.push_back({"Exchange (< from the interactor, > from the solution)",
                        last_lines(*trial.transcript, input_lines)});
  } else {
    const std::string& answer = *trial.test.answer;
    const std::size_t token =
        trial.wrong_token ? *trial.wrong_token : first_different_token(answer, trial.run.output);
    if (!answer.empty() || trial.wrong_token) {
      excerpts.push_back({"Right output", lines_around_token(answer, token, output_lines)});
    }
    const bool is_marked = trial.wrong_token && trial.test.is_sample;
    excerpts.push_back(
        {"Your output", lines_around_token(trial.run.output, token, output_lines,
                                           is_marked ? marks_of(problem, trial) : LineMarks{})});
  }
  if (const std::string_view errors = before_sanitizer_report(trial.run.error_tail);
      !errors.empty()) {
    excerpts.push_back({"End of standard error", last_lines(errors, error_lines)});
  }
  for (Excerpt& excerpt : excerpts) {
    if (excerpt.text.empty()) {
      excerpt.text = "[nothing]\n";
    }
  }
  return excerpts;
}

}  // namespace quod::tester
