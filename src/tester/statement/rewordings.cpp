#include "tester/statement/rewordings.hpp"

#include <algorithm>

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
  if (set && has(set->groups[3], R"(\w\w)")) {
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
      R"(^([01]) ?<=? ?([A-Za-z][A-Za-z_, ]*?) ?<=? ?10\^\{?([4-9]\d|\d{3,7}|10\^\d|10\^\{\d\})\}?$)");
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

Lines stricter_rules(const std::string& rule, const Draft& draft, const Naming& naming) {
  Lines rules;
  const std::optional<Match> conditional = find(rule, "^if (.*) then (.*)$");
  const std::string plain = conditional ? conditional->groups[2] : rule;
  if (const std::optional<Match> items =
          find(plain, R"(^([A-Za-z]+)_(\w|\{[^{}]*\}) ?!= ?([A-Za-z]+)_(\w|\{[^{}]*\})$)");
      items && items->groups[2] != items->groups[4] && !has(plain, R"([-+\d])")) {
    const std::string& name = items->groups[1];
    const std::optional<Match> exception =
        find(conditional ? conditional->groups[1] : "", R"(_[ij] ?!= ?(-?\d+))");
    if (name != items->groups[3]) {
      rules.push_back(concat('(', name, ", ", items->groups[3], ") are distinct together"));
    } else if (exception) {
      rules.push_back(concat(name, " is distinct except ", exception->groups[1]));
    } else if (conditional && has(conditional->groups[1], R"(_[ij] ?(>= ?1|> ?0)\b)")) {
      rules.push_back(concat(name, " is distinct except 0 and ", name, "_i >= 0"));
    } else {
      rules.push_back(name +
                      (has(plain, R"(\{i,.*\{i,)") ? " is distinct in each row" : " is distinct"));
    }
  } else if (const std::optional<Match> texts =
                 find(rule, R"(^([A-Za-z]\w*) ?!= ?([A-Za-z]\w*)$)")) {
    rules.push_back(texts->filled(R"((\1, \2) are distinct together)"));
  }
  if (const std::optional<Match> multiple = find(rule, R"(^([A-Za-z]) ?= ?(\d+) ?\*? ?([a-z])$)");
      multiple && ids_named(draft, naming, multiple->groups[3]).empty()) {
    rules.push_back(multiple->filled(R"(\1 is a multiple of \2)"));
  }
  if (const std::optional<Match> bits =
          find(rule, R"(^[01] ?<= ?([A-Za-z]+)(_i)? ?< ?2\^\{?(\d{3,}|[A-Za-z])\}?$)")) {
    const std::string binary = bits->filled(R"(\1\2 consists of "01" and )");
    rules.push_back(binary + bits->filled(R"(1 <= |\1\2| <= \3 and \1\2 has no leading zero)"));
    if (rule.starts_with('0')) {
      rules.push_back(binary + bits->filled(R"(|\1\2| = \3)"));
    }
  }
  return rules;
}

bool is_recurrence(const std::string& rule, const Draft& draft, const Naming& naming) {
  const std::optional<Match> step = find(rule, R"(^([A-Za-z])_i ?= ?[^<>=]*_\{i ?- ?1\}[^<>=]*%)");
  return step && std::ranges::all_of(ids_named(draft, naming, step->groups[1]),
                                     [&](VariableId id) { return draft.schema().is_single(id); });
}

std::string with_usual_indices(std::string rule, const Draft& draft) {
  const std::vector<Match> items = find_all(rule, R"(\b([A-Za-z]+)_([kpqty])\b)");
  if (items.empty() || has(rule, R"(\b[ij]\b|_[ij]\b)")) {
    return rule;
  }
  const std::string& letter = items.front().groups[2];
  const bool is_taken = std::ranges::any_of(draft.schema().variables, [&](const Variable& own) {
    return own.name == letter || own.name.ends_with('_' + letter);
  });
  const bool is_one_letter =
      std::ranges::all_of(items, [&](const Match& item) { return item.groups[2] == letter; });
  if (is_taken || !is_one_letter) {
    return rule;
  }
  return rewritten(std::move(rule), concat(R"((_|\b))", letter, R"(\b)"), "\\1i");
}

std::string with_kinds_named(std::string rule, const Draft& draft, const Naming& naming) {
  const std::optional<Match> count = find(rule, R"(^count of \(([A-Za-z]+)(_[ij])? ?= ?(.*))");
  if (!count || !ids_named(draft, naming, count->groups[1]).empty()) {
    return rule;
  }
  const Schema& schema = draft.schema();
  if (std::ranges::any_of(schema.variables, [](const Variable& own) {
        return own.selector() != nullptr && !own.name.empty();
      })) {
    return count->filled(R"(count of (query = \3)");
  }
  // The kinds count from 1, and are few.
  constexpr Integer most_kinds = 5;
  Ids kinds = draft.values();
  std::erase_if(kinds, [&](VariableId id) {
    const List& list = schema.list_of(id);
    return schema.is_single(id) || schema.variables[id].number() == nullptr ||
           list.variables.size() < 2 || schema.variables[id].range.most > most_kinds ||
           schema.variables[id].range.least != 1;
  });
  if (count->groups[1] != "query" || kinds.size() != 1) {
    return rule;
  }
  return concat("count of (", draft.name_of(kinds[0]), " = ", count->groups[3]);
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
