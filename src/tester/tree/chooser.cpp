#include "tester/tree/chooser.hpp"

#include <algorithm>

namespace quod::format {

namespace {

bool counts_cases(const Schema& schema, VariableId id) {
  return std::ranges::any_of(schema.lists, [&](const List& list) {
    return list.holds_cases && list.count && mentions(schema, *list.count, id);
  });
}

bool has_cases_of_one_size(const Schema& schema, VariableId count) {
  for (VariableId id = after(count); id < schema.variables.next_id(); id = after(id)) {
    if (schema.variables[id].is_size || schema.variables[id].text() != nullptr) {
      return false;
    }
  }
  // Another list in a case may be counted by a value before the cases.
  return std::ranges::all_of(schema.lists, [](const List& list) { return list.depth() <= 1; });
}

/// How many cases of the largest size the limits on all the cases have room for; 1 without any.
Integer cases_that_fill_totals(const Schema& schema, Integer scale) {
  std::optional<Integer> count;
  for (const Rule& rule : schema.rules) {
    const auto* test = std::get_if<Test>(&rule.condition.what);
    const auto* sum = test != nullptr ? test->left.as<AggregateId>() : nullptr;
    const auto* limit = test != nullptr ? test->right.as<Integer>() : nullptr;
    if (sum == nullptr || limit == nullptr || !is_upper_limit(test->comparison)) {
      continue;
    }
    const Aggregate& total = schema.aggregates[*sum];
    if (total.lists.size() == 1 && schema.lists[total.lists[0]].holds_cases) {
      const Integer room = *limit / std::max<Integer>(total.item_range.most, 1);
      count = std::min(count.value_or(room), room);
    }
  }
  // A size that no such limit covers would make the input huge.
  const bool covers_all = std::ranges::all_of(schema.variables.ids(), [&](VariableId id) {
    const Variable& variable = schema.variables[id];
    return variable.list == ListId::root || !variable.is_size || !variable.aggregates.empty();
  });
  const bool has_grid =
      std::ranges::any_of(schema.lists, [](const List& list) { return list.depth() > 2; });
  return covers_all && !has_grid && scale == unbounded ? std::max<Integer>(count.value_or(1), 1)
                                                       : 1;
}

/// The `10^6` of `H*W <= 10^6`, for H. Null if it shares none with a later size.
const Term* shared_limit(const Schema& schema, VariableId id) {
  for (const Rule& rule : schema.rules) {
    const auto* test = std::get_if<Test>(&rule.condition.what);
    if (rule.clause && test != nullptr && rule.owner > id && schema.variables[rule.owner].is_size &&
        is_upper_limit(test->comparison) && mentions(schema, test->left, id) &&
        mentions(schema, test->left, rule.owner)) {
      return &test->right;
    }
  }
  return nullptr;
}

Integer root_of(Integer value, Integer degree) {
  Integer root = 1;
  for (Integer step = Integer{1} << 62U; step > 0; step /= 2) {
    if (power(root + step, degree) <= value) {
      root += step;
    }
  }
  return root;
}

Spread spread_for(Shape shape, Spread usual) {
  switch (shape) {
    case Shape::highest:
      return {.kind = Spread::Kind::high, .reach = usual.reach % 2};
    case Shape::lowest:
      return {.kind = Spread::Kind::low, .reach = usual.reach % 2};
    default:
      return usual;
  }
}

/// Few letters make repeats and palindromes.
std::string letters_for_one_input(const std::string& alphabet, Random& random) {
  constexpr std::size_t many = 8;
  if (alphabet.size() <= many || random.one_in(3)) {
    return alphabet;
  }
  const std::string first = alphabet.substr(0, random.between<std::size_t>(1, 2));
  return first + alphabet[random.pick({std::size_t{1}, alphabet.size() - 1})];
}

/// Statements seldom say so, but a line starts and ends with a word, and has single spaces.
void tidy_spaces(std::string& text, char letter) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == ' ' && (at == 0 || at + 1 == text.size() || text[at - 1] == ' ')) {
      text[at] = letter;
    }
  }
}

}  // namespace

Chooser::Chooser(const Recipe& recipe, const Walk& walk, Random& random)
    : schema_{&walk.schema()}, recipe_{&recipe}, walk_{&walk}, random_{&random} {
  const bool has_any_spread = !recipe.fills_scale || recipe.varies_sizes;
  const Spread usual = has_any_spread ? random_spread(random, recipe.has_small_values) : Spread{};
  for (const Variable& variable : schema_->variables) {
    Taste taste{.spread = spread_for(recipe.shape, usual)};
    if (has_any_spread && random.one_in(4)) {
      taste.spread = random_spread(random, recipe.has_small_values);
    }
    if (variable.decimals() > 0 && random.one_in(2)) {
      taste.spread.reach *= power(10, variable.decimals());
    }
    if (const Text* text = variable.text()) {
      taste.alphabet = letters_for_one_input(text->alphabet, random);
    }
    tastes_.push_back(std::move(taste));
  }
}

