#pragma once

#include <span>
#include <string>
#include <string_view>

#include "picture/scene.hpp"

namespace quod {

struct BookletItem {
  Scene sheet;
  Scene solution;
  /// In a booklet whose puzzles differ in it.
  std::string_view difficulty{};
};

/// One HTML file that prints on A4 and on Letter: two puzzles a page, and the solutions at the
/// back. There is at least one item. `difficulty` may be empty.
[[nodiscard]] std::string render_booklet(std::span<const BookletItem> items,
                                         std::string_view difficulty);

}  // namespace quod
