#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "core/text/text.hpp"
#include "generated/stylish_tool.hpp"
#include "picture/explanation.hpp"
#include "picture/scene.hpp"
#include "problems/stylish/analysis.hpp"

namespace quod::stylish {
namespace {

constexpr Paint given_paint{.fill = Ink::good_soft, .stroke = Ink::good};
constexpr Paint settled_paint{.fill = Ink::answer_soft, .stroke = Ink::answer};
constexpr Paint undetermined_paint{.fill = Ink::alert_soft, .stroke = Ink::alert, .dashed = true};

/// A line whose indentation may be anything from `least` to `most`.
struct ListedLine {
  std::size_t index = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::string text;
  std::string note;
};
using Listing = std::vector<ListedLine>;

constexpr std::size_t longest_text = 36;

Listing model_listing(const Instance& programs, const Analysis& analysis, Window window) {
  Listing listing;
  for (std::size_t line = window.first; line < window.end; ++line) {
    const std::string_view text = programs.model[line];
    const std::size_t periods = leading_periods(programs.model[line]);
    const auto width = static_cast<std::int64_t>(periods);
    listing.push_back({line, width, width, abridged(text.substr(periods), longest_text),
                       equation_at(analysis, line)});
  }
  return listing;
}

Listing answer_listing(const Instance& programs, const Analysis& analysis, Window window) {
  Listing listing;
  for (std::size_t line = window.first; line < window.end; ++line) {
    const PerBracket open = analysis.open[line];
    const auto width_of_style = [&](Style style) { return indentation_under(style, open); };
    const auto [narrowest, widest] = std::ranges::minmax(analysis.styles, {}, width_of_style);
    const std::int64_t least = width_of_style(narrowest);
    const std::int64_t most = width_of_style(widest);
    const std::string value =
        least == most ? concat(" = ", least) : concat(" is ", least, " to ", most, ", so -1");
    listing.push_back({line, least, most, abridged(programs.unindented[line], longest_text),
                       most == 0 ? "0" : abridged(formula(open) + value, 38)});
  }
  return listing;
}

/// The scale and the column of notes, which both programs share.
struct ListingLayout {
  static constexpr double margin = 72;
  static constexpr double pitch = 26;
  double period = 0;
  double notes = 0;

  [[nodiscard]] double at(std::int64_t periods) const {
    return margin + (static_cast<double>(periods) * period);
  }
};

Label code_label(const ListedLine& line, const ListingLayout& layout, double middle) {
  return {.at = {layout.at(line.most) + 4, middle},
          .text = line.text,
          .align = Align::left,
          .monospace = true};
}

ListingLayout layout_for(const Listing& lines) {
  const std::int64_t deepest = std::ranges::max(lines, {}, &ListedLine::most).most;
  ListingLayout layout{.period = std::min(14.0, 240.0 / static_cast<double>(deepest + 1))};
  for (const ListedLine& line : lines) {
    const Label code = code_label(line, layout, 0);
    layout.notes = std::max(layout.notes, code.at.x + width_of(code) + 24);
  }
  return layout;
}

Panel listing_panel(std::string heading, const Listing& lines, const ListingLayout& layout,
                    Paint paint) {
  constexpr double pitch = ListingLayout::pitch;
  Panel panel{.heading = std::move(heading),
              .size = {layout.notes + 330, static_cast<double>(lines.size()) * pitch}};
  panel.add(Box{.corner = {layout.at(0), 0},
                .size = {layout.notes - layout.at(0) - 12, panel.size.y},
                .paint = {.fill = Ink::faint}});
  double middle = pitch / 2;
  const auto add_bar = [&](std::int64_t from, std::int64_t to, Paint bar) {
    if (from < to) {
      panel.add(Box{.corner = {layout.at(from), middle - 8},
                    .size = {layout.at(to) - layout.at(from), 16},
                    .paint = bar});
    }
  };
  for (const ListedLine& line : lines) {
    const bool settled = line.least == line.most;
    panel.add(Label{.at = {layout.at(0) - 8, middle},
                    .text = concat(line.index + 1),
                    .size = 11,
                    .ink = Ink::muted,
                    .align = Align::right});
    add_bar(0, line.least, paint);
    add_bar(line.least, line.most, undetermined_paint);
    panel.add(code_label(line, layout, middle));
    panel.add(Label{.at = {layout.notes, middle},
                    .text = line.note,
                    .size = 12,
                    .ink = settled ? Ink::dark : Ink::alert,
                    .align = Align::left,
                    .bold = !settled});
    middle += pitch;
  }
  return panel;
}

}  // namespace

Scene draw(const Instance& programs, const Solution& solution) {
  const Analysis analysis = analyse(programs);
  const Window given = model_window(programs, analysis);
  const Window asked = answer_window(solution);
  const Listing model = model_listing(programs, analysis, given);
  const Listing answers = answer_listing(programs, analysis, asked);
  Listing both = model;
  both.insert(both.end(), answers.begin(), answers.end());
  const ListingLayout layout = layout_for(both);
  const auto settled = std::ranges::count_if(solution.indentations,
                                             [](const auto& answer) { return answer.has_value(); });
  return {
      .title = concat("Stylish: P settles ", settled, " of Q's ",
                      counted(programs.unindented.size(), "line")),
      .caption =
          concat("R, C and S are the widths of an open round, curly and square bracket. P fits ",
                 analysis.styles.size(), " of the 8000 styles, ",
                 analysis.styles.size() == 1 ? "namely" : "such as",
                 " (R, C, S) = ", in_words(analysis.styles.front()), '.'),
      .panels = {listing_panel(
                     "P, and what it shows" + extent_in_words(given, programs.model.size()), model,
                     layout, given_paint),
                 listing_panel("Q, indented" + extent_in_words(asked, programs.unindented.size()),
                               answers, layout, settled_paint)},
      .legend = {{Swatch::box, given_paint, "given indentation"},
                 {Swatch::box, settled_paint, "indentation that is certain"},
                 {Swatch::box, undetermined_paint, "undetermined: the styles disagree"}}};
}

}  // namespace quod::stylish
