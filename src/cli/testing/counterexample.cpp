#include "cli/testing/counterexample.hpp"

#include "platform/files.hpp"
#include "tester/campaign/case_by_case.hpp"
#include "tester/campaign/doubts.hpp"
#include "tester/campaign/excerpt.hpp"

namespace quod::cli {

std::string as_sections(std::span<const tester::Excerpt> excerpts) {
  std::string text;
  for (const auto& [heading, lines] : excerpts) {
    append(text, '\n', heading, ":\n", lines);
  }
  return text;
}

std::string describe_counterexample(const tester::Problem& problem, const tester::Trial& trial) {
  const tester::TestFile& file = trial.test.file;
  std::string text = concat("\nVerdict: ", trial.doubts.any() ? "unconfirmed " : "",
                            name_of(trial.verdict), ": ", trial.detail, ".\n");
  if (file.size() > 1) {
    append(text, "It takes ", file.size(),
           " datasets to show. Look for state that one leaves for the next.\n");
  }
  text += as_sections(excerpts_of(problem, trial));
  // Shrinking has removed the datasets after the one that goes wrong.
  if (const std::string why = problem.oracle->explain(file.back(), wants_colour(Stream::output));
      !why.empty()) {
    append(text, file.size() > 1 ? concat("\nWhy, for dataset ", file.size(), ":\n") : "\nWhy:\n",
           why);
  }
  return text + describe_doubts(problem, trial);
}

std::string describe_failing_case(const tester::Referee& referee, const tester::Trial& trial) {
  constexpr std::size_t lines = 20;
  const std::optional<tester::FailingCase> found = failing_case(referee, trial);
  if (!found) {
    return "";
  }
  return concat("\nIt first fails in case ", found->number, " of ", found->cases,
                found->is_right_alone
                    ? ", which it gets right alone. Look for what an earlier case leaves behind"
                    : "",
                ". As an input of its own:\n", tester::first_lines(found->input, lines));
}

std::filesystem::path cached_input(tester::Cache& cache, const tester::Problem& problem,
                                   const tester::Trial& trial) {
  const std::string input = problem.validator->join(trial.test.file);
  const std::string name = concat(trial.doubts.input_may_be_invalid ? unconfirmed_input : "input-",
                                  tester::hash_of(input).substr(0, 8), ".txt");
  cache.store_file(name, input);
  return cache.find_file(name);
}

std::string debugger_line(const tester::Solution& solution, const tester::Trial& trial,
                          const std::filesystem::path& input) {
  if (!solution.debugger_line || trial.transcript || input.empty()) {
    return "";
  }
  return printable(solution.debugger_line(input));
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
  write_whole_file(folder + "/input.txt", problem.validator->join(trial.test.file));
  write_whole_file(folder + "/expected.txt", trial.test.is_unjudged
                                                 ? "[not known: the reference is too slow]\n"
                                                 : *trial.test.answer);
  write_whole_file(folder + "/actual.txt", trial.transcript.value_or(trial.run.output));
  write_whole_file(folder + "/stderr.txt", trial.run.error_tail);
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