std::pair<Integer, Integer> Chooser::items_in_all() const {
  Integer done = 0;
  Integer total = 1;
  for (const Walk::Frame& frame : walk_->frames()) {
    done = (done * frame.count) + static_cast<Integer>(frame.row);
    total *= frame.count;
  }
  return {total, total - done};
}

std::size_t Chooser::case_count() {
  constexpr std::size_t many = 5;
  if (recipe_->choices != nullptr) {
    return 1;
  }
  const std::size_t count = recipe_->fills_scale ? 1 : random_->between<std::size_t>(1, 3);
  return recipe_->shape == Shape::many_cases ? many * count : count;
}

Integer Chooser::size(VariableId id, Interval range) {
  const Variable& variable = schema_->variables[id];
  Integer most = std::min(range.most, recipe_->scale);
  // Only their number can make cases without sizes into a large input.
  if (counts_cases(*schema_, id) && recipe_->shape != Shape::many_cases &&
      !(recipe_->fills_scale && has_cases_of_one_size(*schema_, id))) {
    return range.nearest(recipe_->fills_scale
                             ? cases_that_fill_totals(*schema_, recipe_->scale)
                             : uniform(*random_, {1, std::clamp<Integer>(most, 1, 3)}));
  }
  if (!recipe_->fills_scale) {
    // A size that another one raises, such as the edges of a connected graph, needs room above
    // that.
    most = std::min(range.most, std::max(most, plus(range.least, recipe_->scale / 2)));
    const Integer one = uniform(*random_, {range.least, most});
    return random_->one_in(2) ? one : std::max(one, uniform(*random_, {range.least, most}));
  }
  if (const auto [total, left] = items_in_all();
      total > 1 && (recipe_->shape == Shape::many_cases || !schema_->is_single(id))) {
    // All the lists together get about as many values as a large test has.
    constexpr Integer values_in_all = 1'000'000;
    const auto sizes = std::ranges::count_if(schema_->variables, [&](const Variable& other) {
      return (other.is_size || other.text() != nullptr) && other.scope == variable.scope;
    });
    const Integer share = variable.aggregates.empty() && variable.is_steady
                              ? root_of(values_in_all / total, sizes)
                              : std::min(root_of(values_in_all / total, 1),
                                         range.least + (2 * (range.most - range.least) / left));
    return uniform(*random_, {range.least, range.nearest(std::min(most, share))});
  }
  if (const Term* shared = shared_limit(*schema_, id)) {
    const Integer limit = std::min(walk_->evaluate(*shared).most, largest - 1);
    most = std::min(most, random_->pick({limit, root_of(limit, 2), limit / 2}));
  }
  return recipe_->varies_sizes ? varied_size({range.least, range.nearest(most)})
                               : range.nearest(most);
}

/// A graph with one edge fewer than it has vertices can be a path.
Integer Chooser::varied_size(Interval range) {
  const Integer middle = range.nearest(root_of(range.most, 2));
  if (!first_size_) {
    first_size_ =
        random_->pick({range.most, range.most, range.most, uniform(*random_, range), middle});
    return *first_size_;
  }
  return random_->pick({range.most, range.nearest(1), range.nearest(*first_size_ - 1),
                        range.nearest(*first_size_ - 1), middle, uniform(*random_, range)});
}

/// The simplest values come first: 0, 1, -1, 2 and so on, or those nearest to them.
Integer Chooser::next_choice(const ValueSet& allowed, int tries) {
  const Interval hull{allowed.front().least, allowed.back().most};
  const Integer rank = recipe_->choices->take();
  if (rank > hull.most - hull.least) {
    recipe_->choices->is_past_range = true;
  }
  const Integer start = hull.nearest(0);
  const Integer steps = rank + tries;
  const Integer both_ways = std::min(start - hull.least, hull.most - start);
  if (steps <= 2 * both_ways) {
    return nearest_in(allowed, steps % 2 == 1 ? start + ((steps + 1) / 2) : start - (steps / 2));
  }
  const Integer distance = steps - both_ways;
  return nearest_in(allowed, start + distance <= hull.most ? start + distance : start - distance);
}

Integer Chooser::near_constant(Interval range) {
  const Integer constant = random_->pick(recipe_->constants);
  const Integer most_times = std::max<Integer>(range.most / constant, 1);
  const Integer multiple =
      random_->pick<Integer>({1, 1, 1, 2, most_times, uniform(*random_, {1, most_times})});
  const Integer value = times(constant, multiple) + random_->pick({0, 0, 0, 1, 1, -1, 2});
  return range.nearest(range.least < 0 && random_->one_in(3) ? -value : value);
}

