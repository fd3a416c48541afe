#include "format/making/chooser.hpp"

#include <algorithm>
#include <numeric>

#include "format/making/graphs.hpp"
#include "format/properties.hpp"

namespace quod::format {

namespace {

using Rule = Property::Kind;

bool counts_cases(const Format& format, std::size_t slot) {
  return std::ranges::any_of(format.loops, [&](const Loop& loop) {
    return loop.holds_cases && loop.count && mentions(*loop.count, slot);
  });
}

/// As H does in `H*W <= 10^6`.
bool shares_a_limit(const Format& format, std::size_t slot) {
  return std::ranges::any_of(format.relations, [&](const Relation& relation) {
    return relation.line != no_slot && relation.owner > slot &&
           format.variables[relation.owner].is_size && relation.comparison <= Comparison::at_most &&
           mentions(relation.left, slot) && mentions(relation.left, relation.owner);
  });
}

Integer root_of(Integer value, Integer degree) {
  Integer root = 1;
  for (Integer step = Integer{1} << 62U; step > 0; step /= 2) {
    root += power(root + step, degree) <= value ? step : 0;
  }
  return root;
}

Spread spread_for(Shape shape, Spread usual) {
  using enum Spread::Kind;
  switch (shape) {
    case Shape::highest:
      return {.kind = high, .reach = usual.reach % 2};
    case Shape::lowest:
      return {.kind = low, .reach = usual.reach % 2};
    default:
      return usual;
  }
}

}  // namespace

Chooser::Chooser(const Format& format, const Recipe& recipe, Walk& walk, Random& random)
    : format_{&format},
      recipe_{&recipe},
      walk_{&walk},
      random_{&random},
      scopes_(format.properties.size()) {
  const Spread usual =
      recipe.fills_scale ? Spread{} : random_spread(random, recipe.has_small_values);
  for (const Variable& variable : format.variables) {
    Spread spread = spread_for(recipe.shape, usual);
    spread = !recipe.fills_scale && random.one_in(4)
                 ? random_spread(random, recipe.has_small_values)
                 : spread;
    spread.reach *= variable.decimals > 0 && random.one_in(2) ? power(10, variable.decimals) : 1;
    columns_.push_back({.spread = spread, .alphabet = variable.alphabet});
    // Few letters make repeats and palindromes.
    if (constexpr std::size_t many = 8; variable.alphabet.size() > many && !random.one_in(3)) {
      columns_.back().alphabet =
          variable.alphabet.substr(0, random.between<std::size_t>(1, 2)) +
          variable.alphabet[random.pick({std::size_t{1}, variable.alphabet.size() - 1})];
    }
  }
  for (std::size_t index = 0; index < format.properties.size(); ++index) {
    for (const std::size_t slot : format.properties[index].variables) {
      columns_[slot].properties.push_back(index);
    }
  }
}

void Chooser::begin(const std::vector<std::size_t>& properties) {
  for (const std::size_t index : properties) {
    scopes_[index] = {.depth = walk_->frames().size()};
    for (const std::size_t slot : format_->properties[index].variables) {
      columns_[slot].planned.reset();
    }
  }
}

void Chooser::begin_loop(std::size_t loop) {
  for (std::size_t slot = 0; slot < columns_.size(); ++slot) {
    if (format_->variables[slot].scope == loop && columns_[slot].properties.empty()) {
      columns_[slot].planned.reset();
    }
  }
}

std::pair<Integer, Integer> Chooser::place_from(std::size_t depth) const {
  Integer place = 0;
  Integer total = 1;
  for (; depth < walk_->frames().size(); ++depth) {
    const Walk::Frame& frame = walk_->frames()[depth];
    place = (place * frame.count) + frame.position;
    total *= frame.count;
  }
  return {place, total};
}

const Property* Chooser::property_of(std::size_t slot, Property::Kind kind) const {
  const auto found = std::ranges::find(columns_[slot].properties, kind, [&](std::size_t index) {
    return format_->properties[index].kind;
  });
  return found != columns_[slot].properties.end() ? &format_->properties[*found] : nullptr;
}

Interval Chooser::steady_range(std::size_t slot) const {
  Interval range = format_->variables[slot].range;
  for (const std::size_t index : format_->variables[slot].relations) {
    if (const Relation& relation = format_->relations[index];
        relation.is_plain_bound && relation.owner == slot) {
      range.intersect(walk_->allowed_by(relation, slot, slot));
    }
  }
  return range;
}

Integer Chooser::size(std::size_t slot, Interval range) {
  const Variable& variable = format_->variables[slot];
  Integer most = std::min(range.most, recipe_->scale);
  if (counts_cases(*format_, slot) && recipe_->shape != Shape::many_cases) {
    return range.nearest(
        recipe_->fills_scale ? 1 : uniform(*random_, {1, std::clamp<Integer>(most, 1, 3)}));
  }
  if (!recipe_->fills_scale) {
    // A size that another one raises, such as the edges of a connected graph, needs room above
    // that.
    most = std::min(range.most, std::max(most, range.least + (recipe_->scale / 2)));
    const Integer one = uniform(*random_, {range.least, most});
    return random_->one_in(2) ? one : std::max(one, uniform(*random_, {range.least, most}));
  }
  if (const auto [place, total] = place_from(0); total > 1) {
    // All the lists together get about as many values as a large test has.
    constexpr Integer values_in_all = 1'000'000;
    const auto sizes = std::ranges::count_if(format_->variables, [&](const Variable& other) {
      return (other.is_size || other.is_string) && other.scope == variable.scope;
    });
    const Integer share = variable.has_steady_range
                              ? root_of(values_in_all / total, sizes)
                              : range.least + (2 * (range.most - range.least) / (total - place));
    return uniform(*random_, {range.least, range.nearest(std::min(most, share))});
  }
  return range.nearest(
      shares_a_limit(*format_, slot)
          ? std::min(most, random_->pick({range.most, root_of(range.most, 2), range.most / 2}))
          : most);
}

Integer Chooser::index(std::size_t slot, Interval range) {
  const std::vector<Variable>& variables = format_->variables;
  const auto is_partner = [&](std::size_t other) {
    return other < variables.size() && variables[other].index_into == variables[slot].index_into &&
           variables[other].scope == variables[slot].scope;
  };
  const Shape shape = recipe_->shape;
  if (is_partner(slot + 1) || is_partner(slot - 1)) {
    const Spread ends{.kind = is_partner(slot + 1) ? Spread::Kind::low : Spread::Kind::high,
                      .reach = (range.most - range.least) / 8};
    return shape == Shape::highest ? ends.draw(*random_, range) : uniform(*random_, range);
  }
  // If it is a vertex's parent, these give a path, a star and a caterpillar.
  if (shape == Shape::sorted || shape == Shape::highest || shape == Shape::reversed ||
      shape == Shape::lowest) {
    return shape == Shape::sorted || shape == Shape::highest ? range.most : range.least;
  }
  return shape == Shape::caterpillar ? range.least + ((range.most - range.least) / 2 * 2)
                                     : uniform(*random_, range);
}

void Chooser::plan_graph(const Property& graph, std::size_t count) {
  const auto vertices =
      static_cast<std::uint64_t>(Interval{0, INT64_MAX}.nearest(walk_->evaluate(graph.size).least));
  const Edges edges =
      random_graph(*random_, graph, end_rules(*format_, graph), vertices, count, recipe_->shape)
          .value_or(Edges{});
  const Integer first = first_vertex(*format_, graph);
  std::vector<Integer>& from = columns_[graph.variables[0]].planned.emplace();
  std::vector<Integer>& to = columns_[graph.variables[1]].planned.emplace();
  from.reserve(edges.size());
  to.reserve(edges.size());
  for (const auto& [one, other] : edges) {
    from.push_back(first + one);
    to.push_back(first + other);
  }
}

// Where most of the possible values are needed, drawing again would take too long.
void Chooser::plan_distinct(const Property& property, std::size_t count) {
  Integer choices = 1;
  for (const std::size_t slot : property.variables) {
    const Interval range = steady_range(slot);
    choices = format_->variables[slot].has_steady_range && !range.is_empty()
                  ? times(choices, plus(range.most - range.least, 1))
                  : unbounded;
  }
  if (choices > 4 * static_cast<Integer>(count)) {
    return;
  }
  std::vector<std::size_t> codes(static_cast<std::size_t>(choices));
  std::iota(codes.begin(), codes.end(), 0);
  if (recipe_->shape == Shape::reversed) {
    std::ranges::reverse(codes);
  } else if (recipe_->shape != Shape::sorted) {
    random_->shuffle(codes);
  }
  codes.resize(std::min(count, codes.size()));
  for (const std::size_t slot : property.variables) {
    const Interval range = steady_range(slot);
    const auto values = static_cast<std::size_t>(range.most - range.least + 1);
    std::vector<Integer>& planned = columns_[slot].planned.emplace();
    for (std::size_t& code : codes) {
      planned.push_back(range.least + (code % values));
      code /= values;
    }
  }
}

void Chooser::plan_order(std::size_t slot, std::size_t count) {
  const Property* order = property_of(slot, Rule::ordered);
  const bool is_strict = property_of(slot, Rule::distinct) != nullptr ||
                         (order != nullptr && !compares(0, order->comparison, 0));
  Interval range = steady_range(slot);
  range.most -= is_strict ? static_cast<Integer>(count) - 1 : 0;
  std::vector<Integer>& planned = columns_[slot].planned.emplace(range.is_empty() ? 0 : count);
  for (Integer& value : planned) {
    value = recipe_->shape == Shape::equal && &value != planned.data()
                ? planned.front()
                : columns_[slot].spread.draw(*random_, range);
  }
  std::ranges::sort(planned);
  for (std::size_t index = 0; is_strict && index < planned.size(); ++index) {
    planned[index] += index;
  }
  if (order != nullptr ? order->comparison > Comparison::equal
                       : recipe_->shape == Shape::reversed) {
    std::ranges::reverse(planned);
  }
}

void Chooser::plan(std::size_t slot) {
  const Variable& variable = format_->variables[slot];
  Column& column = columns_[slot];
  column.planned.emplace();
  if (variable.loops.empty() || variable.scope != variable.loops.back() || variable.is_string) {
    return;
  }
  const std::size_t depth = column.properties.empty() ? variable.loops.size() - 1
                                                      : scopes_[column.properties.front()].depth;
  const auto count = static_cast<std::size_t>(place_from(depth).second);
  const Shape shape = recipe_->shape;
  const Property* distinct = property_of(
      slot, property_of(slot, Rule::permutation) != nullptr ? Rule::permutation : Rule::distinct);
  if (const Property* graph = property_of(slot, Rule::graph)) {
    plan_graph(*graph, count);
  } else if (distinct != nullptr && property_of(slot, Rule::ordered) == nullptr) {
    if (slot == std::ranges::min(distinct->variables)) {
      plan_distinct(*distinct, count);
    }
  } else if (property_of(slot, Rule::ordered) != nullptr ||
             (column.properties.empty() && variable.has_steady_range && !variable.is_size &&
              (shape == Shape::sorted || shape == Shape::reversed || shape == Shape::equal))) {
    plan_order(slot, count);
  }
}

Integer Chooser::number(std::size_t slot, Interval range, int tries) {
  const Variable& variable = format_->variables[slot];
  Column& column = columns_[slot];
  if (!column.planned) {
    plan(slot);
  }
  if (!column.planned->empty()) {
    const std::size_t depth = column.properties.empty() ? variable.loops.size() - 1
                                                        : scopes_[column.properties.front()].depth;
    if (const auto place = static_cast<std::size_t>(place_from(depth).first);
        tries == 0 && place < column.planned->size()) {
      return range.nearest((*column.planned)[place]);
    }
  }
  if (!column.properties.empty() && property_of(slot, Rule::symmetric) != nullptr) {
    const Walk::Frame& row = walk_->frames()[walk_->frames().size() - 2];
    const Walk::Frame& cell = walk_->frames().back();
    const Integer back = (row.position - cell.position) * (cell.count - 1);
    if (back > 0 && back <= static_cast<Integer>(walk_->values[slot].size())) {
      return walk_->values[slot][walk_->values[slot].size() - static_cast<std::size_t>(back)];
    }
  }
  if (variable.is_size || variable.is_string) {
    return size(slot, range);
  }
  if (variable.index_into != no_slot) {
    return tries > 0 ? uniform(*random_, range) : index(slot, range);
  }
  // A single value, such as a capacity, is one of the sizes as far as time goes.
  if (recipe_->fills_scale && tries == 0 && recipe_->shape != Shape::lowest &&
      place_from(0).second == 1 &&
      (variable.loops.empty() || format_->loops[variable.loops.back()].holds_cases)) {
    return random_->one_in(4) ? uniform(*random_, range) : range.most;
  }
  return column.spread.draw(*random_, range, tries);
}

std::vector<std::int64_t> Chooser::column(std::size_t slot, Interval range, std::size_t count) {
  Column& column = columns_[slot];
  if (!column.planned) {
    plan(slot);
  }
  const std::vector<Integer>& planned = *column.planned;
  if (planned.size() == count &&
      std::ranges::all_of(planned, [&](Integer value) { return range.contains(value); })) {
    return {planned.begin(), planned.end()};
  }
  std::vector<std::int64_t> values(column.properties.empty() ? count : 0);
  const bool is_index = format_->variables[slot].index_into != no_slot;
  for (std::int64_t& value : values) {
    value = static_cast<std::int64_t>(is_index ? index(slot, range)
                                               : column.spread.draw(*random_, range));
  }
  return values;
}

std::string Chooser::text(std::size_t slot, std::size_t length, int tries) {
  std::string alphabet = tries > 1 ? format_->variables[slot].alphabet : columns_[slot].alphabet;
  const Shape shape = tries > 0 ? Shape::random : recipe_->shape;
  if (property_of(slot, Rule::balanced) != nullptr) {
    return balanced_text(*random_, alphabet, length, shape);
  }
  std::string marks;
  for (const std::size_t index : columns_[slot].properties) {
    if (const Property& property = format_->properties[index]; property.kind == Rule::contains) {
      const auto [place, total] = place_from(scopes_[index].depth);
      std::optional<Integer>& marked = scopes_[index].marked_item;
      marked = marked ? *marked : uniform(*random_, {0, total - 1});
      marks.append(place == *marked ? 1 : 0, property.character);
      std::erase(alphabet, property.comparison == Comparison::equal ? property.character : '\0');
    }
  }
  std::string text =
      random_text(*random_, alphabet.empty() ? format_->variables[slot].alphabet : alphabet,
                  length - std::min(length, marks.size()), shape);
  for (const char mark : marks.substr(0, length)) {
    text.insert(random_->below(text.size() + 1), 1, mark);
  }
  return text;
}

bool Chooser::admits(std::size_t slot) {
  return std::ranges::all_of(columns_[slot].properties, [&](std::size_t index) {
    const Property& property = format_->properties[index];
    if (property.kind != Rule::distinct || slot != std::ranges::max(property.variables)) {
      return property.kind != Rule::prime || is_prime(walk_->values[slot].back());
    }
    std::string key;
    for (const std::size_t part : property.variables) {
      key += (format_->variables[part].is_string ? walk_->texts[part].back()
                                                 : spelled(walk_->values[part].back())) +
             ' ';
    }
    return scopes_[index].used.insert(std::move(key)).second;
  });
}

}  // namespace quod::format
