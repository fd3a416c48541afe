#include "catalog/dataset_reader.hpp"

#include <algorithm>
#include <utility>

namespace quod {

DatasetReader::DatasetReader(const Entry& entry, ByteSource& source, Rules rules,
                             Scanner::Warn warn)
    : entry_{&entry},
      decoded_{source},
      scanner_{rules == Rules::strict ? source : decoded_, rules, std::move(warn)},
      frame_{scanner_, entry.framing()} {}

PlacedDataset DatasetReader::next() {
  try {
    return read_next();
  } catch (const InputError& fault) {
    throw frame_.blamed(fault);
  }
}

PlacedDataset DatasetReader::read_next() {
  const OtherFormat* other = frame_.number() == 0 ? entry_->other_format() : nullptr;
  if (other != nullptr && !ended_ && !scanner_.strict() && other->recognises(decoded_.start())) {
    decoded_.stop_folding();
    frame_ = {scanner_, {.kind = Framing::Kind::whole}};
    frame_.begin_dataset();
    return {.dataset = other->read(scanner_, options_), .number = 1};
  }
  ended_ = ended_ || !frame_.begin_dataset();
  if (ended_) {
    return {};
  }
  PlacedDataset placed{.dataset = entry_->read(scanner_, options_), .number = frame_.number()};
  frame_.end_dataset();
  if (scanner_.strict()) {
    try {
      placed->check_guarantees();
    } catch (const InvalidInstance& fault) {
      blame(placed, fault);
    }
  }
  return placed;
}

PlacedDataset DatasetReader::skip_to(std::uint64_t number) {
  while (PlacedDataset placed = next()) {
    if (placed.number == number) {
      return placed;
    }
  }
  throw UsageError{concat("there is no dataset ", number, ": the input has only ",
                          counted(frame_.number(), "dataset"))};
}

void DatasetReader::blame(const PlacedDataset& placed, const InvalidInstance& fault,
                          std::optional<Extent> where) {
  auto [place, last_line] = where ? *where : extent();
  if (const auto* blamed = dynamic_cast<const InvalidLine*>(&fault);
      blamed != nullptr && blamed->line() > 0) {
    // The line can be named only if the file breaks its lines where the format does.
    std::string written;
    placed->write(written);
    if (std::cmp_equal(std::ranges::count(written, '\n'), last_line - place.line + 1)) {
      place = scanner_.line_after(place, blamed->line());
    }
  }
  const std::string which =
      entry_->framing().holds_many() ? concat("dataset ", placed.number, ": ") : "";
  scanner_.fail_at(place, which + fault.what());
}

std::uint64_t validate(const Entry& entry, ByteSource& source) {
  DatasetReader reader{entry, source, Rules::strict};
  std::uint64_t count = 0;
  while (reader.next()) {
    ++count;
  }
  return count;
}

std::string answer_all(const Entry& entry, std::string_view input, const Budget& budget,
                       const Options& options) {
  TextSource source{input};
  DatasetReader reader{entry, source, Rules::tolerant};
  reader.set_options(options);
  std::string output;
  while (const PlacedDataset placed = reader.next()) {
    try {
      placed->answer(budget, output);
    } catch (const InvalidInstance& fault) {
      reader.blame(placed, fault);
    }
  }
  return output;
}

}  // namespace quod
