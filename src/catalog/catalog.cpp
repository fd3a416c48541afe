#include "catalog/catalog.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <vector>

#include "catalog/embedded.hpp"
#include "catalog/suggest.hpp"
#include "core/input/faults.hpp"
#include "core/text/strings.hpp"

namespace quod {

const Entry* look_up(std::string_view name) {
  const std::string lower = lower_case(name);
  for (const Entry* entry : all_entries()) {
    for (const Entry* edition = entry; edition != nullptr;
         edition = edition->facts().other_edition) {
      const Facts& facts = edition->facts();
      if (facts.slug == lower || std::ranges::count(facts.judge_ids, lower) > 0) {
        return edition;
      }
    }
  }
  return nullptr;
}

const Entry& find_entry(std::string_view name) {
  if (const Entry* entry = look_up(name)) {
    return *entry;
  }
  std::vector<std::string_view> names;
  for (const Entry* entry : all_entries()) {
    names.push_back(entry->facts().slug);
    std::ranges::copy(all_judge_ids(*entry), std::back_inserter(names));
  }
  const std::string hint = did_you_mean(name, names);
  throw UsageError{concat("no problem is named ", in_quotes(name),
                          hint.empty() ? "; `quod list` shows them all" : hint)};
}

std::string_view name_of(const Entry& entry) {
  const Facts& facts = entry.facts();
  return look_up(facts.slug) == &entry ? facts.slug : facts.judge_ids.front();
}

std::vector<std::string_view> all_judge_ids(const Entry& entry) {
  std::vector<std::string_view> ids;
  for (const Entry* edition = &entry; edition != nullptr;
       edition = edition->facts().other_edition) {
    std::ranges::copy(edition->facts().judge_ids, std::back_inserter(ids));
  }
  return ids;
}

std::string_view problem_file(const Entry& entry, std::string_view name) {
  const Facts& facts = entry.facts();
  const std::string path =
      concat(facts.is_puzzle ? "puzzles/" : "problems/", facts.slug, '/', name);
  if (const std::optional<std::string_view> text = embedded_file(path)) {
    return *text;
  }
  throw std::logic_error{concat(path, " is not built into the program")};
}

}  // namespace quod
