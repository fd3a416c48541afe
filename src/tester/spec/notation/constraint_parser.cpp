#include <algorithm>
#include <span>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "tester/spec/notation/constraint_words.hpp"
#include "tester/spec/notation/notation.hpp"
#include "tester/spec/property.hpp"

namespace quod::format {

namespace {

template <typename Joint>
Constraint joined_by(std::vector<Constraint> parts) {
  return parts.size() == 1 ? std::move(parts.front()) : Constraint{Joint{std::move(parts)}};
}

class ConstraintParser {
 public:
  ConstraintParser(std::string_view line, const NameTest& is_name)
      : in_{line, is_name}, line_{line} {}

  Constraint line() {
    Constraint result = conditional();
    if (in_.take("over all cases")) {
      edit_expressions(result, [](Expression& term) {
        if (term.kind == Expression::Kind::sum) {
          term.kind = Expression::Kind::total;
        }
      });
    }
    require_end();
    return result;
  }

 private:
  /// Empty, with nothing taken, if the parse throws.
  template <typename Parse>
  std::optional<Constraint> attempt(const Parse& parse) {
    const Cursor before = in_;
    try {
      if (std::optional<Constraint> result = parse()) {
        return result;
      }
    } catch (const NotUnderstood&) {  // NOLINT(bugprone-empty-catch): another reading may fit.
    }
    in_ = before;
    return std::nullopt;
  }

  void require_end() {
    if (!in_.is_at_end()) {
      in_.fail("the end of the line");
    }
  }

  bool take_names(PropertyUse& use) {
    const bool has_brackets = in_.take("(");
    use.is_unordered = !has_brackets && in_.take("{");
    if (!is_letter(in_.peek())) {
      return false;
    }
    if (!has_brackets && !use.is_unordered) {
      use.names = {in_.name()};
      return true;
    }
    use.names = in_.expressions();
    return in_.take(has_brackets ? ")" : "}") &&
           std::ranges::all_of(use.names, &Expression::is_name);
  }

  bool take_slot(std::string_view slot, PropertyUse& use) {
    if (slot == "$names") {
      return take_names(use);
    }
    if (slot == "$number") {
      use.numbers.push_back(in_.take("one") ? number(1) : in_.expression());
    } else if (slot == "$word") {
      if (!is_letter(in_.peek())) {
        return false;
      }
      use.words.push_back(in_.word());
    } else if (slot == "$text") {
      const std::optional<std::string> text = in_.quoted();
      use.words.push_back(text ? *text : to_text(in_.single_value()));
    } else {
      return in_.take(slot) || (slot == "a" && in_.take("an"));
    }
    return true;
  }

  /// Options that stand side by side may come in any order.
  void take_options(std::span<const std::string_view> slots, PropertyUse& use) {
    const std::size_t first = use.words.size();
    use.words.resize(first + slots.size());
    for (std::size_t round = 0; round < slots.size(); ++round) {
      for (std::size_t index = 0; index < slots.size(); ++index) {
        if (const std::string words = words_of_option(slots[index]); in_.take(words)) {
          use.words[first + index] = words;
        }
      }
    }
  }

  std::optional<Constraint> whole_property(const PropertyForm& form) {
    PropertyUse use{.form = &form};
    const std::vector<std::string_view> slots = split_at(' ', form.pattern);
    for (auto slot = slots.begin(); slot != slots.end();) {
      const auto required = std::find_if(
          slot, slots.end(), [](std::string_view own) { return !own.starts_with('['); });
      if (required != slot) {
        take_options({slot, required}, use);
        slot = required;
      } else if (!take_slot(*slot++, use)) {
        return std::nullopt;
      }
    }
    Cursor ahead = in_;
    if (!ahead.is_at_end() && !ahead.take("and") && !ahead.take(";") && !ahead.take(")")) {
      return std::nullopt;
    }
    return Constraint{std::move(use)};
  }

  Constraint conditional() {
    if (in_.take("if")) {
      Constraint condition = disjunction();
      in_.take(",");
      in_.expect("then");
      Constraint result{Implies{{condition, disjunction()}}};
      if (!in_.take("else")) {
        return result;
      }
      return {And{{std::move(result), {Implies{{{Not{{std::move(condition)}}}, disjunction()}}}}}};
    }
    Constraint result = disjunction();
    if (in_.take("if") || in_.take("for")) {
      return {Implies{{disjunction(), std::move(result)}}};
    }
    return result;
  }

