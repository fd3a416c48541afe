#include "picture/svg_figures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>
#include <vector>

#include "core/text/numbers.hpp"
#include "core/text/text.hpp"
#include "picture/palette.hpp"

namespace quod::svg {
namespace {

double length_of(Spot spot) {
  return std::sqrt((spot.x * spot.x) + (spot.y * spot.y));
}

bool carries_straight_on(Spot first, Spot second, Spot third) {
  const Spot before = second - first;
  const Spot after = third - second;
  return std::abs((before.x * after.y) - (before.y * after.x)) < 1e-9 &&
         (before.x * after.x) + (before.y * after.y) > 0;
}

/// The corners of the line, thinned until they are few enough to write.
std::vector<Spot> visible_corners(std::span<const Spot> spots) {
  constexpr std::size_t most_corners = 100'000;
  for (double resolution = 0.05;; resolution *= 2) {
    std::vector<Spot> corners;
    for (const Spot& spot : spots) {
      if (!corners.empty() && &spot != &spots.back() &&
          length_of(spot - corners.back()) < resolution) {
        continue;
      }
      if (corners.size() >= 2 &&
          carries_straight_on(corners[corners.size() - 2], corners.back(), spot)) {
        corners.pop_back();
      }
      corners.push_back(spot);
    }
    if (corners.size() <= most_corners || std::isinf(resolution)) {
      return corners;
    }
  }
}

void append_element(std::string& out, const Box& box) {
  append(out, "<rect x=\"", number(box.corner.x), "\" y=\"", number(box.corner.y), "\" width=\"",
         number(box.size.x), "\" height=\"", number(box.size.y), '"');
  if (box.rounding > 0) {
    append(out, " rx=\"", number(box.rounding), '"');
  }
  append(out, attributes(box.paint), "/>\n");
}

void append_element(std::string& out, const Disc& disc) {
  append(out, "<circle cx=\"", number(disc.centre.x), "\" cy=\"", number(disc.centre.y), "\" r=\"",
         number(disc.radius), '"', attributes(disc.paint), "/>\n");
}

void append_outline(std::string& out, std::span<const Spot> corners, bool closed,
                    const Paint& paint) {
  out += closed ? "<polygon points=\"" : "<polyline points=\"";
  for (const Spot& corner : corners) {
    append(out, &corner == corners.data() ? "" : " ", number(corner.x), ',', number(corner.y));
  }
  append(out, '"', attributes(paint), "/>\n");
}

void append_element(std::string& out, const Stroke& stroke) {
  std::vector<Spot> corners = visible_corners(stroke.spots);
  const Spot last_piece =
      corners.size() < 2 ? Spot{} : corners.back() - corners[corners.size() - 2];
  if (stroke.arrow && length_of(last_piece) > 0) {
    const double head = std::min(6 + (2 * stroke.paint.width), length_of(last_piece));
    const Spot back = last_piece * (-head / length_of(last_piece));
    const Spot aside = Spot{-back.y, back.x} * 0.45;
    const Spot tip = corners.back();
    append_outline(out, std::array{tip, tip + back + aside, tip + back - aside}, true,
                   {.fill = stroke.paint.stroke, .opacity = stroke.paint.opacity});
    corners.back() = tip + back;
  }
  append_outline(out, corners, stroke.closed, stroke.paint);
}

void append_element(std::string& out, const Label& label) {
  constexpr double middle_to_baseline = 0.35;
  constexpr std::array<std::string_view, 3> anchors{"start", "middle", "end"};
  const std::string common = concat(
      "<text x=\"", number(label.at.x), "\" y=\"",
      number(label.at.y + (middle_to_baseline * label.size)), "\" font-size=\"", number(label.size),
      "\" text-anchor=\"", anchors[static_cast<std::size_t>(label.align)], '"',
      label.bold ? " font-weight=\"bold\"" : "",
      label.monospace
          ? R"( font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" xml:space="preserve")"
          : "");
  const std::string content = concat('>', escaped(label.text), "</text>\n");
  if (label.halo) {
    append(out, common, attributes({.fill = Ink::paper, .stroke = Ink::paper, .width = 4}),
           " aria-hidden=\"true\"", content);
  }
  append(out, common, attributes({.fill = label.ink}), content);
}

void append_element(std::string& out, const Raster& raster) {
  constexpr int most_a_side = 360;
  const Grid<Ink>& cells = raster.cells;
  const int rows = std::min(cells.rows(), most_a_side);
  const int columns = std::min(cells.columns(), most_a_side);
  if (rows == 0 || columns == 0) {
    return;
  }
  const auto sample = [&](std::int64_t row, std::int64_t column) {
    return cells[{static_cast<int>(row * cells.rows() / rows),
                  static_cast<int>(column * cells.columns() / columns)}];
  };
  std::map<Ink, std::string> runs;
  for (int row = 0; row < rows; ++row) {
    for (int start = 0, end = 0; start < columns; start = end) {
      while (end < columns && sample(row, end) == sample(row, start)) {
        ++end;
      }
      append(runs[sample(row, start)], 'M', start, ' ', row, 'h', end - start, "v1H", start, 'z');
    }
  }
  runs.erase(Ink::none);
  append(out, "<g transform=\"translate(", number(raster.corner.x), ' ', number(raster.corner.y),
         ") scale(", Fixed{raster.size.x / columns, 5}, ' ', Fixed{raster.size.y / rows, 5},
         ")\" shape-rendering=\"crispEdges\">\n");
  for (const auto& [ink, path] : runs) {
    append(out, "<path d=\"", path, '"', attributes({.fill = ink}), "/>\n");
  }
  out += "</g>\n";
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char character : printable(text)) {
    if (std::string_view{"<>&\"'"}.find(character) == std::string_view::npos) {
      safe += character;
    } else {
      append(safe, "&#", static_cast<int>(character), ';');
    }
  }
  return safe;
}

std::string number(double length) {
  return without_trailing_zeros({.value = length, .decimals = 2});
}

std::string attributes(const Paint& paint) {
  std::string text = concat(" fill=\"", colour_of(paint.fill).css, '"');
  if (paint.stroke != Ink::none) {
    append(text, " stroke=\"", colour_of(paint.stroke).css, "\" stroke-width=\"",
           number(paint.width), '"');
  }
  if (paint.dashed) {
    append(text, " stroke-dasharray=\"", number(2 + paint.width), ' ',
           number(2 + (2 * paint.width)), '"');
  }
  if (paint.opacity < 1) {
    append(text, " opacity=\"", number(paint.opacity), '"');
  }
  return text;
}

void append_figure(std::string& out, const Figure& figure) {
  std::visit([&](const auto& element) { append_element(out, element); }, figure);
}

}  // namespace quod::svg
