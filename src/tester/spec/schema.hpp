// A spec whose names are tied to the places of its layout. It never changes once it is bound.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "tester/spec/spec.hpp"

namespace quod::format {

/// Variables are numbered in the order of the input.
enum class VariableId : std::uint32_t {};
/// The first is the whole input, as a list of one item.
enum class ListId : std::uint32_t { root };
enum class AggregateId : std::uint32_t {};
enum class RuleId : std::uint32_t {};
enum class ClauseId : std::uint32_t {};

[[nodiscard]] inline VariableId after(VariableId id) {
  return static_cast<VariableId>(static_cast<std::uint32_t>(id) + 1);
}

/// A vector that only its own kind of id can index.
template <typename Id, typename Item>
class ById : public std::vector<Item> {
 public:
  using std::vector<Item>::vector;

  Item& operator[](Id id) { return std::vector<Item>::operator[](static_cast<std::size_t>(id)); }
  const Item& operator[](Id id) const {
    return std::vector<Item>::operator[](static_cast<std::size_t>(id));
  }
  [[nodiscard]] Id next_id() const { return static_cast<Id>(this->size()); }
  [[nodiscard]] std::vector<Id> ids() const {
    std::vector<Id> all(this->size());
    for (std::size_t index = 0; index < all.size(); ++index) {
      all[index] = static_cast<Id>(index);
    }
    return all;
  }
};

struct Term;

/// An item of a list that has been written, or an earlier one of the list in hand.
struct Element {
  VariableId variable{};
  /// For its innermost lists, from the outside.
  std::vector<Term> indices;
};
/// The subscript of the item in hand.
struct Index {
  ListId list{};
};
struct Operation {
  Expression::Kind kind{};
  std::vector<Term> operands;
  /// For `count`, which is 1 or 0 here.
  Comparison comparison = Comparison::equal;
};

/// A string's value is its length, and a real's is in units of its last decimal.
struct Term {
  std::variant<Integer, VariableId, Element, Index, AggregateId, Operation> what;

  template <typename Kind>
  [[nodiscard]] const Kind* as() const {
    return std::get_if<Kind>(&what);
  }
  [[nodiscard]] bool is(VariableId variable) const {
    return as<VariableId>() != nullptr && *as<VariableId>() == variable;
  }
};

struct Condition;

struct Test {
  Term left;
  Comparison comparison = Comparison::at_most;
  Term right;
};
struct KindTest {
  Term subject;
  NumberKind kind{};
  bool holds = true;
};
struct WordTest {
  VariableId variable{};
  std::string word;
  bool holds = true;
};
struct AllOf {
  std::vector<Condition> parts;
};
struct AnyOf {
  std::vector<Condition> parts;
};

/// Every `not` has been moved into the tests.
struct Condition {
  std::variant<Test, KindTest, WordTest, AllOf, AnyOf> what;
};

struct Rule {
  Condition condition;
  /// The variable after which it is checked.
  VariableId owner{};
  /// None for one that only follows from others, to guide generating.
  std::optional<ClauseId> clause{};
  /// The owner stands alone on one side, and nothing on the other changes in its list.
  bool is_plain_bound = false;
};

struct Aggregate {
  /// `add`, `multiply`, `min` or `max`.
  Expression::Kind fold{};
  Term item;
  /// The variable after which an item's term is known.
  VariableId owner{};
  /// The lists that it runs over, from the outside.
  std::vector<ListId> lists{};
  /// What an item that is still to come may add.
  Interval item_range{};
};

class Property;

struct Text {
  std::string alphabet{};
  /// If not empty, the only tokens allowed.
  std::vector<std::string> words{};
  /// Its place among the texts of a Table.
  std::size_t column = 0;

  [[nodiscard]] bool has_spaces() const { return alphabet.find(' ') != std::string::npos; }
};
struct Number {
  int decimals = 0;
  bool drops_zeros = false;

  [[nodiscard]] std::string token_for(Integer value) const;
};
/// It has no token, but says which branch is there.
struct Selector {
  /// For a choice, the literal of each kind.
  std::vector<std::string> marks{};
};

/// One place in the layout. Several may have one name.
struct Variable {
  std::string name;
  bool has_subscripts = false;
  ListId list{};
  /// Its place among the numbers of a Table.
  std::size_t column = 0;
  /// Variables with the same scope are there together: they share a list and any branch.
  std::size_t scope = 0;
  bool is_in_branch = false;
  std::variant<Number, Text, Selector> token{};
  std::optional<ClauseId> token_clause{};

