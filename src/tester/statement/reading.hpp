// From a statement or a format file to a format.
#pragma once

#include <string>
#include <vector>

#include "tester/infer/draft.hpp"
#include "tester/statement/document.hpp"

namespace quod::format {

struct Reading {
  Schema schema;
  /// The sentences that may restrict the input and are not enforced, and the bounds that were
  /// guessed.
  std::vector<std::string> not_understood{};
  std::vector<std::string> notes{};
};

/// A statement's reading fits the samples. A format file's is what the file says, whatever they
/// are. Throws FormatError, whose message is to follow the file's name and a colon.
[[nodiscard]] Reading reading_of(const Document& document, Examples samples);

}  // namespace quod::format
