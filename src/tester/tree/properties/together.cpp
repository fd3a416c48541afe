// `(A, B) are distinct together`: no value is twice among all that the names have, on whatever
// lines they stand. With `in pairs`, each two names are one point.
#include <algorithm>
#include <unordered_set>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

class DistinctTogether final : public Property {
 public:
  /// One variable, or the two of a pair.
  using Group = std::vector<VariableId>;

  explicit DistinctTogether(std::vector<Group> groups) : groups_{std::move(groups)} {}

  [[nodiscard]] std::string fault(const Subject& subject) const override {
    Keys used;
    for (const Item& item : items_in(subject)) {
      if (const std::string key = key_of(item); !used.insert(key).second) {
        return concat(in_quotes(key), " is there twice");
      }
    }
    return "";
  }

  void repair(Workshop& workshop) const override {
    const std::vector<Item> items = items_in(workshop);
    Keys used;
    std::vector<Item> twins;
    for (const Item& item : items) {
      // What earlier lines have is settled.
      if (!used.insert(key_of(item)).second && std::ranges::count(variables, item[0].id) > 0) {
        twins.push_back(item);
      }
    }
    std::vector<Integer> spare = spare_values(workshop, used, items.size());
    for (const Item& item : twins) {
      if (!spare.empty()) {
        item[0].number() = spare.back();
        spare.pop_back();
      } else if (!draw_again(workshop, item, used)) {
        return;
      }
    }
  }

 private:
  using Item = std::vector<Place>;
  using Keys = std::unordered_set<std::string>;

  [[nodiscard]] std::vector<Item> items_in(const Subject& subject) const {
    std::vector<Item> items;
    for (const Group& group : groups_) {
      for (const Place& first : subject.places_so_far(group.front())) {
        Item& item = items.emplace_back();
        for (const VariableId id : group) {
          item.push_back({first.table, first.row, id, &subject.schema().variables[id]});
        }
      }
    }
    return items;
  }

  static std::string key_of(const Item& item) {
    std::vector<std::string> tokens;
    for (const Place& place : item) {
      tokens.push_back(place.variable->text() != nullptr ? place.text() : spelled(place.number()));
    }
    return joined(tokens, " ");
  }

  /// In random order, where so many are in use that drawing would take too long; else none.
  [[nodiscard]] std::vector<Integer> spare_values(const Workshop& workshop, const Keys& used,
                                                  std::size_t needed) const {
    const Interval range = workshop.range_of(variables.back());
    if (groups_.front().size() > 1 || range.size() > 8 * static_cast<Integer>(needed) ||
        workshop.schema().variables[variables.back()].text() != nullptr) {
      return {};
    }
    std::vector<Integer> spare;
    for (Integer value = range.least; value <= range.most; ++value) {
      if (!used.contains(spelled(value))) {
        spare.push_back(value);
      }
    }
    workshop.random().shuffle(spare);
    return spare;
  }

  static bool draw_again(Workshop& workshop, const Item& item, Keys& used) {
    constexpr int most_tries = 400;
    for (int tries = 1; tries <= most_tries; ++tries) {
      for (const Place& place : item) {
        const Text* text = place.variable->text();
        if (text == nullptr) {
          place.number() = workshop.draw(place.id, workshop.range_of(place.id), tries);
        } else if (!place.text().empty() && !text->alphabet.empty()) {
          place.text()[workshop.random().below(place.text().size())] =
              workshop.random().pick(text->alphabet);
        }
      }
      if (used.insert(key_of(item)).second) {
        return true;
      }
    }
    return false;
  }

  std::vector<Group> groups_;
};

void bind_together(const PropertyUse& use, PropertyBinder& binder) {
  const Schema& schema = binder.schema();
  const std::size_t width = use.words[0].empty() ? 1 : 2;
  if (use.names.size() % width != 0) {
    throw NotUnderstood{"expected an even number of names"};
  }
  std::vector<DistinctTogether::Group> groups;
  for (std::size_t at = 0; at < use.names.size(); at += width) {
    std::ranges::move(binder.places_of(width == 1 ? std::vector{use.names[at]}
                                                  : std::vector{use.names[at], use.names[at + 1]}),
                      std::back_inserter(groups));
  }
  std::ranges::sort(groups);
  groups.erase(std::ranges::unique(groups).begin(), groups.end());
  const Variable& last = schema.variables[groups.back().back()];
  for (const DistinctTogether::Group& group : groups) {
    const Variable& variable = schema.variables[group.back()];
    if (variable.is_in_branch || (variable.text() == nullptr) != (last.text() == nullptr) ||
        variable.decimals() != last.decimals()) {
      throw NotUnderstood{concat(variable.name, " cannot be compared with ", last.name)};
    }
  }
  if (schema.is_single(groups.back().back()) && last.text() == nullptr) {
    throw NotUnderstood{concat(last.name, " is no list and no string")};
  }
  // Each line is made to differ from those before it, since no later one can mend it.
  std::vector<VariableId> own;
  for (auto group = groups.begin(); group != groups.end(); ++group) {
    const VariableId id = group->back();
    const auto next = std::next(group);
    std::ranges::copy(*group, std::back_inserter(own));
    if (!schema.is_single(id) && next != groups.end() &&
        schema.variables[next->back()].list == schema.variables[id].list) {
      continue;
    }
    if (!schema.is_single(id) || last.text() != nullptr) {
      binder.add(std::make_shared<DistinctTogether>(std::vector(groups.begin(), next)), own,
                 Extent::lines);
    }
    own.clear();
  }
}

const PropertyForms together_forms{{"$names are distinct together [in_pairs]", bind_together}};

}  // namespace

}  // namespace quod::format
