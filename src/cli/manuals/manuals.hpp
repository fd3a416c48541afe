// The man page and the completions are made from the commands' own tables, so they cannot drift.
#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace quod::cli {

[[nodiscard]] std::string man_page(std::span<const Command> commands);
[[nodiscard]] std::string bash_completion(std::span<const Command> commands);
[[nodiscard]] std::string zsh_completion(std::span<const Command> commands);

}  // namespace quod::cli
