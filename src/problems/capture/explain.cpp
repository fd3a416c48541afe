#include <array>
#include <string_view>

#include "core/text.hpp"
#include "picture/explanation.hpp"
#include "problems/capture/entry.hpp"
#include "problems/capture/view.hpp"

namespace quod::capture {
namespace {

Sketch sketch_of(const Grid<Point>& board, const Witness& witness) {
  constexpr std::array<std::string_view, 5> glyphs{" . ", " X ", " O ", "[X]", "(O)"};
  constexpr std::array inks{Ink::muted, Ink::none, Ink::none, Ink::answer, Ink::alert};
  const Grid<Look> looks = looks_of(board, witness);
  Sketch sketch;
  for (const Window& window : windows_on(board, witness, 20)) {
    if (window.rows < board.rows() || window.columns < board.columns()) {
      sketch.row(heading_of(window), Ink::muted);
    }
    for (int row = 0; row < window.rows; ++row) {
      sketch.row();
      for (int column = 0; column < window.columns; ++column) {
        const auto look = static_cast<std::size_t>(
            looks[{window.origin.row + row, window.origin.column + column}]);
        sketch.add(glyphs[look], inks[look]);
      }
    }
    sketch.row();
  }
  sketch.row("X yours   O opposing   . empty   [X] play here   (O) captured", Ink::muted);
  return sketch;
}

}  // namespace

Explanation explain(const Instance& position, const Solution& solution) {
  const Witness& witness = solution.witness.value();
  Explanation explanation{
      .answer = concat("The best move captures ", counted(solution.captured, "stone"), '.'),
      .reasons = {move_in_words(witness)},
      .sketch = sketch_of(position.board, witness)};
  if (solution.captured > 0) {
    explanation.reasons.emplace_back(
        "Only a group with one or two liberties can be taken. That no move takes more rests on the "
        "solver, which compared the two best single points with the pair of liberties of every "
        "such group.");
  }
  return explanation;
}

}  // namespace quod::capture
