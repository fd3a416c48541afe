// From names to variables.
#include <algorithm>
#include <map>
#include <numeric>

#include "core/text/text.hpp"
#include "format/notation/binding.hpp"

namespace quod::format {

namespace {

using Form = Expression::Kind;

struct Fraction {
  Integer above = 0;
  Integer below = 1;
};

/// Empty unless it is a constant. Exact, so that 1.5*10^5 is a whole number.
std::optional<Fraction> constant_value(const Expression& expression) {
  if (expression.kind == Form::number) {
    return Fraction{expression.number, power(10, expression.decimals)};
  }
  const auto left =
      expression.kind == Form::name ? std::nullopt : constant_value(expression.operands.front());
  const auto right =
      left && expression.operands.size() == 2 ? constant_value(expression.operands[1]) : left;
  if (!right) {
    return std::nullopt;
  }
  switch (expression.kind) {
    case Form::negate:
      return Fraction{-left->above, left->below};
    case Form::add:
    case Form::subtract:
      return Fraction{
          plus(times(left->above, right->below),
               times(expression.kind == Form::add ? right->above : -right->above, left->below)),
          times(left->below, right->below)};
    case Form::multiply:
      return Fraction{times(left->above, right->above), times(left->below, right->below)};
    case Form::divide:
      return right->above > 0 ? std::optional{Fraction{times(left->above, right->below),
                                                       times(left->below, right->above)}}
                              : std::nullopt;
    case Form::power:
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

bool starts_with(const std::vector<std::size_t>& loops, const std::vector<std::size_t>& outer) {
  return outer.size() <= loops.size() && std::equal(outer.begin(), outer.end(), loops.begin());
}

class NameBinder {
 public:
  NameBinder(const Binder& binder, const BindingSite& site, Relation& relation)
      : binder_{&binder},
        variables_{&binder.format().variables},
        site_{&site},
        relation_{&relation} {}

  std::optional<Expression> bind(const Expression& expression, Integer scale) {
    if (const std::optional<Fraction> constant = constant_value(expression)) {
      const Integer above = times(constant->above, scale);
      return above % constant->below == 0
                 ? number(above / constant->below)
                 : operation(Form::divide, number(above), number(constant->below));
    }
    if (expression.kind == Form::name) {
      return bind_name(expression, scale, false);
    }
    if (expression.kind == Form::absolute && is_string(expression.operands[0])) {
      return bind_name(expression.operands[0], scale, true);
    }
    // In units of a last decimal, only sums and constant multiples keep their meaning.
    const bool is_product = expression.kind == Form::multiply || expression.kind == Form::divide;
    if (scale != 1 && (expression.kind == Form::power || expression.kind == Form::remainder ||
                       expression.kind == Form::floor)) {
      throw NotUnderstood{};
    }
    const std::size_t unscaled =
        expression.kind == Form::multiply && constant_value(expression.operands[0]) ? 0 : 1;
    Expression result{.kind = expression.kind};
    for (const Expression& operand : expression.operands) {
      std::optional<Expression> bound =
          bind(operand, is_product && result.operands.size() == unscaled ? 1 : scale);
      if (!bound) {
        return std::nullopt;
      }
      result.operands.push_back(std::move(*bound));
    }
    return result;
  }

 private:
  [[nodiscard]] bool is_string(const Expression& name) const {
    return name.kind == Form::name && binder_->name_test()(name.name) &&
           (*variables_)[binder_->variables_named(name).front()].is_string;
  }

  /// A letter that counts the items of a list, such as i, unless the layout has a single value of
  /// that name.
  [[nodiscard]] bool is_index(const Expression& subscript) const {
    return subscript.kind == Form::name &&
           std::ranges::none_of(*variables_, [&](const Variable& variable) {
             return variable.name == subscript.name &&
                    (subscript.operands.empty()
                         ? variable.loops.size() < site_->loops.size() && !variable.has_subscripts
                         : variable.loops.size() < site_->loops.size());
           });
  }

  [[nodiscard]] Expression index_at(std::size_t depth) const {
    return {
        .kind = Form::index, .number = static_cast<Integer>(site_->loops[depth]), .slot = depth};
  }

  /// The last place of that name, up to the owner, whose value is at hand.
  [[nodiscard]] std::optional<Expression> find_variable(const Expression& name) const {
    const std::vector<std::size_t> slots = binder_->variables_named(name);
    const auto in_scope = [&](std::size_t slot) {
      return (*variables_)[slot].scope == site_->scope;
    };
    const bool comes_later = std::ranges::any_of(
        slots, [&](std::size_t slot) { return slot > site_->owner && in_scope(slot); });
    for (auto slot = slots.rbegin(); slot != slots.rend(); ++slot) {
      const Variable& variable = (*variables_)[*slot];
      const bool is_outside = !comes_later && variable.loops.size() < site_->loops.size() &&
                              starts_with(site_->loops, variable.loops);
      if (*slot <= site_->owner && (in_scope(*slot) || is_outside)) {
        return Expression{.kind = Form::variable, .slot = *slot};
      }
      if (*slot < site_->owner && slots.size() == 1 && !name.operands.empty() &&
          variable.loops.size() == site_->loops.size() && !variable.loops.empty() &&
          variable.scope == variable.loops.back() &&
          std::equal(variable.loops.begin(), variable.loops.end() - 1, site_->loops.begin())) {
        return Expression{.kind = Form::element, .slot = *slot};
      }
    }
    return std::nullopt;
  }

  void add_guards(const Expression& name, std::size_t slot) {
    const Variable& variable = (*variables_)[slot];
    if (variable.name != name.name ||
        name.operands.size() > variable.loops.size() + (variable.is_string ? 1 : 0)) {
      return;
    }
    for (std::size_t place = 0; place < name.operands.size(); ++place) {
      const Expression& subscript = name.operands[place];
      const std::size_t depth = variable.loops.size() - name.operands.size() + place;
      if (is_index(subscript) && (place == 0 || subscript != name.operands[0])) {
        // One relation cannot speak of two different items of a list.
        if (letters_.emplace(depth, subscript.name).first->second != subscript.name) {
          throw NotUnderstood{};
        }
        continue;
      }
      std::optional<Expression> wanted =
          is_index(subscript) ? index_at(depth - place) : bind(subscript, 1);
      bool moves = false;
      for_each_part(wanted.value_or(Expression{}), [&](const Expression& part) {
        moves = moves || (part.kind == Form::index && part.slot == depth);
      });
      const auto earlier =
          std::ranges::find(relation_->guards, depth, &std::pair<std::size_t, Expression>::first);
      if (!wanted || moves || depth >= site_->loops.size() || variable.scope != site_->scope ||
          letters_.contains(depth) ||
          (earlier != relation_->guards.end() && earlier->second != *wanted)) {
        throw NotUnderstood{};
      }
      relation_->guards.emplace_back(depth, std::move(*wanted));
    }
  }

  std::optional<Expression> bind_name(const Expression& name, Integer scale, bool is_length) {
    std::optional<Expression> result;
    Integer own_scale = 1;
    if (!binder_->name_test()(name.name) && (name.name == "i" || name.name == "j") &&
        name.operands.empty()) {
      const auto named = std::ranges::find(letters_, name.name,
                                           &std::map<std::size_t, std::string>::value_type::second);
      result =
          site_->loops.empty()
              ? std::nullopt
              : std::optional{index_at(named != letters_.end() && named->first < site_->loops.size()
                                           ? named->first
                                           : site_->loops.size() - 1)};
    } else if (const std::optional<Expression> found = find_variable(name)) {
      result = found;
      const Variable& variable = (*variables_)[result->slot];
      own_scale = power(10, variable.decimals);
      if (variable.is_string != is_length || scale % own_scale != 0) {
        throw NotUnderstood{};
      }
      add_guards(name, result->slot);
    }
    return !result || scale == own_scale
               ? result
               : operation(Form::multiply, *result, number(scale / own_scale));
  }

  const Binder* binder_;
  const std::vector<Variable>* variables_;
  const BindingSite* site_;
  Relation* relation_;
  /// The letter that stands for the index of each loop, by its depth.
  std::map<std::size_t, std::string> letters_;
};

/// The count of a row such as `a_{1,1} ... a_{1,K_1}` is the K of the same line.
Expression without_subscripts(Expression count, const Binder& binder) {
  if (count.kind == Form::name &&
      std::ranges::count(binder.format().variables, count.name, &Variable::name) > 0) {
    count.operands.clear();
  }
  for (Expression& operand : count.operands) {
    operand = count.kind == Form::name ? operand : without_subscripts(operand, binder);
  }
  return count;
}

Expression bound_count(const Node& loop, const BindingSite& site, Format& format) {
  const Binder binder{format};
  try {
    Relation unused;
    if (auto count =
            bind_expression(binder, without_subscripts(shifted(loop.last, 1 - loop.first), binder),
                            site, 1, unused);
        count && unused.guards.empty()) {
      return std::move(*count);
    }
  } catch (const NotUnderstood&) {  // NOLINT(bugprone-empty-catch): the message below serves both.
  }
  throw FormatError{concat(" the length of a list, `", to_text(loop.last),
                           "`, is not among the values that come before it")};
}

void bind_node(Node& node, BindingSite site, Format& format) {
  site.owner = format.variables.size();
  if (node.kind == Node::Kind::loop && node.is_joined) {
    node.count = bound_count(node, site, format);
    node.slot = format.variables.size();
    format.variables.push_back({.name = node.children[0].text,
                                .has_subscripts = true,
                                .loops = site.loops,
                                .scope = site.scope,
                                .is_string = true});
    format.relations.push_back({.left = {.kind = Form::variable, .slot = node.slot},
                                .comparison = Comparison::equal,
                                .right = node.count,
                                .owner = node.slot});
    return;
  }
  if (node.kind == Node::Kind::value) {
    node.slot = format.variables.size();
    format.variables.push_back({.name = node.text,
                                .has_subscripts = node.subscripts > 0,
                                .loops = site.loops,
                                .scope = site.scope});
    return;
  }
  if (node.children.empty()) {
    return;
  }
  node.slot = format.loops.size();
  const bool repeats = node.kind == Node::Kind::loop || node.kind == Node::Kind::until;
  if (node.kind == Node::Kind::loop) {
    node.count = bound_count(node, site, format);
  }
  format.loops.push_back(
      {.first = node.first,
       .count = node.kind == Node::Kind::loop ? std::optional{node.count} : std::nullopt,
       .holds_cases =
           node.kind == Node::Kind::until ||
           (repeats && !node.text.empty() && node.children[0].kind != Node::Kind::choice)});
  site.loops.insert(site.loops.end(), repeats ? 1 : 0, node.slot);
  site.scope = node.slot;
  for (Node& child : node.children) {
    bind_node(child, site, format);
  }
}

}  // namespace

void bind_layout(Format& format) {
  bind_node(format.layout, {}, format);
}

std::optional<Expression> bind_expression(const Binder& binder, const Expression& expression,
                                          const BindingSite& site, Integer scale,
                                          Relation& relation) {
  return NameBinder{binder, site, relation}.bind(expression, scale);
}

NameTest Binder::name_test() const {
  return [variables = &format_->variables](std::string_view name) {
    return std::ranges::any_of(*variables, [&](const Variable& variable) {
      return std::string_view{variable.name}.substr(0, variable.name.find('_')) == name;
    });
  };
}

std::vector<std::size_t> Binder::variables_named(const Expression& name) const {
  const std::vector<Variable>& variables = format_->variables;
  const auto those = [&](const auto& fits) {
    std::vector<std::size_t> slots(variables.size());
    std::iota(slots.begin(), slots.end(), 0);
    std::erase_if(slots, [&](std::size_t slot) { return !fits(variables[slot]); });
    return slots;
  };
  std::string whole = to_text(name);
  std::erase_if(whole, [](char byte) { return byte == '{' || byte == '}'; });
  const bool spellings_differ =
      spellings_.contains({name.name, true}) && spellings_.contains({name.name, false});
  for (const std::vector<std::size_t>& slots :
       {those([&](const Variable& variable) {
          return !name.operands.empty() && variable.name == whole;
        }),
        those([&](const Variable& variable) {
          return spellings_differ && variable.name == name.name &&
                 variable.has_subscripts != name.operands.empty();
        }),
        those([&](const Variable& variable) {
          return variable.name.substr(0, variable.name.find('_')) == name.name;
        })}) {
    if (name.kind == Form::name && !slots.empty()) {
      return slots;
    }
  }
  throw NotUnderstood{};
}

void Binder::note_spellings(const Chain& chain) {
  for (const std::vector<Expression>& terms : chain.terms) {
    for (const Expression& term : terms) {
      for_each_part(term, [&](const Expression& part) {
        spellings_.emplace(part.name, part.operands.empty());
      });
    }
  }
}

}  // namespace quod::format
