#include "format/making/shrinking.hpp"

#include <algorithm>
#include <map>

#include "core/contract/reducer.hpp"
#include "format/making/mending.hpp"
#include "format/reader.hpp"

namespace quod::format {

namespace {

/// Moves that try every pair, or every start, are for inputs with no more places than this.
constexpr std::size_t few_places = 24;

class Simplifier {
 public:
  Simplifier(const Format& format, Datum input, std::string text,
             const std::function<bool(const std::string&)>& is_taken)
      : format_{&format},
        text_{std::move(text)},
        reducer_{std::move(input), [&](const Datum&) {
                   // For an invalid text the current one is offered, so that the effort is counted.
                   const bool is_valid = candidate_ && !first_violation(format, *candidate_);
                   const bool taken =
                       is_taken(is_valid ? *candidate_ : text_) && is_valid && *candidate_ != text_;
                   text_ = taken ? *candidate_ : text_;
                   return taken;
                 }} {}

  void run() {
    const std::size_t before = place_count();
    for (std::size_t index = 0; index < place_count(); ++index) {
      remove_at(index);
    }
    // Lowering values costs many runs, which are wasted on items that the next pass removes.
    if (place_count() > few_places && place_count() < before) {
      return;
    }
    for (std::size_t slot = 0; slot <= format_->variables.size(); ++slot) {
      lower_together(slot == 0 ? no_slot : slot - 1);
    }
    for (std::size_t index = 0; index < place_count(); ++index) {
      lower_at(index);
    }
    if (place_count() <= few_places) {
      lower_pairs();
    }
  }

 private:
  struct Seen {
    const Node* node = nullptr;
    /// Null for a loop.
    const Variable* variable = nullptr;
    Integer number = 0;
    std::size_t items = 0;
  };

  [[nodiscard]] std::vector<Place> places(Datum& input) const {
    return places_in(format_->layout, input);
  }

  /// The best input's places, as of the last change.
  const std::vector<Seen>& seen() {
    if (seen_.empty()) {
      Datum input = reducer_.best();
      for (const Place& place : places(input)) {
        seen_.push_back(
            {.node = place.node,
             .variable = place.is_value() ? &format_->variables[place.node->slot] : nullptr,
             .number = place.datum->number,
             .items = place.datum->parts.size() + place.datum->text.size()});
      }
    }
    return seen_;
  }

  std::size_t place_count() { return seen().size(); }

  /// Mends the candidate too, so that later edits start from what was really taken.
  template <typename Edit>
  void apply(Datum& input, const Edit& edit) {
    edit(places(input));
    candidate_ = mended_text(*format_, input);
  }

  template <typename Edit>
  bool attempt(const Edit& edit) {
    const bool is_taken = reducer_.attempt([&](Datum& input) { apply(input, edit); });
    seen_.resize(is_taken ? 0 : seen_.size());
    return is_taken;
  }

  /// Offers edit(place, first, length) on runs of the positions that a place has, or counts.
  template <typename Edit>
  void edit_runs(std::size_t index, const Edit& edit) {
    const Node* node = seen()[index].node;
    const auto count = [&] {
      const Seen place =
          index < place_count() && seen()[index].node == node ? seen()[index] : Seen{};
      return place.variable != nullptr
                 ? static_cast<std::size_t>(Interval{0, INT32_MAX}.nearest(place.number))
                 : place.items;
    };
    const auto edit_place = [&](const std::vector<Place>& all, std::size_t first,
                                std::size_t length) {
      if (index < all.size() && all[index].node == node) {
        edit(all[index], first, length);
      }
    };
    reducer_.edit_runs([&](const Datum&) { return seen_.clear(), count(); },
                       [&](Datum& input, std::size_t first, std::size_t length) {
                         apply(input, [&](const auto& all) { edit_place(all, first, length); });
                       });
    seen_.clear();
    // Brackets, and sizes that must be even, only go in twos.
    for (std::size_t first = 0; count() <= few_places && first + 2 <= count(); ++first) {
      attempt([&](const auto& all) { edit_place(all, first, 2); });
    }
  }

  void remove_at(std::size_t index) {
    const Seen place = seen()[index];
    if (place.node->kind == Node::Kind::until) {
      edit_runs(index, [](const Place& list, std::size_t first, std::size_t length) {
        const auto start = list.datum->parts.begin() + static_cast<std::ptrdiff_t>(first);
        list.datum->parts.erase(start, start + static_cast<std::ptrdiff_t>(length));
      });
    } else if (place.variable != nullptr && place.variable->is_string) {
      edit_runs(index, [](const Place& value, std::size_t first, std::size_t length) {
        value.datum->text.erase(first, length);
      });
    } else if (place.variable != nullptr &&
               (place.variable->is_size || std::ranges::count(format_->variables, place.node->slot,
                                                              &Variable::index_into) > 0)) {
      for (const Orphans orphans : {Orphans::drop, Orphans::redirect}) {
        if (index < place_count() && seen()[index].node == place.node) {
          edit_runs(index, [&](const Place& size, std::size_t first, std::size_t length) {
            remove_positions(*format_, size, first, length, orphans);
          });
        }
      }
    }
  }

  [[nodiscard]] static bool is_amount(const Variable* variable) {
    return variable != nullptr && !variable->is_size && !variable->is_string;
  }

