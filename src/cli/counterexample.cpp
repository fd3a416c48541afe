#include "cli/counterexample.hpp"

#include "cli/testing_bench.hpp"
#include "lab/excerpt.hpp"
#include "picture/explanation.hpp"
#include "platform/files.hpp"

namespace quod::cli {
namespace {

std::string section(std::string_view heading, std::string_view text, std::size_t most_lines) {
  return concat('\n', heading, ":\n", text.empty() ? "[nothing]\n" : first_lines(text, most_lines));
}

}  // namespace

std::string describe_counterexample(const Entry& entry, const Trial& trial) {
  constexpr std::size_t input_lines = 60;
  constexpr std::size_t output_lines = 20;
  std::string text = concat("\nVerdict: ", name_of(trial.ruling), ": ", trial.detail, ".\n");
  if (trial.file.size() > 1) {
    append(text, "It takes ", trial.file.size(),
           " datasets to show. Look for state that one leaves for the next.\n");
  }
  // Shrinking has removed the datasets after the one that goes wrong.
  const std::unique_ptr<Dataset> last = valid_dataset(entry, trial.file.back());
  append(
      text, section("Input", text_of(entry, trial.file), input_lines),
      section("Right output", trial.expected, output_lines),
      section("Your output", trial.run.output, output_lines),
      trial.ruling == Ruling::wrong_answer ? "" : error_section(trial),
      trial.file.size() > 1 ? concat("\nWhy, for dataset ", trial.file.size(), ":\n") : "\nWhy:\n",
      render_text(last->solve_with_witness({})->explain(), wants_colour(Stream::output)));
  return text;
}

void require_free_folder(const std::string& folder, bool forced) {
  if (!forced && holds_something(folder)) {
    throw UsageError{
        concat(printable(folder), " already holds something; --force writes there anyway")};
  }
}

void save_counterexample(const std::string& folder, const Entry& entry, const Trial& trial) {
  make_folder(folder);
  write_whole_file(folder + "/input.txt", text_of(entry, trial.file));
  write_whole_file(folder + "/expected.txt", trial.expected);
  write_whole_file(folder + "/actual.txt", trial.run.output);
}

}  // namespace quod::cli
