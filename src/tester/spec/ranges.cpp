// Each variable's range and role, from the rules.
#include <algorithm>
#include <set>

#include "core/text/text.hpp"
#include "tester/spec/binding.hpp"
#include "tester/spec/knowledge.hpp"
#include "tester/spec/property.hpp"

namespace quod::format {

namespace {

template <typename Whole>
std::set<VariableId> variables_in(const Schema& schema, const Whole& whole) {
  std::set<VariableId> ids;
  for_each_term(schema, whole, [&](const Term& term) {
    if (const auto* id = term.as<VariableId>()) {
      ids.insert(*id);
    }
  });
  return ids;
}

bool ends_before(const Aggregate& aggregate, const List& list) {
  return aggregate.owner < list.start &&
         std::ranges::count(list.path, aggregate.lists.front()) == 0;
}

/// Whether all else in it keeps its value throughout the variable's list.
bool is_steady_for(const Schema& schema, const Condition& condition, VariableId id) {
  bool is_steady = true;
  for_each_term(schema, condition, [&](const Term& term) {
    const auto* other = term.as<VariableId>();
    const bool moves = other != nullptr && *other < id &&
                       schema.variables[*other].list == schema.variables[id].list;
    const auto* aggregate = term.as<AggregateId>();
    const bool grows =
        aggregate != nullptr && !ends_before(schema.aggregates[*aggregate], schema.list_of(id));
    is_steady = is_steady && !moves && !grows && term.as<Element>() == nullptr &&
                term.as<Index>() == nullptr;
  });
  return is_steady;
}

bool is_plain_bound(const Schema& schema, const Rule& rule) {
  const auto* test = std::get_if<Test>(&rule.condition.what);
  return rule.clause && test != nullptr && test->comparison != Comparison::unequal &&
         is_steady_for(schema, rule.condition, rule.owner) &&
         ((test->left.is(rule.owner) && !mentions(schema, test->right, rule.owner)) ||
          (test->right.is(rule.owner) && !mentions(schema, test->left, rule.owner)));
}

void attach_rule(Schema& schema, RuleId id) {
  Rule& rule = schema.rules[id];
  Variable& owner = schema.variables[rule.owner];
  rule.is_plain_bound = is_plain_bound(schema, rule);
  if (rule.clause && !rule.is_plain_bound) {
    owner.checks.push_back(id);
  }
  bool is_about_whole_list = false;
  for_each_term(schema, rule.condition, [&](const Term& term) {
    const auto* aggregate = term.as<AggregateId>();
    if (aggregate != nullptr && schema.aggregates[*aggregate].owner == rule.owner) {
      is_about_whole_list = true;
      if (rule.clause) {
        schema.lists[schema.aggregates[*aggregate].lists.front()].closing_rules.push_back(id);
      }
    }
  });
  // A rule for each item says nothing of the values outside its list, which may have no item.
  for (const VariableId other : variables_in(schema, rule.condition)) {
    Variable& variable = schema.variables[other];
    if (variable.scope == owner.scope || is_about_whole_list) {
      variable.rules.push_back(id);
      variable.is_steady = variable.is_steady && is_steady_for(schema, rule.condition, other);
    }
  }
}

[[noreturn]] void report_contradiction(const Schema& schema, const Variable& variable) {
  std::set<ClauseId> clauses;
  for (const RuleId id : variable.rules) {
    for (const VariableId involved : variables_in(schema, schema.rules[id].condition)) {
      for (const RuleId further : schema.variables[involved].rules) {
        if (schema.rules[further].clause) {
          clauses.insert(*schema.rules[further].clause);
        }
      }
    }
    for (const auto& property : schema.properties) {
      if (!schema.rules[id].clause) {
        clauses.insert(property->clause);
      }
    }
  }
  std::string message = concat(" no value of ", variable.name,
                               " meets the constraints; these contradict each other:");
  for (const ClauseId clause : clauses) {
    append(message, "\n  ", schema.text_of(clause));
  }
  throw FormatError{message};
}

void estimate_lists(Schema& schema, const Knowledge& ranges) {
  for (List& list : schema.lists) {
    if (list.count) {
      list.count_range = ranges.evaluate(*list.count);
      list.count_range.intersect({0, unbounded});
    }
  }
  for (Aggregate& aggregate : schema.aggregates) {
    aggregate.item_range = ranges.evaluate(aggregate.item);
    if (schema.variables[aggregate.owner].is_in_branch) {
      const Integer absent = identity_of(aggregate.fold);
      aggregate.item_range = {std::min(aggregate.item_range.least, absent),
                              std::max(aggregate.item_range.most, absent)};
    }
  }
}

void narrow_all(Schema& schema) {
  // A circle such as `x < y`, `y < x` narrows by one step a round, so rounds are limited.
  constexpr int most_rounds = 64;
  const Knowledge ranges{schema};
  bool changed = true;
  for (int round = 0; changed && round < most_rounds; ++round) {
    changed = false;
    estimate_lists(schema, ranges);
    for (const VariableId id : schema.variables.ids()) {
      Variable& variable = schema.variables[id];
      const Interval before = variable.range;
      for (const RuleId rule : variable.rules) {
        ValueSet values{variable.range};
        intersect(values, ranges.allowed_by(schema.rules[rule].condition, id));
        if (values.empty()) {
          report_contradiction(schema, variable);
        }
        variable.range = {values.front().least, values.back().most};
      }
      changed = changed || variable.range != before;
    }
  }
}

/// N, for `N`, `N-1`, and the index of a list of about N items.
std::optional<VariableId> size_behind(const Schema& schema, const Term& limit) {
  if (const auto* step = limit.as<Operation>()) {
    const bool is_shift =
        step->kind == Expression::Kind::subtract && step->operands[1].as<Integer>() != nullptr;
    return is_shift ? size_behind(schema, step->operands[0]) : std::nullopt;
  }
  if (const auto* index = limit.as<Index>(); index != nullptr && schema.lists[index->list].count) {
    return size_behind(schema, *schema.lists[index->list].count);
  }
  const auto* id = limit.as<VariableId>();
  if (id != nullptr && (schema.variables[*id].is_size || schema.variables[*id].text() != nullptr)) {
    return *id;
  }
  return std::nullopt;
}

void find_index(Schema& schema, const Condition& condition) {
  std::visit(Overloaded{[&](const Test& test) {
                          const auto* id = test.left.as<VariableId>();
                          const std::optional<VariableId> size = size_behind(schema, test.right);
                          if (id != nullptr && is_upper_limit(test.comparison) && size &&
                              *size < *id && !schema.variables[*id].is_size &&
                              schema.variables[*id].number() != nullptr) {
                            schema.variables[*id].index_into = size;
                          }
                        },
                        [&](const auto& other) {
                          if constexpr (requires { other.parts; }) {
                            for (const Condition& part : other.parts) {
                              find_index(schema, part);
                            }
                          }
                        }},
             condition.what);
}

void find_roles(Schema& schema) {
  const auto mark_sizes = [&](const auto& size) {
    for (const VariableId id : variables_in(schema, size)) {
      schema.variables[id].is_size = true;
    }
    for_each_term(schema, size, [&](const Term& term) {
      if (const auto* element = term.as<Element>()) {
        schema.variables[element->variable].is_size = true;
      }
    });
  };
  for (const List& list : schema.lists) {
    if (list.count) {
      mark_sizes(*list.count);
    }
  }
  for (const auto& property : schema.properties) {
    if (property->size) {
      mark_sizes(*property->size);
    }
  }
  for (const Rule& rule : schema.rules) {
    const auto* test = std::get_if<Test>(&rule.condition.what);
    if (test != nullptr && test->comparison == Comparison::equal &&
        schema.variables[rule.owner].text() != nullptr) {
      mark_sizes(rule.condition);
    }
  }
  for (const Rule& rule : schema.rules) {
    find_index(schema, rule.condition);
  }
}

/// `|S| = N` is about a string, so it must not pass for the magnitude of a number.
bool is_bounded_as_text(const Schema& schema, VariableId id) {
  const auto is_length = [&](const Term& term) {
    const auto* step = term.as<Operation>();
    return step != nullptr && step->kind == Expression::Kind::absolute && step->operands[0].is(id);
  };
  return schema.variables[id].range.least < 0 &&
         std::ranges::any_of(
             schema.variables[id].rules,
             [&](RuleId rule) {
               const auto* test = std::get_if<Test>(&schema.rules[rule].condition.what);
               if (test == nullptr) {
                 return false;
               }
               const auto* least = test->left.as<Integer>();
               return (test->comparison == Comparison::equal &&
                       (is_length(test->left) || is_length(test->right))) ||
                      (test->comparison == Comparison::at_most && is_length(test->right) &&
                       least != nullptr && *least == 1);
             });
}

}  // namespace

void find_ranges(Schema& schema) {
  for (Variable& variable : schema.variables) {
    const Text* text = variable.text();
    if (text != nullptr && !text->words.empty()) {
      const auto [shortest, longest] = std::ranges::minmax(text->words, {}, &std::string::size);
      variable.range = {static_cast<Integer>(shortest.size()),
                        static_cast<Integer>(longest.size())};
    } else if (text != nullptr) {
      variable.range.least = 0;
    }
  }
  for (const AggregateId id : schema.aggregates.ids()) {
    schema.variables[schema.aggregates[id].owner].aggregates.push_back(id);
  }
  for (const RuleId id : schema.rules.ids()) {
    attach_rule(schema, id);
  }
  find_roles(schema);
  narrow_all(schema);
}

std::string missing_bound(const Schema& schema, VariableId id) {
  const Variable& variable = schema.variables[id];
  const std::string name = variable.name + (variable.has_subscripts ? "_i" : "");
  const Text* text = variable.text();
  if (text != nullptr ? text->alphabet.empty() && text->words.empty()
                      : is_bounded_as_text(schema, id)) {
    return concat("nothing says which characters ", name, " has; add a line such as `", name,
                  " consists of lowercase letters`");
  }
  if (variable.range.most != unbounded && variable.range.least != -unbounded) {
    return "";
  }
  const std::string value = text != nullptr ? concat('|', name, '|') : name;
  const std::string_view side = variable.range.most == unbounded ? "upper bound" : "lower bound";
  return concat(value, " has no ", variable.range == Interval{} ? "bounds" : side,
                "; add a line such as `1 <= ", value, " <= 100`");
}

}  // namespace quod::format
