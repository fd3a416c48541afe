// The two questions that the explanation and the picture show: one settled, and one unknown.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "quod/weights.hpp"

namespace quod::weights {

/// One measurement, read in either direction, or several in a row.
struct Link {
  Sample from = 0;
  Sample to = 0;
  std::int64_t difference = 0;
  /// The latest of the measurements.
  OperationIndex time = 0;
  std::size_t measurements = 1;
};

struct SettledQuestion {
  OperationIndex time = 0;
  std::int64_t answer = 0;
  /// At most six links: the middle of a long chain is merged into one.
  std::vector<Link> chain;
};

/// The samples related to one sample at some time.
struct RelatedGroup {
  /// At most six, nearest first, from that sample on.
  std::vector<Sample> members;
  /// The measurements that relate those.
  std::vector<Link> links;
  std::size_t size = 1;
};

struct UnknownQuestion {
  OperationIndex time = 0;
  std::array<RelatedGroup, 2> groups;
  /// The later measurement that relates the two.
  std::optional<OperationIndex> joined_at;
};

struct LogLine {
  OperationIndex time = 0;
  /// As the input has it.
  std::string text;
  /// Empty for a measurement.
  std::string answer;
  bool in_chain = false;
};

struct Highlights {
  std::size_t settled_count = 0;
  std::optional<SettledQuestion> settled;
  std::optional<UnknownQuestion> unknown;
  /// The start of the log, and the operations that the two questions involve.
  std::vector<LogLine> excerpt;
};

/// The solution must have its witness. O(M log M).
[[nodiscard]] Highlights highlights_of(const Instance& log, const Solution& solution);

/// "+5", "-5", "+0".
[[nodiscard]] std::string with_sign(std::int64_t difference);

}  // namespace quod::weights
