// Reads the two pictures. Here line breaks carry meaning, so the text is cut into lines, not
// tokens.
#include <algorithm>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "core/text/utf8.hpp"
#include "problems/blocks/tool/format.hpp"

namespace quod::blocks {
namespace {

using Rows = std::vector<std::string_view>;

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) {
    text.remove_suffix(1);
  }
  while (!text.empty() && is_blank(text.front())) {
    text.remove_prefix(1);
  }
  return text;
}

/// A cell of the piece that no steps within it lead to from its first cell.
std::optional<Cell> detached_cell(const Grid<char>& picture, std::span<const Cell> cells) {
  const char name = picture[cells.front()];
  Grid<char> unreached = picture;
  for (std::vector<Cell> pending{cells.front()}; !pending.empty();) {
    const Cell cell = pending.back();
    pending.pop_back();
    if (unreached.contains(cell) && unreached[cell] == name) {
      unreached[cell] = empty_mark;
      std::ranges::copy(neighbours(cell), std::back_inserter(pending));
    }
  }
  const auto found =
      std::ranges::find_if(cells, [&](Cell cell) { return unreached[cell] == name; });
  return found == cells.end() ? std::nullopt : std::optional{*found};
}

Grid<char> picture_of(const Rows& rows) {
  const std::string marks = joined(rows, "");
  return {static_cast<int>(rows.size()), static_cast<int>(rows.front().size()),
          std::vector<char>(marks.begin(), marks.end())};
}

/// Every view is a part of the input, so its offset gives its place.
class PictureReader {
 public:
  explicit PictureReader(Scanner& in) : in_{&in}, text_{in.rest()}, rest_{text_} {}

  Instance read(Metric metric, Question question) {
    strip_fences();
    const Rows start = read_rows("the start picture", 0);
    skip_separator();
    const Rows goal = read_rows("a blank line and the goal picture", start.front().size());
    if (goal.size() != start.size()) {
      fail(goal[std::min(start.size(), goal.size() - 1)],
           concat("expected ", counted(start.size(), "row"),
                  " in the goal, as in the start, found ", goal.size()));
    }
    if (const std::string_view extra = in_->strict() ? rest_ : trimmed(rest_); !extra.empty()) {
      fail(extra, "expected the end of the input after the goal picture, found more");
    }
    Instance puzzle{.start = picture_of(start),
                    .goal = picture_of(goal),
                    .metric = metric,
                    .question = question};
    if (const std::optional<GoalFault> fault = fault_in_goal(puzzle)) {
      fail(from_cell(goal, fault->cell), fault->cause);
    }
    warn_of_scattered_pieces(puzzle.start, start);
    return puzzle;
  }

 private:
  static std::string_view from_cell(const Rows& rows, Cell cell) {
    return rows[static_cast<std::size_t>(cell.row)].substr(static_cast<std::size_t>(cell.column));
  }

  [[nodiscard]] Place place_of(std::string_view part) const {
    return in_->place(static_cast<std::size_t>(part.data() - text_.data()));
  }

  [[noreturn]] void fail(std::string_view part, const std::string& message) const {
    in_->fail_at(place_of(part), message);
  }

  /// Backquotes and tildes can be pieces, so a fence counts only with its partner at the other end.
  void strip_fences() {
    const std::string_view body = trimmed(text_);
    rest_ = in_->strict() ? text_ : body;
    const std::size_t first_end = body.find('\n');
    if (first_end == std::string_view::npos ||
        !(body.starts_with("```") || body.starts_with("~~~"))) {
      return;
    }
    const std::size_t last_start = body.rfind('\n') + 1;
    const std::string_view last = trimmed(body.substr(last_start));
    if (last.size() < 3 || last.find_first_not_of(body.front()) != std::string_view::npos) {
      return;
    }
    if (in_->strict()) {
      fail(body, "expected the start picture, found a code fence");
    }
    in_->warn_at(place_of(body), "skipped a code fence");
    in_->warn_at(place_of(last), "skipped a code fence");
    rest_ = trimmed(body.substr(first_end, last_start - first_end));
  }

  [[nodiscard]] std::string_view next_line() const {
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    return in_->strict() ? line : trimmed(line);
  }

  void skip_line() {
    const std::size_t end = rest_.find('\n');
    if (end == std::string_view::npos && in_->strict()) {
      fail(rest_.substr(rest_.size()), "expected the end of the line, found the end of the input");
    }
    rest_.remove_prefix(end == std::string_view::npos ? rest_.size() : end + 1);
  }

  void skip_separator() {
    if (!in_->strict()) {
      rest_ = trimmed(rest_);
    } else if (!rest_.empty()) {
      skip_line();
    }
  }

  /// Up to a blank line. With a width of 0, the first row decides it.
  Rows read_rows(std::string_view what, std::size_t width) {
    Rows rows;
    for (std::string_view row = next_line(); !row.empty(); row = next_line()) {
      check_marks(row);
      width = width == 0 ? row.size() : width;
      check_size(row, width, rows.size());
      rows.push_back(row);
      skip_line();
    }
    if (rows.empty()) {
      fail(rest_, concat("expected ", what, ", found ",
                         rest_.empty() ? "the end of the input" : "an empty line"));
    }
    return rows;
  }

  void check_marks(std::string_view row) const {
    const std::string_view wrong{std::ranges::find_if_not(row, is_mark), row.end()};
    if (wrong.empty()) {
      return;
    }
    const std::string found = is_blank(wrong.front())
                                  ? "a blank"
                                  : in_quotes(wrong.substr(0, first_character(wrong).length));
    fail(wrong, concat("expected `.`, `#` or a piece's ASCII character, found ", found,
                       "; a file has the two pictures alone, with no heading and no spaces"));
  }

  void check_size(std::string_view row, std::size_t width, std::size_t rows_above) const {
    constexpr auto longest = static_cast<std::size_t>(block_search::longest_side);
    if (row.size() != width) {
      fail(row.substr(std::min(width, row.size())),
           concat("expected ", counted(width, "character"), ", as in the start's first row, found ",
                  row.size()));
    }
    if (width > longest) {
      fail(row.substr(longest), concat("expected at most ", longest, " columns, found ", width));
    }
    if (rows_above == longest) {
      fail(row,
           concat("expected a blank line after at most ", longest, " rows, found another row"));
    }
  }

  void warn_of_scattered_pieces(const Grid<char>& start, const Rows& rows) const {
    for (const auto& [name, cells] : pieces_in(start)) {
      if (const std::optional<Cell> cell = detached_cell(start, cells)) {
        in_->warn_at(place_of(from_cell(rows, *cell)),
                     concat("the cells of `", name,
                            "` do not all touch, but they move as one piece; separate pieces need "
                            "different characters"));
      }
    }
  }

  Scanner* in_;
  std::string_view text_;
  std::string_view rest_;
};

}  // namespace

Instance Format::read_with(const Options& given, Scanner& in) {
  return PictureReader{in}.read(static_cast<Metric>(given.word(metric_option)),
                                question_in<Question>(given));
}

}  // namespace quod::blocks
