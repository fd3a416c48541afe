// Each variable's range and role, from the relations.
#include <algorithm>

#include "core/text/text.hpp"
#include "format/notation/binding.hpp"
#include "format/walk.hpp"

namespace quod::format {

namespace {

using Leaf = Expression::Kind;

std::vector<std::size_t> variables_in(const Expression& expression) {
  std::vector<std::size_t> slots;
  for_each_part(expression, [&](const Expression& part) {
    if (part.kind == Leaf::variable && std::ranges::count(slots, part.slot) == 0) {
      slots.push_back(part.slot);
    }
  });
  return slots;
}

/// Whether it has the same value throughout the innermost loop of `slot`, that variable apart.
bool is_steady(const Format& format, const Expression& expression, std::size_t slot) {
  bool steady = true;
  for_each_part(expression, [&](const Expression& part) {
    const bool moves =
        part.kind == Leaf::variable && part.slot < slot &&
        format.variables[part.slot].loops.size() >= format.variables[slot].loops.size();
    steady = steady && !moves && part.kind != Leaf::element && part.kind != Leaf::index &&
             part.kind != Leaf::sum;
  });
  return steady;
}

// A relation inside a loop says nothing of the values outside it, since the loop may have no item.
void attach_relations(Format& format) {
  for (std::size_t index = 0; index < format.relations.size(); ++index) {
    Relation& relation = format.relations[index];
    const Expression both = operation(Leaf::subtract, relation.left, relation.right);
    const Expression owner{.kind = Leaf::variable, .slot = relation.owner};
    relation.is_plain_bound =
        relation.line != no_slot && relation.guards.empty() &&
        relation.comparison != Comparison::unequal && is_steady(format, both, relation.owner) &&
        ((relation.left == owner && !mentions(relation.right, relation.owner)) ||
         (relation.right == owner && !mentions(relation.left, relation.owner)));
    for (const std::size_t slot : variables_in(both)) {
      Variable& variable = format.variables[slot];
      if (variable.scope == format.variables[relation.owner].scope) {
        variable.relations.push_back(index);
        variable.has_steady_range = variable.has_steady_range &&
                                    (relation.comparison == Comparison::unequal ||
                                     (relation.guards.empty() && is_steady(format, both, slot)));
      }
    }
  }
}

[[noreturn]] void report_contradiction(const Format& format, const Variable& variable) {
  std::set<std::size_t> lines;
  const std::function<void(const Variable&, int)> gather = [&](const Variable& involved,
                                                               int reach) {
    for (const std::size_t index : involved.relations) {
      const Relation& relation = format.relations[index];
      lines.insert(relation.line);
      for (const std::size_t slot :
           reach > 0 ? variables_in(operation(Leaf::add, relation.left, relation.right))
                     : std::vector<std::size_t>{}) {
        gather(format.variables[slot], reach - 1);
      }
    }
  };
  gather(variable, 1);
  for (const Property& property : format.properties) {
    lines.insert(std::ranges::any_of(
                     variable.relations,
                     [&](std::size_t index) { return format.relations[index].line == no_slot; })
                     ? property.line
                     : no_slot);
  }
  lines.erase(no_slot);
  std::string message = concat(" no value of ", variable.name,
                               " meets the constraints; these contradict each other:");
  for (const std::size_t line : lines) {
    append(message, "\n  ", format.constraints[line]);
  }
  throw FormatError{message};
}

void narrow_all(Format& format) {
  // A circle such as `x < y`, `y < x` narrows by one step a round, so rounds are limited.
  constexpr int most_rounds = 64;
  const Walk nothing_known{format};
  bool changed = true;
  for (int round = 0; changed && round < most_rounds; ++round) {
    changed = false;
    for (Loop& loop : format.loops) {
      loop.count_range = loop.count ? nothing_known.evaluate(*loop.count, 0) : loop.count_range;
    }
    for (std::size_t slot = 0; slot < format.variables.size(); ++slot) {
      Variable& variable = format.variables[slot];
      const Interval before = variable.range;
      for (const std::size_t index : variable.relations) {
        variable.range.intersect(nothing_known.allowed_by(format.relations[index], slot, 0));
        if (variable.range.is_empty()) {
          report_contradiction(format, variable);
        }
      }
      changed = changed || variable.range != before;
    }
  }
}

void find_roles(Format& format) {
  const auto mark_sizes = [&](const Expression& size) {
    for (const std::size_t slot : variables_in(size)) {
      format.variables[slot].is_size = true;
    }
  };
  for (const Loop& loop : format.loops) {
    mark_sizes(loop.count.value_or(Expression{}));
  }
  for (const Property& property : format.properties) {
    mark_sizes(property.size);
  }
  for (const Relation& relation : format.relations) {
    if (format.variables[relation.owner].is_string && relation.comparison == Comparison::equal) {
      mark_sizes(operation(Leaf::add, relation.left, relation.right));
    }
  }
  for (const Relation& relation : format.relations) {
    Expression limit =
        relation.comparison <= Comparison::at_most && relation.left.kind == Leaf::variable
            ? relation.right
            : Expression{};
    limit = limit.kind == Leaf::subtract && limit.operands[1] == number(1)
                ? Expression{limit.operands[0]}
                : limit;
    if (limit.kind == Leaf::index) {
      limit = format.loops[static_cast<std::size_t>(limit.number)].count.value_or(Expression{});
      limit = limit.operands.size() == 2 && limit.operands[1].kind == Leaf::number
                  ? Expression{limit.operands[0]}
                  : limit;
    }
    if (limit.kind == Leaf::variable && format.variables[limit.slot].is_size &&
        limit.slot < relation.left.slot && !format.variables[relation.left.slot].is_size) {
      format.variables[relation.left.slot].index_into = limit.slot;
    }
  }
}

void require_bounds(const Format& format, std::size_t slot) {
  const Variable& variable = format.variables[slot];
  const std::string name = variable.name + (variable.has_subscripts ? "_i" : "");
  // `|S| = N` is about a string, so it must not pass for the magnitude of a number.
  const Expression length{.kind = Leaf::absolute,
                          .operands = {{.kind = Leaf::variable, .slot = slot}}};
  const bool looks_like_text =
      variable.range.least < 0 &&
      std::ranges::any_of(
          variable.relations,
          [&](std::size_t index) {
            const Relation& relation = format.relations[index];
            return (relation.comparison == Comparison::equal &&
                    (relation.left == length || relation.right == length)) ||
                   (relation.comparison <= Comparison::at_most && relation.right == length &&
                    relation.left == number(1));
          });
  std::string message;
  if (looks_like_text ||
      (variable.is_string && variable.alphabet.empty() && variable.words.empty())) {
    message = concat(" nothing says which characters ", name, " has; add a line such as `", name,
                     " consists of lowercase letters`");
  } else if (variable.range.most == unbounded || variable.range.least == -unbounded) {
    const std::string value = variable.is_string ? concat('|', name, '|') : name;
    const std::string_view side = variable.range.most == unbounded ? "upper bound" : "lower bound";
    message = concat(' ', value, " has no ", variable.range == Interval{} ? "bounds" : side,
                     "; add a line such as `1 <= ", value, " <= 100`");
  }
  for (const std::string& line : message.empty() ? std::vector<std::string>{} : format.ignored) {
    append(message, "\n  not understood: ", printable(line));
  }
  if (!message.empty()) {
    throw FormatError{message};
  }
}

}  // namespace

void find_ranges(Format& format) {
  for (Variable& variable : format.variables) {
    variable.range.least =
        variable.is_string ? std::max<Integer>(variable.range.least, 0) : variable.range.least;
  }
  attach_relations(format);
  find_roles(format);
  narrow_all(format);
  for (std::size_t slot = 0; slot < format.variables.size(); ++slot) {
    require_bounds(format, slot);
    if (const Variable& variable = format.variables[slot]; variable.range.most >= largest - 1) {
      format.notes.push_back(concat(
          "values of ", variable.name,
          " are made and read only up to 10^37; for longer ones, say that it consists of digits"));
    }
  }
  // A sum with negative terms may pass its limit on the way.
  for (Relation& relation : format.relations) {
    const bool is_sum =
        relation.left.kind == Leaf::add && relation.left.operands[1].kind == Leaf::sum;
    relation.only_for_last_item =
        relation.only_for_last_item ||
        (is_sum && Walk{format}.evaluate(relation.left.operands[0], 0).least < 0);
  }
}

}  // namespace quod::format
