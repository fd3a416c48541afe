// The descendants of this process.
#pragma once

#include <cstddef>

#include "platform/process.hpp"

namespace quod::process_tree {

struct Usage {
  Seconds cpu{};
  /// The longest that one of them has waited for a processor.
  Seconds queued{};
  /// Of the largest one.
  std::size_t memory_bytes = 0;
};

[[nodiscard]] Usage usage();

/// How long this process has run, or waited for a processor, since it started.
[[nodiscard]] Seconds own_busy_time();

/// Kills and reaps them all.
void end();

}  // namespace quod::process_tree
