// From constraints in the notation to relations and properties.
#include "format/notation/binding.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "format/notation/plain_notation.hpp"
#include "format/walk.hpp"

namespace quod::format {

namespace {

using Term = Expression::Kind;

bool take_prefix(std::string_view& text, std::string_view prefix) {
  const bool is_there = text.starts_with(prefix);
  text.remove_prefix(is_there ? prefix.size() : 0);
  return is_there;
}

void insist(bool holds) {
  if (!holds) {
    throw NotUnderstood{};
  }
}

/// `x < N/2` means exactly that, not x < floor(N/2).
void clear_division(Expression& side, Expression& other) {
  if (side.kind == Term::divide && side.operands[1].kind == Term::number &&
      side.operands[1].number > 0) {
    other = operation(Term::multiply, std::move(other), side.operands[1]);
    side = Expression{side.operands[0]};
  }
}

/// The node whose end checks a property of the variable: the variable's own, or a loop's.
Node* node_at(Node& node, std::size_t slot, bool is_loop) {
  const bool is_value = node.kind == Node::Kind::value || node.is_joined;
  if (node.slot == slot && is_value != is_loop) {
    return &node;
  }
  for (Node& child : node.children) {
    if (Node* found = node_at(child, slot, is_loop)) {
      return found;
    }
  }
  return nullptr;
}

std::string alphabet_in(std::string_view text) {
  std::string alphabet;
  do {
    for (const auto& [name, first, last] : {std::tuple{"lowercase letters", 'a', 'z'},
                                            {"uppercase letters", 'A', 'Z'},
                                            {"digits", '0', '9'}}) {
      if (take_prefix(text, name)) {
        for (char letter = first; letter <= last; ++letter) {
          alphabet += letter;
        }
      }
    }
    if (const std::size_t close = text.find('"', 1);
        text.starts_with('"') && close != std::string_view::npos) {
      alphabet += text.substr(1, close - 1);
      text.remove_prefix(close + 1);
    }
  } while (take_prefix(text, " and "));
  insist(text.empty() && !alphabet.empty() &&
         std::ranges::all_of(alphabet, [](char byte) { return byte > ' ' && byte < '\x7F'; }));
  return alphabet;
}

}  // namespace

void Binder::add(const std::string& constraint) {
  // A line is understood whole or not at all.
  Format before = *format_;
  try {
    std::string_view text = constraint;
    const std::size_t verb =
        std::min({text.find(" is "), text.find(" consists of "), text.find(" contains ")});
    if (take_prefix(text, "sum of ")) {
      add_sum(text);
    } else if (verb != std::string_view::npos) {
      add_statement(text.substr(0, verb), text.substr(verb + 1));
    } else {
      add_chain(parse_chain(text, name_test()));
    }
  } catch (const NotUnderstood&) {
    *format_ = std::move(before);
    throw;
  }
  format_->constraints.push_back(constraint);
}

void Binder::add_relation(const Expression& left, Comparison comparison, const Expression& right,
                          bool is_implied) {
  std::set<std::size_t> owners;
  int decimals = 0;
  const Expression both = operation(Term::subtract, left, right);
  const std::function<void(const Expression&)> gather = [&](const Expression& part) {
    if (part.kind != Term::name) {
      std::ranges::for_each(part.operands, gather);
    } else if (name_test()(part.name) || (part.name != "i" && part.name != "j")) {
      for (const std::size_t slot : variables_named(part)) {
        owners.insert(slot);
        decimals = std::max(decimals, format_->variables[slot].decimals);
      }
    }
  };
  gather(both);
  bool is_bound = owners.empty() && is_implied;
  for (const std::size_t owner : owners) {
    const Variable& variable = format_->variables[owner];
    Relation relation{.comparison = comparison,
                      .owner = owner,
                      .line = is_implied ? no_slot : format_->constraints.size()};
    const auto bound = bind_expression(*this, both, {owner, variable.loops, variable.scope},
                                       power(10, decimals), relation);
    if (bound && bound->kind == Term::subtract && mentions(*bound, owner)) {
      relation.left = bound->operands[0];
      relation.right = bound->operands[1];
      clear_division(relation.left, relation.right);
      clear_division(relation.right, relation.left);
      format_->relations.push_back(std::move(relation));
      is_bound = true;
    }
  }
  insist(is_bound || is_implied);
}

void Binder::add_chain(const Chain& chain) {
  const std::vector<Comparison>& signs = chain.comparisons;
  for (std::size_t from = 0; from < signs.size(); ++from) {
    insist(!chain.terms[from].empty() && !chain.terms[from + 1].empty());
    // `l < r <= N` also gives `l < N`, which generating l needs.
    Comparison sign = signs[from];
    for (std::size_t to = from + 1; to < chain.terms.size(); ++to) {
      for (const Expression& left : chain.terms[from]) {
        for (const Expression& right : chain.terms[to]) {
          add_relation(left, sign, right, to > from + 1);
        }
      }
      if (to == signs.size() || to > from + 3 ||
          !((sign <= Comparison::at_most && signs[to] <= Comparison::at_most) ||
            (sign >= Comparison::at_least && signs[to] >= Comparison::at_least))) {
        break;
      }
      sign = sign <= Comparison::at_most ? std::min(sign, signs[to]) : std::max(sign, signs[to]);
    }
  }
}

void Binder::add_sum(std::string_view text) {
  constexpr std::string_view everywhere = " over all cases";
  const bool is_overall = text.ends_with(everywhere);
  const Chain chain =
      parse_chain(text.substr(0, text.size() - (is_overall ? everywhere.size() : 0)), name_test());
  insist(chain.terms.size() == 2 && chain.terms[0].size() == 1 && chain.terms[1].size() == 1 &&
         chain.comparisons[0] != Comparison::unequal);
  const std::size_t first = format_->relations.size();
  add_relation(operation(Term::add, chain.terms[0][0], number(0)), chain.comparisons[0],
               chain.terms[1][0]);
  for (std::size_t index = first, end = format_->relations.size(); index < end; ++index) {
    Relation relation = format_->relations[index];
    const std::vector<std::size_t>& loops = format_->variables[relation.owner].loops;
    insist(!loops.empty() && relation.left.kind == Term::add && relation.guards.empty());
    relation.left.operands[1] = {.kind = Term::sum, .slot = format_->sums.size()};
    format_->sums.push_back({.term = relation.left.operands[0],
                             .owner = relation.owner,
                             .loop = is_overall ? no_slot : loops.back()});
    // A lower limit can only be checked at the end, while an upper one guides every item.
    const bool has_lower_limit = relation.comparison >= Comparison::equal;
    insist(!has_lower_limit || !is_overall || loops.size() == 1);
    format_->relations[index] = relation;
    format_->relations[index].only_for_last_item = has_lower_limit;
    if (relation.comparison == Comparison::equal) {
      relation.comparison = Comparison::at_most;
      relation.line = no_slot;
      format_->relations.push_back(relation);
    }
  }
}

void Binder::add_token_rule(std::size_t slot, std::string_view predicate) {
  Variable& variable = format_->variables[slot];
  variable.token_line = format_->constraints.size();
  if (take_prefix(predicate, "consists of ")) {
    variable.is_string = true;
    variable.alphabet = alphabet_in(predicate);
  } else if (take_prefix(predicate, "is a real with ")) {
    constexpr int most_decimals = 18;
    const Integer decimals = read_number(predicate.substr(0, predicate.find(' '))).value_or(0);
    insist(decimals > 0 && decimals <= most_decimals && !variable.is_string);
    variable.decimals = static_cast<int>(decimals);
  } else {
    insist(take_prefix(predicate, "is one of ") && !variable.is_string);
    variable.is_string = predicate.starts_with('"');
    Interval range{unbounded, -unbounded};
    for (const std::string_view word : split_at(' ', predicate)) {
      insist(variable.is_string ? word.size() > 2 && word.starts_with('"') && word.ends_with('"')
                                : read_number(word).has_value());
      variable.words.emplace_back(variable.is_string ? word.substr(1, word.size() - 2) : word);
      const Integer value =
          variable.is_string ? static_cast<Integer>(word.size()) - 2 : *read_number(word);
      range = {std::min(range.least, value), std::max(range.most, value)};
    }
    insist(!variable.words.empty());
    variable.range = range;
  }
}

std::vector<std::size_t> Binder::variables_beside(std::size_t first,
                                                  const std::vector<Expression>& names) const {
  std::vector<std::size_t> slots;
  for (const Expression& name : names) {
    const std::vector<std::size_t> named = variables_named(name);
    const auto beside = std::ranges::find_if(named, [&](std::size_t slot) {
      return (&name != names.data() || slot == first) &&
             format_->variables[slot].scope == format_->variables[first].scope;
    });
    slots.insert(slots.end(), beside, beside + (beside != named.end() ? 1 : 0));
  }
  return slots;
}

void Binder::add_statement(std::string_view subject, std::string_view predicate) {
  using enum Property::Kind;
  const bool is_tuple = subject.starts_with('(') && subject.ends_with(')');
  const std::vector<Expression> names =
      parse_chain(concat(is_tuple ? subject.substr(1, subject.size() - 2) : subject, "=0"),
                  name_test())
          .terms.front();
  insist(names.size() == 1 || (is_tuple && !names.empty()));
  if (predicate == "is even" || predicate == "is odd") {
    add_relation(operation(Term::remainder, parse_expression(subject, name_test()), number(2)),
                 Comparison::equal, number(predicate == "is odd" ? 1 : 0));
    return;
  }
  static const std::map<std::string_view, Property> simple_rules{
      {"is distinct", {.kind = distinct}},
      {"is prime", {.kind = prime}},
      {"is symmetric", {.kind = symmetric}},
      {"is balanced", {.kind = balanced}},
      {"is sorted", {.kind = ordered, .comparison = Comparison::at_most}},
      {"is increasing", {.kind = ordered, .comparison = Comparison::less}},
      {"is non-increasing", {.kind = ordered, .comparison = Comparison::at_least}},
      {"is decreasing", {.kind = ordered, .comparison = Comparison::greater}}};
  const std::size_t properties = format_->properties.size();
  for (const std::size_t first : variables_named(names.front())) {
    const std::vector<std::size_t> slots = variables_beside(first, names);
    std::string_view rest = predicate;
    // The u and v of a query are no edges of the graph, although they share its bounds.
    const Variable& variable = format_->variables[first];
    const bool is_namesake = format_->properties.size() > properties && !variable.loops.empty() &&
                             variable.scope != variable.loops.back() && predicate != "is prime";
    if (slots.size() < names.size() || is_namesake) {
      continue;
    }
    if (simple_rules.contains(predicate)) {
      Property property = simple_rules.at(predicate);
      property.variables = slots;
      add_property(std::move(property));
    } else if (names.size() == 2) {
      add_graph(slots, predicate);
    } else if (take_prefix(rest, "is a permutation of ") &&
               rest.find("..") != std::string_view::npos) {
      add_property({.kind = permutation, .variables = slots});
      add_chain(parse_chain(replaced(std::string{rest}, "..", concat(" <= ", subject, " <= ")),
                            name_test()));
    } else if (take_prefix(rest, "contains exactly one \"") ||
               take_prefix(rest, "contains at least one \"")) {
      insist(rest.size() == 2 &&
             format_->variables[first].alphabet.find(rest.front()) != std::string::npos);
      add_property({.kind = contains,
                    .variables = slots,
                    .comparison = predicate.starts_with("contains e") ? Comparison::equal
                                                                      : Comparison::at_least,
                    .character = rest.front()});
    } else {
      insist(names.size() == 1);
      add_token_rule(first, predicate);
    }
  }
  insist(names.size() == 1 || format_->properties.size() > properties);
}

void Binder::add_graph(std::vector<std::size_t> ends, std::string_view predicate) {
  const std::size_t on = predicate.rfind(" on ");
  insist(take_prefix(predicate, "is a") && on != std::string_view::npos && on > 4);
  Property graph{.kind = Property::Kind::graph, .variables = std::move(ends)};
  bool has_noun = false;
  for (const std::string_view word : split_at(' ', predicate.substr(0, on - 4))) {
    graph.is_simple = graph.is_simple || word == "simple" || word == "tree" || word == "forest";
    graph.is_connected = graph.is_connected || word == "connected" || word == "tree";
    graph.is_acyclic = graph.is_acyclic || word == "acyclic" || word == "tree" || word == "forest";
    graph.is_directed = graph.is_directed || word == "directed";
    has_noun = word == "graph" || word == "tree" || word == "forest";
    insist(has_noun || word.size() < 2 || word == "simple" || word == "connected" ||
           word == "acyclic" || word == "directed" || word == "undirected");
  }
  const Variable& end = format_->variables[graph.variables[0]];
  insist(has_noun && !end.loops.empty() && end.scope == end.loops.back() &&
         format_->loops[end.scope].count && graph.variables[0] != graph.variables[1]);
  Relation unused;
  const std::optional<Expression> size =
      bind_expression(*this, parse_expression(predicate.substr(on), name_test()),
                      {graph.variables[0], end.loops, no_slot}, 1, unused);
  insist(size.has_value());
  graph.size = *size;
  add_property(std::move(graph));
}

void Binder::add_property(Property property) {
  using enum Property::Kind;
  const Variable& variable = format_->variables[property.variables.front()];
  const bool is_of_text = property.kind == contains || property.kind == balanced;
  const bool is_of_one = property.kind == prime || property.kind == balanced;
  insist(
      (property.kind == distinct ||
       property.variables.size() == (property.kind == graph ? 2 : 1)) &&
      (property.kind == distinct || std::ranges::all_of(property.variables, [&](std::size_t slot) {
         return format_->variables[slot].is_string == is_of_text;
       })));
  // A property covers a whole grid or matrix, but one row where the rows have their own lengths,
  // and never more than one case.
  std::size_t depth = variable.loops.size();
  while (!is_of_one && depth > 0 && !format_->loops[variable.loops[depth - 1]].holds_cases) {
    const std::optional<Expression>& count = format_->loops[variable.loops[--depth]].count;
    bool has_own_length = false;
    for_each_part(count.value_or(Expression{}), [&](const Expression& part) {
      has_own_length = has_own_length || (part.kind == Term::variable && depth > 0 &&
                                          format_->variables[part.slot].loops.size() == depth);
    });
    if (has_own_length ||
        (property.kind != distinct && property.kind != contains && property.kind != symmetric)) {
      break;
    }
  }
  const bool is_in_loop = depth < variable.loops.size();
  insist((is_in_loop || is_of_one || is_of_text) &&
         (property.kind != symmetric || depth + 2 == variable.loops.size()));
  insist(property.kind != balanced || variable.alphabet.size() == 2);
  property.line = format_->constraints.size();
  node_at(format_->layout, is_in_loop ? variable.loops[depth] : property.variables.front(),
          is_in_loop)
      ->properties.push_back(format_->properties.size());
  format_->properties.push_back(std::move(property));
}

/// The bound as an expression of values outside the variable's loop; unbounded if there is none.
Expression Binder::bound_of(std::size_t slot, bool is_upper) const {
  Expression bound = number(is_upper ? unbounded : -unbounded);
  for (const Relation& relation : format_->relations) {
    const Expression self{.kind = Term::variable, .slot = slot};
    const Expression& other = is_upper ? relation.right : relation.left;
    bool is_outside = relation.guards.empty() && relation.comparison <= Comparison::at_most &&
                      (is_upper ? relation.left : relation.right) == self;
    for_each_part(other, [&](const Expression& part) {
      is_outside = is_outside &&
                   (part.kind == Term::number || !part.operands.empty() ||
                    (part.kind == Term::variable && format_->variables[part.slot].loops.size() <
                                                        format_->variables[slot].loops.size()));
    });
    if (is_outside) {
      const Integer strictness = relation.comparison == Comparison::less ? 1 : 0;
      bound = operation(is_upper ? Term::min : Term::max, std::move(bound),
                        shifted(other, is_upper ? -strictness : strictness));
    }
  }
  return bound;
}

/// A list can only be so long if its items must differ, and a connected graph needs edges.
void Binder::add_implied_counts(const Property& property) {
  using enum Property::Kind;
  const Variable& variable = format_->variables[property.variables.front()];
  if (variable.loops.empty() || !format_->loops[variable.loops.back()].count ||
      variable.is_string) {
    return;
  }
  const auto imply = [&](Comparison comparison, const Expression& limit) {
    Relation relation{.left = *format_->loops[variable.loops.back()].count,
                      .comparison = comparison,
                      .right = limit,
                      .owner = no_slot};
    for_each_part(operation(Term::add, relation.left, limit), [&](const Expression& part) {
      relation.owner =
          part.kind == Term::variable && (relation.owner == no_slot || part.slot > relation.owner)
              ? part.slot
              : relation.owner;
    });
    format_->relations.insert(format_->relations.end(), relation.owner != no_slot ? 1 : 0,
                              relation);
  };
  if (property.kind == graph) {
    const Expression pairs = operation(Term::multiply, property.size, shifted(property.size, -1));
    if (property.is_connected) {
      imply(Comparison::at_least, shifted(property.size, -1));
    }
    if (property.is_acyclic && !property.is_directed) {
      imply(Comparison::at_most, shifted(property.size, -1));
    } else if (property.is_simple) {
      imply(Comparison::at_most, property.is_directed && !property.is_acyclic
                                     ? pairs
                                     : operation(Term::divide, pairs, number(2)));
    }
  } else if (property.kind == distinct ||
             (property.kind == ordered && !compares(0, property.comparison, 0))) {
    Expression choices = number(1);
    for (const std::size_t slot : property.variables) {
      choices = operation(
          Term::multiply, std::move(choices),
          shifted(operation(Term::subtract, bound_of(slot, true), bound_of(slot, false)), 1));
    }
    imply(Comparison::at_most, choices);
  }
}

void Binder::finish() {
  for (const Property& property : format_->properties) {
    add_implied_counts(property);
  }
  find_ranges(*format_);
}

}  // namespace quod::format
