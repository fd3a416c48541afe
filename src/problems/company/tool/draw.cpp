#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "core/text/text.hpp"
#include "generated/company_tool.hpp"
#include "picture/scene.hpp"
#include "problems/company/argument.hpp"
#include "problems/company/tool/display.hpp"

namespace quod::company {
namespace {

constexpr Paint group_paint{.fill = Ink::answer_soft, .stroke = Ink::answer, .width = 1.5};
constexpr Paint member_paint{.fill = Ink::answer};
constexpr Spot group_size{62, 34};
constexpr double hop_width = 134;
constexpr double upper_row = 36;
constexpr double lower_row = 146;

/// Draws the conflict's constraints as lines between groups.
class ConflictPainter {
 public:
  ConflictPainter(const Instance& company, std::size_t need, std::size_t failing)
      : company_{&company}, need_{need}, failing_{failing} {}

  [[nodiscard]] Panel pair_panel(const ChainPair& pair, bool with_need) const {
    const auto hops = static_cast<double>(
        std::max(hops_of(pair.one, failing_).size(), hops_of(pair.other, failing_).size()));
    const double left = 76;
    const double right = left + std::max(hops * hop_width, 2 * hop_width);
    Panel panel{.heading = conclusion(pair), .size = {right + left, lower_row + 26}};
    const Spot one = add_chain(panel, pair.one, {left, upper_row}, right);
    const Spot other = add_chain(panel, pair.other, {left, lower_row}, right);
    if (pair.separation) {
      add_tie(panel, *pair.separation, {right, upper_row}, {right, lower_row});
    }
    if (with_need) {
      add_tie(panel, need_, one, other);
    }
    return panel;
  }

  [[nodiscard]] Panel need_panel() const {
    const Spot upper{76, upper_row};
    const Spot lower{76, lower_row};
    Panel panel{.heading = "And yet", .size = {152, lower_row + 26}};
    add_tie(panel, need_, upper, lower);
    add_group(panel, company_->constraints[need_].first, upper);
    add_group(panel, company_->constraints[need_].second, lower);
    return panel;
  }

 private:
  [[nodiscard]] Paint paint_of(std::size_t index) const {
    return index == failing_ ? Paint{.stroke = Ink::alert, .width = 4}
                             : Paint{.stroke = Ink::dark, .width = 1.5};
  }

  static void add_group(Panel& panel, Group group, Spot centre) {
    Label name{.at = centre, .text = group_name(group), .size = 14, .bold = true};
    name.size *= std::min(1.0, (group_size.x - 6) / width_of(name));
    panel.overlay.emplace_back(Box{centre - group_size * 0.5, group_size, group_paint, 17});
    panel.overlay.emplace_back(std::move(name));
  }

  void add_tie(Panel& panel, std::size_t index, Spot upper, Spot lower) const {
    const Relation relation = company_->constraints[index].relation;
    const char* wanted = relation == Relation::unequal ? "must differ" : "must overlap";
    const Spot middle = (upper + lower) * 0.5;
    const Paint paint = paint_of(index);
    panel.add(Stroke{.spots = {upper, lower}, .paint = paint});
    panel.add(Box{middle - Spot{52, 19}, {104, 38}, {.fill = Ink::paper}});
    panel.add(Label{.at = middle - Spot{0, 8},
                    .text = concat('#', index + 1),
                    .size = 12,
                    .ink = paint.stroke,
                    .bold = true});
    panel.add(Label{.at = middle + Spot{0, 8},
                    .text = index == need_ ? wanted : "disjoint",
                    .ink = paint.stroke});
  }

  /// The chain ends at `right`. Returns where its bottom is.
  Spot add_chain(Panel& panel, const Chain& chain, Spot start, double right) const {
    const std::vector<Hop> hops = hops_of(chain, failing_);
    const Spot bottom = hops.empty() ? Spot{right, start.y} : start;
    add_group(panel, chain.bottom, bottom);
    Spot from = bottom;
    for (const auto& [link, links] : hops) {
      const Spot to = from + Spot{(right - start.x) / static_cast<double>(hops.size()), 0};
      const Spot rim{(group_size.x / 2) + 3, 0};
      const bool equal = company_->constraints[link.constraint].relation == Relation::equal;
      Paint paint = paint_of(link.constraint);
      paint.dashed = links > 1;
      panel.add(Stroke{.spots = {from + rim, to - rim}, .paint = paint, .arrow = true});
      const Spot middle = (from + to) * 0.5;
      panel.add(
          Label{.at = middle - Spot{0, 15},
                .text = links > 1 ? concat(links, " links") : concat('#', link.constraint + 1),
                .size = 12,
                .ink = paint.stroke,
                .bold = links == 1});
      panel.add(Label{.at = middle + Spot{0, 14},
                      .text = equal && links == 1 ? "=" : "⊆",
                      .size = 15,
                      .ink = paint.stroke});
      add_group(panel, link.group, to);
      from = to;
    }
    return bottom;
  }

