// Command lines as text, for showing them and for `--flags`. No shell ever runs them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace quod::tester {

/// Quoted so that a POSIX shell reads the same words back.
[[nodiscard]] std::string shell_line(std::span<const std::string> words);

/// Splits at blanks outside single or double quotes.
[[nodiscard]] std::vector<std::string> split_words(std::string_view line);

}  // namespace quod::tester
