// A picture as plain shapes. Lengths are pixels, and y grows downward.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "picture/ink.hpp"
#include "quod/grid.hpp"

namespace quod {

struct Spot {
  double x = 0;
  double y = 0;

  friend constexpr Spot operator+(Spot left, Spot right) {
    return {left.x + right.x, left.y + right.y};
  }
  friend constexpr Spot operator-(Spot left, Spot right) {
    return {left.x - right.x, left.y - right.y};
  }
  friend constexpr Spot operator*(Spot spot, double factor) {
    return {spot.x * factor, spot.y * factor};
  }
};

struct Paint {
  Ink fill = Ink::none;
  Ink stroke = Ink::none;
  double width = 1;
  bool dashed = false;
  double opacity = 1;
};

struct Box {
  Spot corner;  // Top left.
  Spot size;
  Paint paint;
  double rounding = 0;
};

struct Disc {
  Spot centre;
  double radius = 0;
  Paint paint;
};

/// Straight pieces through the spots. Detail too fine to see is dropped, so it may be very long.
struct Stroke {
  std::vector<Spot> spots;
  Paint paint;
  bool closed = false;  // A polygon.
  bool arrow = false;   // A head at the last spot.
};

enum class Align : std::uint8_t { left, centre, right };

/// One line of text, centred vertically on `at`. Any bytes are safe.
struct Label {
  Spot at;
  std::string text;
  double size = 13;
  Ink ink = Ink::dark;
  Align align = Align::centre;
  bool bold = false;
  bool monospace = false;
  /// A white rim keeps the text readable over lines.
  bool halo = false;
};

/// A grid of flat colours that fills a rectangle. One too fine to see is sampled.
struct Raster {
  Spot corner;
  Spot size;
  Grid<Ink> cells;
};

using Figure = std::variant<Box, Disc, Stroke, Label, Raster>;

/// Where something is at a step of the player. Several may share a step, to go round a corner.
struct Waypoint {
  std::size_t step = 0;
  Spot spot;
};

/// Figures that the player moves together. They are drawn where they start, and each waypoint is
/// an offset from there.
struct Sprite {
  std::vector<Figure> figures;
  std::vector<Waypoint> route{};
};

/// A line that the player draws step by step. A still picture shows all of it.
struct Trail {
  std::vector<Waypoint> route;
  Paint paint;
};

/// A drawing area from (0, 0) to `size`. Painted in order: figures, trails, sprites, overlay.
struct Panel {
  std::string heading{};
  Spot size;
  std::vector<Figure> figures{};
  std::vector<Trail> trails{};
  std::vector<Sprite> sprites{};
  std::vector<Figure> overlay{};

  void add(Figure figure);
};

enum class Swatch : std::uint8_t { box, disc, line };

struct LegendItem {
  Swatch swatch = Swatch::box;
  Paint paint;
  std::string meaning;
};

/// The renderer lays out the title, the caption, the panels (in rows) and the legend, and wraps
/// text.
struct Scene {
  /// Panels that together are no wider than this, with 32 between them, share a row.
  static constexpr double row_width = 960;

  std::string title;
  /// The result in short, for a picture that is shown without its Explanation.
  std::string caption{};
  /// How to read the picture, where the legend is not enough.
  std::string reading_note{};
  std::vector<Panel> panels{};
  std::vector<LegendItem> legend{};
  /// The player goes from step 0 to this one; with 0 there is no player.
  std::size_t steps = 0;
  /// Optional: what happens at each step, from step 0.
  std::vector<std::string> step_notes{};
  /// For pieces that move: the move that takes each step back, from step 1.
  std::vector<std::string> undo_notes{};
};

/// An upper estimate of a label's width, for laying out.
[[nodiscard]] double width_of(const Label& label);

}  // namespace quod
