#include "tester/tree/repair.hpp"

#include <algorithm>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/chooser.hpp"

namespace quod::format {

namespace {

using Properties = std::vector<std::shared_ptr<const Property>>;

/// Judges' largest inputs have some tens of megabytes.
constexpr Integer most_bytes = Integer{256} << 20U;
/// What a value counts as, at least, since it takes more memory than text.
constexpr Integer bytes_per_value = 8;

class Repairer {
 public:
  Repairer(const Schema& schema, const Recipe& recipe, Random& random, Patience& patience)
      : schema_{&schema},
        recipe_{&recipe},
        random_{&random},
        patience_{&patience},
        walk_{schema},
        chooser_{recipe, walk_, random},
        steady_(schema.variables.size()) {}

  bool repair_list(ListId id, Table& table) {
    const List& list = schema_->lists[id];
    const bool is_new = table.rows == 0;
    const Integer count = count_for(list, table);
    if (count < 0) {
      return false;
    }
    add_bytes(times(count, bytes_per_value * static_cast<Integer>(
                                                 std::max<std::size_t>(list.variables.size(), 1))));
    if (is_new) {
      table = Table{list};
    }
    table.resize(static_cast<std::size_t>(count));
    for (const VariableId variable : list.variables) {
      steady_[variable].reset();
    }
    walk_.enter(id, table, count);
    const bool is_repaired = repair_entered_list(id, table, is_new);
    walk_.leave();
    if (!is_repaired) {
      return false;
    }
    const Rule* broken = walk_.first_broken(list.closing_rules);
    if (broken != nullptr) {
      patience_->stuck_at = broken->owner;
    }
    return broken == nullptr;
  }

 private:
  class Bench final : public Workshop {
   public:
    Bench(Repairer& repairer, ListId list, Table& table, std::optional<std::size_t> row = {})
        : Workshop{repairer.walk_, list, table, row},
          repairer_{&repairer},
          list_{list},
          is_of_value_{row.has_value()},
          totals_{repairer.walk_.totals()} {}

    [[nodiscard]] Random& random() const override { return *repairer_->random_; }
    [[nodiscard]] Shape shape() const override { return repairer_->recipe_->shape; }
    [[nodiscard]] Interval range_of(VariableId id) const override {
      Interval range = schema().variables[id].range;
      range.intersect(repairer_->walk_.plain_bounds(id));
      return range;
    }
    [[nodiscard]] Integer draw(VariableId id, Interval range, int widening) const override {
      return repairer_->chooser_.draw(id, range, widening);
    }
    bool repair_row(std::size_t row, int tries) override {
      constexpr std::int64_t cost = 4;
      repairer_->patience_->left -= cost;
      if (is_of_value_ || repairer_->patience_->left <= 0) {
        return false;
      }
      rewind();
      const bool is_repaired = repairer_->repair_item(schema().lists[list_], row, tries, true);
      rewind();
      return is_repaired;
    }

    [[nodiscard]] std::int64_t size() const {
      return is_of_value_ ? 0 : static_cast<std::int64_t>(table().rows);
    }

    /// Back to the start of the list.
    void rewind() {
      repairer_->walk_.restore(totals_);
      repairer_->walk_.go_to_row(0);
    }

   private:
    Repairer* repairer_;
    ListId list_;
    bool is_of_value_;
    Walk::Totals totals_;
  };

  void add_bytes(Integer bytes) {
    bytes_ = plus(bytes_, bytes);
    require_room(bytes_);
  }

  static void require_room(Integer bytes) {
    if (bytes > most_bytes) {
      throw FormatError{concat(" such an input would have more than ", spelled(most_bytes >> 20U),
                               " MiB; lower a bound, or limit a sum or a product of the sizes")};
    }
  }

  Integer count_for(const List& list, const Table& table) {
    if (list.count) {
      return walk_.evaluate(*list.count).least;
    }
    return static_cast<Integer>(table.rows > 0 ? table.rows : chooser_.case_count());
  }

