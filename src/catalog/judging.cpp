#include "catalog/judging.hpp"

#include <algorithm>
#include <optional>

#include "catalog/dataset_reader.hpp"
#include "core/input/compare.hpp"

namespace quod {
namespace {

Mismatch judge_by_solving(const Dataset& dataset, Scanner& output, const Budget& budget) {
  std::string solved;
  dataset.answer(budget, solved);
  TextSource source{solved, "<answer>"};
  Scanner right{source, Rules::tolerant};
  return dataset.judge(output, right);
}

// Answers have words too, but one in small letters, like `unique`, stands alone on its line.
bool is_answer_heading(std::string_view line) {
  const auto is_small = [](char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte & 0x80) != 0;
  };
  line = line.substr(0, line.find_last_not_of(" \t") + 1);
  const bool is_one_word = std::ranges::all_of(line, is_letter);
  return !is_one_word && is_heading(line) && std::ranges::any_of(line, is_small);
}

/// Passes over what was copied from a page along with the answers. An output gets no such favour,
/// since a judge would give it none.
void skip_copied_lines(Scanner& answers) {
  for (int count = 0; count < most_heading_lines && !answers.at_end(); ++count) {
    const std::string line{answers.peek_line(longest_heading)};
    if (!is_fence(line) && !is_answer_heading(line)) {
      return;
    }
    answers.warn_at(answers.next_place(), concat("skipped the line ", in_quotes(line)));
    answers.skip_line();
  }
}

}  // namespace

Mismatch judge_output(const Entry& entry, ByteSource& input, ByteSource& output, ByteSource* answer,
                      const Budget& budget, const Scanner::Warn& warn, const Options& options) {
  DatasetReader reader{entry, input, Rules::tolerant, warn};
  reader.set_options(options);
  Scanner found{output, Rules::tolerant};
  std::optional<Scanner> right;
  if (answer != nullptr) {
    right.emplace(*answer, Rules::tolerant, warn);
    skip_copied_lines(*right);
  }
  while (const PlacedDataset placed = reader.next()) {
    try {
      const Mismatch mismatch =
          right ? placed->judge(found, *right) : judge_by_solving(*placed.dataset, found, budget);
      if (mismatch) {
        return concat("dataset ", placed.number, ": ", *mismatch);
      }
    } catch (const InvalidInstance& fault) {
      reader.blame(placed, fault);
    }
  }
  if (right) {
    skip_copied_lines(*right);
  }
  if (right && !right->at_end()) {
    right->word("");
    right->fail_expecting("the end of the answers");
  }
  if (const std::string_view extra = next_output_token(found); !extra.empty()) {
    return concat("after the last dataset: ", expected_but_found("the end of the output", extra));
  }
  return std::nullopt;
}

}  // namespace quod
