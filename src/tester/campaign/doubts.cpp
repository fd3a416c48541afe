#include "tester/campaign/doubts.hpp"

#include <algorithm>

#include "core/text/text.hpp"

namespace quod::tester {

namespace {

constexpr std::string_view how_to_write_a_checker =
    R"(A checker is needed. Save one as checker.py beside the solution, or give --checker FILE:
  import sys
  given, output, answer = (open(path).read().split() for path in sys.argv[1:4])
  assert len(output) == len(answer)  # Replace this with all that a right output must meet.
)";

std::string describe_input_doubt(const Problem& problem, Origin origin) {
  constexpr std::size_t most_shown = 2;
  const std::vector<std::string> sentences = problem.inputs->not_understood();
  if (origin == Origin::guess || sentences.empty()) {
    return "\nThe input may not be valid, since the format was guessed. Check it against the "
           "statement.\nWith --statement FILE or --validator PROGRAM, quod can confirm a "
           "failure.\n";
  }
  std::string text =
      "\nThe input may break a rule that quod could not enforce. Check it against:\n";
  for (std::size_t index = 0; index < std::min(sentences.size(), most_shown); ++index) {
    append(text, "  ", printable(sentences[index]), '\n');
  }
  if (sentences.size() > most_shown) {
    append(text, "  [and ", sentences.size() - most_shown, " more, which `quod show` lists]\n");
  }
  return text +
         "If it breaks one, assert that rule in the reference: such inputs are then skipped.\n";
}

}  // namespace

std::string describe_doubts(const Problem& problem, const Trial& trial) {
  std::string text;
  if (trial.doubts.input_may_be_invalid) {
    text += describe_input_doubt(problem, trial.test.origin);
  }
  if (trial.doubts.output_may_be_right) {
    append(text, "\nBoth outputs may be right, since the statement says:\n  ",
           printable(problem.suite.several_answers), '\n', how_to_write_a_checker);
  }
  return text;
}

}  // namespace quod::tester