  /// The values that the variable can take next, leaving room for what follows. Not all need work.
  const ValueSet& allowed_for(VariableId id) {
    const Variable& variable = schema_->variables[id];
    std::optional<ValueSet>& allowed = steady_[id];
    if (allowed && variable.is_steady) {
      return *allowed;
    }
    walk_.know_up_to(id);
    Interval hull = variable.range;
    std::vector<const Condition*> others;
    for (const RuleId rule : variable.rules) {
      const Condition& condition = schema_->rules[rule].condition;
      const auto* test = std::get_if<Test>(&condition.what);
      if (test != nullptr && test->comparison != Comparison::unequal) {
        hull.intersect(walk_.bounds_from(*test, id));
      } else {
        others.push_back(&condition);
      }
    }
    if (!allowed) {
      allowed.emplace();
    }
    allowed->clear();
    if (!hull.is_empty()) {
      allowed->push_back(hull);
    }
    for (const Condition* condition : others) {
      intersect(*allowed, walk_.allowed_by(*condition, id));
    }
    return *allowed;
  }

  /// Repairs until all hold, and says whether they do. `refresh` applies the rules again.
  template <typename Refresh>
  bool meet(const Properties& properties, Bench& bench, const Refresh& refresh) {
    // Properties of the same values can undo each other's repairs.
    constexpr int most_rounds = 6;
    for (int round = 0;; ++round) {
      bool all_hold = true;
      for (const auto& property : properties) {
        const std::string fault = property->fault(bench);
        if (fault.empty()) {
          continue;
        }
        all_hold = false;
        // One repair is usual. One that has to be done again seldom helps.
        patience_->left -= (bench.size() * (round == 0 ? 1 : 4)) + 1;
        patience_->fault =
            concat(fault, ", which breaks `", schema_->text_of(property->clause), '`');
        if (round == most_rounds || patience_->left <= 0) {
          return false;
        }
        property->repair(bench);
      }
      if (all_hold) {
        patience_->fault.clear();
        return true;
      }
      if (!refresh()) {
        return false;
      }
    }
  }

  bool accepts(const Place& place, Integer value, const ValueSet& allowed) {
    place.number() = value;
    walk_.know_up_to(after(place.id));
    if (std::ranges::any_of(allowed, [&](Interval piece) { return piece.contains(value); }) &&
        walk_.first_broken(place.variable->checks) == nullptr) {
      return true;
    }
    --patience_->left;
    return false;
  }

  /// A prime, an even number or a multiple is usually close by.
  bool accepts_near(const Place& place, Integer wish, Integer reach, const ValueSet& allowed) {
    reach = std::min(reach, allowed.back().most - allowed.front().least);
    const Integer inward = wish > 0 ? -1 : 1;
    for (Integer step = 0; step <= reach; ++step) {
      if (accepts(place, wish + (inward * step), allowed) ||
          (step > 0 && accepts(place, wish - (inward * step), allowed))) {
        return true;
      }
    }
    return false;
  }

  /// The multiple of m nearby, where a rule says that `x % m = 0`.
  [[nodiscard]] Integer rounded_for_divisors(const Place& place, Integer wish) const {
    for (const RuleId id : place.variable->checks) {
      const auto* test = std::get_if<Test>(&schema_->rules[id].condition.what);
      const auto* step = test != nullptr ? test->left.as<Operation>() : nullptr;
      if (step == nullptr || step->kind != Expression::Kind::remainder ||
          test->comparison != Comparison::equal || !step->operands[0].is(place.id)) {
        continue;
      }
      const Interval divisor = walk_.evaluate(step->operands[1]);
      if (divisor.is_point() && divisor.least > 2) {
        const Integer rounded =
            (wish / divisor.least * divisor.least) + walk_.evaluate(test->right).least;
        return rounded < place.variable->range.least ? rounded + divisor.least : rounded;
      }
    }
    return wish;
  }

