// Judges a written path, for Snake, Zip and Numbrix. Bundles contain this file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/input/compare.hpp"
#include "core/solving/checking.hpp"
#include "core/text/numbers.hpp"
#include "core/text/text.hpp"
#include "quod/grid.hpp"

namespace quod::paths {

/// Reads a number from 1 to `most` as an index from 0, or says why it cannot.
inline std::optional<std::string> read_index(Scanner& text, std::string_view what, int most,
                                             int& index) {
  const std::string_view token = next_output_token(text);
  const std::optional<std::int64_t> number = parse_integer(token);
  if (!number || *number < 1 || *number > most) {
    return expected_but_found(concat(what, " from 1 to ", most), token);
  }
  index = static_cast<int>(*number) - 1;
  return std::nullopt;
}

/// Reads a row and a column of the board, or says why it cannot.
std::optional<std::string> read_cell(Scanner& text, const auto& board, Cell& cell) {
  const std::optional<std::string> fault = read_index(text, "a row", board.rows(), cell.row);
  return fault ? fault : read_index(text, "a column", board.columns(), cell.column);
}

/// For `--count`, or else `--unique`.
inline std::optional<std::string> judge_one_token(bool is_count, Scanner& output, Scanner& right) {
  const AnswerForm uniqueness{"`none`, `unique` or `multiple`", [](std::string_view token) {
                                return token == "none" || token == "unique" || token == "multiple";
                              }};
  return compare_tokens(output, right, 1, std::nullopt,
                        is_count ? AnswerForm{"a count", is_plain_count} : uniqueness);
}

struct WrittenAnswer {
  bool has_path = true;
  std::optional<std::string> fault{};
};

/// Passes any path without a fault, and -1 where the right answer is -1. `read(text)` gives a
/// WrittenAnswer, and messages call a path `noun`. Throws InputError if the right answer is wrong.
std::optional<std::string> judge_path(Scanner& output, Scanner& right, std::string_view noun,
                                      const auto& read) {
  const WrittenAnswer claim = read(output);
  // A path speaks for itself. An answer from a file is read all the same, to find its faults.
  if (claim.has_path && right.source().is_computed()) {
    return claim.fault;
  }
  const WrittenAnswer known = read(right);
  if (known.fault) {
    right.fail_at(right.place(), *known.fault);
  }
  if (claim.fault || claim.has_path == known.has_path) {
    return claim.fault;
  }
  if (claim.has_path) {
    right.fail_at(right.place(), concat("the answer says -1, but the output is a valid ", noun));
  }
  return concat("expected a ", noun, ", found `-1`");
}

}  // namespace quod::paths
