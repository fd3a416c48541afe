// Chains that state a property of a whole list, which is then met by construction.
#include <algorithm>
#include <span>

#include "tester/spec/notation/notation.hpp"

namespace quod::format {

namespace {

Constraint order_of(const std::string& name, Comparison comparison) {
  const PropertyUse list{.names = {named(name)}};
  switch (comparison) {
    case Comparison::less:
      return property("$names is increasing", list);
    case Comparison::at_most:
      return property("$names is sorted", list);
    case Comparison::at_least:
      return property("$names is non-increasing", list);
    case Comparison::greater:
      return property("$names is decreasing", list);
    default:
      throw NotUnderstood{"only an order can stand between the items of a list"};
  }
}

/// The name of the list whose item the term is; empty if it is none.
std::string list_at(const Chain& chain, std::size_t index) {
  if (index >= chain.terms.size() || chain.terms[index].size() != 1) {
    return "";
  }
  const Expression& term = chain.terms[index].front();
  return term.is_name() && !term.operands.empty() ? term.name : "";
}

/// `l_1 <= r_1 < l_2 <= ... <= r_N`.
std::vector<Constraint> alternating_order(const Chain& chain, std::size_t first) {
  const std::string left = list_at(chain, first);
  const std::string right = list_at(chain, first + 1);
  const Comparison within = chain.comparisons[first];
  const Comparison apart = chain.comparisons[first + 1];
  if (!is_upper_limit(within) || !is_upper_limit(apart)) {
    throw NotUnderstood{"the items of two lists can only take turns upwards"};
  }
  return {comparing(named(left, {named("i")}), within, named(right, {named("i")})),
          property("$names are disjoint intervals [in_order] [that_may_touch]",
                   {.names = {named(left), named(right)},
                    .words = {"in order", apart == Comparison::at_most ? "that may touch" : ""}})};
}

/// `0 <= a_1 < ... < a_N <= X` is an order, and bounds for every a.
Constraint chain_with_dots(const Chain& chain, std::size_t dots) {
  const std::string before = list_at(chain, dots - 1);
  const std::string after = list_at(chain, dots + 1);
  if (before.empty() || after.empty()) {
    throw NotUnderstood{"the dots must stand between items of one list"};
  }
  const std::string other = list_at(chain, dots - 2);
  const auto is_item = [&](std::size_t index) {
    const std::string name = list_at(chain, index);
    return !name.empty() && (name == before || name == after ||
                             (name == other && !list_at(chain, dots + 2).empty()));
  };
  std::size_t first = dots - 1;
  std::size_t last = dots + 1;
  while (is_item(first - 1)) {
    --first;
  }
  while (is_item(last + 1)) {
    ++last;
  }
  std::vector<Expression> items{named(list_at(chain, first), {named("i")})};
  std::vector<Constraint> parts;
  if (list_at(chain, first) != list_at(chain, last)) {
    if (list_at(chain, first + 1) != list_at(chain, last)) {
      throw NotUnderstood{"the dots must stand between items of one list"};
    }
    parts = alternating_order(chain, first);
    items.push_back(named(list_at(chain, last), {named("i")}));
  } else if (std::ranges::count(std::span{chain.comparisons}.subspan(first, last - first),
                                chain.comparisons[dots]) ==
             static_cast<std::ptrdiff_t>(last - first)) {
    parts = {order_of(before, chain.comparisons[dots])};
  } else {
    throw NotUnderstood{"the signs between the items of a list must be the same"};
  }
  Chain bounds = chain;
  for (const std::size_t sign : {first - 1, last}) {
    if (sign < chain.comparisons.size() && chain.comparisons[sign] == Comparison::equal) {
      parts.push_back({Chain{{chain.terms[sign], chain.terms[sign + 1]}, {Comparison::equal}}});
      bounds.comparisons[sign] =
          is_upper_limit(chain.comparisons[dots]) ? Comparison::at_most : Comparison::at_least;
    }
  }
  bounds.terms.erase(bounds.terms.begin() + static_cast<std::ptrdiff_t>(first) + 1,
                     bounds.terms.begin() + static_cast<std::ptrdiff_t>(last) + 1);
  bounds.comparisons.erase(bounds.comparisons.begin() + static_cast<std::ptrdiff_t>(first),
                           bounds.comparisons.begin() + static_cast<std::ptrdiff_t>(last));
  bounds.terms[first] = std::move(items);
  if (!bounds.comparisons.empty()) {
    parts.push_back({std::move(bounds)});
  }
  return parts.size() == 1 ? parts.front() : Constraint{And{std::move(parts)}};
}

std::optional<Constraint> rule_between_items(const Expression& left, Comparison sign,
                                             const Expression& right) {
  if (!left.is_name() || !right.is_name() || left.name != right.name || left.operands.empty() ||
      left.operands.size() != right.operands.size()) {
    return std::nullopt;
  }
  const PropertyUse list{.names = {named(left.name)}};
  const Expression& from = left.operands.back();
  const Expression& to = right.operands.back();
  const auto is_letter_of_index = [](const Expression& subscript) {
    return subscript == named("i") || subscript == named("j");
  };
  if (left.operands.size() == 2 && sign == Comparison::equal && left.operands[0] == to &&
      right.operands[0] == from && from.is_name()) {
    return property("$names is symmetric", list);
  }
  if (left.operands.size() == 1 && sign == Comparison::unequal && is_letter_of_index(from) &&
      is_letter_of_index(to) && from != to) {
    return property("$names is distinct", list);
  }
  const bool is_order = is_upper_limit(sign) || is_lower_limit(sign);
  if (!is_order || (!is_letter_of_index(from) && !is_letter_of_index(to))) {
    return std::nullopt;
  }
  if (shifted(from, 1) == to) {
    return order_of(left.name, sign);
  }
  if (shifted(to, 1) == from) {
    return order_of(left.name, mirrored(sign));
  }
  return std::nullopt;
}

}  // namespace

Constraint plain_form_of(Chain chain) {
  const auto dots =
      std::ranges::find_if(chain.terms, [](const auto& terms) { return terms.empty(); });
  if (dots != chain.terms.end()) {
    return chain_with_dots(chain, static_cast<std::size_t>(dots - chain.terms.begin()));
  }
  for (std::size_t sign = 0; sign < chain.comparisons.size(); ++sign) {
    if (chain.terms[sign].size() != 1 || chain.terms[sign + 1].size() != 1) {
      continue;
    }
    std::optional<Constraint> rule =
        rule_between_items(chain.terms[sign][0], chain.comparisons[sign], chain.terms[sign + 1][0]);
    if (!rule) {
      continue;
    }
    if (chain.comparisons.size() == 1) {
      return std::move(*rule);
    }
    // In `1 <= a_i < a_{i+1} <= X` the bounds are those of every item.
    chain.terms[sign] = {named(chain.terms[sign][0].name, {named("i")})};
    chain.terms.erase(chain.terms.begin() + static_cast<std::ptrdiff_t>(sign) + 1);
    chain.comparisons.erase(chain.comparisons.begin() + static_cast<std::ptrdiff_t>(sign));
    return {And{{std::move(*rule), {std::move(chain)}}}};
  }
  return {std::move(chain)};
}

}  // namespace quod::format
