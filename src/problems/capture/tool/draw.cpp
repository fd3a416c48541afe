#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "picture/board_layout.hpp"
#include "picture/scene.hpp"
#include "problems/capture/tool/go.hpp"
#include "problems/capture/tool/position.hpp"
#include "problems/capture/tool/view.hpp"

namespace quod::capture {
namespace {

constexpr Paint wood_paint{.fill = Ink::accent_soft, .stroke = Ink::accent};
constexpr Paint black_paint{.fill = Ink::dark, .stroke = Ink::dark};
constexpr Paint white_paint{.fill = Ink::paper, .stroke = Ink::dark};
constexpr Paint played_paint{.fill = Ink::answer, .stroke = Ink::dark};
constexpr Paint taken_paint{.fill = Ink::alert_soft, .stroke = Ink::alert, .width = 1.5};

/// A line runs to the rim of the wood where the board goes on beyond the window.
void draw_lines(Panel& panel, const Grid<Look>& looks, const Window& window,
                const BoardLayout& layout) {
  const Cell end{window.origin.row + window.rows, window.origin.column + window.columns};
  const quod::Spot rim_low = layout.corner(window.origin);
  const quod::Spot rim_high = layout.corner(end);
  const quod::Spot first = layout.centre({0, 0});
  const quod::Spot last = layout.centre({looks.rows() - 1, looks.columns() - 1});
  const quod::Spot low{std::max(rim_low.x, first.x), std::max(rim_low.y, first.y)};
  const quod::Spot high{std::min(rim_high.x, last.x), std::min(rim_high.y, last.y)};
  panel.add(Box{.corner = rim_low, .size = rim_high - rim_low, .paint = wood_paint, .rounding = 3});
  for (int row = window.origin.row; row < end.row; ++row) {
    const double level = layout.centre({row, 0}).y;
    panel.add(Stroke{.spots = {{low.x, level}, {high.x, level}}, .paint = {.stroke = Ink::muted}});
  }
  for (int column = window.origin.column; column < end.column; ++column) {
    const double across = layout.centre({0, column}).x;
    panel.add(
        Stroke{.spots = {{across, low.y}, {across, high.y}}, .paint = {.stroke = Ink::muted}});
  }
}

Paint paint_of(Colour colour) {
  return colour == Colour::black ? black_paint : white_paint;
}

void draw_stone(Panel& panel, Look look, quod::Spot centre, double side, Colour own) {
  const std::array paints{Paint{}, paint_of(own), paint_of(opponent_of(own)), played_paint,
                          taken_paint};
  if (look != Look::empty) {
    panel.add(Disc{centre, 0.46 * side, paints[static_cast<std::size_t>(look)]});
  }
  if (look == Look::played) {
    panel.add(Disc{centre, 0.22 * side, {.stroke = Ink::paper, .width = side / 12}});
  }
  if (look == Look::taken) {
    for (const quod::Spot arm : {quod::Spot{0.18, 0.18}, quod::Spot{0.18, -0.18}}) {
      panel.add(Stroke{.spots = {centre - arm * side, centre + arm * side},
                       .paint = {.stroke = Ink::alert, .width = side / 14}});
    }
  }
}

/// Puts Go's letters and numbers in the place of the layout's own.
void label_as_in_go(Panel& panel, const Window& board, const BoardLayout& layout) {
  const double size = std::min(11.0, 0.6 * layout.side());
  const quod::Spot rim = layout.corner({0, 0});
  panel.figures.clear();
  for (int column = 0; column < board.columns; ++column) {
    panel.add(Label{.at = {layout.centre({0, column}).x, rim.y - 9},
                    .text = go_column(column),
                    .size = size,
                    .ink = Ink::muted});
  }
  for (int row = 0; row < board.rows; ++row) {
    panel.add(Label{.at = {rim.x - 5, layout.centre({row, 0}).y},
                    .text = concat(board.rows - row),
                    .size = size,
                    .ink = Ink::muted,
                    .align = Align::right});
  }
}

/// A position with a colour is drawn whole.
Panel board_panel(const Grid<Look>& looks, const Window& window, double room,
                  std::optional<Colour> colour) {
  const BoardLayout layout{window.rows, window.columns, room, window.origin};
  Panel panel = layout.bare_panel();
  if (colour) {
    label_as_in_go(panel, window, layout);
  }
  draw_lines(panel, looks, window, layout);
  for (int row = 0; row < window.rows; ++row) {
    for (int column = 0; column < window.columns; ++column) {
      const Cell cell{window.origin.row + row, window.origin.column + column};
      draw_stone(panel, looks[cell], layout.centre(cell), layout.side(),
                 colour.value_or(Colour::black));
    }
  }
  return panel;
}

/// Stones are too small to tell apart here, so only the captured ones are coloured.
Panel overview(const Grid<Look>& looks, const Witness& witness) {
  Grid<Ink> inks{looks.rows(), looks.columns()};
  for_each_cell(looks, [&](Cell cell) {
    inks[cell] = looks[cell] == Look::taken ? Ink::alert : Ink::accent_soft;
  });
  const BoardLayout layout{looks.rows(), looks.columns(), 400};
  Panel panel = layout.panel(std::move(inks));
  panel.heading = "The whole board: move and captures only";
  panel.size.x = std::max(panel.size.x, 400.0);
  for (const Cell stone : witness.stones) {
    draw_stone(panel, Look::played, layout.centre(stone), 12, Colour::black);
  }
  return panel;
}

}  // namespace

Scene draw(const Position& position, const Solution& solution) {
  constexpr int longest_whole_side = 40;
  const Witness& witness = solution.witness.value();
  const Grid<Look> looks = looks_of(position.board, witness);
  const Colour own = position.colour.value_or(Colour::black);
  Scene scene{.title = concat("Baaaaaaaaaduk2: ", counted(solution.captured, "stone"), " captured"),
              .caption = move_in_words(position, witness),
              .legend = {{Swatch::disc, paint_of(own),
                          position.colour ? concat(name_of(own), ", to play") : "yours"},
                         {Swatch::disc, paint_of(opponent_of(own)),
                          concat(position.colour ? name_of(opponent_of(own)) : "opposing")},
                         {Swatch::disc, played_paint, "play here (ringed)"},
                         {Swatch::disc, taken_paint, "captured (crossed)"}}};
  if (position.colour) {
    append(scene.caption, ' ', not_life_and_death);
  }
  if (position.colour || std::max(looks.rows(), looks.columns()) <= longest_whole_side) {
    scene.panels.push_back(
        board_panel(looks, {.origin = {}, .rows = looks.rows(), .columns = looks.columns()}, 720,
                    position.colour));
    return scene;
  }
  scene.panels.push_back(overview(looks, witness));
  for (const Window& window : windows_on(position.board, witness, 19, 11)) {
    Panel& panel = scene.panels.emplace_back(board_panel(looks, window, 400, std::nullopt));
    panel.heading = heading_of(window);
    panel.size.x = std::max(panel.size.x, 400.0);
  }
  return scene;
}

}  // namespace quod::capture
