#include "tester/spec/names.hpp"

#include <algorithm>

#include "core/text/text.hpp"
#include "tester/spec/notation/notation.hpp"

namespace quod::format {

namespace {

struct Fraction {
  Integer above = 0;
  Integer below = 1;
};

/// Empty unless it is a constant. Exact, so that 1.5*10^5 is a whole number.
std::optional<Fraction> constant_value(const Expression& expression) {
  if (expression.kind == Expression::Kind::number) {
    return Fraction{expression.number, power(10, expression.decimals)};
  }
  if (expression.is_name() || expression.operands.empty()) {
    return std::nullopt;
  }
  const auto left = constant_value(expression.operands.front());
  const auto right =
      left && expression.operands.size() == 2 ? constant_value(expression.operands[1]) : left;
  if (!right) {
    return std::nullopt;
  }
  switch (expression.kind) {
    case Expression::Kind::negate:
      return Fraction{-left->above, left->below};
    case Expression::Kind::add:
    case Expression::Kind::subtract:
      return Fraction{
          plus(times(left->above, right->below),
               times(expression.kind == Expression::Kind::add ? right->above : -right->above,
                     left->below)),
          times(left->below, right->below)};
    case Expression::Kind::multiply:
      return Fraction{times(left->above, right->above), times(left->below, right->below)};
    case Expression::Kind::divide:
      return right->above >= 0 ? std::optional{Fraction{times(left->above, right->below),
                                                        times(left->below, right->above)}}
                               : std::nullopt;
    case Expression::Kind::power:
      if (right->below != 1 || left->above <= 0) {
        return std::nullopt;
      }
      return right->above < 0
                 ? Fraction{power(left->below, -right->above), power(left->above, -right->above)}
                 : Fraction{power(left->above, right->above), power(left->below, right->above)};
    default:
      return std::nullopt;
  }
}

/// `x < N/2` means exactly that, not x < floor(N/2).
void clear_division(Term& side, Term& other) {
  const auto* step = side.as<Operation>();
  if (step == nullptr || step->kind != Expression::Kind::divide) {
    return;
  }
  if (const auto* divisor = step->operands[1].as<Integer>(); divisor != nullptr && *divisor > 0) {
    other = combined(Expression::Kind::multiply, std::move(other), step->operands[1]);
    side = Term{step->operands[0]};
  }
}

Condition joint_of(std::vector<Condition> parts, bool needs_all) {
  if (parts.size() == 1) {
    return std::move(parts.front());
  }
  return needs_all ? Condition{AllOf{std::move(parts)}} : Condition{AnyOf{std::move(parts)}};
}

/// The `1` of a single value `x_1`.
std::string_view label_of(const Variable& variable) {
  return std::string_view{variable.name}.substr(
      std::min(variable.name.find('_'), variable.name.size()));
}

Expression::Kind fold_of(Expression::Kind aggregate) {
  switch (aggregate) {
    case Expression::Kind::product:
      return Expression::Kind::multiply;
    case Expression::Kind::least:
      return Expression::Kind::min;
    case Expression::Kind::greatest:
      return Expression::Kind::max;
    default:
      return Expression::Kind::add;
  }
}

}  // namespace

std::vector<VariableId> variables_named(const Schema& schema, const Spellings& spellings,
                                        const Expression& name) {
  const auto those = [&](const auto& fits) {
    std::vector<VariableId> ids = schema.variables.ids();
    std::erase_if(ids,
                  [&](VariableId id) { return !name.is_name() || !fits(schema.variables[id]); });
    return ids;
  };
  if (!name.operands.empty()) {
    std::string whole = to_text(name);
    std::erase_if(whole, [](char byte) { return byte == '{' || byte == '}'; });
    if (auto ids = those([&](const Variable& own) { return own.name == whole; }); !ids.empty()) {
      return ids;
    }
  }
  if (spellings.contains({name.name, true}) && spellings.contains({name.name, false})) {
    const auto ids = those([&](const Variable& own) {
      return own.name == name.name && own.has_subscripts != name.operands.empty();
    });
    if (!ids.empty()) {
      return ids;
    }
  }
  return those([&](const Variable& own) { return stem_of(own.name) == name.name; });
}

SiteBinder::Site SiteBinder::site_of(const Schema& schema, VariableId id) {
  const Variable& variable = schema.variables[id];
  return {.end = after(id), .list = variable.list, .scope = variable.scope, .owner = id};
}

/// Whether its value is at hand at the site, with no subscript.
bool SiteBinder::is_visible(VariableId id) const {
  const Variable& variable = schema_->variables[id];
  return id < site_.end && std::ranges::count(schema_->lists[site_.list].path, variable.list) > 0;
}

/// A letter that counts the items of a list, such as i, unless a value has that name.
bool SiteBinder::is_index_letter(const Expression& name) const {
  if (!name.is_name() || !name.operands.empty() || name.name.size() > 1) {
    return false;
  }
  return std::ranges::none_of(variables_named(*schema_, *spellings_, name), [&](VariableId id) {
    const Variable& variable = schema_->variables[id];
    return is_visible(id) && !variable.has_subscripts &&
           (variable.list != site_.list || schema_->is_single(id));
  });
}

/// The nearest place of that name. A line of another kind is no such place.
VariableId SiteBinder::find(const Expression& name) const {
  const std::vector<VariableId> ids = variables_named(*schema_, *spellings_, name);
  if (ids.empty()) {
    throw NotUnderstood{concat("the layout has no ", in_quotes(name.name))};
  }
  if (site_.owner && std::ranges::count(ids, *site_.owner) > 0) {
    return *site_.owner;
  }
  const std::string_view label = site_.owner ? label_of(schema_->variables[*site_.owner]) : "";
  std::optional<VariableId> found;
  for (const VariableId id : ids) {
    const Variable& variable = schema_->variables[id];
    if (ids.size() > 1 && !label.empty() && !label_of(variable).empty() &&
        label_of(variable) != label) {
      continue;
    }
    if (variable.scope == site_.scope) {
      return id;
    }
    if (id < site_.end && (is_visible(id) ? ids.size() == 1 || !variable.is_in_branch : !found)) {
      found = id;
    }
  }
  if (!found) {
    throw NotAtSite{};
  }
  return *found;
}

/// The innermost of its lists, from the outside. Cases have no subscripts.
std::vector<ListId> SiteBinder::subscripted_lists(VariableId id, std::size_t count) const {
  std::vector<ListId> lists = schema_->list_of(id).path;
  lists.erase(lists.begin());
  std::erase_if(lists, [&](ListId list) { return schema_->lists[list].holds_cases; });
  if (lists.size() > count) {
    lists.erase(lists.begin(), lists.end() - static_cast<std::ptrdiff_t>(count));
  }
  return lists;
}

void SiteBinder::anchor(const Expression& name) {
  anchor_ = name;
  const std::vector<ListId> lists = subscripted_lists(*site_.owner, name.operands.size());
  for (std::size_t place = 0; place < lists.size(); ++place) {
    const Expression& subscript = name.operands[place];
    const Term index{Index{lists[place]}};
    const bool is_shifted =
        subscript.kind == Expression::Kind::add || subscript.kind == Expression::Kind::subtract;
    const Expression& base = is_shifted ? subscript.operands[0] : subscript;
    if (!is_index_letter(base) || letters_.contains(base.name)) {
      guards_.push_back({index, Comparison::unequal, term(subscript)});
    } else if (is_shifted) {
      const auto inverse = subscript.kind == Expression::Kind::add ? Expression::Kind::subtract
                                                                   : Expression::Kind::add;
      letters_.emplace(base.name, combined(inverse, index, term(subscript.operands[1])));
    } else {
      letters_.emplace(base.name, index);
    }
  }
}

Term SiteBinder::letter(const Expression& name) const {
  if (letters_.contains(name.name)) {
    return letters_.at(name.name);
  }
  if (!letters_.empty()) {
    throw NotUnderstood{"one constraint cannot speak of any two items"};
  }
  if (site_.list == ListId::root || schema_->lists[site_.list].holds_cases) {
    throw NotAtSite{};
  }
  return {Index{site_.list}};
}

/// The value in hand, or else an Element.
Term SiteBinder::place(const Expression& name, VariableId id) {
  const Variable& variable = schema_->variables[id];
  const std::vector<ListId> lists = subscripted_lists(id, name.operands.size());
  Element element{.variable = id};
  bool is_in_hand = is_visible(id);
  for (std::size_t at = 0; at < lists.size() && name != anchor_; ++at) {
    const Expression& subscript = name.operands[at];
    element.indices.push_back(is_index_letter(subscript) ? letter(subscript) : term(subscript));
    const auto* index = element.indices.back().as<Index>();
    is_in_hand = is_in_hand && index != nullptr && index->list == lists[at];
    for_each_term(*schema_, element.indices.back(), [&](const Term& part) {
      const auto* other = part.as<VariableId>();
      if (other != nullptr && schema_->variables[*other].list == variable.list) {
        throw NotUnderstood{"a subscript cannot come from the same list"};
      }
    });
  }
  if (is_in_hand) {
    return {id};
  }
  const List& own = schema_->list_of(id);
  const std::vector<ListId>& path = schema_->lists[site_.list].path;
  const bool is_reachable =
      !lists.empty() && std::ranges::count(path, schema_->lists[lists.front()].parent()) > 0;
  const bool is_same_item = std::ranges::all_of(
      element.indices, [](const Term& index) { return index.as<Index>() != nullptr; });
  if (!is_reachable || (id >= site_.end && (own.path != path || is_same_item))) {
    throw NotAtSite{};
  }
  return {std::move(element)};
}

Term SiteBinder::value(const Expression& name, Integer scale, bool is_length) {
  Term result;
  Integer own_scale = 1;
  const bool has_variable = !variables_named(*schema_, *spellings_, name).empty();
  if (name.operands.empty() &&
      (letters_.contains(name.name) || (!has_variable && (name.name == "i" || name.name == "j")))) {
    result = letter(name);
  } else {
    const VariableId id = find(name);
    const Variable& variable = schema_->variables[id];
    own_scale = power(10, variable.decimals());
    if ((variable.text() != nullptr) != is_length || scale % own_scale != 0) {
      throw NotUnderstood{concat(name.name, is_length ? " is no string" : " is no number")};
    }
    result = place(name, id);
  }
  return scale == own_scale
             ? result
             : combined(Expression::Kind::multiply, std::move(result), {scale / own_scale});
}

Term SiteBinder::aggregate(const Expression& expression, Integer scale) {
  // Its items are bound where the last of their names is.
  std::optional<VariableId> owner;
  std::optional<Expression> anchor;
  for_each_part(expression, [&](const Expression& part) {
    if (!part.is_name() || variables_named(*schema_, *spellings_, part).empty()) {
      return;
    }
    if (const VariableId id = find(part); !owner || id > *owner) {
      owner = id;
      anchor = part;
    }
  });
  if (!owner || *owner >= site_.end) {
    throw NotAtSite{};
  }
  std::vector<ListId> lists = schema_->list_of(*owner).path;
  lists.erase(lists.begin());
  SiteBinder inner{*schema_, *spellings_, site_of(*schema_, *owner)};
  inner.anchor(*anchor);
  Term item;
  if (expression.kind == Expression::Kind::count) {
    const Condition test =
        inner.compare(expression.operands[0], expression.comparison, expression.operands[1]);
    if (!std::holds_alternative<Test>(test.what)) {
      throw NotUnderstood{"only numbers and kinds of line can be counted"};
    }
    const Test& sides = std::get<Test>(test.what);
    item = {Operation{Expression::Kind::count, {sides.left, sides.right}, sides.comparison}};
  } else {
    item = inner.term(expression.operands[0], scale);
  }
  if (!inner.guards_.empty()) {
    throw NotUnderstood{"a sum is over all the items of a list"};
  }
  if (lists.empty()) {
    return item;
  }
  if (expression.kind != Expression::Kind::total) {
    // A sum is that of one row, however its items are written.
    const std::size_t written =
        expression.kind == Expression::Kind::sum ? 1 : anchor->operands.size();
    const std::size_t subscripts = std::clamp<std::size_t>(written, 1, lists.size());
    lists.erase(lists.begin(), lists.end() - static_cast<std::ptrdiff_t>(subscripts));
  }
  const AggregateId id = schema_->aggregates.next_id();
  schema_->aggregates.push_back(
      {.fold = fold_of(expression.kind), .item = std::move(item), .owner = *owner, .lists = lists});
  return {id};
}

Term SiteBinder::term(const Expression& expression, Integer scale) {
  using Kind = Expression::Kind;
  if (const std::optional<Fraction> constant = constant_value(expression)) {
    const Integer above = times(constant->above, scale);
    if (constant->below <= 0) {
      throw NotUnderstood{"it divides by zero"};
    }
    return above % constant->below == 0 ? Term{above / constant->below}
                                        : combined(Kind::divide, {above}, {constant->below});
  }
  if (expression.kind == Kind::text) {
    throw NotUnderstood{"a quoted text is no number"};
  }
  if (expression.is_name()) {
    return value(expression, scale, false);
  }
  if (expression.is_aggregate()) {
    return aggregate(expression, scale);
  }
  const Expression& first = expression.operands.front();
  if (expression.kind == Kind::absolute && first.is_name() &&
      !variables_named(*schema_, *spellings_, first).empty() &&
      schema_->variables[find(first)].text() != nullptr) {
    return value(first, scale, true);
  }
  // In units of a last decimal, only sums and constant multiples keep their meaning.
  if (scale != 1 && (expression.kind == Kind::power || expression.kind == Kind::remainder ||
                     expression.kind == Kind::floor || expression.kind == Kind::gcd)) {
    throw NotUnderstood{"reals can only be added, and multiplied by constants"};
  }
  const bool is_product = expression.kind == Kind::multiply || expression.kind == Kind::divide;
  const std::size_t unscaled = expression.kind == Kind::multiply && constant_value(first) ? 0 : 1;
  Operation result{.kind = expression.kind};
  for (const Expression& operand : expression.operands) {
    result.operands.push_back(
        term(operand, is_product && result.operands.size() == unscaled ? 1 : scale));
  }
  return {std::move(result)};
}

Integer SiteBinder::scale_of(const Expression& left, const Expression& right) const {
  int decimals = 0;
  for (const Expression* side : {&left, &right}) {
    for_each_part(*side, [&](const Expression& part) {
      for (const VariableId id : variables_named(*schema_, *spellings_, part)) {
        decimals = std::max(decimals, schema_->variables[id].decimals());
      }
    });
  }
  return power(10, decimals);
}

/// `query = 2` or `query != "add"`.
std::optional<Test> SiteBinder::mark_test(const Expression& left, Comparison comparison,
                                          const Expression& right) {
  if (variables_named(*schema_, *spellings_, left).empty()) {
    return std::nullopt;
  }
  const VariableId id = find(left);
  const Selector* selector = schema_->variables[id].selector();
  if (selector == nullptr) {
    return std::nullopt;
  }
  const std::string mark = right.kind == Expression::Kind::text ? right.name : to_text(right);
  const auto kind = std::ranges::find(selector->marks, mark);
  if (kind == selector->marks.end() || is_upper_limit(comparison) || is_lower_limit(comparison)) {
    throw NotUnderstood{concat("no ", left.name, " has the kind ", in_quotes(mark))};
  }
  return Test{place(left, id), comparison, {Integer{kind - selector->marks.begin()}}};
}

Condition SiteBinder::word_test(const Expression& name, Comparison comparison,
                                const std::string& word) {
  if (!name.is_name() || is_upper_limit(comparison) || is_lower_limit(comparison)) {
    throw NotUnderstood{"a quoted text can only be equal to a string, or not"};
  }
  const VariableId id = find(name);
  if (schema_->variables[id].text() == nullptr || !place(name, id).is(id) ||
      name.operands.size() > subscripted_lists(id, name.operands.size()).size() +
                                 label_of(schema_->variables[id]).size()) {
    throw NotUnderstood{concat(to_text(name), " is no whole string")};
  }
  return {WordTest{id, word, comparison == Comparison::equal}};
}

Condition SiteBinder::compare(const Expression& left, Comparison comparison,
                              const Expression& right) {
  if (std::optional<Test> test = mark_test(left, comparison, right)) {
    return {std::move(*test)};
  }
  if (right.kind == Expression::Kind::text) {
    return word_test(left, comparison, right.name);
  }
  const Integer scale = scale_of(left, right);
  Test test{term(left, scale), comparison, term(right, scale)};
  clear_division(test.left, test.right);
  clear_division(test.right, test.left);
  return {std::move(test)};
}

Condition SiteBinder::chain(const Chain& chain, bool holds) {
  std::vector<Condition> parts;
  for (std::size_t at = 0; at < chain.comparisons.size(); ++at) {
    const Comparison sign = holds ? chain.comparisons[at] : opposite(chain.comparisons[at]);
    for (const Expression& left : chain.terms[at]) {
      for (const Expression& right : chain.terms[at + 1]) {
        parts.push_back(compare(left, sign, right));
      }
    }
  }
  return joint_of(std::move(parts), holds);
}

Condition SiteBinder::condition(const Constraint& constraint, bool holds) {
  const auto each = [&](const std::vector<Constraint>& constraints, bool needs_all) {
    std::vector<Condition> parts;
    parts.reserve(constraints.size());
    for (const Constraint& part : constraints) {
      parts.push_back(condition(part, holds));
    }
    return joint_of(std::move(parts), needs_all);
  };
  return std::visit(
      Overloaded{[&](const Chain& own) { return chain(own, holds); },
                 [&](const And& all) { return each(all.parts, holds); },
                 [&](const Or& any) { return each(any.parts, !holds); },
                 [&](const Not& denial) { return condition(denial.parts.front(), !holds); },
                 [&](const Implies& rule) {
                   return joint_of(
                       {condition(rule.parts[0], !holds), condition(rule.parts[1], holds)}, !holds);
                 },
                 [&](const IsKind& test) {
                   return Condition{KindTest{term(test.subject), test.kind, holds}};
                 },
                 [&](const OneOf& choice) {
                   std::vector<Constraint> ways;
                   ways.reserve(choice.values.size());
                   for (const Expression& value : choice.values) {
                     ways.push_back(comparing(choice.subject, Comparison::equal, value));
                   }
                   return each(ways, !holds);
                 },
                 [&](const auto&) -> Condition {
                   throw NotUnderstood{concat(in_quotes(to_text(constraint)), " must stand alone")};
                 }},
      constraint.what);
}

Condition SiteBinder::rule(const Constraint& constraint) {
  std::vector<Condition> ways;
  ways.reserve(guards_.size() + 1);
  for (const Test& other_item : guards_) {
    ways.push_back({other_item});
  }
  ways.push_back(condition(constraint));
  return joint_of(std::move(ways), false);
}

}  // namespace quod::format
