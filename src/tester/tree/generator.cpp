#include "tester/tree/generator.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/text/text.hpp"

namespace quod::format {

namespace {

Shape random_shape(Random& random) {
  return random.percent(60) ? Shape::random : static_cast<Shape>(random.below(shapes.size()));
}

/// What a brute force's time can depend on.
void measure(const Schema& schema, ListId list, const Table& table, MadeInput& made) {
  for (const VariableId id : schema.lists[list].variables) {
    const Variable& variable = schema.variables[id];
    Integer most = 0;
    for (const Integer value : table.numbers[variable.column]) {
      if (value != missing) {
        most = std::max(most, magnitude(value));
      }
    }
    if (!variable.is_size && variable.text() == nullptr) {
      Integer& known = schema.is_single(id) ? made.largest_value : made.largest_item;
      known = std::max(known, most);
    } else if (most > made.largest_size) {
      made.largest_size = most;
      made.size_name = variable.text() != nullptr ? concat('|', variable.name, '|') : variable.name;
    }
  }
  for (const ListId inner : schema.lists[list].lists) {
    for (const Table& part : table.lists[schema.lists[inner].column]) {
      if (part.rows > 0) {
        measure(schema, inner, part, made);
      }
    }
  }
}

/// Attempts that share their patience, so that large failures leave some for small inputs.
struct Stage {
  Recipe recipe;
  int attempts = 0;
  std::int64_t patience = 0;
};

/// Sizes can be too small to fit a constraint, or too large to hit it by chance.
std::vector<Stage> stages_for(Recipe recipe) {
  constexpr std::int64_t about_a_second = 3'000'000;
  std::vector<Stage> stages{{recipe, 2, about_a_second}};
  recipe.shape = Shape::random;
  stages.push_back({recipe, 8, about_a_second / 2});
  recipe.has_small_values = false;
  if (recipe.fills_scale) {
    for (const Integer scale : {30'000, 3000, 300}) {
      if (scale < recipe.scale) {
        recipe.scale = scale;
        stages.push_back({recipe, 4, about_a_second / 10});
      }
    }
    recipe.scale = 1;
    recipe.fills_scale = false;
  }
  for (const Integer growth : {1, 2, 4, 8, 16, 32}) {
    recipe.scale = plus(recipe.scale, growth);
    stages.push_back({recipe, 300, about_a_second / 10});
  }
  return stages;
}

[[noreturn]] void give_up(const Schema& schema, const Patience& patience) {
  std::string message =
      " found no input that meets all the constraints; they contradict each other, or are too hard "
      "to hit by chance";
  if (!patience.fault.empty()) {
    throw FormatError{concat(message, ":\n  ", patience.fault)};
  }
  if (!patience.stuck_at) {
    throw FormatError{message};
  }
  const Variable& stuck = schema.variables[*patience.stuck_at];
  append(message, ". No value of ", stuck.name, " was left by:");
  std::set<ClauseId> clauses;
  for (const RuleId id : stuck.rules) {
    if (schema.rules[id].clause) {
      clauses.insert(*schema.rules[id].clause);
    }
  }
  for (const ClauseId clause : clauses) {
    append(message, "\n  ", schema.text_of(clause));
  }
  throw FormatError{message};
}

}  // namespace

Recipe recipe_for(std::uint64_t seed, Size size) {
  if (size == Size::max) {
    return {.seed = seed, .fills_scale = true};
  }
  Random random{seed, 1};
  const Integer scale = size == Size::tiny ? random.between(2, 5) : random.between(6, 30);
  const bool has_small_values = size == Size::tiny && !random.one_in(4);
  return {.seed = seed,
          .scale = scale,
          .shape = random_shape(random),
          .has_small_values = has_small_values};
}

Recipe hunting_recipe(std::uint64_t seed) {
  // The first seed of each scale. A brute force of 2^N steps follows up to 14, and one of N^3 to
  // the end.
  static constexpr auto steps = std::to_array<std::pair<std::uint64_t, int>>({{0, 1},
                                                                              {4, 2},
                                                                              {12, 3},
                                                                              {30, 4},
                                                                              {60, 5},
                                                                              {100, 6},
                                                                              {150, 8},
                                                                              {300, 10},
                                                                              {500, 14},
                                                                              {700, 25},
                                                                              {900, 70}});
  constexpr std::uint64_t first_large_values = 20;
  Random random{seed, 1};
  const auto reached = static_cast<std::size_t>(
      std::ranges::count_if(steps, [&](const auto& step) { return step.first <= seed; }));
  const std::size_t step =
      reached > 3 && !random.one_in(3) ? random.between<std::size_t>(2, reached - 1) : reached - 1;
  const bool has_small_values = seed < first_large_values || random.one_in(2);
  return {.seed = seed,
          .scale = steps[step].second,
          .shape = random_shape(random),
          .has_small_values = has_small_values};
}

MadeInput made_input(const Schema& schema, const Tree& tree) {
  MadeInput made{.text = to_text(schema, tree)};
  measure(schema, ListId::root, tree, made);
  return made;
}

MadeInput generate(const Schema& schema, const Recipe& recipe) {
  Random random{recipe.seed};
  Patience patience;
  for (const Stage& stage : stages_for(recipe)) {
    patience.left = stage.patience;
    for (int attempt = 0; attempt < stage.attempts && patience.left > 0; ++attempt) {
      if (Tree tree; repair(schema, tree, stage.recipe, random, patience)) {
        return made_input(schema, tree);
      }
    }
  }
  give_up(schema, patience);
}

}  // namespace quod::format
