#include <algorithm>
#include <map>
#include <utility>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "generated/sliding_tool.hpp"
#include "picture/board_layout.hpp"
#include "picture/scene.hpp"
#include "problems/sliding/rules.hpp"
#include "problems/sliding/tool/king_route.hpp"

namespace quod::sliding {
namespace {

constexpr Paint pawn_paint{.fill = Ink::answer_soft, .stroke = Ink::muted, .width = 0.5};
constexpr Paint king_paint{.fill = Ink::accent, .stroke = Ink::dark};
constexpr Paint open_paint{.fill = Ink::paper, .stroke = Ink::muted};
constexpr Paint goal_paint{.stroke = Ink::good, .width = 3, .dashed = true};
constexpr Paint route_paint{.stroke = Ink::answer, .width = 3};
constexpr int longest_side_with_pieces = 64;
constexpr Moves most_moves_played = 25'000;

Box king_box(const BoardLayout& layout, Cell king, Paint paint, double inset) {
  Box box = layout.box(king, paint, inset);
  box.size = box.size + quod::Spot{layout.side(), layout.side()};
  if (!layout.is_roomy()) {
    box.size = {std::max(box.size.x, 7.0), std::max(box.size.y, 7.0)};
  }
  return box;
}

Panel ground_panel(const Grid<Square>& board, const BoardLayout& layout, Ink pawn_ink) {
  Grid<Ink> inks{board.rows(), board.columns(), Ink::paper};
  for_each_cell(board, [&](Cell cell) {
    if (board[cell] == Square::obstacle) {
      inks[cell] = Ink::dark;
    } else if (board[cell] == Square::pawn) {
      inks[cell] = pawn_ink;
    }
  });
  return layout.panel(std::move(inks));
}

std::string_view way_back(const Slide& slide) {
  if (slide.from.row != slide.to.row) {
    return slide.from.row < slide.to.row ? "up" : "down";
  }
  return slide.from.column < slide.to.column ? "left" : "right";
}

/// Makes every pawn a sprite, and sets those that move, and the king, on their routes.
void add_pieces(Scene& scene, const Instance& puzzle, const BoardLayout& layout,
                std::string_view moves) {
  struct Piece {
    std::size_t sprite = 0;
    Cell home;
  };
  std::vector<Sprite>& sprites = scene.panels[0].sprites;
  Position now = require_valid(puzzle);
  std::map<Cell, Piece> pieces;
  for_each_cell(puzzle.board, [&](Cell cell) {
    if (puzzle.board[cell] == Square::pawn || cell == now.king) {
      pieces[cell] = {.sprite = sprites.size(), .home = cell};
      sprites.push_back({.figures = {cell == now.king ? king_box(layout, cell, king_paint, 0.1)
                                                      : layout.box(cell, pawn_paint, 0.1)}});
    }
  });
  if (!moves.empty()) {
    scene.step_notes.emplace_back("the start");
  }
  for (const char letter : moves) {
    const Slide slide = play(now, letter);
    const Piece piece = pieces.extract(slide.from).mapped();
    pieces[slide.to] = piece;
    sprites[piece.sprite].route.push_back(
        {++scene.steps, layout.corner(slide.to) - layout.corner(piece.home)});
    const std::string_view mover = slide.by_king ? "the king" : "a pawn";
    scene.step_notes.push_back(concat(mover, " slides ", slide.way));
    scene.undo_notes.push_back(concat(mover, " slides ", way_back(slide)));
  }
}

std::string caption_of(const Instance& puzzle, const Solution& solution,
                       const KingRoute& king_route) {
  if (!solution.length) {
    return why_stuck(puzzle);
  }
  if (!solution.witness) {
    return "The starting position. The moves are too many to list, so the route is not shown.";
  }
  return concat(
      "The king makes ", counted(king_route.places.size() - 1, "move"),
      ". The rest are the pawns', which bring both open squares in front of it each time.");
}

}  // namespace

Scene draw(const Instance& puzzle, const Solution& solution) {
  const Grid<Square>& board = puzzle.board;
  const KingRoute king_route = king_route_of(puzzle, solution);
  const BoardLayout layout{board.rows(), board.columns()};
  const bool has_pieces = std::max(board.rows(), board.columns()) <= longest_side_with_pieces;
  Scene scene{.title = concat("Sliding Block Puzzle: ", solution.length
                                                            ? counted(*solution.length, "move")
                                                            : "the king cannot reach the corner"),
              .caption = caption_of(puzzle, solution, king_route),
              .panels = {ground_panel(board, layout, has_pieces ? Ink::paper : Ink::answer_soft)},
              .legend = {{Swatch::box, king_paint, "the king"},
                         {Swatch::box, pawn_paint, "a pawn"},
                         {Swatch::box, {.fill = Ink::dark}, "an obstacle"},
                         {Swatch::box, open_paint, "open"},
                         {Swatch::box, goal_paint, "the goal"}}};
  Panel& panel = scene.panels[0];
  if (has_pieces) {
    const bool played = solution.witness && solution.length <= most_moves_played;
    add_pieces(scene, puzzle, layout, played ? std::string_view{solution.witness->moves} : "");
  } else {
    const Position start = require_valid(puzzle);
    panel.add(king_box(layout, start.king, king_paint, 0));
    for (const Cell open : start.open) {
      panel.add(Disc{layout.centre(open), 3, open_paint});
    }
  }
  panel.overlay.emplace_back(king_box(layout, {0, 0}, goal_paint, 0));
  if (king_route.places.size() > 1) {
    Stroke route{.spots = {}, .paint = route_paint, .arrow = true};
    route.paint.width = std::clamp(layout.side() / 5, 1.5, 5.0);
    route.spots.reserve(king_route.places.size());
    for (const Cell place : king_route.places) {
      route.spots.push_back(layout.corner({place.row + 1, place.column + 1}));
    }
    panel.overlay.emplace_back(std::move(route));
    scene.legend.push_back({Swatch::line, route_paint, "the route of the king's centre"});
  }
  return scene;
}

}  // namespace quod::sliding
