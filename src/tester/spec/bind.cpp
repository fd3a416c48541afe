// From clauses to rules and properties.
#include <algorithm>
#include <span>

#include "core/text/text.hpp"
#include "tester/spec/binding.hpp"
#include "tester/spec/notation/notation.hpp"
#include "tester/spec/property.hpp"

namespace quod::format {

namespace {

/// The parts of an `and` that are bound each at its own place.
std::vector<Constraint> conjuncts_of(const Constraint& constraint) {
  std::vector<Constraint> parts;
  if (const auto* all = std::get_if<And>(&constraint.what)) {
    for (const Constraint& part : all->parts) {
      std::ranges::move(conjuncts_of(part), std::back_inserter(parts));
    }
  } else if (const auto* rule = std::get_if<Implies>(&constraint.what)) {
    for (Constraint& consequence : conjuncts_of(rule->parts[1])) {
      parts.push_back({Implies{{rule->parts[0], std::move(consequence)}}});
    }
  } else if (const auto* chain = std::get_if<Chain>(&constraint.what)) {
    for (std::size_t at = 0; at < chain->comparisons.size(); ++at) {
      for (const Expression& left : chain->terms[at]) {
        for (const Expression& right : chain->terms[at + 1]) {
          parts.push_back(comparing(left, chain->comparisons[at], right));
        }
      }
    }
  } else {
    parts.push_back(constraint);
  }
  return parts;
}

/// `l < r <= N` also gives `l < N`, which generating l needs.
std::vector<Constraint> implied_by(const Chain& chain) {
  constexpr std::size_t farthest = 4;
  const std::vector<Comparison>& signs = chain.comparisons;
  std::vector<Constraint> implied;
  for (std::size_t from = 0; from < signs.size(); ++from) {
    Comparison sign = signs[from];
    for (std::size_t next = from + 1; next < std::min(signs.size(), from + farthest); ++next) {
      if (is_upper_limit(sign) && is_upper_limit(signs[next])) {
        sign = std::min(sign, signs[next]);
      } else if (is_lower_limit(sign) && is_lower_limit(signs[next])) {
        sign = std::max(sign, signs[next]);
      } else {
        break;
      }
      std::ranges::move(conjuncts_of({Chain{{chain.terms[from], chain.terms[next + 1]}, {sign}}}),
                        std::back_inserter(implied));
    }
  }
  return implied;
}

std::vector<Expression> names_of(Constraint constraint) {
  std::vector<Expression> names;
  edit_expressions(constraint, [&](const Expression& whole) {
    for_each_part(whole, [&](const Expression& part) {
      if (part.is_name() && std::ranges::count(names, part) == 0) {
        names.push_back(part);
      }
    });
  });
  return names;
}

bool lists_words(const OneOf& choice) {
  return std::ranges::all_of(choice.values, [](const Expression& value) {
    return value.kind == Expression::Kind::text && !value.name.empty() &&
           std::ranges::none_of(value.name, is_blank);
  });
}

/// The name whose kind of token the constraint states; null if it states none.
const Expression* declared_name(const Constraint& constraint) {
  if (const auto* alphabet = std::get_if<Alphabet>(&constraint.what)) {
    return &alphabet->subject;
  }
  if (const auto* real = std::get_if<Decimals>(&constraint.what)) {
    return &real->subject;
  }
  const auto* choice = std::get_if<OneOf>(&constraint.what);
  return choice != nullptr && lists_words(*choice) ? &choice->subject : nullptr;
}

class Binder final : public PropertyBinder {
 public:
  explicit Binder(Spec spec) : clauses_{std::move(spec.clauses)} {
    schema_.spec.layout = std::move(spec.layout);
    for (const Clause& clause : clauses_) {
      for (const Constraint& part : conjuncts_of(clause.constraint)) {
        if (declared_name(part) != nullptr) {
          declarations_.push_back(part);
        } else if (!std::holds_alternative<PropertyUse>(part.what)) {
          for (const Expression& name : names_of(part)) {
            spellings_.emplace(name.name, name.operands.empty());
          }
        }
      }
    }
  }

  Schema run() {
    bind_layout(schema_, [&](VariableId id) { declare(id); });
    for (Clause& clause : clauses_) {
      add_clause(std::move(clause));
    }
    for (const std::shared_ptr<Property>& property : properties_) {
      attach(property);
    }
    find_ranges(schema_);
    return std::move(schema_);
  }

  [[nodiscard]] const Schema& schema() const override { return schema_; }
  [[nodiscard]] const std::vector<std::shared_ptr<Property>>& earlier() const override {
    return properties_;
  }

