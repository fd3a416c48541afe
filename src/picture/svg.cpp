#include "picture/svg.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/text/text.hpp"
#include "picture/svg_figures.hpp"
#include "picture/wrap.hpp"

namespace quod {
namespace {

constexpr double block_gap = 14;
constexpr double page_margin = 24;
constexpr double panel_gap = 32;
constexpr double narrowest_page = 560;

Label heading_of(const Panel& panel) {
  return {.text = panel.heading, .size = 14, .align = Align::left, .bold = true};
}

double outer_width(const Panel& panel) {
  return std::max(panel.size.x, std::min(width_of(heading_of(panel)), narrowest_page));
}

struct PanelRow {
  std::vector<const Panel*> panels;
  double width = -panel_gap;
};

std::vector<PanelRow> rows_of(const Scene& scene) {
  std::vector<PanelRow> rows;
  for (const Panel& panel : scene.panels) {
    if (rows.empty() || rows.back().width + panel_gap + outer_width(panel) > Scene::row_width) {
      rows.emplace_back();
    }
    rows.back().panels.push_back(&panel);
    rows.back().width += panel_gap + outer_width(panel);
  }
  return rows;
}

std::string route_attribute(std::span<const Waypoint> route) {
  std::string text = " data-route=\"";
  for (const Waypoint& point : route) {
    append(text, &point == route.data() ? "" : " ", point.step, ',', svg::number(point.spot.x), ',',
           svg::number(point.spot.y));
  }
  return text + '"';
}

Figure swatch_of(const LegendItem& item, Spot centre) {
  Paint paint = item.paint;
  paint.width = std::min(paint.width, item.swatch == Swatch::line ? 4.0 : 2.5);
  if (item.swatch == Swatch::line) {
    return Stroke{.spots = {centre - Spot{10, 0}, centre + Spot{10, 0}}, .paint = paint};
  }
  if (item.swatch == Swatch::disc) {
    return Disc{.centre = centre, .radius = 7, .paint = paint};
  }
  return Box{.corner = centre - Spot{7, 7}, .size = {14, 14}, .paint = paint, .rounding = 2};
}

/// Writes the parts of a scene one below the other.
class PageWriter {
 public:
  PageWriter(double width, Motion motion) : width_{width}, motion_{motion} {}

  void write_text(const Label& label) { bottom_ = write_wrapped(label, {0, bottom_}, width_); }

  void write_row(const PanelRow& row) {
    if (bottom_ > 0) {
      bottom_ += block_gap;
    }
    double left = (width_ - row.width) / 2;
    double top = bottom_;
    for (const Panel* panel : row.panels) {
      top = std::max(top,
                     write_wrapped(heading_of(*panel), {left, bottom_}, outer_width(*panel)) + 4);
      left += outer_width(*panel) + panel_gap;
    }
    left = (width_ - row.width) / 2;
    for (const Panel* panel : row.panels) {
      write_panel(*panel, {left, top});
      left += outer_width(*panel) + panel_gap;
      bottom_ = std::max(bottom_, top + panel->size.y);
    }
  }

  void write_legend(std::span<const LegendItem> legend) {
    constexpr double swatch_room = 28;
    if (!legend.empty()) {
      bottom_ += block_gap;
    }
    double left = 0;
    double top = bottom_;
    for (const LegendItem& item : legend) {
      const Label meaning{.text = item.meaning, .align = Align::left};
      if (left + swatch_room + width_of(meaning) > width_) {
        left = 0;
        top = bottom_;
      }
      svg::append_figure(body_, swatch_of(item, {left + 11, top + 10}));
      bottom_ = write_wrapped(meaning, {left + swatch_room, top}, width_ - swatch_room) + 2;
      left += swatch_room + width_of(meaning) + 16;
    }
  }