  /// Maps the values of one variable, or of all that are neither sizes nor indices.
  bool map_values(std::size_t slot, const std::function<Integer(Integer)>& map) {
    return attempt([&](const std::vector<Place>& all) {
      for (const Place& place : all) {
        place.datum->number = place.is_value() && is_chosen(*place.node, slot)
                                  ? map(place.datum->number)
                                  : place.datum->number;
      }
    });
  }

  [[nodiscard]] bool is_chosen(const Node& value, std::size_t slot) const {
    const Variable& variable = format_->variables[value.slot];
    return is_amount(&variable) &&
           (slot == no_slot ? variable.index_into == no_slot : slot == value.slot);
  }

  /// Each distinct value, with its rank.
  std::map<Integer, Integer> ranks(std::size_t slot) {
    std::map<Integer, Integer> found;
    for (const Seen& place : seen()) {
      if (place.variable != nullptr && is_chosen(*place.node, slot)) {
        found.emplace(place.number, 0);
      }
    }
    Integer rank = 0;
    for (auto& entry : found) {
      entry.second = rank++;
    }
    return found;
  }

  // Faults that depend on an order, a tie or a sum survive only if the values move as one.
  void lower_together(std::size_t slot) {
    std::map<Integer, Integer> values = ranks(slot);
    if (values.empty() || map_values(slot, [](Integer) { return 0; })) {
      return;
    }
    for (const Integer start : {0, 1, 2}) {
      const bool is_lower = magnitude(values.rbegin()->first) + magnitude(values.begin()->first) >
                            values.rbegin()->second + (2 * start);
      if (is_lower && map_values(slot, [&](Integer value) { return values[value] + start; })) {
        break;
      }
    }
    for (const Integer divisor : {1000, 10, 2}) {
      while (map_values(slot, [&](Integer value) { return value / divisor; })) {
      }
    }
    for (const Integer start : {0, 1}) {
      if (const Integer least = ranks(slot).begin()->first;
          least != start && (least > 0 || start == 0)) {
        map_values(slot, [&](Integer value) { return value - least + start; });
      }
    }
    values = ranks(slot);
    for (const auto& entry : values.size() <= few_places ? values : std::map<Integer, Integer>{}) {
      const Integer shared = entry.first;
      for (const Integer lower :
           std::ranges::count(seen(), shared, &Seen::number) > 1
               ? std::vector<Integer>{0, 1, 2, shared / 10, shared / 2, shared - 1}
               : std::vector<Integer>{}) {
        if (magnitude(lower) < magnitude(shared) &&
            map_values(slot, [&](Integer value) { return value == shared ? lower : value; })) {
          break;
        }
      }
    }
  }

  void lower_at(std::size_t index) {
    const Seen place = seen()[index];
    const auto set = [&](const std::vector<Place>& all, Integer value) {
      if (index < all.size() && all[index].node == place.node) {
        all[index].datum->number = value;
      }
    };
    // Only an offer spends effort, so a place that makes none must cost nothing.
    if (place.variable == nullptr ||
        (is_amount(place.variable) && place.number == place.variable->range.nearest(0))) {
      return;
    }
    if (is_amount(place.variable)) {
      if (place.number < 0 && attempt([&](const auto& all) { set(all, -place.number); })) {
        return;
      }
      const Interval held{-INT64_MAX / 2, INT64_MAX / 2};
      reducer_.approach(static_cast<std::int64_t>(held.nearest(place.number)),
                        static_cast<std::int64_t>(held.nearest(place.variable->range.nearest(0))),
                        [&](Datum& input, std::int64_t value) {
                          apply(input, [&](const auto& all) { set(all, value); });
                        });
      seen_.clear();
    } else if (!place.variable->alphabet.empty()) {
      edit_runs(index, [&](const Place& value, std::size_t first, std::size_t length) {
        value.datum->text.replace(first, length, length, place.variable->alphabet[0]);
      });
    }
  }

  // Two values that must stay equal, or a fixed distance apart.
  void lower_pairs() {
    for (std::size_t second = 1; second < place_count(); ++second) {
      for (std::size_t first = 0; first < second && second < place_count(); ++first) {
        const Seen one = seen()[first];
        const Seen other = seen()[second];
        const Integer room = std::min(magnitude(one.number), magnitude(other.number)) - 1;
        // Only a number of two digits can get shorter.
        const bool is_worth_it = is_amount(one.variable) && is_amount(other.variable) &&
                                 std::max(magnitude(one.number), magnitude(other.number)) > 9;
        for (Integer step = room; is_worth_it && step > 0 && step > room / 8; step /= 2) {
          if (attempt([&](const std::vector<Place>& all) {
                all[first].datum->number -= one.number < 0 ? -step : step;
                all[second].datum->number -= other.number < 0 ? -step : step;
              })) {
            break;
          }
        }
      }
    }
  }

  const Format* format_;
  std::string text_;
  std::optional<std::string> candidate_;
  Reducer<Datum> reducer_;
  std::vector<Seen> seen_;
};

}  // namespace

void simplify(const Format& format, const std::string& input,
              const std::function<bool(const std::string&)>& is_taken) {
  if (Datum datum; !first_violation(format, input, {.datum = &datum})) {
    Simplifier{format, std::move(datum), input, is_taken}.run();
  }
}

}  // namespace quod::format
