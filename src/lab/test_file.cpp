#include "lab/test_file.hpp"

#include <utility>

#include "catalog/dataset_reader.hpp"

namespace quod {
namespace {

/// Throws InputError.
std::unique_ptr<Dataset> read_strictly(const Entry& entry, const std::string& text) {
  const std::string file = text_of(entry, {text});
  TextSource source{file};
  DatasetReader reader{entry, source, Rules::strict};
  PlacedDataset first = reader.next();
  return reader.next() ? nullptr : std::move(first.dataset);
}

}  // namespace

std::string text_of(const Entry& entry, const TestFile& file) {
  return concat(entry.framing().opening(file.size()), joined(file, ""), entry.framing().closing());
}

TestFile read_test_file(const Entry& entry, ByteSource& source, const Scanner::Warn& warn) {
  TestFile file;
  DatasetReader reader{entry, source, Rules::tolerant, warn};
  while (const PlacedDataset placed = reader.next()) {
    placed->write(file.emplace_back());
    try {
      read_strictly(entry, file.back());
    } catch (const InputError& fault) {
      reader.blame(placed,
                   InvalidInstance{concat("no judge would use this input: ", fault.cause())});
    }
  }
  return file;
}

std::unique_ptr<Dataset> valid_dataset(const Entry& entry, const std::string& text) {
  try {
    return read_strictly(entry, text);
  } catch (const InputError&) {
    return nullptr;
  }
}

}  // namespace quod
