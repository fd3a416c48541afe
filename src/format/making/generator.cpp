#include "format/making/generator.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/text/text.hpp"
#include "format/making/chooser.hpp"
#include "format/reader.hpp"

namespace quod::format {

namespace {

/// Judges' largest inputs have some tens of megabytes.
constexpr Integer most_bytes = Integer{256} << 20U;

/// What all the attempts at one input may spend on values that are refused, so that none spins.
struct Patience {
  /// Chosen so that giving up takes about a second.
  std::int64_t left = 3'000'000;
  std::size_t stuck_at = no_slot;
};

class InputWriter {
 public:
  InputWriter(const Format& format, const Recipe& recipe, Random& random, Patience& patience)
      : format_{&format},
        recipe_{&recipe},
        random_{&random},
        patience_{&patience},
        walk_{format},
        chooser_{format, recipe, walk_, random} {}

  std::optional<MadeInput> write_all() {
    return write(format_->layout) ? std::optional{std::move(made_)} : std::nullopt;
  }

  /// How many properties it has written with no guarantee that they hold.
  std::size_t unchecked_properties = 0;

 private:
  static void require_room(Integer bytes) {
    if (bytes > most_bytes) {
      throw FormatError{concat(" such an input would have more than ", spelled(most_bytes >> 20U),
                               " MiB; lower a bound, or limit a sum or a product of the sizes")};
    }
  }

  bool accepts(std::size_t slot, Integer value, Interval range) {
    const Variable& variable = format_->variables[slot];
    walk_.put(slot, value);
    const bool holds =
        range.contains(value) && std::ranges::all_of(variable.relations, [&](std::size_t index) {
          const Relation& relation = format_->relations[index];
          return relation.owner != slot || relation.is_plain_bound || walk_.holds(relation);
        });
    if (holds && chooser_.admits(slot)) {
      return true;
    }
    walk_.take_back(slot);
    --patience_->left;
    return false;
  }

  bool choose_word(std::size_t slot, Interval range, int tries) {
    const Variable& variable = format_->variables[slot];
    const std::string word = variable.words.empty() ? "" : random_->pick(variable.words);
    if (!variable.is_string) {
      return accepts(slot, read_number(word).value_or(0), range);
    }
    Integer length = word.empty() ? chooser_.number(slot, {range.nearest(1), range.most}, tries)
                                  : static_cast<Integer>(word.size());
    length = range.nearest(length - (tries % 2));
    require_room(length);
    walk_.texts[slot].push_back(
        word.empty() ? chooser_.text(slot, static_cast<std::size_t>(length), tries) : word);
    if (accepts(slot, static_cast<Integer>(walk_.texts[slot].back().size()), range)) {
      return true;
    }
    walk_.texts[slot].pop_back();
    return false;
  }

  // A prime, an even number or an unused one is usually close by.
  bool choose_number(std::size_t slot, Interval range, int tries) {
    constexpr Integer widest_gap = 1600;  // Between primes below 2^64.
    const Integer wish = chooser_.number(slot, range, tries);
    const Integer reach = std::min(range.most - range.least, tries % 8 == 7 ? widest_gap : 1);
    for (Integer step = 0; step <= reach; ++step) {
      if (accepts(slot, wish + step, range) || (step > 0 && accepts(slot, wish - step, range))) {
        return true;
      }
    }
    return false;
  }

  bool write_value(std::size_t slot) {
    constexpr int most_tries = 24;
    const Variable& variable = format_->variables[slot];
    const Interval range = walk_.range_for_writing(slot);
    const bool is_word = variable.is_string || !variable.words.empty();
    for (int tries = item_tries_;
         !range.is_empty() && tries < item_tries_ + most_tries && patience_->left > 0; ++tries) {
      if (is_word ? choose_word(slot, range, tries) : choose_number(slot, range, tries)) {
        walk_.add_to_sums(slot);
        record(variable, slot);
        return true;
      }
    }
    patience_->stuck_at = slot;
    return false;
  }

  void record(const Variable& variable, std::size_t slot) {
    const Integer value = walk_.values[slot].back();
    if (variable.is_string) {
      spaced(made_.text) += walk_.texts[slot].back();
    } else {
      append_number(spaced(made_.text), value, variable.decimals);
    }
    if (!variable.is_size && !variable.is_string) {
      Integer& most = variable.loops.empty() || format_->loops[variable.loops.back()].holds_cases
                          ? made_.largest_value
                          : made_.largest_item;
      most = std::max(most, magnitude(value));
    } else if (value > made_.largest_size) {
      made_.largest_size = value;
      made_.size_name = variable.is_string ? concat('|', variable.name, '|') : variable.name;
    }
  }

