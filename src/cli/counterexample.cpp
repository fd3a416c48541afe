#include "cli/counterexample.hpp"

#include "cli/test_session.hpp"
#include "core/input/faults.hpp"
#include "lab/excerpt.hpp"
#include "platform/files.hpp"

namespace quod::cli {
namespace {

std::string section(std::string_view heading, std::string_view text, std::size_t most_lines) {
  return concat('\n', heading, ":\n",
                text.empty() ? "[nothing]\n" : lab::first_lines(text, most_lines));
}

}  // namespace

std::string describe_counterexample(const lab::Problem& problem, const lab::Trial& trial) {
  constexpr std::size_t input_lines = 60;
  constexpr std::size_t output_lines = 20;
  std::string text = concat("\nVerdict: ", name_of(trial.verdict), ": ", trial.detail, ".\n");
  if (trial.file.size() > 1) {
    append(text, "It takes ", trial.file.size(),
           " datasets to show. Look for state that one leaves for the next.\n");
  }
  // Shrinking has removed the datasets after the one that goes wrong.
  append(
      text, section("Input", problem.join(trial.file), input_lines),
      section("Right output", trial.expected, output_lines),
      section("Your output", trial.run.output, output_lines),
      trial.verdict == lab::RunVerdict::wrong_answer ? "" : error_section(trial),
      trial.file.size() > 1 ? concat("\nWhy, for dataset ", trial.file.size(), ":\n") : "\nWhy:\n",
      problem.explain(trial.file.back(), wants_colour(Stream::output)));
  return text;
}

void require_free_folder(const std::string& folder, bool forced) {
  if (!forced && holds_something(folder)) {
    throw UsageError{
        concat(printable(folder), " already holds something; --force writes there anyway")};
  }
}

void save_counterexample(const std::string& folder, const lab::Problem& problem,
                         const lab::Trial& trial) {
  make_folder(folder);
  write_whole_file(folder + "/input.txt", problem.join(trial.file));
  write_whole_file(folder + "/expected.txt", trial.expected);
  write_whole_file(folder + "/actual.txt", trial.run.output);
}

}  // namespace quod::cli
