#include "puzzles/blocks/tool/text_grids.hpp"

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include "core/input/framing.hpp"
#include "core/text/utf8.hpp"
#include "puzzles/blocks/rules.hpp"

namespace quod::blocks {
namespace {

using Lines = std::vector<TextLine>;

bool contains_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

Lines take_all_lines(Scanner& in) {
  // Two nested lists that give each cell and each bracket a line.
  constexpr std::size_t most_lines = 2500;
  constexpr std::size_t most_bytes = std::size_t{1} << 20U;
  Lines lines;
  bool has_parted = false;
  for (std::size_t bytes = 0; !in.at_end();) {
    if (in.strict() && !lines.empty() && in.peek_line(1).empty() && !has_parted) {
      has_parted = true;
      in.end_line();
      continue;
    }
    lines.push_back(take_line(in));
    bytes += lines.back().text.size();
    if (lines.size() > most_lines || bytes > most_bytes) {
      in.fail_at(lines.back().start, concat("expected two grids of at most ",
                                            block_search::longest_side, " rows, found more"));
    }
  }
  if (!lines.empty() && !in.strict()) {
    lines.back().blank_below = blank_lines_ahead(in);
  }
  return lines;
}

/// Backquotes and tildes can be pieces, so a fence counts only with its partner at the other end.
void strip_fences(Lines& lines, const Scanner& in) {
  if (lines.size() < 2 || !(lines[0].text.starts_with("```") || lines[0].text.starts_with("~~~"))) {
    return;
  }
  const std::string_view last = lines.back().content();
  if (last.size() < 3 || last.find_first_not_of(lines[0].text.front()) != std::string_view::npos) {
    return;
  }
  if (in.strict()) {
    in.fail_at(lines.front().start, "expected the start picture, found a code fence");
  }
  in.warn_at(lines.front().start, "skipped a code fence");
  in.warn_at(lines.back().start, "skipped a code fence");
  lines.pop_back();
  lines.erase(lines.begin());
}

/// Among numbers, a line of words is a caption, such as `Goal:` or `# solvable`.
void strip_captions(Lines& lines, const Scanner& in) {
  const auto is_caption = [](const TextLine& line) {
    return is_heading(line.text) && !contains_any(line.text, "[(") &&
           std::ranges::count_if(line.text, is_letter) > 3 &&
           line.text.find("None") == std::string::npos;
  };
  const auto is_numbers = [&](const TextLine& line) {
    const std::string_view data = std::string_view{line.text}.substr(0, line.text.find(" #"));
    return is_caption(line) || std::ranges::count_if(data, is_letter) <= 1;
  };
  const auto has_spaced_digits = [&](const TextLine& line) {
    return !is_caption(line) && contains_any(line.content(), " \t,;") &&
           contains_any(line.text, "123456789");
  };
  if (!std::ranges::all_of(lines, is_numbers) || std::ranges::none_of(lines, has_spaced_digits)) {
    return;
  }
  for (TextLine& line : lines) {
    const std::size_t comment = line.text.find(" #");
    if (is_caption(line)) {
      in.warn_at(line.start, "skipped the line " + in_quotes(line.content()));
    } else if (comment != std::string::npos && is_heading(line.text.substr(comment + 1))) {
      line.text.resize(comment);
    }
  }
  std::erase_if(lines, is_caption);
}

std::vector<Lines> paragraphs_of(const Lines& lines) {
  // A spreadsheet writes a blank row as delimiters alone.
  const auto is_blank_row = [](const TextLine& line) {
    return line.text.size() > 1 && line.content().find_first_not_of(",;") == std::string::npos;
  };
  const bool is_sheet = std::ranges::all_of(
      lines, [](const TextLine& line) { return contains_any(line.text, ",;"); });
  // An empty row of a spreadsheet parts the start from the goal only if no other blank line does.
  const auto follows_empty_line = [](const TextLine& line) {
    return !std::ranges::all_of(line.blank_above, is_tab_row);
  };
  const bool keeps_tab_rows = std::ranges::any_of(lines | std::views::drop(1), follows_empty_line);
  std::vector<Lines> paragraphs;
  std::uint64_t next_line = 0;
  for (TextLine line : lines) {
    if (is_sheet && is_blank_row(line)) {
      continue;
    }
    if (keeps_tab_rows && !paragraphs.empty() && !follows_empty_line(line)) {
      next_line += line.blank_above.size();
    }
    if (line.start.line != std::exchange(next_line, line.start.line + 1)) {
      if (!paragraphs.empty() && keeps_tab_rows) {
        paragraphs.back().back().blank_below = line.blank_above;
      } else if (!paragraphs.empty()) {
        line.blank_above.clear();
      }
      paragraphs.emplace_back();
    }
    paragraphs.back().push_back(std::move(line));
  }
  // A size line may stand apart from its grid.
  if (paragraphs.size() > 1 && paragraphs[0].size() == 1 && as_size_line(paragraphs[0][0].text) &&
      paragraphs[1].size() > 1) {
    paragraphs[1].insert(paragraphs[1].begin(), paragraphs[0][0]);
    paragraphs.erase(paragraphs.begin());
  }
  return paragraphs;
}

/// In a picture even a comma is a piece, so it separates cells only if every row says so.
bool is_picture(const Lines& rows) {
  const auto separates = [&](char sign) {
    const std::string signs_and_digits = concat(sign, "0123456789_[]");
    return std::ranges::all_of(rows, [&](const TextLine& row) {
      const std::string_view text = row.content();
      const std::size_t gap = text.find_first_not_of(sign, text.find(sign));
      return is_table_rule(text) || text.find(sign, gap) != std::string_view::npos ||
             text.find_first_not_of("[]") == std::string_view::npos ||
             (gap != std::string_view::npos &&
              text.find_first_not_of(signs_and_digits) == std::string_view::npos);
    });
  };
  const bool has_size = rows.size() > 1 && as_size_line(rows[0].text) &&
                        rows[0].content().size() != rows[1].content().size();
  return !has_size && std::ranges::none_of(std::string_view{",;|"}, separates) &&
         std::ranges::none_of(
             rows, [](const TextLine& row) { return contains_any(row.content(), " \t"); });
}

bool is_level(const Lines& lines) {
  const auto shows = [&](std::string_view part) {
    return std::ranges::any_of(
        lines, [&](const TextLine& line) { return line.text.find(part) != std::string::npos; });
  };
  return shows("*") && shows(".") && shows("##");
}

TextRow characters_of(const TextLine& line, std::string_view text) {
  TextRow row{.end = line.place(text.size())};
  Place place = line.start;
  for (; !text.empty() && std::ssize(row.cells) <= block_search::longest_side; ++place.column) {
    const std::size_t length = first_character(text).length;
    row.cells.push_back({.text = std::string{text.substr(0, length)}, .place = place});
    place.offset += length;
    text.remove_prefix(length);
  }
  return row;
}

TextGrid picture_grid(const Lines& lines, GridReader& reader) {
  TextRows rows;
  for (const TextLine& line : lines) {
    rows.push_back(characters_of(line, line.content()));
  }
  return reader.shaped(std::move(rows), std::nullopt);
}

/// Editors drop the spaces at the ends of lines, so short rows are filled up.
TextGrid level_grid(const Lines& lines, GridReader& reader) {
  constexpr std::uint64_t too_many = block_search::longest_side + 1;
  TextRows rows;
  std::size_t width = 0;
  for (const TextLine& line : lines) {
    rows.resize(std::min(line.start.line - lines.front().start.line, too_many),
                {.end = line.start});
    TextRow& row = rows.emplace_back(characters_of(line, line.text));
    row.cells.insert(row.cells.begin(), std::min(line.start.column - 1, too_many),
                     {" ", line.start});
    width = std::max(width, row.cells.size());
  }
  for (TextRow& row : rows) {
    row.cells.resize(width, {" ", row.end});
  }
  return reader.shaped(std::move(rows), std::nullopt);
}

/// A single row of tiles could never be put in order, so a square is meant.
TextGrid cell_grid(Lines lines, GridReader& reader) {
  std::erase_if(lines, [](const TextLine& line) { return is_table_rule(line.text); });
  TextGrid grid = reader.read(lines);
  const std::optional<int> side = side_if_flattened(grid);
  const auto is_repeated = [&](const TextCell& cell) {
    return std::ranges::count(grid.values(), cell.text, &TextCell::text) > 1;
  };
  if (!side || reader.options().has(width_option) || as_size_line(lines.front().text) ||
      std::ranges::any_of(grid.values(), is_repeated)) {
    return grid;
  }
  reader.assume(concat("the list is a square of side ", *side, " (--width decides)"));
  return {*side, *side, std::vector(grid.values().begin(), grid.values().end())};
}

}  // namespace

TextGrids read_grids(Scanner& in, GridReader& reader) {
  Lines lines = take_all_lines(in);
  strip_fences(lines, in);
  if (!in.strict()) {
    strip_captions(lines, in);
  }
  const std::vector<Lines> paragraphs = paragraphs_of(lines);
  if (paragraphs.empty()) {
    in.fail_at(in.next_place(), "expected the start picture, found the end of the input");
  }
  TextGrids grids{.end = lines.back().place(lines.back().content().size())};
  if (in.strict() || (paragraphs.size() > 1 && is_picture(paragraphs[0]))) {
    grids.kind = TextGrids::Kind::pictures;
  } else if (is_level(lines) &&
             (paragraphs.size() == 1 || paragraphs[0].size() != paragraphs[1].size())) {
    return {.kind = TextGrids::Kind::level, .start = level_grid(lines, reader), .end = grids.end};
  }
  const auto grid_of = [&](const Lines& rows) {
    return grids.kind == TextGrids::Kind::pictures ? picture_grid(rows, reader)
                                                   : cell_grid(rows, reader);
  };
  grids.start = grid_of(paragraphs[0]);
  if (paragraphs.size() == 1) {
    return grids;
  }
  const TextGrid& goal = grids.goal.emplace(grid_of(paragraphs[1]));
  const Cell size{grids.start.rows(), grids.start.columns()};
  if (goal.rows() != size.row || goal.columns() != size.column) {
    reader.fail_at(goal[{}].place,
                   concat("expected a goal of ", counted(size.row, "row"), " and ",
                          counted(size.column, "column"), ", as in the start, found ", goal.rows(),
                          " and ", goal.columns()));
  }
  if (paragraphs.size() > 2) {
    reader.fail_at(paragraphs[2].front().start,
                   "expected the end of the input after the goal picture, found more");
  }
  return grids;
}

}  // namespace quod::blocks
