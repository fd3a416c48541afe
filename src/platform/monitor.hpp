// The process behind a Launcher, and what the two say to each other.
#pragma once

#include <cstdint>
#include <string_view>

#include "platform/process.hpp"

namespace quod::monitor {

inline constexpr std::string_view command_file = "command";  // Each argument ends with a zero byte.
inline constexpr std::string_view input_file = "input";
inline constexpr std::string_view output_file = "output";
inline constexpr std::string_view error_file = "error";

/// Each `start` is answered with one RunEnd.
struct Message {
  enum class Kind : std::uint8_t { start, stop };

  Kind kind = Kind::start;
  RunLimits limits;
};

/// Serves messages until the channel closes, then removes the folder and exits.
[[noreturn]] void serve(int channel, const ScratchFolder& folder);

}  // namespace quod::monitor