  bool repair_number(const Place& place, const ValueSet& allowed, int tries) {
    constexpr Integer widest_gap = 1600;  // Between primes below 2^64.
    constexpr int tries_between_wide_looks = 8;
    const bool is_kept = place.number() != missing;
    const Integer wish =
        is_kept ? nearest_in(allowed, place.number()) : chooser_.number(place.id, allowed, tries);
    const bool looks_wide = is_kept || (tries + 1) % tries_between_wide_looks == 0;
    if (place.variable->checks.empty()) {
      return accepts(place, wish, allowed);
    }
    return accepts_near(place, rounded_for_divisors(place, wish), looks_wide ? widest_gap : 1,
                        allowed);
  }

  bool repair_text(const Place& place, const ValueSet& allowed, int tries) {
    const Text& facts = *place.variable->text();
    std::string& text = place.text();
    const bool is_new = place.number() == missing;
    if (!facts.words.empty()) {
      if (is_new || std::ranges::count(facts.words, text) == 0) {
        text = random_->pick(facts.words);
      }
      // A word that lacks a property is not mended, but drawn again.
      const Subject word{walk_, place.variable->list, *place.table, place.row};
      return accepts(place, static_cast<Integer>(text.size()), allowed) &&
             std::ranges::all_of(place.variable->properties, [&](const auto& property) {
               return property->fault(word).empty();
             });
    }
    auto length = static_cast<Integer>(text.size());
    if (is_new) {
      // An empty string is no token, so it is made only where nothing else fits.
      ValueSet lengths = allowed;
      intersect(lengths, {{.least = std::min<Integer>(1, allowed.back().most)}});
      length = chooser_.number(place.id, lengths, tries) - (tries % 2);
      text.clear();
    }
    length = nearest_in(allowed, length);
    add_bytes(length);
    const auto size = static_cast<std::size_t>(length);
    text += chooser_.text(place.id, size - std::min(size, text.size()), tries);
    text.resize(size);
    if (!accepts(place, length, allowed)) {
      return false;
    }
    if (place.variable->properties.empty()) {
      return true;
    }
    Bench bench{*this, place.variable->list, *place.table, place.row};
    for (const auto& property : place.variable->properties) {
      if (is_new) {
        property->make(bench);
      }
    }
    return meet(place.variable->properties, bench, [&] { return accepts(place, length, allowed); });
  }

  bool repair_value(VariableId id) {
    constexpr int most_tries = 24;
    const Place place = walk_.place_of(id);
    const ValueSet& allowed = allowed_for(id);
    const Integer wish = place.number();
    for (int tries = item_tries_;
         !allowed.empty() && tries < item_tries_ + most_tries && patience_->left > 0; ++tries) {
      if (place.variable->text() != nullptr ? repair_text(place, allowed, tries)
                                            : repair_number(place, allowed, tries)) {
        has_moved_a_value_ = has_moved_a_value_ || (wish != missing && wish != place.number());
        walk_.add_to_totals(id);
        return true;
      }
      place.number() = missing;
    }
    patience_->stuck_at = id;
    return false;
  }

  bool repair_branch(const Branch& branch) {
    const Place selector = walk_.place_of(branch.selector);
    if (branch.condition) {
      walk_.know_up_to(branch.selector);
      selector.number() = walk_.may_hold(*branch.condition) ? 1 : 0;
    } else if (!repair_value(branch.selector)) {
      return false;
    }
    const auto taken = static_cast<std::size_t>(selector.number());
    for (std::size_t way = 0; way < branch.ways.size(); ++way) {
      if (way != taken) {
        clear_steps(branch.ways[way]);
      }
    }
    const bool is_repaired = repair_steps(branch.ways[taken]);
    walk_.know_up_to(branch.end);
    return is_repaired;
  }

  Table& table_of(ListId list) {
    const Walk::Frame& frame = walk_.frames().back();
    return frame.table->lists[schema_->lists[list].column][frame.row];
  }

