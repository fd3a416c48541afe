#include "tester/tree/tree.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace quod::format {

namespace {

template <typename Edit>
void edit_columns(Table& table, const Edit& edit) {
  std::ranges::for_each(table.numbers, edit);
  std::ranges::for_each(table.texts, edit);
  std::ranges::for_each(table.lists, edit);
}

template <typename Column>
auto cell_at(Column& column, std::size_t row) {
  return column.begin() + static_cast<std::ptrdiff_t>(row);
}

void add_places(const Schema& schema, const Steps& steps, Table& table, std::size_t row,
                std::vector<Place>& places) {
  for (const Step& step : steps) {
    if (const auto* id = std::get_if<VariableId>(&step.what)) {
      places.push_back({&table, row, *id, &schema.variables[*id]});
    } else if (const auto* list = std::get_if<ListId>(&step.what)) {
      Table& inner = table.lists[schema.lists[*list].column][row];
      for (std::size_t item = 0; item < inner.rows; ++item) {
        add_places(schema, schema.lists[*list].steps, inner, item, places);
      }
    } else if (const auto* branch = std::get_if<Branch>(&step.what)) {
      places.push_back({&table, row, branch->selector, &schema.variables[branch->selector]});
      add_places(schema, branch->ways[static_cast<std::size_t>(places.back().number())], table, row,
                 places);
    }
  }
}

/// The four digits of each number below 10,000.
constexpr auto digit_groups = [] {
  std::array<std::array<char, 4>, 10'000> groups{};
  for (std::size_t value = 0; value < groups.size(); ++value) {
    std::size_t rest = value;
    for (std::size_t place = 4; place-- > 0; rest /= 10) {
      groups[value][place] = static_cast<char>('0' + (rest % 10));
    }
  }
  return groups;
}();

/// Twice as fast as std::to_chars, since it has few branches. It may write 3 bytes past its end.
char* write_digits(char* out, std::uint64_t value) {
  constexpr std::uint64_t base = digit_groups.size();
  if (value >= base) {
    out = write_digits(out, value / base);
    std::memcpy(out, digit_groups[value % base].data(), 4);
    return out + 4;
  }
  const int length = 1 + static_cast<int>(value >= 10) + static_cast<int>(value >= 100) +
                     static_cast<int>(value >= 1000);
  std::array<char, 8> padded{};
  std::memcpy(padded.data(), digit_groups[value].data(), 4);
  std::memcpy(out, padded.data() + 4 - length, 4);
  return out + length;
}

/// Each token is followed by a space, which a line end then replaces.
class TreeWriter {
 public:
  explicit TreeWriter(const Schema& schema) : schema_{&schema} {}

  std::string write(const Tree& tree) {
    write_steps(schema_->lists[ListId::root].steps, tree, 0);
    text_.resize(size_);
    return std::move(text_);
  }

 private:
  static constexpr std::size_t longest_word = 24;

  char* room_for(std::size_t bytes) {
    // Resizing touches the memory, so it stays just ahead of the text.
    constexpr std::size_t longest_step = std::size_t{64} << 10U;
    if (size_ + bytes > text_.size()) {
      text_.resize(size_ + bytes + std::min(size_, longest_step));
    }
    return text_.data() + size_;
  }

  void add_token(std::string_view token) {
    std::ranges::copy(token, room_for(token.size() + 1));
    size_ += token.size();
    end_token();
  }

  /// It must fit in 64 bits.
  void add_integer(Integer value) {
    char* start = room_for(longest_word);
    *start = '-';
    const char* end =
        write_digits(start + (value < 0 ? 1 : 0), static_cast<std::uint64_t>(magnitude(value)));
    size_ += static_cast<std::size_t>(end - start);
    end_token();
  }

  void end_token() {
    text_[size_++] = ' ';
    is_after_token_ = true;
  }

  void end_line() {
    if (is_after_token_) {
      --size_;
    }
    *room_for(1) = '\n';
    ++size_;
    is_after_token_ = false;
  }

  void write_value(const Variable& variable, const Table& table, std::size_t row) {
    const Integer value = table.numbers[variable.column][row];
    const Number* number = variable.number();
    if (number == nullptr) {
      add_token(table.texts[variable.text()->column][row]);
    } else if (number->decimals == 0 && value == static_cast<std::int64_t>(value)) {
      add_integer(value);
    } else {
      add_token(number->token_for(value));
    }
  }

  void write_list(const List& list, const Table& table) {
    text_.reserve(size_ + (table.rows * list.variables.size() * longest_word));
    for (std::size_t row = 0; row < table.rows; ++row) {
      write_steps(list.steps, table, row);
    }
    if (!list.closing.empty()) {
      add_token(list.closing);
      end_line();
    }
  }

  void write_steps(const Steps& steps, const Table& table, std::size_t row) {
    for (const Step& step : steps) {
      if (const auto* id = std::get_if<VariableId>(&step.what)) {
        write_value(schema_->variables[*id], table, row);
      } else if (std::holds_alternative<LineEnd>(step.what)) {
        end_line();
      } else if (const auto* literal = std::get_if<Literal>(&step.what)) {
        add_token(literal->text);
      } else if (const auto* list = std::get_if<ListId>(&step.what)) {
        write_list(schema_->lists[*list], table.lists[schema_->lists[*list].column][row]);
      } else {
        const auto& branch = std::get<Branch>(step.what);
        const Integer way = table.numbers[schema_->variables[branch.selector].column][row];
        write_steps(branch.ways[static_cast<std::size_t>(way)], table, row);
      }
    }
  }

  const Schema* schema_;
  std::string text_;
  std::size_t size_ = 0;
  bool is_after_token_ = false;
};

}  // namespace

void Table::resize(std::size_t count) {
  for (std::vector<Integer>& column : numbers) {
    column.resize(count, missing);
  }
  for (std::vector<std::string>& column : texts) {
    column.resize(count);
  }
  for (std::vector<Table>& column : lists) {
    column.resize(count);
  }
  rows = count;
}

void Table::erase(std::size_t first, std::size_t length) {
  const std::size_t end = std::min(first + length, rows);
  first = std::min(first, end);
  edit_columns(*this,
               [&](auto& column) { column.erase(cell_at(column, first), cell_at(column, end)); });
  rows -= end - first;
}

void Table::insert(std::size_t row, std::size_t copied) {
  edit_columns(*this, [&](auto& column) {
    auto copy = column[copied];
    column.insert(cell_at(column, row), std::move(copy));
  });
  ++rows;
}

void Table::swap_rows(std::size_t one, std::size_t other) {
  edit_columns(*this,
               [&](auto& column) { std::iter_swap(cell_at(column, one), cell_at(column, other)); });
}

void Table::clear_row(std::size_t row) {
  for (std::vector<Integer>& column : numbers) {
    column[row] = missing;
  }
  for (std::vector<Table>& column : lists) {
    column[row] = {};
  }
}

std::vector<Place> places_in(const Schema& schema, Tree& tree) {
  std::vector<Place> places;
  add_places(schema, schema.lists[ListId::root].steps, tree, 0, places);
  return places;
}

std::string to_text(const Schema& schema, const Tree& tree) {
  return TreeWriter{schema}.write(tree);
}

}  // namespace quod::format