  [[nodiscard]] std::vector<std::vector<VariableId>> places_of(
      const std::vector<Expression>& names) const override {
    std::vector<std::vector<VariableId>> places;
    for (const VariableId first : known_variables(names.front())) {
      std::vector<VariableId> place{first};
      for (const Expression& name : std::span{names}.subspan(1)) {
        const std::vector<VariableId> ids = known_variables(name);
        const auto beside = std::ranges::find_if(ids, [&](VariableId id) {
          return schema_.variables[id].scope == schema_.variables[first].scope &&
                 std::ranges::count(place, id) == 0;
        });
        if (beside != ids.end()) {
          place.push_back(*beside);
        }
      }
      if (place.size() == names.size()) {
        places.push_back(std::move(place));
      }
    }
    if (places.empty()) {
      throw NotUnderstood{"no line has those names together"};
    }
    return places;
  }

  [[nodiscard]] Term term_before(const Expression& expression, VariableId variable) override {
    const List& list = schema_.list_of(variable);
    const SiteBinder::Site site =
        schema_.is_single(variable)
            ? SiteBinder::Site{.end = variable,
                               .list = schema_.variables[variable].list,
                               .scope = schema_.variables[variable].scope}
            : SiteBinder::Site{.end = list.start, .list = list.parent(), .scope = SIZE_MAX};
    try {
      return SiteBinder{schema_, spellings_, site}.term(expression);
    } catch (const NotAtSite&) {
      throw NotUnderstood{concat(in_quotes(to_text(expression)), " must come before ",
                                 schema_.variables[variable].name)};
    }
  }

  void require(const Constraint& constraint) override {
    for (const Constraint& part : conjuncts_of(constraint)) {
      if (const std::optional<Constraint> cell = fixed_cell(part)) {
        require(*cell);
      } else if (const Expression* name = declared_name(part)) {
        add_declaration(*name, part);
      } else if (const auto* use = std::get_if<PropertyUse>(&part.what)) {
        use->form->bind(*use, *this);
      } else {
        add_rules(part, clause_id());
      }
    }
    if (const auto* chain = std::get_if<Chain>(&constraint.what)) {
      for (const Constraint& part : implied_by(*chain)) {
        try {
          add_rules(part, std::nullopt);
        } catch (const NotUnderstood&) {  // NOLINT(bugprone-empty-catch): it is only a guide.
        }
      }
    }
  }

  void add(std::shared_ptr<Property> property, std::vector<VariableId> variables,
           Extent extent) override {
    const VariableId first = variables.front();
    if (extent == Extent::row && schema_.is_single(first)) {
      throw NotUnderstood{concat(schema_.variables[first].name, " is no list")};
    }
    // The u and v of a query are no edges of the graph, although they share its names.
    if (schema_.variables[first].is_in_branch && !properties_.empty() &&
        properties_.back()->clause == clause_id() && extent != Extent::value) {
      return;
    }
    if (extent != Extent::value && !schema_.is_single(first)) {
      property->list = schema_.variables[first].list;
    }
    while (extent == Extent::grid && property->list && is_row_of_grid(*property->list)) {
      property->list = schema_.lists[*property->list].parent();
    }
    while (extent == Extent::lines && property->list && is_inner_list(*property->list)) {
      property->list = schema_.lists[*property->list].parent();
    }
    property->variables = std::move(variables);
    property->clause = clause_id();
    properties_.push_back(std::move(property));
  }

 private:
  [[nodiscard]] ClauseId clause_id() const {
    return static_cast<ClauseId>(schema_.spec.clauses.size());
  }

  [[nodiscard]] std::vector<VariableId> known_variables(const Expression& name) const {
    std::vector<VariableId> ids = variables_named(schema_, spellings_, name);
    if (ids.empty()) {
      throw NotUnderstood{
          concat("the layout has no ", in_quotes(name.is_name() ? name.name : to_text(name)))};
    }
    return ids;
  }

  [[nodiscard]] bool is_inner_list(ListId id) const {
    const ListId parent = schema_.lists[id].parent();
    return parent != ListId::root && !schema_.lists[parent].holds_cases;
  }

  [[nodiscard]] bool is_row_of_grid(ListId id) const {
    const List& list = schema_.lists[id];
    if (!is_inner_list(id)) {
      return false;
    }
    bool has_own_length = false;
    for_each_term(schema_, *list.count, [&](const Term& part) {
      const auto* variable = part.as<VariableId>();
      has_own_length = has_own_length || part.as<Element>() != nullptr ||
                       (variable != nullptr && schema_.variables[*variable].list == list.parent());
    });
    return !has_own_length;
  }

