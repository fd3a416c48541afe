#include "format/walk.hpp"

#include <algorithm>

namespace quod::format {

namespace {

using Op = Expression::Kind;

Interval negated(Interval values) {
  return {-values.most, -values.least};
}

Interval added(Interval left, Interval right) {
  return {plus(left.least, right.least), plus(left.most, right.most)};
}

Interval at_corners(Interval left, Interval right, Integer (*apply)(Integer, Integer)) {
  const auto [least, most] =
      std::minmax({apply(left.least, right.least), apply(left.least, right.most),
                   apply(left.most, right.least), apply(left.most, right.most)});
  return {least, most};
}

Interval combined(Op kind, Interval left, Interval right) {
  const bool are_known = left.least == left.most && right.least == right.most;
  switch (kind) {
    case Op::add:
      return added(left, right);
    case Op::subtract:
      return added(left, negated(right));
    case Op::multiply:
      return at_corners(left, right, times);
    case Op::divide:
      return right.least > 0 ? at_corners(left, right, quotient) : Interval{};
    case Op::remainder:
      if (right.least > 0 && are_known) {
        const Integer rest = left.least % right.least;
        return {rest + (rest < 0 ? right.least : 0), rest + (rest < 0 ? right.least : 0)};
      }
      return right.least > 0 ? Interval{0, plus(right.most, -1)} : Interval{};
    case Op::power:
      return are_known || (left.least >= 0 && right.least >= 0) ? at_corners(left, right, power)
                                                                : Interval{};
    case Op::min:
      return {std::min(left.least, right.least), std::min(left.most, right.most)};
    default:
      return {std::max(left.least, right.least), std::max(left.most, right.most)};
  }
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
  return {is_base && other.least == other.most && other.least % 2 == 0 ? -most : -unbounded, most};
}

/// What one operand can be, if the other lies in `other` and the result must lie in `target`.
Interval operand_range(Op kind, bool is_left, Interval target, Interval other) {
  switch (kind) {
    case Op::add:
      return added(target, negated(other));
    case Op::subtract:
      return is_left ? added(target, other) : added(other, negated(target));
    case Op::multiply:
      return other.least > 0 ? Interval{-at_corners(negated(target), other, quotient).most,
                                        at_corners(target, other, quotient).most}
                             : Interval{};
    case Op::divide:
      return is_left && other.least > 0 ? at_corners(added(target, {0, 1}), other, times)
                                        : Interval{};
    case Op::power:
      return target.most >= largest || target.most < 0 || other.least < (is_left ? 1 : 2)
                 ? Interval{}
                 : power_operand_range(is_left, target.most, other);
    case Op::min:
      return {.least = target.least};
    case Op::max:
      return {.most = target.most};
    default:
      return {};
  }
}

}  // namespace

bool compares(Integer left, Comparison comparison, Integer right) {
  using enum Comparison;
  if (left == right) {
    return comparison == at_most || comparison == equal || comparison == at_least;
  }
  return comparison == unequal || (left < right ? comparison <= at_most : comparison >= at_least);
}

bool mentions(const Expression& expression, std::size_t slot) {
  return (expression.kind == Op::variable && expression.slot == slot) ||
         std::ranges::any_of(expression.operands,
                             [&](const Expression& operand) { return mentions(operand, slot); });
}

Walk::Walk(const Format& format)
    : values(format.variables.size()),
      texts(format.variables.size()),
      sums(format.sums.size()),
      format_{&format},
      starts_(format.variables.size()),
      cached_(format.variables.size()),
      members_(format.loops.size()),
      reserved_(format.sums.size()) {
  for (std::size_t slot = 0; slot < format.variables.size(); ++slot) {
    if (!format.variables[slot].loops.empty()) {
      members_[format.variables[slot].loops.back()].push_back(slot);
    }
  }
}

void Walk::enter(const Node& loop, Integer count) {
  frames_.push_back({.loop = loop.slot, .count = count});
  for (const std::size_t slot : members_[loop.slot]) {
    starts_[slot] = values[slot].size();
    cached_[slot].reset();
  }
  for (std::size_t sum = 0; sum < sums.size(); ++sum) {
    sums[sum] = format_->sums[sum].loop == loop.slot ? 0 : sums[sum];
  }
}

void Walk::take_back_item() {
  for (const std::size_t slot : members_[frames_.back().loop]) {
    values[slot].resize(std::min(
        values[slot].size(), starts_[slot] + static_cast<std::size_t>(frames_.back().position)));
  }
}

void Walk::add_to_sums(std::size_t slot) {
  for (std::size_t sum = 0; sum < sums.size(); ++sum) {
    if (format_->sums[sum].owner == slot) {
      sums[sum] = plus(sums[sum], evaluate(format_->sums[sum].term).least);
    }
  }
}

Interval Walk::leaf(const Expression& expression, std::size_t unknown) const {
  const std::size_t slot = expression.slot;
  if (expression.kind == Op::sum) {
    return frames_.empty() ? Interval{0, 0}
                           : added({sums[slot], sums[slot]}, {reserved_[slot], reserved_[slot]});
  }
  if (expression.kind == Op::index) {
    // `number` is the loop's, for when no input is at hand.
    const Loop& loop = format_->loops[static_cast<std::size_t>(expression.number)];
    return slot < frames_.size()
               ? Interval{loop.first + frames_[slot].position, loop.first + frames_[slot].position}
               : Interval{loop.first, plus(loop.count_range.most, loop.first - 1)};
  }
  if (slot >= unknown || values[slot].empty()) {
    return format_->variables[slot].range;
  }
  if (expression.kind == Op::variable) {
    return {values[slot].back(), values[slot].back()};
  }
  const Integer place = format_->loops[frames_.back().loop].first + frames_.back().position -
                        format_->loops[format_->variables[slot].loops.back()].first;
  const std::size_t at = starts_[slot] + static_cast<std::size_t>(place);
  return place >= 0 && at < values[slot].size() ? Interval{values[slot][at], values[slot][at]}
                                                : Interval{};
}

Interval Walk::evaluate(const Expression& expression, std::size_t unknown) const {
  if (expression.kind == Op::number) {
    return {expression.number, expression.number};
  }
  if (expression.operands.empty()) {
    return leaf(expression, unknown);
  }
  const Interval first = evaluate(expression.operands[0], unknown);
  if (expression.kind == Op::absolute) {
    return {magnitude(first.nearest(0)), std::max(-first.least, first.most)};
  }
  if (expression.operands.size() == 1) {
    return expression.kind == Op::negate ? negated(first) : first;
  }
  return combined(expression.kind, first, evaluate(expression.operands[1], unknown));
}

bool Walk::applies(const Relation& relation) const {
  if (relation.only_for_last_item &&
      (frames_.empty() || frames_.back().position + 1 != frames_.back().count)) {
    return false;
  }
  return std::ranges::all_of(relation.guards, [&](const auto& guard) {
    return guard.first < frames_.size() &&
           format_->loops[frames_[guard.first].loop].first + frames_[guard.first].position ==
               evaluate(guard.second).least;
  });
}

bool Walk::holds(const Relation& relation) const {
  if (!applies(relation)) {
    return true;
  }
  const Interval left = evaluate(relation.left);
  const Interval right = evaluate(relation.right);
  // What has no value, such as an element past the end of its list, breaks nothing.
  return left.least != left.most || right.least != right.most ||
         compares(left.least, relation.comparison, right.least);
}

void Walk::narrow(const Expression& expression, Interval target, std::size_t slot,
                  std::size_t unknown, Interval& result) const {
  const std::vector<Expression>& operands = expression.operands;
  if (expression.kind == Op::variable && expression.slot == slot) {
    result.intersect(target);
  } else if (operands.size() == 1) {
    const Interval inside =
        expression.kind == Op::absolute ? Interval{-target.most, target.most} : target;
    narrow(operands[0], expression.kind == Op::negate ? negated(target) : inside, slot, unknown,
           result);
  }
  for (std::size_t side = 0; operands.size() == 2 && side < 2; ++side) {
    if (mentions(operands[side], slot)) {
      narrow(
          operands[side],
          operand_range(expression.kind, side == 0, target, evaluate(operands[1 - side], unknown)),
          slot, unknown, result);
    }
  }
}

Interval Walk::allowed_by(const Relation& relation, std::size_t slot, std::size_t unknown) const {
  using enum Comparison;
  Interval result;
  if (relation.comparison == unequal || !applies(relation)) {
    return result;
  }
  // left - right lies in this.
  const Interval gap{
      relation.comparison < equal ? -unbounded : Integer{relation.comparison == greater ? 1 : 0},
      relation.comparison > equal ? unbounded : Integer{relation.comparison == less ? -1 : 0}};
  if (mentions(relation.left, slot)) {
    narrow(relation.left, added(gap, evaluate(relation.right, unknown)), slot, unknown, result);
  }
  if (mentions(relation.right, slot)) {
    narrow(relation.right, added(negated(gap), evaluate(relation.left, unknown)), slot, unknown,
           result);
  }
  return result;
}

Interval Walk::range_for_writing(std::size_t slot) {
  const Variable& variable = format_->variables[slot];
  if (variable.has_steady_range && cached_[slot]) {
    return *cached_[slot];
  }
  for (std::size_t sum = 0; sum < sums.size() && !frames_.empty(); ++sum) {
    reserved_[sum] = times(frames_.back().count - frames_.back().position - 1,
                           evaluate(format_->sums[sum].term, 0).least);
  }
  Interval range = variable.range;
  for (const std::size_t relation : variable.relations) {
    range.intersect(allowed_by(format_->relations[relation], slot, slot));
  }
  std::ranges::fill(reserved_, 0);
  cached_[slot] = range;
  return range;
}

Interval Walk::plain_bounds(std::size_t slot) {
  if (!cached_[slot]) {
    cached_[slot] = Interval{};
    for (const std::size_t index : format_->variables[slot].relations) {
      if (const Relation& relation = format_->relations[index];
          relation.is_plain_bound && relation.owner == slot) {
        cached_[slot]->intersect(allowed_by(relation, slot, slot));
      }
    }
  }
  return *cached_[slot];
}

}  // namespace quod::format
