#include "tester/infer/draft.hpp"

#include <algorithm>
#include <set>

#include "core/text/text.hpp"
#include "tester/spec/notation/notation.hpp"
#include "tester/tree/tree.hpp"

namespace quod::format {

namespace {

int decimals_in(std::string_view token) {
  const std::size_t dot = token.find('.');
  return dot == std::string_view::npos ? 0 : static_cast<int>(token.size() - dot - 1);
}

void sum_up(Seen& seen) {
  constexpr std::size_t longest_number = 25;
  constexpr int most_decimals = 12;
  std::set<char> characters;
  std::vector<Integer> lengths;
  for (const std::string& token : seen.tokens) {
    const int decimals = decimals_in(token);
    seen.is_text = seen.is_text || token.size() > longest_number || decimals > most_decimals ||
                   !read_number(token, decimals);
    seen.decimals = std::max(seen.decimals, decimals);
    seen.has_fixed_decimals =
        seen.has_fixed_decimals && decimals == decimals_in(seen.tokens.front());
    characters.insert(token.begin(), token.end());
    lengths.push_back(static_cast<Integer>(token.size()));
  }
  if (seen.tokens.empty()) {
    return;
  }
  seen.characters = {characters.begin(), characters.end()};
  seen.lengths = {std::ranges::min(lengths), std::ranges::max(lengths)};
  if (seen.is_text) {
    seen.decimals = 0;
    return;
  }
  std::vector<Integer> values;
  for (const std::string& token : seen.tokens) {
    Integer value = read_number(token, decimals_in(token)).value_or(0);
    for (int place = decimals_in(token); place < seen.decimals; ++place) {
      value = times(value, 10);
    }
    values.push_back(value);
  }
  seen.values = {std::ranges::min(values), std::ranges::max(values)};
}

/// An empty last row is an empty line, which a sample may have lost.
bool is_read(const Schema& schema, const std::string& example, Tree& tree) {
  if (!read_tree(schema, example, tree)) {
    return true;
  }
  tree = {};
  return !read_tree(schema, example + '\n', tree);
}

/// The layout alone, with every value as a string but for those that the layout itself needs.
Schema probe_for(Layout layout) {
  std::set<std::string> needed;
  std::set<std::string> names;
  const auto note = [&](const Expression& whole) {
    for_each_part(whole, [&](const Expression& part) { needed.insert(part.name); });
  };
  edit_parts(layout, [&](Part& part) {
    std::visit(Overloaded{[&](const Value& value) { names.insert(stem_of(value.name)); },
                          [&](const JoinedRow& row) { note(row.last); },
                          [&](const Repeat& repeat) { note(repeat.last); },
                          [&](If& branch) { edit_expressions(branch.condition, note); },
                          [](const auto&) {}},
               part.what);
  });
  Spec spec{.layout = std::move(layout)};
  for (const std::string& name : names) {
    if (!needed.contains(name)) {
      spec.clauses.push_back({{Alphabet{named(name), ""}}});
    }
  }
  return bind(std::move(spec));
}

}  // namespace

Expression expression_for(const std::string& name) {
  const std::size_t mark = name.find('_');
  if (mark == std::string::npos) {
    return named(name);
  }
  const std::string label = name.substr(mark + 1);
  const std::optional<Integer> value = read_number(label);
  return named(name.substr(0, mark), {value ? number(*value) : named(label)});
}

std::optional<Draft> Draft::of(Spec spec, Examples examples) {
  const Schema probe = probe_for(spec.layout);
  Draft draft;
  draft.examples_ = examples;
  draft.is_name_ = names_in(spec.layout);
  draft.seen_.resize(probe.variables.size());
  for (const std::string& example : examples) {
    Tree tree;
    if (!is_read(probe, example, tree)) {
      return std::nullopt;
    }
    for (const Place& place : places_in(probe, tree)) {
      draft.seen_[place.id].tokens.push_back(
          place.variable->text() != nullptr ? place.text() : spelled(place.number()));
    }
  }
  std::ranges::for_each(draft.seen_, sum_up);
  draft.schema_ = bind(spec);
  for (const VariableId id : draft.values()) {
    const Seen& seen = draft.seen_[id];
    const Variable& variable = draft.schema_.variables[id];
    const Expression name = expression_for(variable.name + (variable.has_subscripts ? "_i" : ""));
    if (variable.token_clause || variable.text() != nullptr) {
      continue;
    }
    if (seen.is_text) {
      spec.clauses.push_back({{Alphabet{name, ""}}});
    } else if (seen.decimals > 0) {
      spec.clauses.push_back({{Decimals{name, seen.decimals, !seen.has_fixed_decimals}}});
    }
  }
  draft.schema_ = bind(std::move(spec));
  return draft;
}

std::optional<std::string> Draft::refusal_of(const std::string& line, const SourceLine& source) {
  try {
    Spec spec = schema_.spec;
    Clause clause{parse_constraint(line, is_name_), source};
    const std::string text = to_text(clause.constraint);
    if (std::ranges::any_of(spec.clauses,
                            [&](const Clause& old) { return to_text(old.constraint) == text; })) {
      return std::nullopt;
    }
    // What is said of a string's characters replaces the note that it is one.
    if (const auto* alphabet = std::get_if<Alphabet>(&clause.constraint.what)) {
      std::erase_if(spec.clauses, [&](const Clause& old) {
        const auto* note = std::get_if<Alphabet>(&old.constraint.what);
        return note != nullptr && note->characters.empty() && note->subject == alphabet->subject;
      });
    }
    spec.clauses.push_back(std::move(clause));
    Schema schema = bind(std::move(spec));
    if (!schema.rejected.empty()) {
      return schema.rejected.front().reason;
    }
    for (const std::string& example : examples_) {
      if (first_violation(schema, example) && first_violation(schema, example + '\n')) {
        return concat("a sample breaks `", text, '`');
      }
    }
    schema_ = std::move(schema);
    return std::nullopt;
  } catch (const NotUnderstood& fault) {
    return fault.reason;
  } catch (const FormatError& fault) {
    if (examples_.empty()) {
      throw;
    }
    return fault.what();
  }
}

bool Draft::add_first(const std::vector<std::string>& lines, const SourceLine& source) {
  return std::ranges::any_of(lines, [&](const std::string& line) { return add(line, source); });
}

std::string Draft::name_of(VariableId id) const {
  const Variable& variable = schema_.variables[id];
  if (variable.has_subscripts) {
    return variable.name + "_i";
  }
  const std::size_t mark = variable.name.find('_');
  if (mark == std::string::npos || mark + 2 == variable.name.size()) {
    return variable.name;
  }
  return concat(variable.name.substr(0, mark), "_{", variable.name.substr(mark + 1), '}');
}

std::vector<VariableId> Draft::values() const {
  std::vector<VariableId> ids = schema_.variables.ids();
  std::erase_if(ids, [&](VariableId id) { return schema_.variables[id].selector() != nullptr; });
  return ids;
}

std::vector<std::string> Draft::sizes_before(VariableId id) const {
  std::vector<std::string> names;
  for (const VariableId other : values()) {
    const Variable& variable = schema_.variables[other];
    const bool counts_cases = std::ranges::any_of(schema_.lists, [&](const List& list) {
      return list.holds_cases && list.count && list.count->is(other);
    });
    if (other < id && variable.number() != nullptr && variable.decimals() == 0 &&
        schema_.is_single(other) && !counts_cases) {
      names.push_back(name_of(other));
    }
  }
  return names;
}

}  // namespace quod::format