  static void apply_declaration(const Constraint& declaration, Variable& variable) {
    if (const auto* real = std::get_if<Decimals>(&declaration.what)) {
      if (variable.number() != nullptr) {
        variable.token = Number{real->count, real->is_upper_limit};
      }
      return;
    }
    if (variable.text() == nullptr) {
      variable.token = Text{};
    }
    Text& text = std::get<Text>(variable.token);
    if (const auto* alphabet = std::get_if<Alphabet>(&declaration.what)) {
      if (!alphabet->characters.empty()) {
        text.alphabet = alphabet->characters;
      }
      return;
    }
    text.words.clear();
    for (const Expression& word : std::get<OneOf>(declaration.what).values) {
      text.words.push_back(word.name);
    }
  }

  /// Whether the name picks some items or characters, as `S_1` does, and so states no kind.
  [[nodiscard]] static bool picks_items(const Expression& name, const Variable& variable) {
    return variable.name.find('_') == std::string::npos &&
           std::ranges::any_of(name.operands, [](const Expression& subscript) {
             return !subscript.is_name() || subscript.name < "i" || subscript.name > "k";
           });
  }

  /// `S_{1,1} = "."`, `S_N != "0"` and `S_1 in {"a", "b"}`, where they speak of one character.
  [[nodiscard]] std::optional<Constraint> fixed_cell(const Constraint& constraint) const {
    OneOf choice;
    bool is_denied = false;
    if (const auto* own = std::get_if<OneOf>(&constraint.what)) {
      choice = *own;
    } else if (const auto* chain = std::get_if<Chain>(&constraint.what)) {
      const Comparison sign = chain->comparisons.front();
      if (is_upper_limit(sign) || is_lower_limit(sign)) {
        return std::nullopt;
      }
      choice = {chain->terms[0][0], chain->terms[1]};
      is_denied = sign == Comparison::unequal;
    }
    const std::vector<VariableId> ids = variables_named(schema_, spellings_, choice.subject);
    if (ids.empty() || !lists_words(choice) || schema_.variables[ids[0]].text() == nullptr ||
        !picks_items(choice.subject, schema_.variables[ids[0]]) ||
        choice.subject.operands.size() != (schema_.is_single(ids[0]) ? 1U : 2U)) {
      return std::nullopt;
    }
    std::string characters;
    for (const Expression& value : choice.values) {
      characters += value.name;
    }
    return property("$names is [not] a character of $text",
                    {.names = {choice.subject}, .words = {is_denied ? "not" : "", characters}});
  }

  void declare(VariableId id) {
    Variable& variable = schema_.variables[id];
    for (const Constraint& declaration : declarations_) {
      const Expression& name = *declared_name(declaration);
      const bool has_other_label =
          !name.operands.empty() && !name.operands[0].is_name() &&
          variable.name != concat(name.name, '_', to_text(name.operands, ","));
      if (variable.selector() == nullptr && !has_other_label && !picks_items(name, variable) &&
          std::ranges::count(variables_named(schema_, spellings_, name), id) > 0) {
        apply_declaration(declaration, variable);
      }
    }
    if (auto* text = std::get_if<Text>(&variable.token)) {
      if (!text->words.empty()) {
        text->alphabet.clear();
      }
      text->column = schema_.lists[variable.list].text_count++;
    }
  }

  void add_declaration(const Expression& name, const Constraint& declaration) {
    for (const VariableId id : known_variables(name)) {
      Variable& variable = schema_.variables[id];
      if (variable.selector() != nullptr || picks_items(name, variable)) {
        add_rules(declaration, clause_id());
        return;
      }
      variable.token_clause = clause_id();
    }
  }

  /// The latest variable whose value the condition needs in the item in hand.
  [[nodiscard]] std::optional<VariableId> last_variable_of(const Condition& condition) const {
    std::optional<VariableId> last;
    for_each_term(schema_, condition, [&](const Term& term) {
      if (const auto* id = term.as<VariableId>(); id != nullptr && (!last || *id > *last)) {
        last = *id;
      }
    });
    return last;
  }

  /// One for each place of the layout where its names come together.
  /// There it may be an index or a label, whatever values have that name.
  static bool is_subscript(const Expression& name, const std::vector<Expression>& names) {
    return name.name == "i" || name.name == "j" ||
           std::ranges::any_of(names, [&](const Expression& whole) {
             return std::ranges::count(whole.operands, name) > 0;
           });
  }

