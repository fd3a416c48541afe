#include "tester/tree/properties/helpers.hpp"

#include <algorithm>

namespace quod::format {

namespace {

Term limit_of(const Schema& schema, VariableId id, bool is_upper) {
  Term limit{is_upper ? unbounded : -unbounded};
  for (const Rule& rule : schema.rules) {
    const auto* test = std::get_if<Test>(&rule.condition.what);
    if (test == nullptr || !is_upper_limit(test->comparison) ||
        !(is_upper ? test->left : test->right).is(id)) {
      continue;
    }
    const Term& other = is_upper ? test->right : test->left;
    bool is_outside = true;
    for_each_term(schema, other, [&](const Term& part) {
      const auto* variable = part.as<VariableId>();
      is_outside =
          is_outside && (part.as<Integer>() != nullptr || part.as<Operation>() != nullptr ||
                         (variable != nullptr && *variable < schema.list_of(id).start));
    });
    if (is_outside) {
      const Integer strictness = test->comparison == Comparison::less ? 1 : 0;
      limit =
          combined(is_upper ? Expression::Kind::min : Expression::Kind::max, std::move(limit),
                   combined(Expression::Kind::add, other, {is_upper ? -strictness : strictness}));
    }
  }
  return limit;
}

}  // namespace

std::deque<PropertyForm>& property_forms() {
  static std::deque<PropertyForm> forms;
  return forms;
}

std::vector<Integer> rising_values(const Workshop& workshop, VariableId id, Interval range,
                                   std::size_t count, Integer gap) {
  range.most -= gap * (static_cast<Integer>(count) - 1);
  if (range.is_empty()) {
    return {};
  }
  std::vector<Integer> values(count, workshop.draw(id, range));
  if (workshop.shape() != Shape::equal) {
    std::ranges::generate(values, [&] { return workshop.draw(id, range); });
  }
  std::ranges::sort(values);
  for (std::size_t index = 0; index < count; ++index) {
    values[index] += gap * static_cast<Integer>(index);
  }
  return values;
}

void spread_apart(std::vector<Integer>& values, Interval range, Integer gap) {
  Integer least = range.least;
  for (Integer& value : values) {
    value = std::max(value, least);
    least = value + gap;
  }
  Integer most = range.most;
  for (std::size_t left = values.size(); left > 0; --left) {
    Integer& value = values[left - 1];
    value = std::min(value, most);
    most = value - gap;
  }
}

Term choices_for(const Schema& schema, VariableId one, VariableId other) {
  using Kind = Expression::Kind;
  const Term most = combined(Kind::max, limit_of(schema, one, true), limit_of(schema, other, true));
  const Term least =
      combined(Kind::min, limit_of(schema, one, false), limit_of(schema, other, false));
  return combined(Kind::add, combined(Kind::subtract, most, least), {Integer{1}});
}

Term choices_for(const Schema& schema, VariableId id) {
  return combined(
      Expression::Kind::add,
      combined(Expression::Kind::subtract, limit_of(schema, id, true), limit_of(schema, id, false)),
      {Integer{1}});
}

std::vector<Test> limit_on_length(const Schema& schema, const Property& property,
                                  Comparison comparison, Term limit) {
  const Variable& variable = schema.variables[property.variables.front()];
  const List& list = schema.lists[variable.list];
  if (!list.count || variable.is_in_branch || variable.text() != nullptr) {
    return {};
  }
  return {{*list.count, comparison, std::move(limit)}};
}

Comparison order_between(const Schema& schema, VariableId one, VariableId other) {
  Comparison order = Comparison::equal;
  for (const Rule& rule : schema.rules) {
    const auto* test = std::get_if<Test>(&rule.condition.what);
    if (test == nullptr ||
        (order != Comparison::equal && test->comparison == Comparison::unequal)) {
      continue;
    }
    if (test->left.is(one) && test->right.is(other)) {
      order = test->comparison;
    } else if (test->left.is(other) && test->right.is(one)) {
      order = mirrored(test->comparison);
    }
  }
  return order;
}

std::uint64_t parent_of(Random& random, std::uint64_t vertex, Shape shape) {
  switch (shape) {
    case Shape::sorted:
      return vertex - 1;
    case Shape::reversed:
      return 0;
    case Shape::caterpillar:
      return (vertex - 1) / 2 * 2;
    case Shape::equal:
      return (vertex - 1) / 2;
    case Shape::highest:
      return vertex - 1 - random.below(std::min<std::uint64_t>(vertex, 3));
    default:
      return random.below(vertex);
  }
}

}  // namespace quod::format
