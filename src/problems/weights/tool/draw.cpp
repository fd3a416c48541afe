#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "core/text/text.hpp"
#include "generated/weights_tool.hpp"
#include "picture/scene.hpp"
#include "problems/weights/tool/highlights.hpp"

namespace quod::weights {
namespace {

constexpr Paint asked_paint{.fill = Ink::accent_soft, .stroke = Ink::accent, .width = 2.5};
constexpr Paint sample_paint{.fill = Ink::paper, .stroke = Ink::muted};
constexpr Paint link_paint{.stroke = Ink::answer, .width = 2};
constexpr Paint missing_paint{.stroke = Ink::alert, .width = 2, .dashed = true};

/// The label, made smaller if it is wider than `room`.
Label fitted(Label label, double room) {
  label.size *= std::min(1.0, room / width_of(label));
  return label;
}

Label sample_label(Sample sample, Spot centre) {
  return fitted({.at = centre, .text = concat(sample + 1), .bold = true}, 64);
}

Spot sample_size(Sample sample) {
  return {std::max(30.0, width_of(sample_label(sample, {})) + 14), 30};
}

void add_sample(Panel& panel, Sample sample, Spot centre, bool asked) {
  const Spot size = sample_size(sample);
  panel.add(Box{.corner = centre - size * 0.5,
                .size = size,
                .paint = asked ? asked_paint : sample_paint,
                .rounding = 15});
  panel.add(sample_label(sample, centre));
}

std::string question_heading(const Instance& log, OperationIndex time, const std::string& answer) {
  return concat("Operation ", time + 1, ": sample ", log.operations[time].to + 1, " minus sample ",
                log.operations[time].from + 1, " is ", answer);
}

/// The samples stand at the heights of their weights.
Panel chain_panel(const Instance& log, const SettledQuestion& question) {
  constexpr double pitch = 136;
  std::vector<std::int64_t> totals{0};
  for (const Link& link : question.chain) {
    totals.push_back(totals.back() + link.difference);
  }
  const std::int64_t highest = std::ranges::max(totals);
  const auto spread =
      static_cast<double>(std::max<std::int64_t>(1, highest - std::ranges::min(totals)));
  const auto place = [&](std::size_t stop) {
    return Spot{(static_cast<double>(stop) + 0.5) * pitch,
                64 + (90 * static_cast<double>(highest - totals[stop]) / spread)};
  };
  Panel panel{.heading = question_heading(log, question.time, concat(question.answer)),
              .size = {std::max(620.0, static_cast<double>(totals.size()) * pitch), 204}};
  for (std::size_t stop = 0; stop < totals.size(); ++stop) {
    const bool last = stop == question.chain.size();
    const Spot at = place(stop);
    panel.add(Stroke{.spots = {at, {at.x, 180}}, .paint = {.stroke = Ink::line}});
    add_sample(panel, last ? log.operations[question.time].to : question.chain[stop].from, at,
               stop == 0 || last);
    panel.add(fitted({.at = {at.x, 192},
                      .text = stop == 0 ? "start: 0" : concat("sum: ", totals[stop]),
                      .ink = last ? Ink::answer : Ink::dark,
                      .bold = last},
                     pitch - 8));
    if (last) {
      break;
    }
    const Link& link = question.chain[stop];
    Paint paint = link_paint;
    paint.dashed = link.measurements > 1;
    const Spot step = (place(stop + 1) - at) * (1 / pitch);
    panel.add(Stroke{.spots = {at + step * ((sample_size(link.from).x / 2) + 2),
                               place(stop + 1) - step * ((sample_size(link.to).x / 2) + 2)},
                     .paint = paint,
                     .arrow = true});
    const double middle = at.x + (pitch / 2);
    panel.add(fitted({.at = {middle, 12},
                      .text = with_sign(link.difference),
                      .size = 15,
                      .ink = Ink::answer,
                      .bold = true},
                     pitch - 8));
    panel.add(fitted({.at = {middle, 30},
                      .text = paint.dashed ? counted(link.measurements, "measurement")
                                           : concat("operation ", link.time + 1),
                      .size = 11,
                      .ink = Ink::muted},
                     pitch - 8));
  }
  return panel;
}

constexpr Spot groups_middle{400, 94};

/// `side` is -1 for the left group and 1 for the right.
void add_group(Panel& panel, const RelatedGroup& group, double side) {
  constexpr std::array<Spot, 6> places{
      {{90, 0}, {170, -60}, {170, 60}, {275, -60}, {275, 60}, {350, 0}}};
  const auto spot_of = [&](Sample sample) {
    const Spot place = places[std::ranges::find(group.members, sample) - group.members.begin()];
    return groups_middle + Spot{side * place.x, place.y};
  };
  const double centre = groups_middle.x + (side * 220);
  panel.add(Box{.corner = {centre - 178, 2},
                .size = {356, 184},
                .paint = {.fill = Ink::faint},
                .rounding = 24});
  for (const Link& link : group.links) {
    panel.add(Stroke{.spots = {spot_of(link.from), spot_of(link.to)}, .paint = link_paint});
  }
  for (const Sample sample : group.members) {
    add_sample(panel, sample, spot_of(sample), sample == group.members.front());
  }
  const std::string part =
      group.size > group.members.size() ? concat(", ", group.members.size(), " shown") : "";
  panel.add(Label{.at = {centre, 200},
                  .text = concat("a group of ", counted(group.size, "sample"), part),
                  .size = 12});
}

Panel groups_panel(const Instance& log, const UnknownQuestion& question) {
  Panel panel{.heading = question_heading(log, question.time, "UNKNOWN"), .size = {800, 232}};
  add_group(panel, question.groups[0], -1);
  add_group(panel, question.groups[1], 1);
  const auto reach = [](const RelatedGroup& group) {
    return Spot{88 - (sample_size(group.members.front()).x / 2), 0};
  };
  panel.add(Stroke{.spots = {groups_middle - reach(question.groups[0]),
                             groups_middle + reach(question.groups[1])},
                   .paint = missing_paint});
  panel.add(Label{
      .at = groups_middle - Spot{0, 18}, .text = "?", .size = 20, .ink = Ink::alert, .bold = true});
  panel.add(Label{.at = {groups_middle.x, 222},
                  .text = question.joined_at
                              ? concat("The groups are joined only later, by operation ",
                                       *question.joined_at + 1, '.')
                              : "No measurement ever joins the groups.",
                  .size = 12,
                  .ink = Ink::alert});
  return panel;
}

Panel log_panel(const Instance& log, const Highlights& highlights) {
  constexpr std::size_t rows = 7;
  const std::size_t lines = highlights.excerpt.size();
  Panel panel{
      .heading = lines == log.operations.size()
                     ? "The log"
                     : concat(lines, " of the ", log.operations.size(), " operations"),
      .size = {lines > rows ? 880.0 : 440.0, 20.0 * static_cast<double>(std::min(lines, rows))}};
  for (std::size_t index = 0; index < lines; ++index) {
    const LogLine& line = highlights.excerpt[index];
    const Spot at{index < rows ? 64.0 : 504.0, 10 + (20 * static_cast<double>(index % rows))};
    const Ink plain = line.in_chain ? Ink::answer : Ink::dark;
    panel.add(fitted({.at = at,
                      .text = concat(line.time + 1),
                      .size = 11,
                      .ink = Ink::muted,
                      .align = Align::right},
                     62));
    panel.add(
        fitted({.at = at + Spot{12, 0},
                .text = line.answer.empty() ? line.text : concat(line.text, "  → ", line.answer),
                .ink = line.answer == "UNKNOWN" ? Ink::alert : plain,
                .align = Align::left,
                .bold = line.in_chain,
                .monospace = true},
               356));
  }
  return panel;
}

}  // namespace

Scene draw(const Instance& log, const Solution& solution) {
  const Highlights highlights = highlights_of(log, solution);
  Scene scene{
      .title = concat("Never Wait for Weights: ", highlights.settled_count, " of ",
                      counted(solution.differences.size(), "question"), " settled"),
      .caption =
          "A question (?) is settled when a chain of earlier measurements (!) links its samples.",
      .legend = {{Swatch::disc, asked_paint, "a sample asked about"},
                 {Swatch::disc, sample_paint, "another sample"},
                 {Swatch::line, link_paint, "an earlier measurement"}}};
  if (highlights.settled) {
    scene.reading_note =
        "In the chain, heavier samples stand higher; its measurements are bold in the log.";
    scene.panels.push_back(chain_panel(log, *highlights.settled));
  }
  if (highlights.unknown) {
    scene.panels.push_back(groups_panel(log, *highlights.unknown));
    scene.legend.push_back({Swatch::line, missing_paint, "no chain yet"});
  }
  scene.panels.push_back(log_panel(log, highlights));
  // Equal widths line up the headings.
  double width = 0;
  for (const Panel& panel : scene.panels) {
    width = std::max(width, panel.size.x);
  }
  for (Panel& panel : scene.panels) {
    panel.size.x = width;
  }
  return scene;
}

}  // namespace quod::weights