  const Instance* company_;
  std::size_t need_;
  std::size_t failing_;
};

Scene conflict_scene(const Instance& company, const Solution& solution) {
  const std::size_t held = solution.longest_prefix;
  const Argument argument = argument_among(company, solution.witness->conflict).value();
  const ConflictPainter painter{company, argument.need, held};
  Scene scene{
      .title = concat("Company Organization: the first ", held, " of ", company.constraints.size(),
                      " can hold"),
      .caption = concat("Constraint #", held + 1, " (", formula(company.constraints[held]),
                        ") completes this conflict of ", solution.witness->conflict.size(),
                        " constraints."),
      .reading_note = "Whoever is in a group is in all that its arrows lead to.",
      .legend = {{Swatch::disc, group_paint, "a group"},
                 {Swatch::line, {.stroke = Ink::dark, .width = 1.5}, "an earlier constraint"},
                 {Swatch::line,
                  {.stroke = Ink::alert, .width = 4},
                  concat('#', held + 1, ", which cannot be added")}}};
  // The need closes the loop, where it has room to run between the two bottoms.
  const ChainPair& front = argument.pairs.front();
  const bool closes_loop = argument.pairs.size() == 1 && front.one.bottom != front.other.bottom &&
                           !(front.one.links.empty() && front.other.links.empty());
  for (const ChainPair& pair : argument.pairs) {
    scene.panels.push_back(painter.pair_panel(pair, closes_loop));
  }
  if (!closes_loop) {
    scene.panels.push_back(painter.need_panel());
  }
  return scene;
}

Panel table_panel(const MembershipTable& table) {
  constexpr Spot cell{80, 26};
  constexpr double names_width = 110;
  const auto columns = static_cast<double>(std::max<std::size_t>(table.employees.size(), 1));
  Panel panel{
      .heading = table.is_whole ? "Who is in which group" : "Who is in which group (a part)",
      .size = {names_width + (columns * cell.x),
               static_cast<double>(table.groups.size() + 1) * cell.y}};
  for (std::size_t row = 0; row < table.groups.size(); ++row) {
    const double level = (static_cast<double>(row) + 1.5) * cell.y;
    panel.add(Box{{0, level - 11}, {panel.size.x, 22}, {.fill = Ink::faint}, 11});
    panel.add(Label{.at = {10, level},
                    .text = group_name(table.groups[row]),
                    .size = 12,
                    .align = Align::left,
                    .bold = true});
    Spot at{names_width + (cell.x / 2), level};
    if (table.employees.empty()) {
      panel.add(Label{.at = at, .text = "empty", .ink = Ink::muted});
    }
    for (const EmployeeColumn& employee : table.employees) {
      if (row == 0) {
        panel.add(
            Label{.at = {at.x, cell.y / 2}, .text = concat('#', employee.need + 1), .size = 12});
      }
      panel.add(employee.belongs[row] ? Disc{at, 7, member_paint}
                                      : Disc{at, 2, {.fill = Ink::line}});
      at.x += cell.x;
    }
  }
  return panel;
}

}  // namespace

Scene draw(const Instance& company, const Solution& solution) {
  if (!solution.witness->conflict.empty()) {
    return conflict_scene(company, solution);
  }
  return {
      .title = concat("Company Organization: all ", solution.longest_prefix, " can hold"),
      .reading_note = solution.witness->employees.empty()
                          ? "No constraint asks for an employee, so every group can stay empty."
                          : "Each column is an employee, hired to meet the constraint of type 3 or "
                            "5 whose number heads it.",
      .panels = {table_panel(table_of(company, *solution.witness))},
      .legend = {{Swatch::disc, member_paint, "the employee is in the group"}}};
}

}  // namespace quod::company