  Constraint disjunction() {
    std::vector<Constraint> parts{conjunction()};
    while (in_.take("or")) {
      parts.push_back(conjunction());
    }
    return joined_by<Or>(std::move(parts));
  }

  Constraint conjunction() {
    std::vector<Constraint> parts{negation()};
    while (in_.take("and") || in_.take(";")) {
      parts.push_back(negation());
    }
    return joined_by<And>(std::move(parts));
  }

  Constraint negation() {
    // Each level tries two readings of a bracket.
    constexpr int deepest = 6;
    if (depth_ == deepest) {
      throw NotUnderstood{"it is nested too deeply"};
    }
    ++depth_;
    std::optional<Constraint> result;
    if (in_.take("not")) {
      result = Constraint{Not{{negation()}}};
    } else {
      result = any_property();
    }
    if (!result && in_.peek() == '(') {
      const int depth = depth_;
      result = attempt([&] { return bracketed_constraint(); });
      depth_ = depth;
    }
    --depth_;
    return result ? std::move(*result) : statement();
  }

  std::optional<Constraint> bracketed_constraint() {
    in_.expect("(");
    Constraint inside = conditional();
    in_.expect(")");
    return inside;
  }

  /// For each of several subjects, what `parse` reads once.
  template <typename Parse>
  Constraint for_each_subject(const std::vector<Expression>& subjects, const Parse& parse) {
    const Cursor start = in_;
    std::vector<Constraint> parts;
    for (const Expression& subject : subjects) {
      in_ = start;
      parts.push_back(parse(subject));
    }
    return joined_by<And>(std::move(parts));
  }

  Constraint with_further_chains(Chain chain) {
    std::vector<Constraint> parts{plain_form_of(chain)};
    while (!chain.terms.back().empty() && in_.starts_new_chain(chain.terms.back().back())) {
      in_.expect(",");
      chain = in_.chain();
      if (chain.comparisons.empty()) {
        in_.fail("a comparison");
      }
      parts.push_back(plain_form_of(chain));
    }
    return joined_by<And>(std::move(parts));
  }

  /// An attempt that fails may throw, which is slow, so this saves most of them.
  [[nodiscard]] bool has_words_of(const PropertyForm& form) const {
    return std::ranges::all_of(split_at(' ', form.pattern), [&](std::string_view slot) {
      return slot.size() <= 3 || !is_letter(slot.front()) ||
             line_.find(slot) != std::string_view::npos;
    });
  }

  std::optional<Constraint> any_property() {
    for (const PropertyForm& form : property_forms()) {
      if (!has_words_of(form)) {
        continue;
      }
      if (std::optional<Constraint> use = attempt([&] { return whole_property(form); })) {
        return use;
      }
    }
    return std::nullopt;
  }

  Constraint statement() {
    Chain chain = in_.chain();
    if (!chain.comparisons.empty()) {
      return with_further_chains(std::move(chain));
    }
    const std::vector<Expression>& subjects = chain.terms.front();
    if (subjects.empty()) {
      in_.fail("a comparison");
    }
    if (in_.take("consists of") || in_.take("consist of")) {
      return for_each_subject(subjects, [&](const Expression& subject) {
        return Constraint{Alphabet{subject, characters()}};
      });
    }
    if (in_.take("in")) {
      return for_each_subject(subjects,
                              [&](const Expression& subject) { return set_for(subject); });
    }
    if (!in_.take("is") && !in_.take("are")) {
      in_.fail("a comparison, or `is`");
    }
    return for_each_subject(subjects,
                            [&](const Expression& subject) { return predicates(subject); });
  }

  /// `even or prime`, `-1 or between 1 and N`.
  Constraint predicates(const Expression& subject) {
    std::vector<Constraint> parts{predicate(subject)};
    const auto further = [&]() -> std::optional<Constraint> {
      in_.expect("or");
      Constraint part = predicate(subject);
      // In `x is even or y = 1` the `or` starts another statement.
      Cursor ahead = in_;
      const bool goes_on =
          ahead.comparison() || ahead.take("is") || ahead.take(",") || ahead.take("in");
      return goes_on ? std::nullopt : std::optional{std::move(part)};
    };
    while (std::optional<Constraint> part = attempt(further)) {
      parts.push_back(std::move(*part));
    }
    return joined_by<Or>(std::move(parts));
  }

