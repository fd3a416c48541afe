// Formulas that are more than a chain of comparisons.
#include <algorithm>
#include <array>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "format/notation/plain_notation.hpp"
#include "format/notation/sentences.hpp"

namespace quod::format {

namespace {

using Lines = std::vector<std::string>;
using Part = Expression::Kind;

std::string order_rule(const std::string& name, Comparison comparison) {
  constexpr std::array<std::string_view, 6> words{"increasing", "sorted",         "",
                                                  "",           "non-increasing", "decreasing"};
  if (words[static_cast<std::size_t>(comparison)].empty()) {
    throw NotUnderstood{};
  }
  return concat(name, " is ", words[static_cast<std::size_t>(comparison)]);
}

/// Without a remark at its end, such as `(1 <= i <= N)`, `(i != j)` or `(= 131072)`.
std::string_view without_remark(std::string_view formula) {
  int depth = 0;
  for (std::size_t at = formula.size(); formula.ends_with(')') && at-- > 1;) {
    depth += static_cast<int>(formula[at] == ')') - static_cast<int>(formula[at] == '(');
    if (depth == 0) {
      std::string inside{formula.substr(at + 1, formula.size() - at - 2)};
      std::erase(inside, ' ');
      // Only the whole range of an index says nothing new.
      const bool covers_all = inside.find('i') != std::string::npos &&
                              (inside.starts_with("0<=") || inside.starts_with("1<="));
      return inside.starts_with('=') || inside == "i!=j" || inside == "i<j" || covers_all
                 ? trimmed(formula.substr(0, at))
                 : formula;
    }
  }
  return formula;
}

/// `0 <= a_1 < ... < a_N <= X` is an order, and bounds for every a.
Lines chain_with_dots(const Chain& chain, std::size_t dots) {
  const auto name_at = [&](std::size_t index) {
    return index < chain.terms.size() && chain.terms[index].size() == 1 &&
                   !chain.terms[index][0].operands.empty()
               ? chain.terms[index][0].name
               : "";
  };
  const std::string name = name_at(dots - 1);
  if (name.empty() || name != name_at(dots + 1)) {
    throw NotUnderstood{};
  }
  std::size_t first = dots - 1;
  std::size_t last = dots + 1;
  while (name_at(first - 1) == name) {
    --first;
  }
  while (name_at(last + 1) == name) {
    ++last;
  }
  const Comparison order = chain.comparisons[dots];
  if (!std::all_of(&chain.comparisons[first], &chain.comparisons[last - 1] + 1,
                   [&](Comparison sign) { return sign == order; })) {
    throw NotUnderstood{};
  }
  Lines lines{order_rule(name, order)};
  Chain bounds = chain;
  for (const auto& [term, sign] : {std::pair{first - 1, first - 1}, {last, last}}) {
    if (sign < chain.comparisons.size() && chain.comparisons[sign] == Comparison::equal) {
      lines.push_back(
          to_text(Chain{{chain.terms[term], chain.terms[term + 1]}, {Comparison::equal}}));
      bounds.comparisons[sign] =
          order < Comparison::equal ? Comparison::at_most : Comparison::at_least;
    }
  }
  bounds.terms.erase(bounds.terms.begin() + static_cast<std::ptrdiff_t>(first) + 1,
                     bounds.terms.begin() + static_cast<std::ptrdiff_t>(last) + 1);
  bounds.comparisons.erase(bounds.comparisons.begin() + static_cast<std::ptrdiff_t>(first),
                           bounds.comparisons.begin() + static_cast<std::ptrdiff_t>(last));
  bounds.terms[first][0].operands = {{.kind = Part::name, .name = name == "i" ? "k" : "i"}};
  lines.insert(lines.end(), bounds.comparisons.empty() ? 0 : 1, to_text(bounds));
  return lines;
}

/// For a comparison between two items of one list; else none.
Lines rule_between_items(const Chain& chain) {
  if (chain.terms.size() != 2 || chain.terms[0].size() != 1 || chain.terms[1].size() != 1) {
    return {};
  }
  const Expression& left = chain.terms[0][0];
  const Expression& right = chain.terms[1][0];
  if (left.kind != Part::name || left.name != right.name || left.operands.empty() ||
      left.operands.size() != right.operands.size()) {
    return {};
  }
  const Comparison sign = chain.comparisons[0];
  if (left.operands.size() == 2 && sign == Comparison::equal &&
      left.operands[0] == right.operands[1] && left.operands[1] == right.operands[0] &&
      left.operands[0].kind == Part::name) {
    return {left.name + " is symmetric"};
  }
  const Expression& from = left.operands.back();
  const Expression& to = right.operands.back();
  if (from.kind == Part::number || to.kind == Part::number) {
    return {};
  }
  if (sign == Comparison::unequal && from.kind == Part::name && to.kind == Part::name &&
      from != to && left.operands.size() == 1) {
    return {left.name + " is distinct"};
  }
  if (shifted(from, 1) == to || shifted(to, 1) == from) {
    return {order_rule(left.name, shifted(from, 1) == to
                                      ? sign
                                      : static_cast<Comparison>(5 - static_cast<int>(sign)))};
  }
  return {};
}

/// `(a_i, b_i) != (a_j, b_j)`, or in braces for pairs without an order; else none.
Lines rule_between_pairs(std::string_view formula, const Binder& binder) {
  std::string tight{formula};
  std::erase(tight, ' ');
  const std::size_t middle = tight.find("!=");
  if (middle == std::string::npos || middle < 2 || (tight[0] != '(' && tight[0] != '{') ||
      tight.substr(0, middle).find(',') == std::string::npos ||
      replaced(replaced(tight.substr(0, middle), "_i", "_j"), "_{i}", "_{j}") !=
          tight.substr(middle + 2)) {
    return {};
  }
  Lines names;
  const Chain pair = parse_chain(tight.substr(1, middle - 2) + "=0", binder.name_test());
  std::ranges::transform(pair.terms[0], std::back_inserter(names), &Expression::name);
  const std::string tuple = concat('(', joined(names, ", "), ')');
  if (tight[0] == '(') {
    return {tuple + " is distinct"};
  }
  const std::optional<EdgeList> edges = find_edges(binder.format());
  const bool has_no_loops =
      edges && std::ranges::any_of(binder.format().relations, [&](const Relation& relation) {
        return relation.owner == edges->first_end + 1 && relation.left.kind == Part::variable &&
               relation.right.kind == Part::variable &&
               relation.left.slot + relation.right.slot == (2 * edges->first_end) + 1 &&
               relation.comparison != Comparison::at_most;
      });
  if (!has_no_loops || edges->ends != tuple || edges->vertices.empty()) {
    throw NotUnderstood{};
  }
  return {concat(tuple, " is a simple graph on ", edges->vertices)};
}

/// `x, y in {0, 1}`.
Lines membership(std::string_view names, std::string_view set, const Binder& binder) {
  std::string items{set};
  std::erase_if(items, [](char byte) { return byte == '{' || byte == '}' || byte == ' '; });
  if (!trimmed(set).starts_with('{') || items.empty()) {
    throw NotUnderstood{};
  }
  Lines lines;
  const Chain subjects = parse_chain(concat(names, "=0"), binder.name_test());
  for (const Expression& name : subjects.terms[0]) {
    std::string characters = items;
    std::erase_if(characters, [](char byte) { return byte == ',' || byte == '"'; });
    if (binder.format().variables[binder.variables_named(name).front()].is_string) {
      lines.push_back(concat(name.name, " consists of \"", characters, '"'));
    } else if (items.find("...") != std::string::npos) {
      lines.push_back(concat(items.substr(0, items.find(',')), " <= ", to_text(name),
                             " <= ", items.substr(items.rfind(',') + 1)));
    } else {
      lines.push_back(concat(to_text(name), " is one of ", replaced(items, ",", " ")));
    }
  }
  return lines;
}

/// `1 <= sum_{i=1}^{N} |S_i| <= X`.
Lines sum_formula(std::string_view formula, const Binder& binder) {
  const std::size_t word = formula.find("sum");
  std::string_view rest = formula.substr(word + 3);
  while (rest.starts_with('_') || rest.starts_with('^')) {
    rest = trimmed(rest.substr(
        std::min(rest.size() > 1 && rest[1] == '{' ? rest.find('}') : 1, rest.size() - 1) + 1));
  }
  const std::string_view before = trimmed(formula.substr(0, word));
  const Chain chain = parse_chain(concat(before, ' ', rest), binder.name_test());
  Lines lines;
  const std::size_t term = before.empty() ? 0 : 1;
  if (chain.terms.size() > term + 2 ||
      (term == 1 && before.find_last_of("<=>") + 1 != before.size())) {
    throw NotUnderstood{};
  }
  if (term == 1) {
    const Comparison sign = chain.comparisons[0];
    lines.push_back("sum of " +
                    to_text(Chain{{chain.terms[1], chain.terms[0]},
                                  {sign == Comparison::equal
                                       ? sign
                                       : static_cast<Comparison>(5 - static_cast<int>(sign))}}));
  }
  if (term < chain.comparisons.size()) {
    lines.push_back("sum of " + to_text(Chain{{chain.terms[term], chain.terms[term + 1]},
                                              {chain.comparisons[term]}}));
  }
  return lines;
}

/// The bounds of the digits in a row without spaces, `0 <= a_{i,j} < 2`; else none.
Lines digit_bounds(const Chain& chain, const Binder& binder) {
  Lines lines;
  for (const Expression& name :
       chain.terms.size() == 3 ? chain.terms[1] : std::vector<Expression>{}) {
    if (name.kind == Part::name && binder.name_test()(name.name) &&
        binder.format().variables[binder.variables_named(name).front()].is_string) {
      const std::string least =
          to_text(shifted(chain.terms[0].at(0), chain.comparisons[0] == Comparison::less ? 1 : 0));
      const std::string most =
          to_text(shifted(chain.terms[2].at(0), chain.comparisons[1] == Comparison::less ? -1 : 0));
      if (least.size() != 1 || most.size() != 1 || !is_digit(least[0]) || !is_digit(most[0]) ||
          least > most) {
        throw NotUnderstood{};
      }
      lines.push_back(concat(
          name.name, " consists of \"",
          std::string_view{"0123456789"}.substr(least[0] - '0', most[0] - least[0] + 1), '"'));
    }
  }
  return lines;
}

}  // namespace

std::optional<EdgeList> find_edges(const Format& format) {
  const auto limit_of = [&](std::size_t slot) {
    std::string limit;
    for (const Relation& relation : format.relations) {
      const Expression& other =
          relation.right.kind == Part::subtract ? relation.right.operands[0] : relation.right;
      if (relation.left.kind == Part::variable && relation.left.slot == slot &&
          relation.comparison <= Comparison::at_most && other.kind == Part::variable &&
          format.variables[other.slot].loops.size() < format.variables[slot].loops.size()) {
        limit = format.variables[other.slot].name;
      }
    }
    return limit;
  };
  for (std::size_t slot = 0; slot + 1 < format.variables.size(); ++slot) {
    const Variable& from = format.variables[slot];
    const Variable& to = format.variables[slot + 1];
    if (!from.loops.empty() && from.scope == to.scope && from.scope == from.loops.back() &&
        !limit_of(slot).empty() && !limit_of(slot + 1).empty()) {
      return EdgeList{concat('(', from.name, ", ", to.name, ')'),
                      limit_of(slot) == limit_of(slot + 1) ? limit_of(slot) : "", slot};
    }
  }
  return std::nullopt;
}

std::vector<std::string> formula_in_notation(std::string_view formula, const Binder& binder) {
  formula = without_remark(trimmed(formula));
  if (const std::size_t in = formula.find(" in "); in != std::string_view::npos) {
    return membership(formula.substr(0, in), formula.substr(in + 4), binder);
  }
  if (formula.find("sum") != std::string_view::npos && !binder.name_test()("sum")) {
    return sum_formula(formula, binder);
  }
  if (Lines lines = rule_between_pairs(formula, binder); !lines.empty()) {
    return lines;
  }
  // `1 <= a_1, ..., a_N <= X` bounds them all.
  const std::string text =
      replaced(replaced(std::string{formula}, ", ...,", ",...,"), ",..., ", ",...,");
  Chain chain = parse_chain(replaced(text, ",...,", ","), binder.name_test());
  for (std::vector<Expression>& terms : chain.terms) {
    if (text.find(",...,") != std::string::npos && terms.size() > 1 &&
        terms.front().name == terms.back().name && !terms.front().name.empty()) {
      terms = {{.kind = Part::name,
                .name = terms.front().name,
                .operands = {{.kind = Part::name, .name = "i"}}}};
    }
  }
  const auto dots = std::ranges::find(chain.terms, std::vector<Expression>{});
  Lines lines = dots != chain.terms.end()
                    ? chain_with_dots(chain, static_cast<std::size_t>(dots - chain.terms.begin()))
                    : rule_between_items(chain);
  lines = lines.empty() ? digit_bounds(chain, binder) : lines;
  return lines.empty() ? Lines{to_text(chain)} : lines;
}

}  // namespace quod::format
