#include "tester/tree/attacks.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace quod::format {

namespace {

/// Below this many items no attack is felt.
constexpr std::size_t fewest_items = 2000;

using Column = std::vector<Integer>;

template <typename Visit>
void for_each_table(const Schema& schema, ListId list, Table& table, const Visit& visit) {
  visit(schema.lists[list], table);
  for (const ListId inner : schema.lists[list].lists) {
    for (Table& part : table.lists[schema.lists[inner].column]) {
      if (part.rows > 0) {
        for_each_table(schema, inner, part, visit);
      }
    }
  }
}

/// Offers `fill` each long column of whole numbers, with the greatest value that it may have.
template <typename Fill>
bool fill_long_columns(const Schema& schema, Tree& tree, const Fill& fill) {
  bool has_filled = false;
  for_each_table(schema, ListId::root, tree, [&](const List& list, Table& table) {
    for (const VariableId id : list.variables) {
      const Variable& variable = schema.variables[id];
      if (table.rows >= fewest_items && variable.number() != nullptr && !variable.is_size &&
          variable.decimals() == 0 && fill(table.numbers[variable.column], variable.range.most)) {
        has_filled = true;
      }
    }
  });
  return has_filled;
}

/// The multiples of a table's number of buckets all fall into one of them.
bool collide_in_buckets(const Schema& schema, Tree& tree, Random& /*random*/) {
  // The sizes through which a table of libstdc++ grows.
  static constexpr auto sizes =
      std::to_array<Integer>({1109, 2357, 5087, 10'273, 20'753, 42'043, 85'229, 172'933, 351'061});
  return fill_long_columns(schema, tree, [](Column& column, Integer most) {
    for (std::size_t index = sizes.size() - 1; index > 0; --index) {
      const Integer buckets = sizes[index];
      const Integer keys = std::min({buckets, most / buckets, static_cast<Integer>(column.size())});
      // The table must reach that size with as many look-ups still to come.
      if (keys > sizes[index - 1] && 2 * sizes[index - 1] < static_cast<Integer>(column.size())) {
        for (std::size_t at = 0; at < column.size(); ++at) {
          column[at] = buckets * (1 + (static_cast<Integer>(at) % keys));
        }
        return true;
      }
    }
    return false;
  });
}

/// Fills the slots that CPython probes for the key 1, and then looks that key up.
bool collide_in_dict(const Schema& schema, Tree& tree, Random& /*random*/) {
  return fill_long_columns(schema, tree, [](Column& column, Integer most) {
    const auto slots = static_cast<Integer>(std::bit_floor(static_cast<std::uint64_t>(
        Interval{1, static_cast<Integer>(column.size())}.nearest(most - 1))));
    if (slots < static_cast<Integer>(fewest_items)) {
      return false;
    }
    std::ranges::fill(column, 1);
    column[0] = slots + 1;
    // A dict has that many slots while between a third and two thirds of them are full.
    Integer probe = 1;
    for (std::size_t at = 1; at < static_cast<std::size_t>(slots) * 2 / 5; ++at) {
      probe = ((5 * probe) + 1) % slots;
      column[at] = probe;
    }
    return true;
  });
}

/// The middle item is the largest at every step.
bool defeat_middle_pivot(const Schema& schema, Tree& tree, Random& /*random*/) {
  return fill_long_columns(schema, tree, [](Column& column, Integer most) {
    std::iota(column.begin(), column.end(), 1);
    for (std::size_t at = 2; at < column.size(); ++at) {
      std::swap(column[at], column[at / 2]);
    }
    return most >= static_cast<Integer>(column.size());
  });
}

/// Musser's sequence, from "Introspective sorting and selection algorithms".
bool defeat_median_of_three(const Schema& schema, Tree& tree, Random& /*random*/) {
  return fill_long_columns(schema, tree, [](Column& column, Integer most) {
    std::iota(column.begin(), column.end(), 1);
    const std::size_t half = column.size() / 4 * 2;
    for (std::size_t rank = 1; rank <= half; ++rank) {
      column[rank - 1] = static_cast<Integer>(rank % 2 == 1 ? rank : half + rank - 1);
      column[half + rank - 1] = 2 * static_cast<Integer>(rank);
    }
    return most >= static_cast<Integer>(column.size());
  });
}

/// The string and its complement have the same polynomial hash modulo 2^64, for any odd base.
bool write_thue_morse(const Schema& schema, Tree& tree, Random& /*random*/) {
  constexpr std::size_t block = 2048;
  std::size_t strings = 0;
  for (const Place& place : places_in(schema, tree)) {
    const Text* facts = place.variable->text();
    if (facts == nullptr || facts->alphabet.size() < 2 || place.text().size() < block) {
      continue;
    }
    std::string& text = place.text();
    std::ranges::fill(text, facts->alphabet.front());
    for (std::size_t at = 0; at < text.size() / block * block; ++at) {
      text[at] = facts->alphabet[(static_cast<std::size_t>(std::popcount(at)) + strings) % 2];
    }
    ++strings;
  }
  return strings > 0;
}

/// Its two ends and its weight, if the list is one of edges that has them all.
std::optional<std::array<VariableId, 3>> weighted_edge(const Schema& schema, const List& list) {
  if (list.variables.size() < 3 || !list.count || list.count->as<VariableId>() == nullptr) {
    return std::nullopt;
  }
  const std::optional<VariableId> vertices = schema.variables[list.variables[0]].index_into;
  if (!vertices || vertices != schema.variables[list.variables[1]].index_into ||
      schema.variables[list.variables[2]].number() == nullptr) {
    return std::nullopt;
  }
  return std::array{list.variables[0], list.variables[1], list.variables[2]};
}

/// A long, narrow grid with light rungs, on which each distance is improved many times.
bool lay_narrow_grid(const Schema& schema, Tree& tree, Random& random) {
  constexpr Integer width = 10;
  const std::vector<Place> places = places_in(schema, tree);
  bool has_laid = false;
  for_each_table(schema, ListId::root, tree, [&](const List& list, Table& table) {
    const auto edge = weighted_edge(schema, list);
    if (has_laid || !edge || table.rows < fewest_items) {
      return;
    }
    const Variable& from = schema.variables[(*edge)[0]];
    const Variable& weight = schema.variables[(*edge)[2]];
    const auto vertices = std::ranges::find(places, from.index_into, &Place::id);
    const auto edges = std::ranges::find(places, *list.count->as<VariableId>(), &Place::id);
    const Integer count = std::min(vertices->number(), static_cast<Integer>(table.rows) / 2);
    std::size_t row = 0;
    const auto add = [&](Integer one, Integer other, Integer length) {
      table.numbers[from.column][row] = from.range.least + one;
      table.numbers[schema.variables[(*edge)[1]].column][row] = from.range.least + other;
      table.numbers[weight.column][row++] = length;
    };
    for (Integer vertex = 0; vertex + 1 < count; ++vertex) {
      if ((vertex + 1) % width != 0) {
        add(vertex, vertex + 1, weight.range.nearest(1));
      }
      if (vertex + width < count) {
        add(vertex, vertex + width, uniform(random, {weight.range.nearest(1), weight.range.most}));
      }
    }
    for (std::size_t left = row; left > 1; --left) {
      table.swap_rows(left - 1, random.below(left));
    }
    vertices->number() = count;
    edges->number() = static_cast<Integer>(row);
    has_laid = true;
  });
  return has_laid;
}

constexpr std::string_view quicksort_sign = R"((?i)pivot|q_?sort|quick|partition|Arrays\.sort)";
constexpr std::string_view quicksort_cure =
    "Shuffle before sorting, or choose the pivot at random.";

constexpr auto all_attacks = std::to_array<Attack>({
    {"unordered_(multi)?(map|set)", "Its values collide in an unordered_map or an unordered_set.",
     "Use map or sorting, or give the table a hash with a random seed.", collide_in_buckets},
    {R"(\b(dict|defaultdict|Counter)\b|= *\{ *\})", "Its values collide in a Python dict.",
     "Sort instead, or xor each key with a random number.", collide_in_dict},
    {"unsigned long long|uint64_t|size_t|u64|(?i:hash)",
     "It has Thue-Morse strings, whose hashes modulo 2^64 collide.",
     "Hash modulo a large prime, with a random base.", write_thue_morse},
    {quicksort_sign, "It is the worst case of a quicksort that splits at the middle item.",
     quicksort_cure, defeat_middle_pivot},
    {quicksort_sign, "It is the worst case of a quicksort that splits at a median of three.",
     quicksort_cure, defeat_median_of_three},
    {R"((?i)\b(de)?que(ue)?\b|spfa|LinkedList)", "It is the worst case of SPFA.",
     "With no negative edges, use Dijkstra's algorithm.", lay_narrow_grid},
});

}  // namespace

std::span<const Attack> attacks() {
  return all_attacks;
}

std::optional<MadeInput> attack_input(const Schema& schema, const Attack& attack) {
  constexpr std::int64_t about_a_second = 3'000'000;
  const Recipe recipe{.seed = 1, .fills_scale = true};
  Random random{recipe.seed};
  Patience patience{.left = about_a_second};
  Tree tree;
  if (repair(schema, tree, recipe, random, patience) && attack.apply(schema, tree, random) &&
      repair(schema, tree, recipe, random, patience)) {
    return made_input(schema, tree);
  }
  return std::nullopt;
}

}  // namespace quod::format
