// Queries that depend on earlier ones: `query 1 adds x to S`, `query 2 removes x from S`.
#include <algorithm>
#include <map>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

/// What one kind of line does with the collection, or needs of it.
struct Query {
  enum class Kind : std::uint8_t {
    adds,
    adds_new,
    removes,
    needs,
    needs_absent,
    needs_items,
    removes_first,
    removes_last,
    removes_least,
    removes_greatest,
  };

  Kind kind{};
  /// The way of the choice.
  Integer way = 0;
  std::vector<VariableId> operands{};
  bool is_unordered = false;
  /// For `needs_items` with no operand.
  Integer count = 0;
};

/// A multiset that also knows the order in which its items came.
class Items {
 public:
  using Key = std::vector<Integer>;

  [[nodiscard]] std::size_t size() const { return by_time_.size(); }
  [[nodiscard]] bool contains(const Key& key) const { return by_key_.contains(key); }

  void add(const Key& key) {
    by_time_.emplace(time_, key);
    by_key_.emplace(key, time_++);
  }

  void remove(const Key& key) {
    const auto item = by_key_.find(key);
    by_time_.erase(item->second);
    by_key_.erase(item);
  }

  void remove_end(Query::Kind end) {
    const bool is_by_time = end == Query::Kind::removes_first || end == Query::Kind::removes_last;
    if (!is_by_time) {
      remove(Key{end == Query::Kind::removes_least ? by_key_.begin()->first
                                                   : by_key_.rbegin()->first});
      return;
    }
    const auto item =
        end == Query::Kind::removes_first ? by_time_.begin() : std::prev(by_time_.end());
    // Equal keys keep the order of their times.
    const auto [oldest, past_newest] = by_key_.equal_range(item->second);
    by_key_.erase(end == Query::Kind::removes_first ? oldest : std::prev(past_newest));
    by_time_.erase(item);
  }

  [[nodiscard]] const Key& any(Random& random) const {
    return by_time_.lower_bound(random.between(by_time_.begin()->first, by_time_.rbegin()->first))
        ->second;
  }

 private:
  std::map<std::uint64_t, Key> by_time_;
  std::multimap<Key, std::uint64_t> by_key_;
  std::uint64_t time_ = 0;
};

class Collection final : public Property {
 public:
  explicit Collection(std::string name) : name_{std::move(name)} {}

  [[nodiscard]] const std::string& name() const { return name_; }
  void add(Query access) { accesses_.push_back(std::move(access)); }

  [[nodiscard]] std::string fault(const Subject& subject) const override {
    Items items;
    for (std::size_t row = 0; row < subject.table().rows; ++row) {
      if (const Query* refused = first_refused(subject, row, items)) {
        return concat(
            "item ", row + 1, " finds ", name_,
            wants_absence(*refused) ? " with its value already" : " without what it needs");
      }
      carry_out(subject, row, items);
    }
    return "";
  }

  void repair(Workshop& workshop) const override {
    constexpr int most_tries = 200;
    Items items;
    for (std::size_t row = 0; row < workshop.table().rows; ++row) {
      for (int tries = 0; const Query* refused = first_refused(workshop, row, items); ++tries) {
        if (tries % 2 == 1 || !mend_operands(workshop, row, *refused, items)) {
          workshop.table().clear_row(row);
        }
        if (tries == most_tries || !workshop.repair_row(row, tries / 2)) {
          return;
        }
      }
      carry_out(workshop, row, items);
    }
  }

 private:
  static bool wants_absence(const Query& access) {
    return access.kind == Query::Kind::adds_new || access.kind == Query::Kind::needs_absent;
  }

  static Items::Key key_at(const Subject& subject, std::size_t row, const Query& access) {
    Items::Key key;
    for (const VariableId id : access.operands) {
      key.push_back(subject.column(id)[row]);
    }
    if (access.is_unordered) {
      std::ranges::sort(key);
    }
    return key;
  }

  static bool is_possible(const Query& access, const Items::Key& key, const Items& items) {
    if (access.kind == Query::Kind::adds) {
      return true;
    }
    if (access.kind == Query::Kind::needs_items) {
      return static_cast<Integer>(items.size()) >= (key.empty() ? access.count : key[0]);
    }
    return key.empty() ? items.size() > 0 : items.contains(key) != wants_absence(access);
  }

  [[nodiscard]] const Query* first_refused(const Subject& subject, std::size_t row,
                                           const Items& items) const {
    const auto refused = std::ranges::find_if(accesses_, [&](const Query& access) {
      return access.way == subject.column(variables[0])[row] &&
             !is_possible(access, key_at(subject, row, access), items);
    });
    return refused != accesses_.end() ? &*refused : nullptr;
  }

