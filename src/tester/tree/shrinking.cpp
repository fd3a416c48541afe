#include <algorithm>
#include <map>

#include "core/contract/reducer.hpp"
#include "core/text/text.hpp"
#include "tester/tree/edits.hpp"

namespace quod::format {

namespace {

using Places = std::vector<Place>;

/// Moves that try every pair, or every start, are for inputs with no more places than this.
constexpr std::size_t few_places = 24;

class Simplifier {
 public:
  Simplifier(const Schema& schema, Tree input, std::string text,
             const std::function<bool(const std::string&)>& is_taken)
      : schema_{&schema},
        is_taken_{&is_taken},
        text_{std::move(text)},
        reducer_{std::move(input), [this](const Tree& candidate) { return offer(candidate); }} {}

  void run() {
    const std::size_t before = places().size();
    remove_open_cases();
    for (std::size_t index = 0; index < places().size(); ++index) {
      remove_at(index);
    }
    // Lowering values costs many runs, which are wasted on items that the next pass removes.
    if (places().size() > few_places && places().size() < before) {
      return;
    }
    lower_together(std::nullopt);
    for (const VariableId id : schema_->variables.ids()) {
      lower_together(id);
    }
    for (std::size_t index = 0; index < places().size(); ++index) {
      lower_at(index);
    }
    if (places().size() <= few_places) {
      lower_pairs();
    }
  }

 private:
  /// Repair may draw a larger value, and a text that has been left is never taken again.
  [[nodiscard]] bool raises_a_digit(const std::string& text) const {
    if (text.size() != text_.size()) {
      return false;
    }
    const auto [fresh, old] = std::ranges::mismatch(text, text_);
    return fresh != text.end() && is_digit(*fresh) && is_digit(*old) && *fresh > *old;
  }

  bool offer(const Tree& candidate) {
    // In place of an invalid one the current text is offered, so that the effort is counted.
    std::string text = is_candidate_valid_ ? to_text(*schema_, candidate) : text_;
    if (raises_a_digit(text)) {
      text = text_;
    }
    if (!(*is_taken_)(text) || text == text_) {
      return false;
    }
    text_ = std::move(text);
    best_.reset();
    return true;
  }

  /// Those of the best input.
  const Places& places() {
    if (!best_) {
      best_ = reducer_.best();
      places_ = places_in(*schema_, *best_);
    }
    return places_;
  }

  void repair_candidate(Tree& candidate) {
    constexpr std::int64_t brief = 20'000;
    Random random{0};
    Patience patience{.left = brief};
    is_candidate_valid_ =
        repair(*schema_, candidate, {.scale = 1, .has_small_values = true}, random, patience);
  }

  template <typename Edit>
  void apply(Tree& candidate, const Edit& edit) {
    edit(places_in(*schema_, candidate));
    repair_candidate(candidate);
  }

  template <typename Edit>
  bool attempt(const Edit& edit) {
    return reducer_.attempt([&](Tree& candidate) { apply(candidate, edit); });
  }

  /// Offers edit(place, first, length) on runs of the positions that a place has, or counts.
  template <typename Edit>
  void edit_runs(std::size_t index, const Edit& edit) {
    const VariableId id = places()[index].id;
    const auto count = [&]() -> std::size_t {
      if (index >= places().size() || places()[index].id != id) {
        return 0;
      }
      return static_cast<std::size_t>(Interval{0, INT32_MAX}.nearest(places()[index].number()));
    };
    reducer_.edit_runs([&](const Tree&) { return count(); },
                       [&](Tree& candidate, std::size_t first, std::size_t length) {
                         apply(candidate,
                               [&](const Places& all) { edit(all[index], first, length); });
                       });
    // Brackets, and sizes that must be even, only go in twos.
    for (std::size_t first = 0; count() <= few_places && first + 2 <= count(); ++first) {
      attempt([&](const Places& all) { edit(all[index], first, 2); });
    }
  }

  /// Cases that no value counts.
  void remove_open_cases() {
    for (const ListId id : schema_->lists[ListId::root].lists) {
      const List& list = schema_->lists[id];
      if (list.count) {
        continue;
      }
      reducer_.edit_runs([&](const Tree& tree) { return tree.lists[list.column][0].rows; },
                         [&](Tree& candidate, std::size_t first, std::size_t length) {
                           Table& cases = candidate.lists[list.column][0];
                           cases.erase(first, std::min(length, cases.rows - 1));
                           repair_candidate(candidate);
                         });
    }
  }

  void remove_at(std::size_t index) {
    const VariableId id = places()[index].id;
    if (!has_positions(*schema_, id)) {
      return;
    }
    for (const auto orphans : {Removal::Orphans::drop, Removal::Orphans::redirect}) {
      if (index < places().size() && places()[index].id == id) {
        edit_runs(index, [&](const Place& size, std::size_t first, std::size_t length) {
          remove_positions(*schema_, size, {id, first, length, orphans});
        });
      }
    }
  }

  [[nodiscard]] static bool is_amount(const Place& place) {
    return place.variable->number() != nullptr && !place.variable->is_size;
  }

  /// Without a variable, all that are neither sizes nor indices are chosen.
  [[nodiscard]] static bool is_chosen(const Place& place, std::optional<VariableId> id) {
    return is_amount(place) && (id ? place.id == id : !place.variable->index_into);
  }

