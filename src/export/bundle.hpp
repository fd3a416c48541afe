// Single C++ files that need only the standard library, made of the library's own sources.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/contract/entry.hpp"

namespace quod {

/// Throws UsageError for a puzzle.
void require_contest_problem(const Entry& entry);

/// Well below the 64 KB at which some judges refuse a source.
inline constexpr std::size_t most_solution_bytes = 48'000;

/// A program that a judge accepts. It keeps its comments if they fit in most_solution_bytes.
[[nodiscard]] std::string bundled_solution(const Entry& entry);

/// A header with the problem's types and `solve`.
[[nodiscard]] std::string bundled_header(const Entry& entry);

[[nodiscard]] std::string bundled_input_validator(const Entry& entry);

/// Exits with 42 if standard input fits the format.
[[nodiscard]] std::string bundled_format_validator(std::string_view notation);

/// Empty if comparing tokens is enough to judge an output.
[[nodiscard]] std::optional<std::string> bundled_output_validator(const Entry& entry);

}  // namespace quod
