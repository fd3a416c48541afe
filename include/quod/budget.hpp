#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>

#include "quod/errors.hpp"

namespace quod {

class TableStore;

/// What a call may spend; the default is no limit, on one thread.
/// Limits are cooperative: a solver looks at them between steps and throws OutOfBudget.
struct Budget {
  std::optional<std::chrono::steady_clock::time_point> deadline{};
  /// Bounds the solver's own large tables, not the caller's instance.
  std::optional<std::size_t> memory_bytes{};
  /// Set the flag from any thread to make the call give up. It must outlive the call.
  const std::atomic<bool>* cancelled = nullptr;
  /// The most to use, the caller's included; 0 counts as 1. The answer is the same at any number.
  unsigned threads = 1;
  /// Receives a short status line now and then during long work, on the calling thread.
  std::function<void(std::string_view)> on_progress{};
  /// See table_store.hpp. It must outlive the call.
  TableStore* tables = nullptr;
};

}  // namespace quod
