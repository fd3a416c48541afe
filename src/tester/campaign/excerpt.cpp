#include "tester/campaign/excerpt.hpp"

#include <algorithm>
#include <span>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "core/text/utf8.hpp"
#include "tester/campaign/referee.hpp"

namespace quod::tester {
namespace {

std::string shown_lines(std::span<const std::string_view> lines) {
  constexpr std::size_t longest = 240;
  std::string text;
  for (const std::string_view line : lines) {
    append(text, printable(whole_characters(line.substr(0, longest))),
           line.size() > longest
               ? concat(" [and ", counted(line.size() - longest, "more byte"), ']')
               : "",
           '\n');
  }
  return text;
}

}  // namespace

std::string first_lines(std::string_view text, std::size_t count) {
  const std::vector<std::string_view> lines = lines_of(text);
  count = std::min(count, lines.size());
  return shown_lines(std::span{lines}.first(count)) +
         (count < lines.size() ? concat("[and ", counted(lines.size() - count, "more line"), "]\n")
                               : "");
}

std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (const auto* start = text.begin();
       (start = std::find_if_not(start, text.end(), is_blank)) != text.end();) {
    start = tokens.emplace_back(start, std::find_if(start, text.end(), is_blank)).end();
  }
  return tokens;
}

std::size_t first_different_token(std::string_view left, std::string_view right) {
  const std::vector<std::string_view> tokens = tokens_of(left);
  const std::vector<std::string_view> others = tokens_of(right);
  return static_cast<std::size_t>(std::ranges::mismatch(tokens, others).in1 - tokens.begin());
}

std::string lines_around_token(std::string_view text, std::size_t token, std::size_t count) {
  const std::vector<std::string_view> tokens = tokens_of(text);
  const std::vector<std::string_view> lines = lines_of(text);
  const char* place = token < tokens.size() ? tokens[token].data() : text.data() + text.size();
  const auto line = static_cast<std::size_t>(std::count(text.data(), place, '\n'));
  if (line < count) {
    return first_lines(text, count);
  }
  const std::size_t first = line - (count / 2) - 1;
  return concat("[", counted(first, "line"), "]\n",
                first_lines({lines[first].data(), text.data() + text.size()}, count));
}

std::string last_lines(std::string_view text, std::size_t count) {
  const std::vector<std::string_view> lines = lines_of(text);
  count = std::min(count, lines.size());
  return (count < lines.size() ? "[...]\n" : "") + shown_lines(std::span{lines}.last(count));
}

std::vector<Excerpt> excerpts_of(const Problem& problem, const Trial& trial) {
  constexpr std::size_t input_lines = 60;
  constexpr std::size_t output_lines = 20;
  constexpr std::size_t error_lines = 12;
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
    excerpts.push_back({"Your output", lines_around_token(trial.run.output, token, output_lines)});
  }
  if (trial.verdict != RunVerdict::wrong_answer && !trial.run.error_tail.empty()) {
    excerpts.push_back({"End of standard error", last_lines(trial.run.error_tail, error_lines)});
  }
  for (Excerpt& excerpt : excerpts) {
    if (excerpt.text.empty()) {
      excerpt.text = "[nothing]\n";
    }
  }
  return excerpts;
}

}  // namespace quod::tester
