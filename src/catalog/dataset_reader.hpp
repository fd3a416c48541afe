#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "catalog/decoded_source.hpp"
#include "core/contract/entry.hpp"

namespace quod {

/// Where a file has a dataset.
struct Extent {
  Place start;
  std::uint64_t last_line = 0;
};

struct PlacedDataset {
  std::unique_ptr<Dataset> dataset;
  std::uint64_t number = 0;  // Counted from 1.

  explicit operator bool() const { return dataset != nullptr; }
  const Dataset* operator->() const { return dataset.get(); }
};

/// Streams the datasets of one input. Under strict rules it checks their guarantees too.
class DatasetReader {
 public:
  DatasetReader(const Entry& entry, ByteSource& source, Rules rules, Scanner::Warn warn = {});

  /// For the datasets that are read from now on.
  void set_options(Options options) { options_ = std::move(options); }

  /// Empty after the last one. Throws InputError.
  PlacedDataset next();

  /// The dataset with that number. Throws UsageError if the input ends before it.
  PlacedDataset skip_to(std::uint64_t number);

  /// Whether `next` would have to wait for a writer.
  bool would_wait() { return scanner_.would_wait(); }

  /// Of the dataset that was read last. It takes a count of the lines, so ask only if it is needed.
  Extent extent() { return {.start = frame_.start(), .last_line = scanner_.place().line}; }

  /// Throws the InputError for a dataset that was read well but turned out to be invalid. Without
  /// an extent, it must be the one that was read last.
  [[noreturn]] void blame(const PlacedDataset& placed, const InvalidInstance& fault,
                          std::optional<Extent> where = {});

 private:
  PlacedDataset read_next();

  const Entry* entry_;
  DecodedSource decoded_;  // Strict rules read the bytes themselves.
  Scanner scanner_;
  FrameReader frame_;
  Options options_;
  bool ended_ = false;
};

/// Reads the whole source under strict rules and returns its number of datasets.
/// Throws InputError at the first fault.
std::uint64_t validate(const Entry& entry, ByteSource& source);

/// The judge's output for a whole input.
std::string answer_all(const Entry& entry, std::string_view input, const Budget& budget = {},
                       const Options& options = {});

}  // namespace quod
