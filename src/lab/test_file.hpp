#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/contract/entry.hpp"

namespace quod {

/// An input as the texts of its datasets, each in the judge's format.
using TestFile = std::vector<std::string>;

[[nodiscard]] std::string text_of(const Entry& entry, const TestFile& file);

/// Reads a whole input, as people bring it. Throws InputError, also if it is outside the contest's
/// limits or guarantees.
[[nodiscard]] TestFile read_test_file(const Entry& entry, ByteSource& source,
                                      const Scanner::Warn& warn = {});

/// Null unless the text is one dataset that `validate` accepts.
[[nodiscard]] std::unique_ptr<Dataset> valid_dataset(const Entry& entry, const std::string& text);

}  // namespace quod
