#include <algorithm>

#include "tester/tree/edits.hpp"

namespace quod::format {

namespace {

class Mutator {
 public:
  Mutator(const Schema& schema, Random& random) : schema_{&schema}, random_{&random} {}

  void edit(Tree& tree) {
    const std::vector<Place> places = places_in(*schema_, tree);
    if (places.empty()) {
      return;
    }
    const Place place = random_->pick(places);
    if (place.variable->list != ListId::root && random_->one_in(6)) {
      place.table->swap_rows(place.row, random_->below(place.table->rows));
    } else if (place.variable->text() != nullptr) {
      edit_text(place);
    } else if (place.variable->is_size) {
      edit_size(place);
    } else if (place.variable->list != ListId::root && random_->one_in(4)) {
      grow_list_of(place, places);
    } else {
      edit_number(place, places);
    }
  }

 private:
  void edit_number(const Place& place, const std::vector<Place>& places) {
    Integer& value = place.number();
    const Interval range = place.variable->range;
    switch (random_->below(5)) {
      case 0:
        value += random_->pick({-2, -1, 1, 2});
        break;
      case 1:
        value = random_->pick(
            {range.least, range.most, range.nearest(0), value / 2, plus(value, value), -value});
        break;
      case 2:
        value = random_->pick(places).number();
        break;
      default:
        value = missing;
    }
  }

  void edit_text(const Place& place) {
    std::string& text = place.text();
    const std::string& alphabet = place.variable->text()->alphabet;
    if (alphabet.empty() || text.empty() || place.variable->text()->has_spaces()) {
      place.number() = missing;
      return;
    }
    const std::size_t at = random_->below(text.size());
    const char letter = random_->one_in(2) ? random_->pick(alphabet) : random_->pick(text);
    switch (random_->below(4)) {
      case 0:
        text.insert(at, 1, letter);
        break;
      case 1:
        text.erase(at, 1);
        break;
      default:
        text[at] = letter;
    }
  }

  void edit_size(const Place& size) {
    const auto count = static_cast<std::size_t>(Interval{0, INT32_MAX}.nearest(size.number()));
    if (count > 0 && random_->one_in(3)) {
      remove_positions(*schema_, size,
                       {size.id, random_->below(count), 1,
                        random_->pick({Removal::Orphans::drop, Removal::Orphans::redirect})});
    } else {
      size.number() += random_->pick({1, 1, 1, 2, 3});
    }
  }

  /// A new item anywhere, not only at the end: a copy of this one, or a fresh one.
  void grow_list_of(const Place& item, const std::vector<Place>& places) {
    const List& list = schema_->lists[item.variable->list];
    const auto position =
        std::ranges::find_if(places, [&](const Place& place) { return place.table == item.table; });
    const auto size =
        std::find_if(std::reverse_iterator{position}, places.rend(), [&](const Place& place) {
          return list.count && mentions(*schema_, *list.count, place.id);
        });
    if (size != places.rend()) {
      ++size->number();
    }
    const std::size_t row = random_->below(item.table->rows + 1);
    item.table->insert(row, item.row);
    if (random_->one_in(2)) {
      item.table->clear_row(row);
    }
  }

  const Schema* schema_;
  Random* random_;
};

}  // namespace

std::optional<MadeInput> mutated(const Schema& schema, std::string_view input, std::uint64_t seed,
                                 std::span<const std::int64_t> constants) {
  constexpr int most_attempts = 30;
  constexpr std::int64_t patience_for_each = 20'000;
  Tree start;
  if (read_tree(schema, input, start)) {
    return std::nullopt;
  }
  Random random{seed};
  const Recipe recipe{.scale = 4, .has_small_values = !random.one_in(4), .constants = constants};
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    Tree tree = start;
    bool is_valid = true;
    for (int edits = random.pick({1, 1, 2, 3}); edits > 0 && is_valid; --edits) {
      Mutator{schema, random}.edit(tree);
      Patience patience{.left = patience_for_each};
      is_valid = repair(schema, tree, recipe, random, patience);
    }
    if (!is_valid) {
      continue;
    }
    if (MadeInput made = made_input(schema, tree); made.text != input) {
      return made;
    }
  }
  return std::nullopt;
}

}  // namespace quod::format
