// Reads the grid of any puzzle, and keeps what had to be assumed about it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/contract/options.hpp"
#include "core/input/grid_cells.hpp"
#include "quod/grid.hpp"

namespace quod {

inline constexpr OptionSpec width_option{
    .name = "--width",
    .kind = OptionSpec::Kind::integer,
    .help = "Puzzles: the cells in a row, where the file does not show it",
    .range = {1, 1000}};
inline constexpr OptionSpec empty_option{.name = "--empty",
                                         .kind = OptionSpec::Kind::text,
                                         .help = "Puzzles: the file's mark for an empty cell"};
inline constexpr OptionSpec hole_option{
    .name = "--hole",
    .kind = OptionSpec::Kind::text,
    .help = "Puzzles: the file's mark for a missing cell or a wall"};
inline constexpr OptionSpec guess_option{
    .name = "--guess",
    .help = "Puzzles: if the file is in doubt, warn and take the usual reading",
    .in_certificates = "on"};

using TextGrid = Grid<TextCell>;

class GridReader {
 public:
  /// Both must outlive it.
  GridReader(Scanner& in, const Options& given, GridSyntax syntax)
      : in_{&in}, given_{&given}, syntax_{syntax}, start_{in.next_place()} {}

  /// The first line gives the size only if a grid of that size follows it.
  [[nodiscard]] TextGrid read(std::span<const TextLine> lines);

  // The two steps of `read`, for a puzzle that has marks outside its grid.
  [[nodiscard]] TextRows split(std::span<const TextLine> lines) const {
    return split_into_cells(lines, syntax_, *in_);
  }
  [[nodiscard]] TextGrid shaped(TextRows rows, std::optional<SizeLine> size);

  /// Whether `--empty` or `--hole` names the text.
  [[nodiscard]] bool is_named(const OptionSpec& option, std::string_view text) const;

  /// The clause completes "assumed that".
  void assume(std::string clause);
  /// Refuses a file that has two likely readings. It returns, for the caller to go on with the
  /// usual one, only under `--guess` or strict rules.
  void refuse_doubt(Place place, std::string_view message);
  /// Says all the assumptions in one warning, and forgets them.
  void report();

  [[noreturn]] void fail_at(Place place, std::string_view message);
  [[noreturn]] void fail_expecting(std::string_view what, const TextCell& found,
                                   std::string_view advice = "");

  [[nodiscard]] const Options& options() const { return *given_; }
  /// Whether a first line gave the size of the latest grid.
  [[nodiscard]] bool has_stated_size() const { return has_stated_size_; }

 private:
  void demand_width(const TextRows& rows, std::size_t width, std::string_view why);

  Scanner* in_;
  const Options* given_;
  GridSyntax syntax_;
  Place start_;
  bool has_stated_size_ = false;
  std::vector<std::string> assumptions_;
};

/// The side, if the cells of a single row could fill a square of at least two rows.
[[nodiscard]] std::optional<int> side_if_flattened(const TextGrid& grid);

}  // namespace quod