Integer Chooser::index(VariableId id, Interval range) {
  const Variable& variable = schema_->variables[id];
  const auto is_partner = [&](std::size_t other) {
    return other < schema_->variables.size() &&
           schema_->variables[static_cast<VariableId>(other)].index_into == variable.index_into &&
           schema_->variables[static_cast<VariableId>(other)].scope == variable.scope;
  };
  const Shape shape = recipe_->shape;
  const bool is_left_end = is_partner(static_cast<std::size_t>(id) + 1);
  if (is_left_end || is_partner(static_cast<std::size_t>(id) - 1)) {
    const Spread ends{.kind = is_left_end ? Spread::Kind::low : Spread::Kind::high,
                      .reach = (range.most - range.least) / 8};
    return shape == Shape::highest ? ends.draw(*random_, range) : uniform(*random_, range);
  }
  // If it is a vertex's parent, these give a path, a star and a caterpillar.
  switch (shape) {
    case Shape::sorted:
    case Shape::highest:
      return range.most;
    case Shape::reversed:
    case Shape::lowest:
      return range.least;
    case Shape::caterpillar:
      return range.least + ((range.most - range.least) / 2 * 2);
    default:
      return uniform(*random_, range);
  }
}

Integer Chooser::draw(VariableId id, Interval range, int widening) {
  if (!recipe_->constants.empty() && random_->one_in(3)) {
    return near_constant(range);
  }
  return tastes_[id].spread.draw(*random_, range, widening);
}

Integer Chooser::share_of_sums(VariableId id) const {
  const Variable& variable = schema_->variables[id];
  const Walk::Frame& frame = walk_->frames().back();
  Integer most = unbounded;
  for (const RuleId rule : variable.checks) {
    const auto* test = std::get_if<Test>(&schema_->rules[rule].condition.what);
    const auto* sum = test != nullptr ? test->left.as<AggregateId>() : nullptr;
    if (sum == nullptr || is_lower_limit(test->comparison) ||
        schema_->aggregates[*sum].fold != Expression::Kind::add ||
        !schema_->aggregates[*sum].item.is(id)) {
      continue;
    }
    const Integer spare =
        plus(walk_->evaluate(test->right).most, -walk_->evaluate(test->left).least);
    const Integer left = schema_->aggregates[*sum].lists.size() > 1
                             ? items_in_all().second
                             : frame.count - static_cast<Integer>(frame.row);
    most = std::min(most, plus(variable.range.least, 2 * spare / left));
  }
  return most;
}

Integer Chooser::number_in(VariableId id, Interval range, int tries) {
  const Variable& variable = schema_->variables[id];
  if (variable.selector() != nullptr) {
    return uniform(*random_, range);
  }
  if (variable.is_size || variable.text() != nullptr) {
    // A row that cannot be filled may have to be shorter, or empty.
    if (variable.is_size && !schema_->is_single(id)) {
      range.most = range.least + ((range.most - range.least) >> std::min(2 * tries, 100));
    }
    return size(id, range);
  }
  if (variable.index_into) {
    return tries > 0 ? uniform(*random_, range) : index(id, range);
  }
  // A single value, such as a capacity, is one of the sizes as far as time goes.
  if (recipe_->fills_scale && tries == 0 && recipe_->shape != Shape::lowest &&
      !(recipe_->varies_sizes && random_->one_in(2)) && schema_->is_single(id) &&
      items_in_all().first == 1) {
    return random_->one_in(4) ? uniform(*random_, range) : range.most;
  }
  if (recipe_->fills_scale && !variable.aggregates.empty()) {
    range.most = range.nearest(share_of_sums(id));
  }
  return draw(id, range, tries);
}

Integer Chooser::number(VariableId id, const ValueSet& allowed, int tries) {
  if (recipe_->choices != nullptr) {
    return counts_cases(*schema_, id) ? nearest_in(allowed, 1) : next_choice(allowed, tries);
  }
  if (allowed.size() == 1) {
    return number_in(id, allowed.front(), tries);
  }
  // In "-1 or between 1 and N" the one value matters as much as all the others.
  if (!schema_->variables[id].is_size && random_->one_in(2)) {
    return number_in(id, random_->pick(allowed), tries);
  }
  return nearest_in(allowed, number_in(id, {allowed.front().least, allowed.back().most}, tries));
}

void Chooser::fill(VariableId id, Interval range, std::vector<Integer>& column) {
  const bool is_index = schema_->variables[id].index_into.has_value();
  const Shape shape = recipe_->shape;
  for (Integer& value : column) {
    if (shape == Shape::equal && &value != column.data()) {
      value = column.front();
    } else if (is_index && shape != Shape::sorted && shape != Shape::reversed) {
      value = index(id, range);
    } else {
      value = draw(id, range, 0);
    }
  }
  if (shape == Shape::sorted) {
    std::ranges::sort(column);
  } else if (shape == Shape::reversed) {
    std::ranges::sort(column, std::greater{});
  }
}

std::string Chooser::text(VariableId id, std::size_t length, int tries) {
  const std::string& whole = schema_->variables[id].text()->alphabet;
  std::string text = random_text(*random_, tries > 1 ? whole : tastes_[id].alphabet, length,
                                 tries > 0 ? Shape::random : recipe_->shape);
  if (recipe_->choices != nullptr && tries == 0) {
    for (char& letter : text) {
      const Interval places{0, static_cast<Integer>(whole.size()) - 1};
      letter = whole[static_cast<std::size_t>(next_choice({places}, 0))];
    }
  }
  if (const std::size_t letter = whole.find_first_not_of(' '); letter != std::string::npos) {
    tidy_spaces(text, whole[letter]);
  }
  return text;
}

}  // namespace quod::format
