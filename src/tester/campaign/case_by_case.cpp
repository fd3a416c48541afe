#include "tester/campaign/case_by_case.hpp"

#include <algorithm>

#include "core/text/text.hpp"
#include "core/text/tokens.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::tester {

namespace {

/// The output of each case, up to the first that fails.
std::vector<std::string> outputs_alone(const Referee& referee, const Test& test,
                                       const std::vector<std::string>& cases) {
  std::vector<std::string> outputs;
  for (const std::string& input : cases) {
    const Trial trial = referee.try_test(
        {.file = {input}, .origin = test.origin, .arguments = test.arguments, .is_unjudged = true});
    if (trial.failed() || trial.excused) {
      break;
    }
    std::string output = trial.run.output;
    // Alone, each is "Case #1".
    if (const auto label = format::find(
            output,
            R"(^\s*(?i:(?:test ?)?case|test|scenario|data ?set|set|problem|instance|) ?#1\b|^\s*(?i:(?:test ?)?case|test|scenario|data ?set|set|problem|instance) 1\b)")) {
      output.replace(label->end - 1, 1, concat(outputs.size() + 1));
    }
    outputs.push_back(output.ends_with('\n') ? output : output + '\n');
  }
  return outputs;
}

/// Whether the token with that index is the first of its line.
bool starts_a_line(std::string_view text, std::size_t token) {
  const std::vector<std::string_view> tokens = tokens_of(text);
  return token == 0 || token >= tokens.size() ||
         std::find(tokens[token - 1].end(), tokens[token].begin(), '\n') != tokens[token].begin();
}

}  // namespace

std::string CaseByCase::answer(const Test& test) const {
  const std::vector<std::string> cases = referee_->problem().inputs->cases_of(test);
  const std::vector<std::string> outputs = outputs_alone(*referee_, test, cases);
  if (cases.empty() || outputs.size() < cases.size()) {
    throw FailedAssertion{"its cases cannot stand alone"};
  }
  return joined(outputs, "");
}

bool CaseByCase::agrees_with_samples() const {
  const Problem& problem = referee_->problem();
  for (std::uint64_t number = 1; number <= problem.suite.judge_tests; ++number) {
    const Test sample = problem.inputs->suite_test(number);
    try {
      if (problem.inputs->cases_of(sample).size() > 1 &&
          problem.checker->judge(sample, answer(sample)).difference) {
        return false;
      }
    } catch (const FailedAssertion&) {
      return false;
    }
  }
  return true;
}

std::optional<FailingCase> failing_case(const Referee& referee, const Trial& trial) {
  constexpr std::size_t most_cases = 100;
  constexpr std::size_t most_bytes = 100'000;
  const Problem& problem = referee.problem();
  if (trial.test.file.front().size() > most_bytes ||
      (!trial.wrong_token && trial.verdict != RunVerdict::crash)) {
    return std::nullopt;
  }
  const std::vector<std::string> cases = problem.inputs->cases_of(trial.test);
  if (cases.size() < 2 || cases.size() > most_cases) {
    return std::nullopt;
  }
  const std::vector<std::string> outputs = outputs_alone(referee, trial.test, cases);
  if ((outputs.size() < cases.size()) != (trial.verdict == RunVerdict::crash)) {
    return std::nullopt;
  }
  if (trial.verdict == RunVerdict::crash) {
    return FailingCase{outputs.size() + 1, cases.size(), cases[outputs.size()]};
  }
  // What looks like cases may be none. Then the outputs alone add up to neither output.
  const std::string all = joined(outputs, "");
  const bool is_right_alone = !problem.checker->judge(trial.test, all).difference;
  if (!is_right_alone && tokens_of(all) != tokens_of(trial.run.output)) {
    return std::nullopt;
  }
  // If the solution has ended a line too soon, the fault is in the case of that line.
  const bool ends_too_soon = !starts_a_line(*trial.test.answer, *trial.wrong_token) &&
                             starts_a_line(all, *trial.wrong_token);
  const std::size_t wrong = *trial.wrong_token + (ends_too_soon ? 0 : 1);
  std::size_t index = 0;
  for (std::size_t tokens = tokens_of(outputs[0]).size();
       tokens < wrong && index + 1 < cases.size();) {
    tokens += tokens_of(outputs[++index]).size();
  }
  return FailingCase{index + 1, cases.size(), cases[index], is_right_alone};
}

}  // namespace quod::tester
