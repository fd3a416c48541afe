// The styles that fit the lines seen so far.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace quod::stylish {

/// A number for each kind of bracket: how many are open, a style's widths, or a change of style.
struct PerBracket {
  std::int64_t round = 0;
  std::int64_t curly = 0;
  std::int64_t square = 0;

  friend bool operator==(const PerBracket&, const PerBracket&) = default;
};

/// Its round, curly and square widths.
using SmallStyle = std::array<std::uint8_t, 3>;

class Styles {
 public:
  /// The indentation on which all the styles agree, if they do. O(1).
  [[nodiscard]] std::optional<std::int64_t> indentation(PerBracket open) const;

  /// Keeps the styles that indent so. If none does, it returns false and is of no more use.
  /// Takes O(1), except in at most three calls, each of which removes a direction.
  bool keep_fitting(PerBracket open, std::int64_t periods);

 private:
  void find_directions();

  std::vector<SmallStyle> listed_;  // Empty while all 8000 styles fit.
  PerBracket example_{1, 1, 1};
  /// A basis of the differences between the styles and the example.
  std::vector<PerBracket> directions_{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
};

}  // namespace quod::stylish
