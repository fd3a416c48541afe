#include "cli/testing/counterexample.hpp"

#include "platform/files.hpp"
#include "tester/campaign/excerpt.hpp"

namespace quod::cli {

std::vector<Excerpt> excerpts_of(const tester::Problem& problem, const tester::Trial& trial) {
  constexpr std::size_t input_lines = 60;
  constexpr std::size_t output_lines = 20;
  constexpr std::size_t error_lines = 12;
  std::vector<Excerpt> excerpts{
      {"Input", tester::first_lines(problem.join(trial.test.file), input_lines)}};
  if (trial.transcript) {
    excerpts.push_back({"Exchange (< from the interactor, > from the solution)",
                        tester::last_lines(*trial.transcript, input_lines)});
  } else {
    const std::string& answer = *trial.test.answer;
    const std::size_t token = trial.wrong_token
                                  ? *trial.wrong_token
                                  : tester::first_different_token(answer, trial.run.output);
    if (!answer.empty() || trial.wrong_token) {
      excerpts.push_back({"Right output", tester::lines_around_token(answer, token, output_lines)});
    }
    excerpts.push_back(
        {"Your output", tester::lines_around_token(trial.run.output, token, output_lines)});
  }
  if (trial.verdict != tester::RunVerdict::wrong_answer && !trial.run.error_tail.empty()) {
    excerpts.push_back(
        {"End of standard error", tester::last_lines(trial.run.error_tail, error_lines)});
  }
  for (Excerpt& excerpt : excerpts) {
    excerpt.text = excerpt.text.empty() ? "[nothing]\n" : excerpt.text;
  }
  return excerpts;
}

std::string as_sections(std::span<const Excerpt> excerpts) {
  std::string text;
  for (const auto& [heading, lines] : excerpts) {
    append(text, '\n', heading, ":\n", lines);
  }
  return text;
}

std::string describe_counterexample(const tester::Problem& problem, const tester::Trial& trial) {
  const tester::TestFile& file = trial.test.file;
  std::string text = concat("\nVerdict: ", name_of(trial.verdict), ": ", trial.detail, ".\n");
  if (file.size() > 1) {
    append(text, "It takes ", file.size(),
           " datasets to show. Look for state that one leaves for the next.\n");
  }
  text += as_sections(excerpts_of(problem, trial));
  // Shrinking has removed the datasets after the one that goes wrong.
  if (const std::string why = problem.explain(file.back(), wants_colour(Stream::output));
      !why.empty()) {
    append(text, file.size() > 1 ? concat("\nWhy, for dataset ", file.size(), ":\n") : "\nWhy:\n",
           why);
  }
  return text;
}

void require_free_folder(const std::string& folder, bool forced) {
  if (!forced && holds_something(folder)) {
    throw UsageError{
        concat(printable(folder), " already holds something; --force writes there anyway")};
  }
}

void save_counterexample(const std::string& folder, const tester::Problem& problem,
                         const tester::Trial& trial) {
  make_folder(folder);
  write_whole_file(folder + "/input.txt", problem.join(trial.test.file));
  write_whole_file(folder + "/expected.txt", trial.test.is_unjudged
                                                 ? "[not known: the reference is too slow]\n"
                                                 : *trial.test.answer);
  write_whole_file(folder + "/actual.txt", trial.transcript.value_or(trial.run.output));
}

std::string keep_counterexample(const tester::Parts& parts, const tester::Test& test) {
  if (test.is_unjudged) {
    return "It is not kept as a test, since the reference gave no answer.\n";
  }
  for (const tester::TestSource& known : parts.tests) {
    if (!known.generator && known.stored_input() == test.file.front()) {
      return concat("The test ", printable(known.name), " has that input already.\n");
    }
  }
  const tester::KeptTests& place = parts.kept;
  make_folder(place.folder / ".");
  for (int number = 1;; ++number) {
    const std::string stem = place.folder / concat(place.prefix, number);
    if (!holds_something(stem + ".in") && !holds_something(stem + ".ans") &&
        !holds_something(stem + ".out")) {
      write_whole_file(stem + place.answer_extension, *test.answer);
      write_whole_file(stem + ".in", test.file.front());
      return concat("Kept as the test ", printable(stem), ".in, with its answer.\n");
    }
  }
}

}  // namespace quod::cli
