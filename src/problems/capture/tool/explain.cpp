#include <array>
#include <string>
#include <string_view>

#include "core/text/text.hpp"
#include "picture/explanation.hpp"
#include "problems/capture/tool/go.hpp"
#include "problems/capture/tool/position.hpp"
#include "problems/capture/tool/view.hpp"

namespace quod::capture {
namespace {

/// Right-aligned in two columns, and a space.
std::string margin_label(const std::string& text) {
  return concat(text.size() < 2 ? " " : "", text, ' ');
}

void add_go_columns(TextPicture& picture, const Window& window) {
  picture.row("   ");
  for (int column = 0; column < window.columns; ++column) {
    picture.add(margin_label(go_column(window.origin.column + column)), Ink::muted);
  }
}

std::string key_of(const Position& position) {
  return concat("X ", position.colour ? name_of(*position.colour) : "yours", "   O ",
                position.colour ? name_of(opponent_of(*position.colour)) : "opposing",
                "   . empty   [X] play here   (O) captured");
}

TextPicture text_picture_of(const Position& position, const Witness& witness) {
  constexpr std::array<std::string_view, 5> glyphs{" . ", " X ", " O ", "[X]", "(O)"};
  constexpr std::array inks{Ink::muted, Ink::none, Ink::none, Ink::answer, Ink::alert};
  const Grid<Point>& board = position.board;
  const Grid<Look> looks = looks_of(board, witness);
  TextPicture picture;
  for (const Window& window : windows_on(board, witness, position.colour ? 25 : 20, 2)) {
    if (position.colour) {
      add_go_columns(picture, window);
    } else if (window.rows < board.rows() || window.columns < board.columns()) {
      picture.row(heading_of(window), Ink::muted);
    }
    for (int row = 0; row < window.rows; ++row) {
      picture.row();
      if (position.colour) {
        picture.add(margin_label(concat(board.rows() - window.origin.row - row)), Ink::muted);
      }
      for (int column = 0; column < window.columns; ++column) {
        const auto look = static_cast<std::size_t>(
            looks[{window.origin.row + row, window.origin.column + column}]);
        picture.add(glyphs[look], inks[look]);
      }
    }
    picture.row();
  }
  picture.row(key_of(position), Ink::muted);
  return picture;
}

}  // namespace

Explanation explain(const Position& position, const Solution& solution) {
  const Witness& witness = solution.witness.value();
  Explanation explanation{
      .answer =
          concat(position.colour ? concat(name_of(*position.colour), "'s") : "The", " best move",
                 position.stones == contest_stones
                     ? ""
                     : concat(" with at most ", counted(position.stones, "stone")),
                 " captures ", counted(solution.captured, "stone"), '.'),
      .reasons = {move_in_words(position, witness)},
      .picture = text_picture_of(position, witness)};
  if (solution.captured > 0 && position.stones == contest_stones) {
    explanation.reasons.emplace_back(
        "No move captures more: two stones either fill the two liberties of one group, or take "
        "only groups with one liberty each, and quod compared all such moves.");
  } else if (solution.captured > 0) {
    explanation.reasons.emplace_back(
        "No move captures more: a group is taken only if all its liberties are filled, and quod "
        "searched the ways to share the stones among the groups.");
  }
  if (position.colour) {
    explanation.reasons.emplace_back(not_life_and_death);
  }
  return explanation;
}

}  // namespace quod::capture