  /// Whether `other` is sure to have no value yet where `name` is `owner`.
  [[nodiscard]] bool comes_later(const Expression& other, const Expression& name,
                                 VariableId owner) const {
    const std::vector<VariableId> ids = variables_named(schema_, spellings_, other);
    return !ids.empty() && std::ranges::all_of(ids, [&](VariableId id) {
      return id > owner && (schema_.variables[id].list != schema_.variables[owner].list ||
                            other.operands == name.operands);
    });
  }

  void add_rules(const Constraint& constraint, std::optional<ClauseId> clause) {
    const std::size_t before = schema_.rules.size();
    const std::vector<Expression> names = names_of(constraint);
    for (const Expression& name : names) {
      for (const VariableId owner : variables_named(schema_, spellings_, name)) {
        // The attempt below would throw, which is slow.
        if (std::ranges::any_of(names, [&](const Expression& other) {
              return !is_subscript(other, names) && comes_later(other, name, owner);
            })) {
          continue;
        }
        const std::size_t aggregates = schema_.aggregates.size();
        try {
          SiteBinder binder{schema_, spellings_, SiteBinder::site_of(schema_, owner)};
          binder.anchor(name);
          Condition condition = binder.rule(constraint);
          if (last_variable_of(condition) == owner) {
            schema_.rules.push_back(
                {.condition = std::move(condition), .owner = owner, .clause = clause});
            continue;
          }
        } catch (const NotAtSite&) {  // NOLINT(bugprone-empty-catch): another owner may do.
        }
        schema_.aggregates.resize(aggregates);
      }
    }
    if (schema_.rules.size() == before && (clause || !names.empty())) {
      std::ranges::for_each(names, [&](const Expression& name) { (void)known_variables(name); });
      throw NotUnderstood{"no place of the layout has all its names"};
    }
  }

  /// A clause is enforced whole or not at all.
  void add_clause(Clause clause) {
    const std::size_t rules = schema_.rules.size();
    const std::size_t aggregates = schema_.aggregates.size();
    const std::size_t properties = properties_.size();
    try {
      require(clause.constraint);
      schema_.spec.clauses.push_back(std::move(clause));
    } catch (const NotUnderstood& fault) {
      schema_.rules.resize(rules);
      schema_.aggregates.resize(aggregates);
      properties_.resize(properties);
      for (Variable& variable : schema_.variables) {
        if (variable.token_clause == clause_id()) {
          variable.token_clause.reset();
        }
      }
      schema_.rejected.push_back({std::move(clause), fault.reason});
    }
  }

  void attach(const std::shared_ptr<Property>& property) {
    schema_.properties.push_back(property);
    if (property->list) {
      schema_.lists[*property->list].properties.push_back(property);
    } else {
      schema_.variables[property->variables.back()].properties.push_back(property);
    }
    for (Test& test : property->implied(schema_)) {
      Condition condition{std::move(test)};
      if (const std::optional<VariableId> owner = last_variable_of(condition)) {
        schema_.rules.push_back({.condition = std::move(condition), .owner = *owner});
      }
    }
  }

  std::vector<Clause> clauses_;
  std::vector<Constraint> declarations_;
  Spellings spellings_;
  Schema schema_{};
  std::vector<std::shared_ptr<Property>> properties_;
};

}  // namespace

std::vector<std::vector<VariableId>> PropertyBinder::numbers(const PropertyUse& use,
                                                             std::size_t count) const {
  if (use.names.size() != count) {
    throw NotUnderstood{concat("expected ", counted(count, "name"))};
  }
  std::vector<std::vector<VariableId>> places = places_of(use.names);
  for (const std::vector<VariableId>& place : places) {
    for (const VariableId id : place) {
      if (schema().variables[id].number() == nullptr) {
        throw NotUnderstood{concat(schema().variables[id].name, " is no number")};
      }
    }
  }
  return places;
}

std::vector<VariableId> PropertyBinder::strings(const PropertyUse& use) const {
  std::vector<VariableId> ids;
  for (const std::vector<VariableId>& place : places_of(use.names)) {
    if (place.size() != 1 || schema().variables[place.front()].text() == nullptr) {
      throw NotUnderstood{concat(use.names.front().name, " is no string")};
    }
    ids.push_back(place.front());
  }
  return ids;
}

Schema bind(Spec spec) {
  return Binder{std::move(spec)}.run();
}

}  // namespace quod::format
