#include "tester/statement/rewordings.hpp"

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::format {

namespace {

using Ids = std::vector<VariableId>;
using Lines = std::vector<std::string>;

}  // namespace

std::string with_ranges_spelled(std::string rule) {
  while (const std::optional<Match> range = find(rule, R"re("(\w)" to "(\w)")re")) {
    std::string characters;
    for (char next = range->groups[1][0]; next <= range->groups[2][0]; ++next) {
      characters += next;
    }
    rule.replace(range->start, range->end - range->start, in_double_quotes(characters));
  }
  return rule;
}

std::string characters_named_in(const Sentence& sentence) {
  if (has(sentence.skeleton,
          " (first|second|last|positions?|one|once|not|no|followed|digits? from|to) |n't |[^ "
          "-~‹›«»⟨⟩]")) {
    return "";
  }
  Lines parts;
  for (const Match& part :
       find_all(sentence.skeleton,
                R"re(⟨("[^"A-Za-z\d]"|"\w")⟩| (lower|upper)-? ?case| (digit)s? )re")) {
    if (!part.groups[2].empty()) {
      parts.push_back(part.groups[2] + "case letters");
    } else {
      parts.push_back(part.groups[3].empty() ? part.groups[1] : "digits");
    }
  }
  return joined(parts, " and ");
}

std::string as_digits(const std::string& rule, const Draft& draft, const Naming& naming) {
  const std::optional<Match> range = find(rule, R"(^(\d) ?<= ?([A-Za-z]+)_[^<]*<(=?) ?(\d)$)");
  const std::optional<Match> set = find(rule, R"(^()([A-Za-z]+)\S* in \{(.*)\}$)");
  const Ids ids = range || set ? ids_named(draft, naming, (range ? range : set)->groups[2]) : Ids{};
  const bool is_joined = !ids.empty() && range &&
                         !draft.schema().variables[ids[0]].has_subscripts &&
                         draft.seen(ids[0]).lengths.most > 1;
  if (ids.empty() || (draft.schema().variables[ids[0]].text() == nullptr && !is_joined) ||
      (set && draft.schema().variables[ids[0]].checks.empty() &&
       draft.seen(ids[0]).lengths.most == 1)) {
    return rule;
  }
  if (set) {
    return concat(set->groups[2], " consists of ",
                  in_double_quotes(rewritten(set->groups[3], R"([", ])", "")));
  }
  const char last = static_cast<char>(range->groups[4][0] - (range->groups[3].empty() ? 1 : 0));
  return with_ranges_spelled(
      concat(range->groups[2], " consists of \"", range->groups[1], "\" to \"", last, '"'));
}

std::optional<std::string> counted_from_two(const std::string& rule, const Draft& draft,
                                            const Naming& naming) {
  const std::optional<Match> item = find(rule, R"(([A-Za-z]+)_(?:[ij]|\{[ij] ?(\+) ?1\}))");
  const Ids ids = item ? ids_named(draft, naming, item->groups[1]) : Ids{};
  if (!item || ids.empty()) {
    return std::nullopt;
  }
  const List& list = draft.schema().list_of(ids[0]);
  if (list.first != 1 || !list.count || list.count->as<Operation>() == nullptr) {
    return std::nullopt;
  }
  if (item->groups[2].empty()) {
    return rewritten(rule, R"(\b[ij]\b)", "(i+1)");
  }
  return rewritten(rewritten(rule, R"(_\{[ij] ?\+ ?1\})", "_i"), R"(\bj\b)", "i");
}

std::optional<std::string> with_last_power_raised(const std::string& rule) {
  if (const std::optional<Match> square = find(rule, R"(^(.*<=? ?[A-Za-z])_2$)")) {
    return square->filled("\\1^2");
  }
  if (const std::optional<Match> power = find(rule, R"(^(.*<=? ?)2([a-z]|[1-6]\d)( ?- ?1)?$)")) {
    return power->filled("\\12^\\2\\3");
  }
  return std::nullopt;
}

Lines as_long_number(const std::string& rule) {
  const std::optional<Match> huge = find(
      rule,
      R"(^([01]) ?<=? ?([A-Za-z][A-Za-z_, ]*?) ?<=? ?10\^\{?([4-9]\d|\d{3,7}|10\^\{?\d\}?)\}?$)");
  if (!huge) {
    return {};
  }
  Lines lines;
  for (const Match& name : find_all(huge->groups[2], R"([\w]+)")) {
    const std::string& own = name.groups[0];
    lines.insert(
        lines.end(),
        {own + " consists of digits", concat("1 <= |", own, "| <= ", huge->groups[3]),
         own + (has(own, "_") || has(rule, "^0 ?<=") ? " has no leading zero" : "_1 != \"0\"")});
  }
  return lines;
}

Lines for_each_label(const std::string& rule, const Draft& draft, const Naming& naming) {
  Lines lines;
  for (const Match& item : find_all(rule, R"(\b([A-Za-z]+)_\{i, ?j\})")) {
    for (const auto& [spelling, name] : naming.renamed) {
      if (stem_of(spelling) == item.groups[1] && ids_named(draft, naming, item.groups[1]).empty()) {
        lines.push_back(concat(rule.substr(0, item.start), name, rule.substr(item.end)));
      }
    }
  }
  return lines;
}

}  // namespace quod::format