  bool write_children(const Node& node) {
    return std::ranges::all_of(node.children, [&](const Node& child) { return write(child); });
  }

  /// An item can fail for its first values, or for its kind, so it is tried afresh.
  bool write_item(const Node& loop, bool may_retry) {
    constexpr int most_tries = 200;
    std::string& text = made_.text;
    const std::size_t length = text.size();
    const std::vector<Integer> sums = walk_.sums;
    for (int tries = 0; tries < (may_retry ? most_tries : 1) && patience_->left > 0; ++tries) {
      item_tries_ = std::min(tries, 16);
      const bool is_written = write_children(loop);
      item_tries_ = 0;
      // A case must not start with the line that ends the input.
      if (is_written && (loop.kind != Node::Kind::until ||
                         text.compare(length, loop.text.size() + 1, loop.text + '\n') != 0)) {
        return true;
      }
      patience_->left -= static_cast<std::int64_t>(text.size() - length) + 1;
      text.resize(length);
      walk_.sums = sums;
      walk_.take_back_item();
    }
    return false;
  }

  /// Whether no constraint ties the value to another one of its list, or of a later list.
  [[nodiscard]] bool is_independent(const Node& node, const Node& loop) const {
    if (node.kind != Node::Kind::value) {
      return node.kind == Node::Kind::line_end;
    }
    const Variable& variable = format_->variables[node.slot];
    const auto is_loose = [&](const Relation& relation) {
      bool is_read_later = false;
      for_each_part(operation(Expression::Kind::add, relation.left, relation.right),
                    [&](const Expression& part) {
                      is_read_later = is_read_later || (part.kind == Expression::Kind::element &&
                                                        part.slot == node.slot);
                    });
      return !is_read_later && (relation.owner != node.slot || relation.is_plain_bound);
    };
    const auto is_checked_by_loop = [&](const Property& property) {
      return std::ranges::count(property.variables, node.slot) == 0 ||
             (loop.properties.size() == 1 &&
              &property == &format_->properties[loop.properties[0]] &&
              property.kind != Property::Kind::symmetric);
    };
    return variable.has_steady_range && !variable.is_size && !variable.is_string &&
           variable.words.empty() && variable.decimals == 0 &&
           variable.range.least >= INT64_MIN + 1 && variable.range.most <= INT64_MAX &&
           std::ranges::all_of(format_->relations, is_loose) &&
           std::ranges::all_of(format_->properties, is_checked_by_loop);
  }

  /// Writes a long list of independent numbers a column at a time, which is several times as fast.
  bool write_columns(const Node& loop, std::size_t count) {
    std::vector<std::vector<std::int64_t>> columns;
    for (const Node& child : loop.children) {
      const Interval range =
          child.kind == Node::Kind::value ? walk_.range_for_writing(child.slot) : Interval{};
      if (child.kind == Node::Kind::value &&
          (range.is_empty() ||
           columns.emplace_back(chooser_.column(child.slot, range, count)).empty())) {
        return false;
      }
    }
    for (const std::vector<std::int64_t>& column : columns) {
      const auto [least, most] = std::ranges::minmax(column);
      made_.largest_item = std::max({made_.largest_item, magnitude(least), magnitude(most)});
    }
    constexpr std::size_t longest_number = 21;
    std::string& text = spaced(made_.text);
    text.reserve(std::max(
        2 * text.size(),
        text.size() + (count * columns.size() * (spelled(made_.largest_item).size() + 2))));
    std::vector<char> block((loop.children.size() * longest_number) + (std::size_t{1} << 12U));
    char* end = block.data();
    for (std::size_t item = 0; item < count; ++item) {
      auto column = columns.begin();
      for (const Node& child : loop.children) {
        end = child.kind == Node::Kind::value
                  ? std::to_chars(end, end + longest_number, (*column++)[item]).ptr
                  : end - 1;
        *end++ = child.kind == Node::Kind::value ? ' ' : '\n';
      }
      if (end - block.data() >= std::ptrdiff_t{1} << 12U || item + 1 == count) {
        text.append(block.data(), end);
        end = block.data();
      }
    }
    text.resize(text.size() - (text.back() == ' ' ? 1 : 0));
    return true;
  }