  void clear_steps(const Steps& steps) {
    for (const Step& step : steps) {
      if (const auto* id = std::get_if<VariableId>(&step.what)) {
        walk_.place_of(*id).number() = missing;
      } else if (const auto* list = std::get_if<ListId>(&step.what)) {
        table_of(*list) = {};
      } else if (const auto* branch = std::get_if<Branch>(&step.what)) {
        walk_.place_of(branch->selector).number() = missing;
        std::ranges::for_each(branch->ways, [&](const Steps& way) { clear_steps(way); });
      }
    }
  }

  bool repair_steps(const Steps& steps) {
    return std::ranges::all_of(steps, [&](const Step& step) {
      if (const auto* id = std::get_if<VariableId>(&step.what)) {
        return repair_value(*id);
      }
      if (const auto* list = std::get_if<ListId>(&step.what)) {
        return repair_list(*list, table_of(*list));
      }
      const auto* branch = std::get_if<Branch>(&step.what);
      return branch == nullptr || repair_branch(*branch);
    });
  }

  /// A case must not start with the line that ends the input.
  [[nodiscard]] bool looks_like_closing(const List& list) const {
    std::vector<std::string> tokens;
    for (const Step& step : list.steps) {
      const auto* id = std::get_if<VariableId>(&step.what);
      if (id == nullptr) {
        break;
      }
      const Place place = walk_.place_of(*id);
      tokens.push_back(place.variable->text() != nullptr
                           ? place.text()
                           : place.variable->number()->token_for(place.number()));
    }
    return joined(tokens, " ") == list.closing;
  }

  /// An item can fail for its first values, or for its kind, so it is tried afresh.
  bool repair_item(const List& list, std::size_t row, int earlier_tries, bool may_retry) {
    constexpr int most_tries = 200;
    constexpr int widest_spread = 60;
    const Walk::Totals totals = walk_.totals();
    const Integer bytes = bytes_;
    for (int tries = 0; tries < (may_retry ? most_tries : 1) && patience_->left > 0; ++tries) {
      walk_.go_to_row(row);
      item_tries_ = std::min(earlier_tries + tries, widest_spread);
      const bool is_repaired = repair_steps(list.steps);
      item_tries_ = 0;
      if (is_repaired && (list.closing.empty() || !looks_like_closing(list))) {
        return true;
      }
      patience_->left -= static_cast<std::int64_t>((bytes_ - bytes) / bytes_per_value) + 1;
      bytes_ = bytes;
      walk_.restore(totals);
      walk_.frames().back().table->clear_row(row);
      has_moved_a_value_ = true;
    }
    return false;
  }

  /// Whether its values are free of each other, and of all else in the list.
  [[nodiscard]] bool is_independent(VariableId id) const {
    const Variable& variable = schema_->variables[id];
    return variable.is_steady && variable.number() != nullptr && !variable.is_size &&
           !variable.is_in_branch && variable.checks.empty() && variable.aggregates.empty();
  }

  /// A list of independent numbers is repaired a column at a time, which is several times as fast.
  bool repair_columns(const List& list, Table& table) {
    const auto is_plain = [&](VariableId id) {
      return is_independent(id) && allowed_for(id).size() == 1;
    };
    if (!list.lists.empty() || !list.count || !std::ranges::all_of(list.variables, is_plain)) {
      return false;
    }
    for (const VariableId id : list.variables) {
      const Interval range = allowed_for(id).front();
      for (Integer& value : table.numbers[schema_->variables[id].column]) {
        if (value == missing) {
          value = chooser_.number(id, allowed_for(id), 0);
        } else if (!range.contains(value)) {
          value = range.nearest(value);
          has_moved_a_value_ = true;
        }
      }
    }
    return true;
  }