  /// What all its values lie in.
  Interval range{};
  /// Those that narrow it, whether or not it is their owner.
  std::vector<RuleId> rules{};
  /// Those that it owns, but for its plain bounds.
  std::vector<RuleId> checks{};
  std::vector<AggregateId> aggregates{};
  std::vector<std::shared_ptr<const Property>> properties{};
  /// Whether what it may be stays the same throughout its list.
  bool is_steady = true;
  /// It decides how long the input is, or how many vertices a graph has.
  bool is_size = false;
  /// The size that it is an index into, if it is one.
  std::optional<VariableId> index_into{};

  [[nodiscard]] const Text* text() const { return std::get_if<Text>(&token); }
  [[nodiscard]] const Number* number() const { return std::get_if<Number>(&token); }
  [[nodiscard]] const Selector* selector() const { return std::get_if<Selector>(&token); }
  [[nodiscard]] int decimals() const { return number() != nullptr ? number()->decimals : 0; }
};

struct Step;
using Steps = std::vector<Step>;

/// A Choice; or an If, whose first way is empty.
struct Branch {
  VariableId selector{};
  std::vector<Steps> ways;
  std::optional<Condition> condition{};
  /// Its variables are those from the selector up to this one.
  VariableId end{};
};

struct Step {
  std::variant<VariableId, Literal, LineEnd, ListId, Branch> what;
};

struct List {
  /// It and the lists around it, from the root.
  std::vector<ListId> path{};
  /// Its place among the lists of a Table.
  std::size_t column = 0;
  Steps steps{};
  Integer first = 1;
  /// Absent if it goes on up to `closing`, or to the end of the input.
  std::optional<Term> count{};
  std::string closing{};
  Interval count_range{0, largest};
  /// Its items are whole tests, which a constraint takes one at a time.
  bool holds_cases = false;
  /// Its variables, and those of the lists in it, are from `start` up to `end`.
  VariableId start{};
  VariableId end{};

  /// Those that are directly in it.
  std::vector<VariableId> variables{};
  std::size_t text_count = 0;
  std::vector<ListId> lists{};
  /// Both are checked at its end.
  std::vector<RuleId> closing_rules{};
  std::vector<std::shared_ptr<const Property>> properties{};

  [[nodiscard]] std::size_t depth() const { return path.size() - 1; }
  [[nodiscard]] ListId parent() const { return path[path.size() - 2]; }
};

struct Rejection {
  Clause clause;
  std::string reason;
};

struct Schema {
  /// With only the clauses that are enforced.
  Spec spec;
  std::vector<Rejection> rejected{};

  ById<VariableId, Variable> variables{};
  ById<ListId, List> lists{};
  ById<RuleId, Rule> rules{};
  ById<AggregateId, Aggregate> aggregates{};
  std::vector<std::shared_ptr<const Property>> properties{};

  [[nodiscard]] const List& list_of(VariableId id) const { return lists[variables[id].list]; }
  /// It has one value in each case, not one for each item of a list.
  [[nodiscard]] bool is_single(VariableId id) const {
    return variables[id].list == ListId::root || list_of(id).holds_cases;
  }
  [[nodiscard]] std::string text_of(ClauseId clause) const;
};

/// A clause that fits no place of the layout is rejected. Throws FormatError if a list's length is
/// not known before it, or if the constraints contradict each other.
[[nodiscard]] Schema bind(Spec spec);

/// What a variable lacks for its values to be made, as advice; empty if nothing.
[[nodiscard]] std::string missing_bound(const Schema& schema, VariableId id);

[[nodiscard]] Term combined(Expression::Kind kind, Term left, Term right);
/// Both call `visit` on every term in it, the terms of its aggregates too.
void for_each_term(const Schema& schema, const Term& term,
                   const std::function<void(const Term&)>& visit);
void for_each_term(const Schema& schema, const Condition& condition,
                   const std::function<void(const Term&)>& visit);
[[nodiscard]] bool mentions(const Schema& schema, const Term& term, VariableId id);

}  // namespace quod::format