  Constraint predicate(const Expression& subject) {
    const bool is_negated = in_.take("not");
    Constraint plain = plain_predicate(subject);
    return is_negated ? Constraint{Not{{std::move(plain)}}} : plain;
  }

  Constraint plain_predicate(const Expression& subject) {
    for (const auto& [kind, words] : number_kinds) {
      if (in_.take(words)) {
        return {IsKind{subject, kind}};
      }
    }
    if (in_.take("between")) {
      Expression least = in_.expression();
      in_.expect("and");
      return between(std::move(least), subject, in_.expression());
    }
    if (in_.take("a multiple of")) {
      return comparing(operation(Expression::Kind::remainder, subject, in_.expression()),
                       Comparison::equal, number(0));
    }
    if (in_.take("a string")) {
      return {Alphabet{subject, ""}};
    }
    if (in_.take("a real with")) {
      return decimals_of(subject);
    }
    if (in_.take("one of")) {
      return listed_values(subject);
    }
    const Expression value = in_.expression();
    if (value.kind == Expression::Kind::text) {
      return {OneOf{subject, {value}}};
    }
    return comparing(subject, Comparison::equal, value);
  }

  Constraint decimals_of(const Expression& subject) {
    constexpr int most_decimals = 18;
    const bool is_limit = in_.take("at most");
    const Expression count = in_.expression();
    if (count != number(count.number) || count.number < 1 || count.number > most_decimals ||
        (!in_.take("decimals") && !in_.take("decimal"))) {
      in_.fail("1 to 18 decimals");
    }
    return {Decimals{subject, static_cast<int>(count.number), is_limit}};
  }

  /// With spaces between them, so a minus is a sign.
  Constraint listed_values(const Expression& subject) {
    OneOf choice{subject, {}};
    while (in_.peek() == '"' || in_.peek() == '-' || is_digit(in_.peek())) {
      choice.values.push_back(in_.single_value());
      in_.take(",");
    }
    if (choice.values.empty()) {
      in_.fail("numbers or quoted words");
    }
    return {std::move(choice)};
  }

  /// `{0, 1}`, `{1, ..., N}` or `[1, N]`.
  Constraint set_for(const Expression& subject) {
    const bool is_range = in_.take("[");
    if (!is_range) {
      in_.expect("{");
    }
    std::vector<Expression> values{in_.expression()};
    bool has_dots = false;
    while (in_.take(",") || in_.take(";")) {
      if (in_.take("...")) {
        has_dots = true;
      } else {
        values.push_back(in_.expression());
      }
    }
    in_.expect(is_range ? "]" : "}");
    if (!is_range && !has_dots) {
      return {OneOf{subject, std::move(values)}};
    }
    if (values.size() < 2 || (values.size() > 2 && values[1] != shifted(values[0], 1))) {
      throw NotUnderstood{"a range has a first and a last value, and steps of 1"};
    }
    return between(values.front(), subject, values.back());
  }

  std::string characters() {
    std::string all;
    do {
      const auto* const named_class = std::ranges::find_if(
          character_classes, [&](const CharacterClass& kind) { return in_.take(kind.name); });
      const std::optional<std::string> listed = named_class != character_classes.end()
                                                    ? std::string{named_class->characters}
                                                    : in_.quoted();
      if (!listed || listed->empty() ||
          !std::ranges::all_of(*listed, [](char byte) { return byte >= ' ' && byte < '\x7F'; })) {
        in_.fail(
            "`lowercase letters`, `uppercase letters`, `digits`, `spaces` or quoted characters");
      }
      for (const char character : *listed) {
        if (all.find(character) == std::string::npos) {
          all += character;
        }
      }
    } while (in_.take("and"));
    return all;
  }

  Cursor in_;
  std::string_view line_;
  int depth_ = 0;
};

}  // namespace

Constraint parse_constraint(std::string_view line, const NameTest& is_name) {
  return ConstraintParser{line, is_name}.line();
}

Constraint property(std::string_view pattern, PropertyUse slots) {
  const auto form = std::ranges::find(property_forms(), pattern, &PropertyForm::pattern);
  if (form == property_forms().end()) {
    throw std::out_of_range{concat("no property has the pattern ", pattern)};
  }
  slots.form = &*form;
  return {std::move(slots)};
}

}  // namespace quod::format