  bool write_loop(const Node& loop) {
    const bool has_many = recipe_->shape == Shape::many_cases;
    Integer count = recipe_->fills_scale ? 1 : random_->between(1, 3);
    count = loop.kind == Node::Kind::loop ? walk_.evaluate(loop.count).least
                                          : count * (has_many ? 5 : 1);
    // Without sizes of their own, the items are all about as long as the first.
    const bool is_uniform = std::ranges::none_of(format_->variables, [&](const Variable& variable) {
      return (variable.is_size || (variable.is_string && !variable.has_steady_range)) &&
             std::ranges::count(variable.loops, loop.slot) > 0;
    });
    require_room(times(count, 2));
    const std::size_t start = made_.text.size();
    walk_.enter(loop, count);
    chooser_.begin_loop(loop.slot);
    // Below that, looking for independence costs more than it saves.
    constexpr Integer long_list = 1000;
    const bool is_done =
        count >= long_list &&
        count * static_cast<Integer>(loop.children.size()) < most_bytes / 20 &&
        loop.children[0].kind == Node::Kind::value && !format_->loops[loop.slot].holds_cases &&
        std::ranges::count(loop.children, Node::Kind::line_end, &Node::kind) < 2 &&
        std::ranges::all_of(
            loop.children, [&](const Node& child) { return is_independent(child, loop); }) &&
        write_columns(loop, static_cast<std::size_t>(count));
    unchecked_properties -= is_done ? loop.properties.size() : 0;
    bool is_written = count >= 0;
    for (Integer item = 0; item < count && is_written && !is_done; ++item, walk_.next_item()) {
      is_written = write_item(loop, is_uniform || item > 0);
      require_room(item == 0 && is_uniform
                       ? static_cast<Integer>(made_.text.size() - start) * count / 2
                       : static_cast<Integer>(made_.text.size()));
    }
    walk_.leave();
    made_.text += loop.kind == Node::Kind::until && !loop.text.empty() ? loop.text + '\n' : "";
    return is_written;
  }

  bool write(const Node& node) {
    if (!node.properties.empty()) {
      chooser_.begin(node.properties);
      unchecked_properties += node.properties.size();
    }
    if (node.kind == Node::Kind::value || node.is_joined) {
      return write_value(node.slot);
    }
    switch (node.kind) {
      case Node::Kind::literal:
        spaced(made_.text) += node.text;
        return true;
      case Node::Kind::line_end:
        made_.text += '\n';
        return true;
      case Node::Kind::choice:
        return write_children(node.children[random_->below(node.children.size())]);
      case Node::Kind::group:
        return write_children(node);
      default:
        return write_loop(node);
    }
  }

  const Format* format_;
  const Recipe* recipe_;
  Random* random_;
  Patience* patience_;
  Walk walk_;
  Chooser chooser_;
  MadeInput made_;
  int item_tries_ = 0;
};

Shape random_shape(Random& random) {
  return random.percent(60) ? Shape::random : static_cast<Shape>(random.below(shapes.size()));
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

MadeInput generate(const Format& format, const Recipe& recipe) {
  constexpr int most_attempts = 2000;
  Random random{recipe.seed};
  Patience patience;
  Recipe eased = recipe;
  std::string fault;
  for (int attempt = 1; attempt <= most_attempts && patience.left > 0; ++attempt) {
    InputWriter writer{format, eased, random, patience};
    if (std::optional<MadeInput> made = writer.write_all()) {
      // Relations are checked as they are written, but properties can defeat each other.
      const std::optional<Violation> violation =
          writer.unchecked_properties == 0 ? std::nullopt : first_violation(format, made->text);
      if (!violation) {
        return std::move(*made);
      }
      fault = violation->message;
      patience.left -= static_cast<std::int64_t>(made->text.size() / 16);
    }
    eased.shape = attempt % 2 == 0 ? Shape::random : eased.shape;
    eased.has_small_values = eased.has_small_values && attempt < 10;
    // Sizes can be too small to fit a constraint, or too large to hit it by chance.
    eased.scale =
        eased.fills_scale ? std::min(eased.scale, largest) : recipe.scale + (attempt / 10 % 30);
    eased.fills_scale = eased.fills_scale && attempt < 10;
    eased.scale = !eased.fills_scale && recipe.fills_scale ? 2 + (attempt % 100) : eased.scale;
  }
  std::string message =
      " found no input that meets all the constraints; they contradict each other, or are too hard "
      "to hit by chance";
  if (!fault.empty() || patience.stuck_at == no_slot) {
    throw FormatError{concat(message, ":\n  ", fault)};
  }
  const Variable& stuck = format.variables[patience.stuck_at];
  append(message, ". No value of ", stuck.name, " was left by:");
  std::set<std::size_t> lines;
  for (const std::size_t index : stuck.relations) {
    lines.insert(format.relations[index].line);
  }
  for (const Property& property : format.properties) {
    lines.insert(std::ranges::count(property.variables, patience.stuck_at) > 0 ? property.line
                                                                               : no_slot);
  }
  lines.erase(no_slot);
  for (const std::size_t line : lines) {
    append(message, "\n  ", format.constraints[line]);
  }
  throw FormatError{message};
}

}  // namespace quod::format
