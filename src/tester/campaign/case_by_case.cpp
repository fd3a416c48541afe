#include "tester/campaign/case_by_case.hpp"

#include "core/text/text.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::tester {

std::string CaseByCase::answer(const Test& test) const {
  const std::vector<std::string> cases = source_->split(test);
  if (cases.empty()) {
    throw FailedAssertion{"its cases cannot stand alone"};
  }
  std::string outputs;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const Trial trial = referee_->try_test({.file = {cases[index]},
                                            .origin = test.origin,
                                            .arguments = test.arguments,
                                            .is_unjudged = true});
    if (trial.failed()) {
      throw FailedAssertion{"it fails on a case alone"};
    }
    std::string output = trial.run.output;
    // Alone, each is "Case #1".
    if (const auto label = format::find(
            output,
            R"(^\s*(?i:(?:test ?)?case|test|scenario|data ?set|set|problem|instance|) ?#1\b|^\s*(?i:(?:test ?)?case|test|scenario|data ?set|set|problem|instance) 1\b)")) {
      output.replace(label->end - 1, 1, concat(index + 1));
    }
    append(outputs, output, output.ends_with('\n') ? "" : "\n");
  }
  return outputs;
}

bool CaseByCase::agrees_with_samples() const {
  const Problem& problem = referee_->problem();
  for (std::uint64_t number = 1; number <= problem.suite.judge_tests; ++number) {
    const Test sample = problem.inputs->suite_test(number);
    try {
      if (source_->split(sample).size() > 1 && problem.checker->judge(sample, answer(sample))) {
        return false;
      }
    } catch (const FailedAssertion&) {
      return false;
    }
  }
  return true;
}

}  // namespace quod::tester
