#include "catalog/judging.hpp"

#include <optional>

#include "catalog/dataset_reader.hpp"
#include "core/compare.hpp"

namespace quod {
namespace {

Mismatch judge_by_solving(const Dataset& dataset, Scanner& output, const Budget& budget) {
  std::string solved;
  dataset.answer(budget, solved);
  TextSource source{solved, "<answer>"};
  Scanner right{source, Rules::tolerant};
  return dataset.judge(output, right);
}

}  // namespace

Mismatch judge_output(const Entry& entry, ByteSource& input, ByteSource& output, ByteSource* answer,
                      const Budget& budget, const Scanner::Warn& warn, const Options& options) {
  DatasetReader reader{entry, input, Rules::tolerant, warn};
  reader.set_options(options);
  Scanner found{output, Rules::tolerant};
  std::optional<Scanner> right;
  if (answer != nullptr) {
    right.emplace(*answer, Rules::tolerant);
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
