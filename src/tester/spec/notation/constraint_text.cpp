#include <algorithm>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "tester/spec/notation/constraint_words.hpp"
#include "tester/spec/notation/notation.hpp"
#include "tester/spec/property.hpp"

namespace quod::format {

namespace {

std::string operand_text(const Constraint& part) {
  const bool is_compound =
      std::holds_alternative<And>(part.what) || std::holds_alternative<Or>(part.what) ||
      std::holds_alternative<Implies>(part.what) || std::holds_alternative<Alphabet>(part.what);
  return is_compound ? concat('(', to_text(part), ')') : to_text(part);
}

std::string parts_text(const std::vector<Constraint>& parts, std::string_view joint) {
  std::vector<std::string> texts;
  std::ranges::transform(parts, std::back_inserter(texts), operand_text);
  return joined(texts, joint);
}

std::string alphabet_text(const Alphabet& alphabet) {
  std::vector<std::string> pieces;
  std::string listed;
  const auto end_listed = [&] {
    if (!listed.empty()) {
      pieces.push_back(in_double_quotes(std::exchange(listed, "")));
    }
  };
  for (std::string_view rest = alphabet.characters; !rest.empty();) {
    const auto* const kind = std::ranges::find_if(
        character_classes,
        [&](const CharacterClass& own) { return rest.starts_with(own.characters); });
    if (kind == character_classes.end()) {
      listed += rest.front();
      rest.remove_prefix(1);
    } else {
      end_listed();
      pieces.emplace_back(kind->name);
      rest.remove_prefix(kind->characters.size());
    }
  }
  end_listed();
  return to_text(alphabet.subject) +
         (pieces.empty() ? " is a string" : " consists of " + joined(pieces, " and "));
}

std::string names_text(const PropertyUse& use) {
  if (use.names.size() == 1) {
    return to_text(use.names.front());
  }
  return use.is_unordered ? concat('{', to_text(use.names, ", "), '}')
                          : concat('(', to_text(use.names, ", "), ')');
}

std::string property_text(const PropertyUse& use) {
  std::vector<std::string> pieces;
  auto next_number = use.numbers.begin();
  auto next_word = use.words.begin();
  for (const std::string_view slot : split_at(' ', use.form->pattern)) {
    if (slot == "$names") {
      pieces.push_back(names_text(use));
    } else if (slot == "$number") {
      pieces.push_back(to_text(*next_number++));
    } else if (slot == "$text") {
      const std::string& text = *next_word++;
      const bool is_mark = use.form->pattern.starts_with("$word") && read_number(text);
      pieces.push_back(is_mark ? text : in_double_quotes(text));
    } else if (slot == "$word" || slot.starts_with('[')) {
      pieces.push_back(*next_word++);
    } else {
      pieces.emplace_back(slot);
    }
  }
  std::erase(pieces, "");
  return replaced(joined(pieces, " "), " .. ", "..");
}

}  // namespace

std::string to_text(const Constraint& constraint) {
  return std::visit(
      Overloaded{[](const Chain& chain) { return to_text(chain); },
                 [](const And& all) { return parts_text(all.parts, " and "); },
                 [](const Or& any) { return parts_text(any.parts, " or "); },
                 [](const Not& denial) { return "not " + operand_text(denial.parts.front()); },
                 [](const Implies& rule) { return "if " + parts_text(rule.parts, " then "); },
                 [](const IsKind& test) {
                   return concat(to_text(test.subject), " is ",
                                 number_kinds[static_cast<std::size_t>(test.kind)].second);
                 },
                 [](const OneOf& choice) {
                   return concat(to_text(choice.subject), " in {", to_text(choice.values, ", "),
                                 '}');
                 },
                 [](const Alphabet& alphabet) { return alphabet_text(alphabet); },
                 [](const Decimals& real) {
                   return concat(to_text(real.subject), " is a real with ",
                                 real.is_upper_limit ? "at most " : "", real.count, " decimals");
                 },
                 [](const PropertyUse& use) { return property_text(use); }},
      constraint.what);
}

}  // namespace quod::format