  bool map_values(std::optional<VariableId> id, const std::function<Integer(Integer)>& map) {
    return attempt([&](const Places& all) {
      for (const Place& place : all) {
        if (is_chosen(place, id)) {
          place.number() = place.variable->range.nearest(map(place.number()));
        }
      }
    });
  }

  /// How often each value is there.
  std::map<Integer, Integer> tally(std::optional<VariableId> id) {
    std::map<Integer, Integer> counts;
    for (const Place& place : places()) {
      if (is_chosen(place, id)) {
        ++counts[place.number()];
      }
    }
    return counts;
  }

  void lower_to_ranks(std::optional<VariableId> id) {
    std::map<Integer, Integer> ranks = tally(id);
    Integer next = 0;
    for (auto& entry : ranks) {
      entry.second = next++;
    }
    for (const Integer start : {0, 1, 2}) {
      const bool is_lower = magnitude(ranks.rbegin()->first) + magnitude(ranks.begin()->first) >
                            next - 1 + (2 * start);
      if (is_lower && map_values(id, [&](Integer value) { return ranks[value] + start; })) {
        return;
      }
    }
  }

  void lower_equal_values(std::optional<VariableId> id) {
    const std::map<Integer, Integer> counts = tally(id);
    for (const auto& entry : counts) {
      const Integer shared = entry.first;
      if (entry.second == 1 || counts.size() > few_places) {
        continue;
      }
      for (const Integer lower :
           std::initializer_list<Integer>{0, 1, 2, shared / 10, shared / 2, shared - 1}) {
        if (magnitude(lower) < magnitude(shared) &&
            map_values(id, [&](Integer value) { return value == shared ? lower : value; })) {
          break;
        }
      }
    }
  }

  // Faults that depend on an order, a tie or a sum survive only if the values move as one.
  void lower_together(std::optional<VariableId> id) {
    if (tally(id).empty() || map_values(id, [](Integer) { return 0; })) {
      return;
    }
    lower_to_ranks(id);
    for (const Integer divisor : {1000, 10, 2}) {
      while (map_values(id, [&](Integer value) { return value / divisor; })) {
      }
    }
    for (const Integer start : {0, 1}) {
      const std::map<Integer, Integer> counts = tally(id);
      const Integer least = counts.empty() ? start : counts.begin()->first;
      if (least != start && (least > 0 || start == 0)) {
        map_values(id, [&](Integer value) { return value - least + start; });
      }
    }
    lower_equal_values(id);
  }

  void lower_number_at(std::size_t index) {
    constexpr Interval held{-INT64_MAX / 2, INT64_MAX / 2};
    const VariableId id = places()[index].id;
    const Integer value = places()[index].number();
    const auto set = [&](const Places& all, Integer lower) {
      if (index < all.size() && all[index].id == id) {
        all[index].number() = lower;
      }
    };
    if (value < 0 && attempt([&](const Places& all) { set(all, -value); })) {
      return;
    }
    reducer_.approach(
        static_cast<std::int64_t>(held.nearest(value)),
        static_cast<std::int64_t>(held.nearest(schema_->variables[id].range.nearest(0))),
        [&](Tree& candidate, std::int64_t lower) {
          apply(candidate, [&](const Places& all) { set(all, lower); });
        });
  }

  void lower_at(std::size_t index) {
    const Text* text = places()[index].variable->text();
    if (is_amount(places()[index])) {
      lower_number_at(index);
    } else if (text != nullptr && !text->alphabet.empty()) {
      edit_runs(index, [&](const Place& value, std::size_t first, std::size_t length) {
        value.text().replace(first, length, length, text->alphabet[0]);
      });
    }
  }

  // Two values that must stay equal, or a fixed distance apart.
  void lower_pair(std::size_t first, std::size_t second) {
    constexpr Integer largest_digit = 9;  // Only a longer number can get shorter.
    const Integer one = places()[first].number();
    const Integer other = places()[second].number();
    if (!is_amount(places()[first]) || !is_amount(places()[second]) ||
        std::max(magnitude(one), magnitude(other)) <= largest_digit) {
      return;
    }
    const Integer room = std::min(magnitude(one), magnitude(other)) - 1;
    for (Integer step = room; step > 0 && step > room / 8; step /= 2) {
      if (attempt([&](const Places& all) {
            all[first].number() -= one < 0 ? -step : step;
            all[second].number() -= other < 0 ? -step : step;
          })) {
        return;
      }
    }
  }

  void lower_pairs() {
    for (std::size_t second = 1; second < places().size(); ++second) {
      for (std::size_t first = 0; first < second && second < places().size(); ++first) {
        lower_pair(first, second);
      }
    }
  }

  const Schema* schema_;
  const std::function<bool(const std::string&)>* is_taken_;
  std::string text_;
  bool is_candidate_valid_ = false;
  Reducer<Tree> reducer_;
  /// A copy of the best input, which `places_` point into; empty after a change.
  std::optional<Tree> best_;
  Places places_;
};

}  // namespace

void simplify(const Schema& schema, const std::string& input,
              const std::function<bool(const std::string&)>& is_taken) {
  if (Tree tree; !read_tree(schema, input, tree)) {
    Simplifier{schema, std::move(tree), input, is_taken}.run();
  }
}

}  // namespace quod::format
