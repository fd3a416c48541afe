#include "tester/statement/characters.hpp"

#include <algorithm>
#include <map>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/spec/notation/notation.hpp"
#include "tester/statement/rewordings.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::format {

namespace {

using Ids = std::vector<VariableId>;
using Lines = std::vector<std::string>;

/// From `digits and "ab"`, or from `0, 1`.
std::string characters_in(std::string list) {
  list = replaced(std::move(list), "lowercase letters", R"("a" to "z")");
  list = replaced(std::move(list), "uppercase letters", R"("A" to "Z")");
  list = with_ranges_spelled(replaced(std::move(list), "digits", R"("0" to "9")"));
  std::string characters;
  for (const Match& part : find_all(list, R"re("([^"]*)"|(\d))re")) {
    append(characters, part.groups[1], part.groups[2]);
  }
  return characters;
}

std::string cell_line(const std::string& cell, bool is_denied, const std::string& characters) {
  return concat(cell, is_denied ? " is not" : " is", " a character of ",
                in_double_quotes(characters));
}

/// What a line of the draft says the length is; empty if none does.
std::string stated_length(VariableId id, const Draft& draft) {
  const std::optional<Match> length =
      find(to_text(draft.schema().spec),
           concat(R"((?m)^\|)", draft.schema().variables[id].name, R"((?:_i)?\| = (\S+)$)"));
  return length ? length->groups[1] : "";
}

Lines arranged_from(const std::string& name, const std::string& characters) {
  std::map<char, int> counts;
  for (const char character : characters) {
    ++counts[character];
  }
  Lines lines{concat(name, " consists of ", in_double_quotes(characters)),
              concat('|', name, "| = ", characters.size())};
  if (counts.size() == characters.size()) {
    lines.push_back(name + " has distinct characters");
    return lines;
  }
  for (const auto& [character, count] : counts) {
    lines.push_back(
        concat(name, " contains exactly ", count, ' ', in_double_quotes({&character, 1})));
  }
  return lines;
}

/// The only string, grid or list of flags in the input.
std::optional<VariableId> only_marks(const Draft& draft) {
  Ids ids = draft.values();
  std::erase_if(ids, [&](VariableId id) {
    const Variable& variable = draft.schema().variables[id];
    const bool is_flag = variable.range.least == 0 && variable.range.most == 1;
    return variable.text() == nullptr && (!is_flag || draft.schema().is_single(id));
  });
  return ids.size() == 1 ? std::optional{ids.front()} : std::nullopt;
}

bool is_grid(VariableId id, const Draft& draft) {
  const Schema& schema = draft.schema();
  if (schema.variables[id].text() != nullptr) {
    return !schema.is_single(id);
  }
  const ListId outer = schema.list_of(id).parent();
  return outer != ListId::root && !schema.lists[outer].holds_cases;
}

std::string item_of(VariableId id, const Draft& draft) {
  return draft.schema().variables[id].name + (is_grid(id, draft) ? "_{i,j}" : "_i");
}

/// The subscripts for `first`, `last`, `border` or a cell `(1, N)`; empty if they are not known.
Lines places_meant(const std::string& place, VariableId id, const Draft& draft) {
  const Schema& schema = draft.schema();
  const auto length_of = [&](const List& list) {
    const auto* size = list.count ? list.count->as<VariableId>() : nullptr;
    return size != nullptr && list.first == 1 ? draft.name_of(*size) : "";
  };
  const bool is_text = schema.variables[id].text() != nullptr;
  const List& own = schema.list_of(id);
  const std::string width = is_text ? stated_length(id, draft) : length_of(own);
  if (width.empty()) {
    return {};
  }
  if (!is_grid(id, draft)) {
    return has(place, "^(first|last)$") ? Lines{place == "first" ? "1" : width} : Lines{};
  }
  const std::string height = length_of(is_text ? own : schema.lists[own.parent()]);
  if (place == "border" && !height.empty()) {
    return {"1,j", height + ",j", "i,1", "i," + width};
  }
  Lines cells;
  for (const Match& cell : find_all(place, R"(\( ?(\w+) ?, ?(\w+) ?\))")) {
    cells.push_back(cell.filled("\\1,\\2"));
  }
  // A cell (0, 0) shows that the statement counts otherwise than the layout.
  return has(place, R"(\b0\b|[-+])") ? Lines{} : cells;
}

/// The character that the sentences give for the thing; empty where that is in doubt, as for a
/// word between two characters.
std::string character_for(const std::string& thing, const Document& document) {
  std::string found;
  for (const Sentence& sentence : document.sentences) {
    const std::vector<Match> quotes = find_all(sentence.skeleton, R"re("([^"])")re");
    if (quotes.empty() || sentence.section == Section::output) {
      continue;
    }
    for (const Match& word : find_all(sentence.skeleton, literally(thing))) {
      const bool is_first = word.start < quotes.front().start;
      const std::string& own = (is_first ? quotes.front() : quotes.back()).groups[1];
      if ((!is_first && word.start < quotes.back().start) || (!found.empty() && found != own) ||
          has(sentence.skeleton, " (otherwise|else|not|no|respectively) |ない|なけれ|それぞれ")) {
        return "";
      }
      found = own;
    }
  }
  return found;
}

}  // namespace

Lines as_cells(const std::string& rule, const Draft& draft, const Naming& naming) {
  const std::optional<Match> parts =
      find(rule, R"re(^([^<>=!"]*?) ?(?:is (not )?among (.*)|(!)?= ?("[^"]"|\d)|in \{(.*)\})$)re");
  constexpr std::string_view item_pattern = R"(([A-Za-z]+)_(?:(\w)|\{([^{}]*)\}))";
  if (!parts || has(rewritten(parts->groups[1], item_pattern, ""), "[^ ,.&]")) {
    return {};
  }
  const std::vector<std::string>& group = parts->groups;
  const std::string values = group[3] + group[5] + group[6];
  if (group[3].find('"') == std::string::npos && has(values, R"(\d\d|-\d|\.\.)")) {
    return {};
  }
  const std::string characters = characters_in(values);
  const bool is_denied = !group[2].empty() || !group[4].empty();
  Lines lines;
  for (const Match& item : find_all(group[1], item_pattern)) {
    const Ids ids = ids_named(draft, naming, item.groups[1]);
    const std::string subscripts =
        rewritten(item.groups[2] + item.groups[3], R"((\w)(?: +| ?, ?)(\w))", "\\1,\\2");
    if (ids.size() != 1 || draft.schema().variables[ids[0]].text() == nullptr ||
        draft.schema().variables[ids[0]].name != item.groups[1] ||
        has(subscripts, ",") == draft.schema().is_single(ids[0])) {
      return {};
    }
    if (!has(subscripts, "^(i|j|i,j|r,c|x,y)$") && !has(group[1], R"(\.\.)")) {
      lines.push_back(
          cell_line(concat(item.groups[1], "_{", subscripts, '}'), is_denied, characters));
    } else if (characters.size() > 1 && !is_denied) {
      lines.push_back(concat(draft.name_of(ids[0]), " consists of ", in_double_quotes(characters)));
    } else {
      return {};
    }
  }
  return lines;
}

Lines character_lines(const std::string& rule, VariableId id, const Draft& draft) {
  const Variable& variable = draft.schema().variables[id];
  const std::string name = draft.name_of(id);
  if (const std::optional<Match> cell = find(rule, R"(^\$it at (.+?) is (not )?among (.*))")) {
    const std::string place =
        cell->groups[1] == "last" ? stated_length(id, draft) : cell->groups[1];
    return {
        cell_line(concat(variable.name, draft.schema().is_single(id) ? "_{" : "_{i,", place, '}'),
                  !cell->groups[2].empty(), characters_in(cell->groups[3]))};
  }
  if (const std::optional<Match> all = find(rule, R"(^\$it is arranged from (.*))")) {
    return arranged_from(name, characters_in(all->groups[1]));
  }
  if (const std::optional<Match> absent = find(rule, R"(^\$it lacks (.*))")) {
    const std::string barred = characters_in(absent->groups[1]);
    const bool has_alphabet = variable.text() != nullptr && !variable.text()->alphabet.empty();
    std::string alphabet = has_alphabet ? variable.text()->alphabet : characters_in("digits");
    std::erase_if(alphabet, [&](char one) { return barred.find(one) != std::string::npos; });
    return {concat(name, " consists of ", in_double_quotes(alphabet))};
  }
  Lines lines;
  // A word, as against a list or a range of characters, is not counted letter by letter.
  if (const std::optional<Match> count =
          find(rule, R"(^\$it (contains [^"]*?)((?:"|lowercase|uppercase).*))")) {
    const std::string& list = count->groups[2];
    if (has(list, R"(^"[^"]{2,}"$)")) {
      return {concat(name, ' ', count->groups[1], list)};
    }
    // One of a class is enough, unless the claim is for each.
    if (!list.starts_with('"') && !has(count->groups[1], " of each ")) {
      return {};
    }
    for (const char character : characters_in(list)) {
      lines.push_back(concat(name, ' ', replaced(count->groups[1], " of each ", " "),
                             in_double_quotes({&character, 1})));
    }
  }
  return lines;
}

Lines lines_for_thing(const std::string& rule, const Sentence& sentence, const Document& document,
                      const Draft& draft) {
  const std::optional<Match> claim = find(rule, R"(^\$thing (\S+) (.*))");
  const std::optional<VariableId> id = only_marks(draft);
  if (!claim || !id) {
    return {};
  }
  const std::string thing = rewritten(claim->groups[2], "s$", "");
  const bool is_explained = std::ranges::any_of(document.sentences, [&](const Sentence& one) {
    return one.skeleton != sentence.skeleton && one.section != Section::output &&
           one.skeleton.find(thing) != std::string::npos &&
           has(one.skeleton, R"("."|‹[01]›|= ?[01]»)");
  });
  const Text* text = draft.schema().variables[*id].text();
  const std::string marks = text != nullptr ? text->alphabet : "01";
  const std::string known = character_for(thing, document);
  // Among more marks than two, a thing may have several.
  if (!is_explained || (marks.size() != 2 && known.empty())) {
    return {};
  }
  Lines lines;
  for (const char mark : known.empty() ? marks : known) {
    std::string line = text != nullptr ? concat(draft.name_of(*id), " contains at least ",
                                                claim->groups[1], ' ', in_double_quotes({&mark, 1}))
                                       : concat("count of (", item_of(*id, draft), " = ", mark,
                                                ") >= ", claim->groups[1]);
    if (draft.allows(line)) {
      lines.push_back(std::move(line));
    }
  }
  return lines;
}

Lines lines_for_place(const std::string& rule, const Draft& draft) {
  const std::optional<VariableId> id = only_marks(draft);
  if (!id) {
    return {};
  }
  const Variable& variable = draft.schema().variables[*id];
  const std::string marks = variable.text() != nullptr ? variable.text()->alphabet : "01";
  Lines lines;
  for (const std::string& place : places_meant(rule.substr(rule.find(' ') + 1), *id, draft)) {
    const std::string cell = concat(variable.name, "_{", place, '}');
    const auto line_for = [&](char mark) {
      return variable.text() != nullptr ? cell_line(cell, false, {mark})
                                        : concat(cell, " = ", mark);
    };
    const auto shared =
        std::ranges::find_if(marks, [&](char mark) { return draft.allows(line_for(mark)); });
    if (shared == marks.end()) {
      return {};
    }
    lines.push_back(line_for(*shared));
  }
  return lines;
}

Lines lines_for_nonzero(const Draft& draft) {
  Ids ids = draft.values();
  std::erase_if(ids, [&](VariableId id) { return draft.schema().is_single(id); });
  if (ids.size() != 1 || draft.schema().variables[ids[0]].number() == nullptr ||
      draft.schema().variables[ids[0]].range.least != 0) {
    return {};
  }
  return {concat("count of (", item_of(ids[0], draft), " > 0) >= 1")};
}

}  // namespace quod::format
