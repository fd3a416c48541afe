// The justified text, as the explanation and the picture show it.
#pragma once

#include <cstddef>
#include <vector>

#include "quod/spacing.hpp"

namespace quod::spacing {

struct SetWord {
  Columns column = 0;
  Columns length = 0;
  Columns gap_after = 0;  // 0 at the end of a line.
};

class Page {
 public:
  /// The solution must have its witness. Both must outlive the page.
  Page(const Instance& text, const Solution& solution);

  [[nodiscard]] std::size_t lines() const { return starts_->size(); }
  /// Spaces are spread evenly, with the wider gaps first.
  [[nodiscard]] std::vector<SetWord> line(std::size_t index) const;
  /// The first line that has the widest gap.
  [[nodiscard]] std::size_t widest_line() const { return widest_line_; }
  /// The first of `count` lines that have the widest line near their middle.
  [[nodiscard]] std::size_t window_start(std::size_t count) const;

 private:
  const Instance* text_;
  const std::vector<WordIndex>* starts_;
  std::size_t widest_line_ = 0;
};

}  // namespace quod::spacing
