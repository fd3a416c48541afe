#include "catalog/judging.hpp"

#include <algorithm>
#include <optional>

#include "catalog/dataset_reader.hpp"
#include "core/input/compare.hpp"

namespace quod {
namespace {

class ComputedAnswer final : public ByteSource {
 public:
  ComputedAnswer(const Dataset& dataset, const Budget& budget)
      : ByteSource{"<answer>"}, dataset_{&dataset}, budget_{&budget} {}

  std::size_t read(std::span<char> room) override {
    if (!source_) {
      dataset_->answer(*budget_, text_);
      source_.emplace(text_);
    }
    return source_->read(room);
  }

  [[nodiscard]] bool is_computed() const override { return true; }

 private:
  const Dataset* dataset_;
  const Budget* budget_;
  std::string text_;
  std::optional<TextSource> source_;
};

Mismatch judge_by_solving(const Entry& entry, const Dataset& dataset, Scanner& output,
                          const Budget& budget) {
  ComputedAnswer source{dataset, budget};
  Scanner right{source, Rules::tolerant};
  if (!entry.has_own_judge()) {
    right.at_end();  // Only solving finds some faults of an input, even one with no answer to give.
  }
  return dataset.judge(output, right);
}

// An answer in small letters, like `unique`, stands alone on its line. Other answers have none.
bool is_answer_line(std::string_view line) {
  const auto is_small = [](char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte & 0x80) != 0;
  };
  line = line.substr(0, line.find_last_not_of(" \t") + 1);
  return std::ranges::all_of(line, is_letter) || std::ranges::none_of(line, is_small);
}

}  // namespace

Mismatch judge_output(const Entry& entry, ByteSource& input, ByteSource& output, ByteSource* answer,
                      const Budget& budget, const Scanner::Warn& warn, const Options& options) {
  DatasetReader reader{entry, input, Rules::tolerant, warn};
  reader.set_options(options);
  Scanner found{output, Rules::tolerant};
  TextSource nothing{""};
  Scanner no_output{nothing, Rules::tolerant};
  DecodedSource decoded_answer{answer != nullptr ? *answer : nothing};
  Scanner right{decoded_answer, Rules::tolerant, warn};
  // Headings are skipped in an answer, but not in an output, where a judge would not skip them.
  skip_copied_lines(right, is_answer_line);

  // After a mismatch the rest of the answer is still read, since a fault there takes precedence.
  Mismatch first;
  while (const PlacedDataset placed =
             first && answer == nullptr ? PlacedDataset{} : reader.next()) {
    try {
      const Mismatch mismatch = answer != nullptr
                                    ? placed->judge(first ? no_output : found, right)
                                    : judge_by_solving(entry, *placed.dataset, found, budget);
      if (mismatch && !first) {
        first = concat("dataset ", placed.number, ": ", *mismatch);
      }
    } catch (const InvalidInstance& fault) {
      reader.blame(placed, fault);
    }
  }
  skip_copied_lines(right, is_answer_line);
  if (!right.at_end()) {
    right.word("");
    right.fail_expecting("the end of the answers");
  }
  if (first) {
    return first;
  }
  if (const std::string_view extra = next_output_token(found); !extra.empty()) {
    return concat("after the last dataset: ", expected_but_found("the end of the output", extra));
  }
  return std::nullopt;
}

}  // namespace quod