  void carry_out(const Subject& subject, std::size_t row, Items& items) const {
    for (const Query& access : accesses_) {
      if (access.way != subject.column(variables[0])[row]) {
        continue;
      }
      const Items::Key key = key_at(subject, row, access);
      if (access.kind <= Query::Kind::adds_new) {
        items.add(key);
      } else if (access.kind == Query::Kind::removes && items.contains(key)) {
        items.remove(key);
      } else if (access.kind >= Query::Kind::removes_first && items.size() > 0) {
        items.remove_end(access.kind);
      }
    }
  }

  /// False if a line of this kind cannot stand here.
  static bool mend_operands(Workshop& workshop, std::size_t row, const Query& access,
                            const Items& items) {
    if (access.operands.empty() || (items.size() == 0 && !wants_absence(access))) {
      return false;
    }
    Items::Key key(access.operands.size(), missing);
    if (access.kind == Query::Kind::needs_items) {
      key = {workshop.random().between<std::uint64_t>(1, items.size())};
    } else if (!wants_absence(access)) {
      key = items.any(workshop.random());
    }
    for (std::size_t index = 0; index < std::min(key.size(), access.operands.size()); ++index) {
      workshop.column(access.operands[index])[row] = key[index];
    }
    return true;
  }

  std::string name_;
  std::vector<Query> accesses_;
};

const Branch* choice_with(const Steps& steps, VariableId selector) {
  for (const Step& step : steps) {
    if (const auto* branch = std::get_if<Branch>(&step.what);
        branch != nullptr && branch->selector == selector) {
      return branch;
    }
  }
  return nullptr;
}

VariableId operand_in(const Schema& schema, const Steps& way, const Expression& name) {
  for (const Step& step : way) {
    const auto* id = std::get_if<VariableId>(&step.what);
    if (id != nullptr && schema.variables[*id].name == name.name &&
        schema.variables[*id].number() != nullptr) {
      return *id;
    }
  }
  throw NotUnderstood{concat("that kind of line has no number ", to_text(name))};
}

/// The words are the list's name, the kind's mark, and last the collection's name.
template <Query::Kind kind>
void bind_access(const PropertyUse& use, PropertyBinder& binder) {
  const Schema& schema = binder.schema();
  const VariableId selector = binder.places_of({named(use.words[0])}).front().front();
  const Branch* choice = choice_with(schema.list_of(selector).steps, selector);
  if (choice == nullptr) {
    throw NotUnderstood{concat(use.words[0], " has no kinds")};
  }
  const std::vector<std::string>& marks = schema.variables[selector].selector()->marks;
  const auto way = static_cast<std::size_t>(std::ranges::find(marks, use.words[1]) - marks.begin());
  if (way == marks.size()) {
    throw NotUnderstood{concat("no ", use.words[0], " has the kind ", in_quotes(use.words[1]))};
  }
  Query access{.kind = kind, .way = static_cast<Integer>(way), .is_unordered = use.is_unordered};
  for (const Expression& operand : use.numbers.empty() ? use.names : use.numbers) {
    if (operand == number(operand.number)) {
      access.count = operand.number;
    } else {
      access.operands.push_back(operand_in(schema, choice->ways[way], operand));
    }
  }
  for (const auto& earlier : binder.earlier()) {
    auto* collection = dynamic_cast<Collection*>(earlier.get());
    if (collection != nullptr && collection->name() == use.words.back() &&
        collection->variables[0] == selector) {
      collection->add(std::move(access));
      return;
    }
  }
  const auto collection = std::make_shared<Collection>(use.words.back());
  collection->add(std::move(access));
  binder.add(collection, {selector}, Extent::row);
}

const PropertyForms collection_forms{
    {"$word $text adds a new $names to $word", bind_access<Query::Kind::adds_new>},
    {"$word $text adds $names to $word", bind_access<Query::Kind::adds>},
    {"$word $text removes the first from $word", bind_access<Query::Kind::removes_first>},
    {"$word $text removes the last from $word", bind_access<Query::Kind::removes_last>},
    {"$word $text removes the least from $word", bind_access<Query::Kind::removes_least>},
    {"$word $text removes the greatest from $word", bind_access<Query::Kind::removes_greatest>},
    {"$word $text removes $names from $word", bind_access<Query::Kind::removes>},
    {"$word $text needs $names in $word", bind_access<Query::Kind::needs>},
    {"$word $text needs $names not in $word", bind_access<Query::Kind::needs_absent>},
    {"$word $text needs at least $number in $word", bind_access<Query::Kind::needs_items>}};

}  // namespace

}  // namespace quod::format
