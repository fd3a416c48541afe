#pragma once

#include <functional>

#include "core/contract/entry.hpp"

namespace quod {

/// Gives one step for each puzzle of the input, in order, for as long as `take` returns true.
/// Throws InputError, OutOfBudget, or UsageError if the problem has no hints.
void give_hints(const Entry& entry, ByteSource& input, const Options& options, const Budget& budget,
                const Scanner::Warn& warn, const std::function<bool(const Advice&)>& take);

/// The fields and the `text`, as one line of JSON.
[[nodiscard]] std::string advice_line(const Advice& advice);

}  // namespace quod
