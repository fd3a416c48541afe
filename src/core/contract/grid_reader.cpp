#include "core/contract/grid_reader.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "core/text/text.hpp"

namespace quod {
namespace {

bool has_size(const TextRows& rows, int height, int width) {
  return std::ssize(rows) == height && std::ssize(rows.front().cells) == width &&
         is_rectangular(rows);
}

/// A first line of two numbers could itself be a row of two cells.
bool has_swapped_size(const TextRows& rows, SizeLine size) {
  return size.rows != size.columns && size.rows != 2 && has_size(rows, size.columns, size.rows);
}

bool is_flat_list_of(const TextRows& rows, SizeLine size) {
  const std::int64_t cells = std::int64_t{size.rows} * size.columns;
  return cells > 2 && rows.size() == 1 && std::ssize(rows.front().cells) == cells;
}

TextRows cut_into_rows(TextRow list, std::size_t width) {
  TextRows rows;
  for (TextCell& cell : list.cells) {
    if (rows.empty() || rows.back().cells.size() == width) {
      rows.push_back({.end = list.end});
    }
    rows.back().cells.push_back(std::move(cell));
  }
  return rows;
}

}  // namespace

TextGrid GridReader::read(std::span<const TextLine> lines) {
  const std::optional<SizeLine> size = lines.size() < 2 ? std::nullopt : lines.front().as_size();
  TextRows below = size ? split(lines.subspan(1)) : TextRows{};
  if (!size || below.empty()) {
    return shaped(split(lines), std::nullopt);
  }
  if (has_size(below, size->rows, size->columns) || has_swapped_size(below, *size) ||
      is_flat_list_of(below, *size)) {
    return shaped(std::move(below), size);
  }
  TextRows all = split(lines);
  if (all.size() > 1 && all[0].cells.size() == all[1].cells.size()) {
    return shaped(std::move(all), std::nullopt);
  }
  return shaped(std::move(below), size);
}

TextGrid GridReader::shaped(TextRows rows, std::optional<SizeLine> size) {
  if (rows.empty()) {
    fail_at(start_, "expected a row of cells, found none");
  }
  has_stated_size_ = size.has_value();
  if (size && has_swapped_size(rows, *size)) {
    assume("the first line gives the width and then the height");
    std::swap(size->rows, size->columns);
  }
  const std::optional<std::int64_t> width = given_->integer(width_option);
  if (size && is_flat_list_of(rows, *size)) {
    rows = cut_into_rows(std::move(rows.front()), size->columns);
  } else if (width && rows.size() == 1) {
    rows = cut_into_rows(std::move(rows.front()), static_cast<std::size_t>(*width));
  }
  if (width) {
    demand_width(rows, static_cast<std::size_t>(*width), "as --width says");
  }
  demand_width(rows, size ? size->columns : rows.front().cells.size(),
               size ? "as the header says" : "as in the first");
  if (size && std::ssize(rows) != size->rows) {
    fail_at(std::ssize(rows) < size->rows ? rows.back().end : rows[size->rows].cells.front().place,
            concat("expected ", counted(size->rows, "row"), ", as the header says, found ",
                   rows.size()));
  }
  const int most = syntax_.longest_side;
  if (std::ssize(rows) > most) {
    fail_at(rows[most].cells.front().place, concat("expected at most ", most, " rows, found more"));
  }
  if (std::ssize(rows.front().cells) > most) {
    fail_at(rows.front().cells[most].place,
            concat("expected a row of at most ", most, " cells, found more",
                   rows.size() == 1 ? "; --width cuts a list into rows" : ""));
  }
  std::vector<TextCell> cells;
  for (TextRow& row : rows) {
    std::ranges::move(row.cells, std::back_inserter(cells));
  }
  if (std::ranges::any_of(cells, [](const TextCell& cell) { return cell.text.empty(); })) {
    assume(concat("the empty fields are cells of a board of ", counted(rows.size(), "row"), " and ",
                  counted(rows.front().cells.size(), "column")));
  }
  return {static_cast<int>(rows.size()), static_cast<int>(rows.front().cells.size()),
          std::move(cells)};
}

void GridReader::demand_width(const TextRows& rows, std::size_t width, std::string_view why) {
  for (const TextRow& row : rows) {
    if (row.cells.size() != width) {
      fail_at(row.cells.size() < width ? row.end : row.cells[width].place,
              concat("expected ", counted(width, "cell"), " in this row, ", why, ", found ",
                     row.cells.size()));
    }
  }
}

bool GridReader::is_named(const OptionSpec& option, std::string_view text) const {
  const std::optional<std::string> mark = given_->text(option);
  return mark && (text == *mark || empty_mark_of(text) == *mark);
}

void GridReader::assume(std::string clause) {
  if (std::ranges::count(assumptions_, clause) == 0) {
    assumptions_.push_back(std::move(clause));
  }
}

void GridReader::refuse_doubt(Place place, std::string_view message) {
  if (!in_->strict() && !given_->has(guess_option)) {
    fail_at(place, message);
  }
}

void GridReader::report() {
  if (!assumptions_.empty()) {
    in_->warn_at(start_, "assumed that " + joined(std::exchange(assumptions_, {}), "; and that "));
  }
}

void GridReader::fail_at(Place place, std::string_view message) {
  in_->fail_at(place, concat(message, assumptions_.empty() ? "" : " (assuming that ",
                             joined(assumptions_, "; and that "), assumptions_.empty() ? "" : ")"));
}

void GridReader::fail_expecting(std::string_view what, const TextCell& found,
                                std::string_view advice) {
  fail_at(found.place, concat("expected ", what, ", found ",
                              found.text.empty() ? "an empty field" : in_quotes(found.text),
                              advice.empty() ? "" : ": ", advice));
}

std::optional<int> side_if_flattened(const TextGrid& grid) {
  const auto side = static_cast<int>(std::lround(std::sqrt(grid.columns())));
  return grid.rows() == 1 && side > 1 && side * side == grid.columns() ? std::optional{side}
                                                                       : std::nullopt;
}

}  // namespace quod
