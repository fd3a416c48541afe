// What stands around and between the datasets of a file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/scanner.hpp"

namespace quod {

struct Framing {
  enum class Kind : std::uint8_t {
    single,   // One dataset a file.
    closed,   // Datasets follow one another, up to a line of zeros.
    counted,  // The first line is the number of datasets.
    open,     // Datasets follow one another to the end of the input.
    whole,    // One dataset, whose reader sees to all that surrounds it.
  };

  Kind kind = Kind::single;
  std::size_t closing_zeros = 0;
  /// For a format whose data can look like a heading: whether a first line may be data.
  bool (*may_be_data)(std::string_view line) = nullptr;

  [[nodiscard]] constexpr bool holds_many() const {
    return kind != Kind::single && kind != Kind::whole;
  }
  /// What a file of so many datasets has before the first, and after the last.
  [[nodiscard]] std::string opening(std::uint64_t datasets) const;
  [[nodiscard]] std::string closing() const;
};

inline constexpr std::size_t longest_heading = 200;
inline constexpr int most_heading_lines = 4;

/// A line like "Sample Input 1", which is often copied from a page along with the data.
[[nodiscard]] bool is_heading(std::string_view line);

/// Whether a line is surely data, although it looks like a heading.
using DataTest = bool (*)(std::string_view line);

/// "a code fence" or "the heading `...`"; empty if the line is neither.
[[nodiscard]] std::string name_of_copied_line(std::string_view line, DataTest is_data);

/// Passes over a few such lines, and warns of each.
void skip_copied_lines(Scanner& in, DataTest is_data);

/// Steps through a file's datasets: `while (frame.begin_dataset()) { read; frame.end_dataset(); }`.
/// Under tolerant rules it also passes, with a warning, over what was copied along with the data.
class FrameReader {
 public:
  FrameReader(Scanner& in, Framing framing) : in_{&in}, framing_{framing} {}

  /// Returns false once the datasets have ended and the rest of the file has been checked.
  bool begin_dataset();

  /// Refuses a dataset that may have been cut short, or that only starts a larger board.
  void end_dataset();

  /// The fault that reading has met, moved to a skipped line that may have been mistyped data.
  [[nodiscard]] InputError blamed(const InputError& fault) const;

  /// The current dataset, counted from 1, and where it starts.
  [[nodiscard]] std::uint64_t number() const { return begun_; }
  [[nodiscard]] Place start() const { return in_->bookmarked_place(); }

 private:
  struct SkippedLine {
    Place place;
    std::string text;
  };

  void read_opening();
  void warn_of_doubted_lines();
  bool has_dataset();
  bool take_closing();
  bool take_fence();
  void refuse_more_data(std::string_view after);

  Scanner* in_;
  Framing framing_;
  std::uint64_t announced_ = 1;
  std::uint64_t begun_ = 0;
  /// Lines that count as headings only once the data after them has been read.
  std::vector<SkippedLine> doubted_;
};

}  // namespace quod
