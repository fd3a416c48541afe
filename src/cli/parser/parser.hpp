#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace quod::cli {

/// A command to run, or else the text that `--help` or `--version` asked for.
struct Invocation {
  const Command* command = nullptr;
  Arguments arguments;
  std::string text;
};

/// `words` are the program's arguments, without its name. Throws UsageError.
[[nodiscard]] Invocation parse(std::span<const Command> commands,
                               std::span<const std::string> words);

}  // namespace quod::cli
