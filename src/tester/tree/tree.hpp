// One input, in the shape of its layout.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tester/spec/schema.hpp"

namespace quod::format {

/// A value that is still to be chosen, or that lies in a branch that is not there.
inline constexpr Integer missing = -unbounded - 1;

/// The items of one list, a column for each variable. So a row of a million numbers is one node.
struct Table {
  Table() = default;
  explicit Table(const List& list)
      : numbers(list.variables.size()), texts(list.text_count), lists(list.lists.size()) {}

  /// New rows have only missing values.
  void resize(std::size_t count);
  void erase(std::size_t first, std::size_t length);
  /// A copy of another row.
  void insert(std::size_t row, std::size_t copied);
  void swap_rows(std::size_t one, std::size_t other);
  void clear_row(std::size_t row);

  std::size_t rows = 0;
  /// For a string, its length.
  std::vector<std::vector<Integer>> numbers;
  std::vector<std::vector<std::string>> texts;
  /// A table that has never been filled has no columns.
  std::vector<std::vector<Table>> lists;
};

/// The table of the root, which has one row.
using Tree = Table;

/// A value of an input. It lasts until the tree changes its shape.
struct Place {
  Table* table = nullptr;
  std::size_t row = 0;
  VariableId id{};
  const Variable* variable = nullptr;

  [[nodiscard]] Integer& number() const { return table->numbers[variable->column][row]; }
  [[nodiscard]] std::string& text() const { return table->texts[variable->text()->column][row]; }
};

/// Every value that is there, in the order of the text.
[[nodiscard]] std::vector<Place> places_in(const Schema& schema, Tree& tree);

/// No value of it may be missing.
[[nodiscard]] std::string to_text(const Schema& schema, const Tree& tree);

struct Violation {
  /// Where in the input.
  std::size_t offset = 0;
  std::string message;
};

/// Reads strictly. Empty if the input is valid; the tree is whole only then.
[[nodiscard]] std::optional<Violation> read_tree(const Schema& schema, std::string_view input,
                                                 Tree& tree);
[[nodiscard]] std::optional<Violation> first_violation(const Schema& schema,
                                                       std::string_view input);

/// "LINE:COLUMN: message".
[[nodiscard]] std::string describe(const Violation& violation, std::string_view input);

}  // namespace quod::format