  bool repair_items(const List& list, Table& table) {
    if (list.depth() > 0 && table.rows > 0 && repair_columns(list, table)) {
      return true;
    }
    // Without sizes of their own, the items are all about as long as the first.
    bool is_uniform = true;
    for (VariableId id = list.start; id < list.end; id = after(id)) {
      const Variable& variable = schema_->variables[id];
      is_uniform =
          is_uniform && !variable.is_size && (variable.text() == nullptr || variable.is_steady);
    }
    const Integer bytes = bytes_;
    for (std::size_t row = 0; row < table.rows; ++row) {
      if (!repair_item(list, row, 0,
                       list.depth() > 0 && (is_uniform || row > 0 || !list.holds_cases))) {
        return false;
      }
      if (row == 0 && is_uniform) {
        require_room(times(bytes_ - bytes, static_cast<Integer>(table.rows)) / 2);
      }
    }
    return true;
  }

  /// Returns the properties that the values are sure to have, unless a rule moves one.
  Properties start_list(const List& list, Table& table, Bench& bench) {
    const auto is_empty = [&](VariableId id) {
      const Variable& variable = schema_->variables[id];
      return variable.list == list.path.back() && !variable.is_in_branch &&
             table.numbers[variable.column].front() == missing;
    };
    Properties made;
    for (const auto& property : list.properties) {
      if (std::ranges::all_of(property->variables, is_empty) && property->make(bench)) {
        made.push_back(property);
      }
    }
    for (const VariableId id : list.variables) {
      if (!schema_->is_single(id) && is_empty(id) && is_independent(id) &&
          allowed_for(id).size() == 1) {
        chooser_.fill(id, allowed_for(id).front(), table.numbers[schema_->variables[id].column]);
      }
    }
    return made;
  }

  /// Of numbers whose order is free.
  [[nodiscard]] bool has_limited_total(ListId id) const {
    const List& list = schema_->lists[id];
    return !list.holds_cases && list.properties.empty() &&
           std::ranges::any_of(schema_->aggregates, [&](const Aggregate& total) {
             const Variable& owner = schema_->variables[total.owner];
             return std::ranges::count(total.lists, id) > 0 && owner.number() != nullptr &&
                    !owner.is_size && owner.is_steady;
           });
  }

  bool repair_entered_list(ListId id, Table& table, bool is_new) {
    const List& list = schema_->lists[id];
    Bench bench{*this, id, table};
    const Properties made = is_new && table.rows > 0 && recipe_->choices == nullptr
                                ? start_list(list, table, bench)
                                : Properties{};
    const Integer bytes = bytes_;
    has_moved_a_value_ = false;
    if (!repair_items(list, table)) {
      return false;
    }
    const auto repair_again = [&] {
      bytes_ = bytes;
      bench.rewind();
      const bool is_repaired = repair_items(list, table);
      walk_.go_to_row(0);
      return is_repaired;
    };
    // The first items have used up a limit on a count or a sum, and any item might have.
    if (is_new && has_limited_total(id) && recipe_->shape == Shape::random &&
        recipe_->choices == nullptr) {
      for (std::size_t row = table.rows; row > 1; --row) {
        table.swap_rows(row - 1, random_->below(row));
      }
      if (!repair_again()) {
        return false;
      }
    }
    if (list.properties.empty() ||
        (made == list.properties && !has_moved_a_value_ && list.lists.empty())) {
      return true;
    }
    walk_.go_to_row(0);
    return meet(list.properties, bench, repair_again);
  }

  const Schema* schema_;
  const Recipe* recipe_;
  Random* random_;
  Patience* patience_;
  Walk walk_;
  Chooser chooser_;
  /// What each variable may be, as last worked out in the run of its list.
  ById<VariableId, std::optional<ValueSet>> steady_;
  Integer bytes_ = 0;
  int item_tries_ = 0;
  bool has_moved_a_value_ = false;
};

}  // namespace

bool repair(const Schema& schema, Tree& tree, const Recipe& recipe, Random& random,
            Patience& patience) {
  return Repairer{schema, recipe, random, patience}.repair_list(ListId::root, tree);
}

}  // namespace quod::format
