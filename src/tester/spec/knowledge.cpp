#include "tester/spec/knowledge.hpp"

#include <algorithm>

#include "core/solving/primes.hpp"

namespace quod::format {

namespace {

using Operator = Expression::Kind;

Interval negated(Interval values) {
  return {-values.most, -values.least};
}

Interval added(Interval left, Interval right) {
  // An end that has no bound keeps none.
  return {right.least == -unbounded ? right.least : plus(left.least, right.least),
          right.most == unbounded ? right.most : plus(left.most, right.most)};
}

Interval at_corners(Interval left, Interval right, Integer (*function)(Integer, Integer)) {
  const auto [least, most] =
      std::minmax({function(left.least, right.least), function(left.least, right.most),
                   function(left.most, right.least), function(left.most, right.most)});
  return {least, most};
}

Interval remainders(Interval left, Interval right) {
  if (right.least <= 0) {
    return {};
  }
  if (!left.is_point() || !right.is_point()) {
    return {0, plus(right.most, -1)};
  }
  const Integer rest = ((left.least % right.least) + right.least) % right.least;
  return {rest, rest};
}

/// The bases, or else the exponents, whose power stays within the limit.
Interval power_operand_range(bool is_base, Integer limit, Interval other) {
  Integer most = 0;
  for (Integer high = limit; most < high;) {
    const Integer middle = most + ((high - most + 1) / 2);
    if ((is_base ? power(middle, other.least) : power(other.least, middle)) <= limit) {
      most = middle;
    } else {
      high = middle - 1;
    }
  }
  return {is_base && other.is_point() && other.least % 2 == 0 ? -most : -unbounded, most};
}

/// What one operand can be, if the other lies in `other` and the result must lie in `target`.
Interval operand_range(Operator kind, bool is_left, Interval target, Interval other) {
  switch (kind) {
    case Operator::add:
      return added(target, negated(other));
    case Operator::subtract:
      return is_left ? added(target, other) : added(other, negated(target));
    case Operator::multiply:
      return other.least > 0 ? Interval{-at_corners(negated(target), other, quotient).most,
                                        at_corners(target, other, quotient).most}
                             : Interval{};
    case Operator::divide:
      return is_left && other.least > 0 ? at_corners(added(target, {0, 1}), other, times)
                                        : Interval{};
    case Operator::power:
      return target.most >= largest || target.most < 0 || other.least < (is_left ? 1 : 2)
                 ? Interval{}
                 : power_operand_range(is_left, target.most, other);
    case Operator::min:
      return {target.least, other.least > target.most ? target.most : unbounded};
    case Operator::max:
      return {other.most < target.least ? target.least : -unbounded, target.most};
    default:
      return {};
  }
}

bool may_compare(Interval left, Comparison comparison, Interval right) {
  if (comparison == Comparison::equal) {
    return left.least <= right.most && right.least <= left.most;
  }
  if (comparison == Comparison::unequal) {
    return !left.is_point() || left != right;
  }
  return is_upper_limit(comparison) ? compares(left.least, comparison, right.most)
                                    : compares(left.most, comparison, right.least);
}

bool is_of_kind(Integer value, NumberKind kind) {
  switch (kind) {
    case NumberKind::even:
      return value % 2 == 0;
    case NumberKind::odd:
      return value % 2 != 0;
    case NumberKind::prime:
      return value > 1 && value <= UINT64_MAX && is_prime(static_cast<std::uint64_t>(value));
    case NumberKind::square:
      return value >= 0 && power(power_operand_range(true, value, {2, 2}).most, 2) == value;
    case NumberKind::power_of_two:
      return value > 0 && (value & (value - 1)) == 0;
  }
  return false;
}

ValueSet united(ValueSet values) {
  std::ranges::sort(values, {}, &Interval::least);
  ValueSet result;
  for (const Interval piece : values) {
    if (!result.empty() && piece.least <= result.back().most + 1) {
      result.back().most = std::max(result.back().most, piece.most);
    } else {
      result.push_back(piece);
    }
  }
  return result;
}

ValueSet powers_of_two() {
  ValueSet values{{1, 2}};
  for (Integer value = 4; value < largest; value *= 2) {
    values.push_back({value, value});
  }
  return values;
}

}  // namespace

void intersect(ValueSet& values, const ValueSet& other) {
  ValueSet result;
  for (const Interval own : values) {
    for (Interval piece : other) {
      piece.intersect(own);
      if (!piece.is_empty()) {
        result.push_back(piece);
      }
    }
  }
  values = std::move(result);
}

Integer nearest_in(const ValueSet& values, Integer wish) {
  Integer best = values.front().nearest(wish);
  for (const Interval piece : values) {
    if (magnitude(piece.nearest(wish) - wish) < magnitude(best - wish)) {
      best = piece.nearest(wish);
    }
  }
  return best;
}

Integer identity_of(Operator fold) {
  switch (fold) {
    case Operator::multiply:
      return 1;
    case Operator::min:
      return largest;
    case Operator::max:
      return -largest;
    default:
      return 0;
  }
}

Interval interval_of(Operator kind, Interval left, Interval right) {
  const bool are_known = left.is_point() && right.is_point();
  switch (kind) {
    case Operator::add:
      return added(left, right);
    case Operator::subtract:
      return added(left, negated(right));
    case Operator::multiply:
      return at_corners(left, right, times);
    case Operator::divide:
      return right.least > 0 ? at_corners(left, right, quotient) : Interval{};
    case Operator::remainder:
      return remainders(left, right);
    case Operator::power:
      return are_known || (left.least >= 0 && right.least >= 0) ? at_corners(left, right, power)
                                                                : Interval{};
    case Operator::min:
      return {std::min(left.least, right.least), std::min(left.most, right.most)};
    case Operator::max:
      return {std::max(left.least, right.least), std::max(left.most, right.most)};
    case Operator::gcd:
      return are_known ? at_corners(left, right, greatest_common_divisor) : Interval{0, unbounded};
    case Operator::negate:
      return negated(left);
    case Operator::absolute:
      return {magnitude(left.nearest(0)), std::max(-left.least, left.most)};
    default:
      return left;
  }
}

Interval Knowledge::index_in(ListId list) const {
  const List& facts = schema_->lists[list];
  return {facts.first, std::max(facts.first, plus(facts.count_range.most, facts.first - 1))};
}

Interval Knowledge::fold_of_many(const Aggregate& aggregate, Interval count) {
  const Integer identity = identity_of(aggregate.fold);
  const Interval item = aggregate.item_range;
  if (count.most <= 0) {
    return {identity, identity};
  }
  count.least = std::max<Integer>(count.least, 0);
  if (aggregate.fold == Operator::add) {
    return at_corners(item, count, times);
  }
  if (aggregate.fold == Operator::multiply) {
    return item.least >= 0 ? at_corners(item, count, power) : Interval{};
  }
  return count.least > 0 ? item
                         : Interval{std::min(item.least, identity), std::max(item.most, identity)};
}

Knowledge::Progress Knowledge::progress_of(AggregateId id) const {
  const Aggregate& aggregate = schema_->aggregates[id];
  Interval count{1, 1};
  for (const ListId list : aggregate.lists) {
    count = at_corners(count, schema_->lists[list].count_range, times);
  }
  // Taken to have an item, since that is where its terms matter.
  count = {std::max<Integer>(count.least - 1, 0), plus(count.most, -1)};
  return {.others = fold_of_many(aggregate, count), .has_item_in_hand = true};
}

Interval Knowledge::evaluate(const Term& term) const {
  if (const auto* constant = term.as<Integer>()) {
    return {*constant, *constant};
  }
  if (const auto* variable = term.as<VariableId>()) {
    return value_of(*variable);
  }
  if (const auto* step = term.as<Operation>()) {
    const Interval left = evaluate(step->operands.front());
    const Interval right = step->operands.size() == 2 ? evaluate(step->operands[1]) : left;
    if (step->kind == Operator::count) {
      return {may_compare(left, opposite(step->comparison), right) ? 0 : 1,
              may_compare(left, step->comparison, right) ? 1 : 0};
    }
    return interval_of(step->kind, left, right);
  }
  if (const auto* id = term.as<AggregateId>()) {
    const Aggregate& aggregate = schema_->aggregates[*id];
    const Progress progress = progress_of(*id);
    return progress.has_item_in_hand
               ? interval_of(aggregate.fold, progress.others, evaluate(aggregate.item))
               : progress.others;
  }
  const auto* index = term.as<Index>();
  return index != nullptr ? index_in(index->list) : value_of(*term.as<Element>());
}

bool Knowledge::may_hold(const Condition& condition) const {
  const auto part_may_hold = [&](const Condition& part) { return may_hold(part); };
  return std::visit(
      Overloaded{[&](const Test& test) {
                   return may_compare(evaluate(test.left), test.comparison, evaluate(test.right));
                 },
                 [&](const KindTest& test) {
                   const Interval value = evaluate(test.subject);
                   return !value.is_point() || is_of_kind(value.least, test.kind) == test.holds;
                 },
                 [&](const WordTest& test) {
                   const std::string* text = text_of(test.variable);
                   return text == nullptr || (*text == test.word) == test.holds;
                 },
                 [&](const AllOf& all) { return std::ranges::all_of(all.parts, part_may_hold); },
                 [&](const AnyOf& any) { return std::ranges::any_of(any.parts, part_may_hold); }},
      condition.what);
}

void Knowledge::narrow(const Term& term, Interval target, VariableId id, Interval& result) const {
  if (term.is(id)) {
    result.intersect(target);
    return;
  }
  if (const auto* which = term.as<AggregateId>()) {
    const Aggregate& aggregate = schema_->aggregates[*which];
    if (const Progress progress = progress_of(*which); progress.has_item_in_hand) {
      narrow(aggregate.item, operand_range(aggregate.fold, true, target, progress.others), id,
             result);
    }
    return;
  }
  const auto* step = term.as<Operation>();
  if (step == nullptr) {
    return;
  }
  const std::vector<Term>& operands = step->operands;
  if (step->kind == Operator::count) {
    if (target.least > 0 || target.most < 1) {
      const Comparison sign = target.least > 0 ? step->comparison : opposite(step->comparison);
      result.intersect(bounds_from({operands[0], sign, operands[1]}, id));
    }
  } else if (step->kind == Operator::absolute) {
    narrow(operands[0], {-target.most, target.most}, id, result);
  } else if (operands.size() == 1) {
    narrow(operands[0], step->kind == Operator::negate ? negated(target) : target, id, result);
  } else {
    for (std::size_t side = 0; side < 2; ++side) {
      if (mentions(*schema_, operands[side], id)) {
        narrow(operands[side],
               operand_range(step->kind, side == 0, target, evaluate(operands[1 - side])), id,
               result);
      }
    }
  }
}

Interval Knowledge::bounds_from(const Test& test, VariableId id) const {
  Interval result;
  if (test.comparison == Comparison::unequal) {
    return result;
  }
  // left - right lies in this.
  Interval gap;
  if (!is_upper_limit(test.comparison)) {
    gap.least = test.comparison == Comparison::greater ? 1 : 0;
  }
  if (!is_lower_limit(test.comparison)) {
    gap.most = test.comparison == Comparison::less ? -1 : 0;
  }
  if (mentions(*schema_, test.left, id)) {
    narrow(test.left, added(gap, evaluate(test.right)), id, result);
  }
  if (mentions(*schema_, test.right, id)) {
    narrow(test.right, added(negated(gap), evaluate(test.left)), id, result);
  }
  return result;
}

ValueSet Knowledge::allowed_by(const Condition& condition, VariableId id) const {
  if (const auto* all = std::get_if<AllOf>(&condition.what)) {
    ValueSet values{Interval{}};
    for (const Condition& part : all->parts) {
      intersect(values, allowed_by(part, id));
    }
    return values;
  }
  if (const auto* any = std::get_if<AnyOf>(&condition.what)) {
    ValueSet values;
    for (const Condition& part : any->parts) {
      std::ranges::copy(allowed_by(part, id), std::back_inserter(values));
    }
    return united(std::move(values));
  }
  if (!may_hold(condition)) {
    return {};
  }
  if (const auto* kind = std::get_if<KindTest>(&condition.what);
      kind != nullptr && kind->holds && kind->subject.is(id) &&
      kind->kind == NumberKind::power_of_two) {
    return powers_of_two();
  }
  const auto* test = std::get_if<Test>(&condition.what);
  if (test == nullptr) {
    return {Interval{}};
  }
  if (test->comparison == Comparison::unequal && (test->left.is(id) || test->right.is(id))) {
    if (const Interval other = evaluate(test->left.is(id) ? test->right : test->left);
        other.is_point()) {
      return {{.most = other.least - 1}, {.least = other.least + 1}};
    }
  }
  const Interval bounds = bounds_from(*test, id);
  return bounds.is_empty() ? ValueSet{} : ValueSet{bounds};
}

}  // namespace quod::format