  std::string finish(std::string_view title, double margin = page_margin) {
    if (left_out_ > 0) {
      write_text(
          {.text = concat(counted(left_out_, "figure"), " left out, to keep the file small."),
           .ink = Ink::alert});
    }
    const std::string width = svg::number(width_ + (2 * margin));
    const std::string height = svg::number(bottom_ + (2 * margin));
    return concat(
        R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width=")", width, "\" height=\"",
        height, "\" viewBox=\"0 0 ", width, ' ', height,
        R"(" font-family="DejaVu Sans,Helvetica,Arial,sans-serif" stroke-linejoin="round" stroke-linecap="round">)",
        "\n<title>", svg::escaped(title), "</title>\n",
        R"(<rect width="100%" height="100%" fill="#fff"/>)", '\n', translation({margin, margin}),
        body_, "</g>\n</svg>\n");
  }

 private:
  static std::string translation(Spot offset) {
    return concat("<g transform=\"translate(", svg::number(offset.x), ' ', svg::number(offset.y),
                  ")\">\n");
  }

  /// Returns the bottom of the last line.
  double write_wrapped(Label label, Spot corner, double width) {
    const std::string text = printable(label.text);
    const double line_height = 1.5 * label.size;
    label.align = Align::left;
    const auto fits = [&](const std::string& line) {
      label.text = line;
      return width_of(label) <= width + 0.5;
    };
    for (std::string& line : wrap(text, fits)) {
      label.text = std::move(line);
      label.at = corner + Spot{0, line_height / 2};
      svg::append_figure(body_, label);
      corner.y += line_height;
    }
    return corner.y;
  }

  void write_figures(std::span<const Figure> figures) {
    constexpr std::size_t kept_for_text = 100'000;
    for (const Figure& figure : figures) {
      const std::size_t before = body_.size();
      svg::append_figure(body_, figure);
      if (body_.size() - route_bytes_ > largest_svg_bytes - kept_for_text) {
        body_.resize(before);
        ++left_out_;
      }
    }
  }

  /// A group that the player may move or redraw.
  void write_moving(std::string_view kind, std::span<const Waypoint> route,
                    std::span<const Figure> figures) {
    if (motion_ == Motion::still) {
      write_figures(figures);
      return;
    }
    const std::string attribute = route_attribute(route);
    route_bytes_ += attribute.size();
    append(body_, "<g class=\"", kind, '"', attribute, ">\n");
    write_figures(figures);
    body_ += "</g>\n";
  }

  void write_panel(const Panel& panel, Spot corner) {
    body_ += translation(corner);
    write_figures(panel.figures);
    for (const Trail& trail : panel.trails) {
      Stroke whole{.spots = {}, .paint = trail.paint};
      for (const Waypoint& point : trail.route) {
        whole.spots.push_back(point.spot);
      }
      const Figure figure = std::move(whole);
      write_moving("trail", trail.route, {&figure, 1});
    }
    for (const Sprite& sprite : panel.sprites) {
      write_moving("sprite", sprite.route, sprite.figures);
    }
    write_figures(panel.overlay);
    body_ += "</g>\n";
  }

  double width_;
  Motion motion_;
  std::string body_;
  double bottom_ = 0;
  std::size_t route_bytes_ = 0;
  std::size_t left_out_ = 0;
};

}  // namespace

std::string render_panel_svg(const Panel& panel, std::string_view title, Motion motion) {
  PageWriter page{outer_width(panel), motion};
  page.write_row({.panels = {&panel}, .width = outer_width(panel)});
  return page.finish(title, 4);
}

std::string render_swatch_svg(const LegendItem& item) {
  std::string text = R"(<svg width="26" height="20" aria-hidden="true">)";
  svg::append_figure(text, swatch_of(item, {13, 10}));
  return text + "</svg>";
}

std::string render_svg(const Scene& scene, Motion motion) {
  const std::vector<PanelRow> rows = rows_of(scene);
  double width = narrowest_page;
  for (const PanelRow& row : rows) {
    width = std::max(width, row.width);
  }
  PageWriter page{width, motion};
  page.write_text({.text = scene.title, .size = 19, .bold = true});
  const bool has_both = !scene.caption.empty() && !scene.reading_note.empty();
  page.write_text(
      {.text = concat(scene.caption, has_both ? " " : "", scene.reading_note), .ink = Ink::muted});
  for (const PanelRow& row : rows) {
    page.write_row(row);
  }
  page.write_legend(scene.legend);
  return page.finish(scene.title);
}

}  // namespace quod
