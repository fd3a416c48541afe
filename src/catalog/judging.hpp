#pragma once

#include "core/contract/entry.hpp"

namespace quod {

/// Judges an output for a whole input, and names the dataset of the first fault. Without `answer`
/// the input is solved. The output is cut at ASCII blanks, and is not decoded.
/// A fault in the input or the answer throws InputError.
[[nodiscard]] Mismatch judge_output(const Entry& entry, ByteSource& input, ByteSource& output,
                                    ByteSource* answer, const Budget& budget = {},
                                    const Scanner::Warn& warn = {}, const Options& options = {});

}  // namespace quod
