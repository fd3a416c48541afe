// The descendants of this process. `servers` are children that stay between runs: they do not
// count, but their own descendants do.
#pragma once

#include <cstddef>
#include <span>

#include "platform/host.hpp"
#include "platform/running/process.hpp"

namespace quod::process_tree {

struct Usage {
  Seconds cpu{};
  /// The longest that one of them has waited for a processor.
  Seconds queued{};
  std::size_t memory_bytes = 0;
  std::uint64_t deleted_file_bytes = 0;
};

[[nodiscard]] std::vector<host::Process> members(std::span<const int> servers);

/// Of all of them together.
[[nodiscard]] Usage usage(std::span<const int> servers);

/// How long this process has run, or waited for a processor, since it started.
[[nodiscard]] Seconds own_busy_time();

/// Kills and reaps them all.
void end(std::span<const int> servers);

}  // namespace quod::process_tree
