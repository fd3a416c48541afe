// Chooses the values of one input, one at a time.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "format/making/generator.hpp"
#include "format/walk.hpp"

namespace quod::format {

class Chooser {
 public:
  /// All three must outlive it.
  Chooser(const Format& format, const Recipe& recipe, Walk& walk, Random& random);

  /// A node with these properties starts, inside the loops that are open now.
  void begin(const std::vector<std::size_t>& properties);
  void begin_loop(std::size_t loop);

  /// A number, or a string's length, in the range. `tries` counts the failures at this place.
  [[nodiscard]] Integer number(std::size_t slot, Interval range, int tries);
  /// All the values of a list that starts now, in a range that fits 64 bits. Empty unless they are
  /// sure to have their properties.
  [[nodiscard]] std::vector<std::int64_t> column(std::size_t slot, Interval range,
                                                 std::size_t count);
  [[nodiscard]] std::string text(std::size_t slot, std::size_t length, int tries);
  /// Whether the latest value is prime, and new, where it must be. If so, it counts as used.
  [[nodiscard]] bool admits(std::size_t slot);

 private:
  struct Column {
    Spread spread;
    /// The values of its whole list, where they must be chosen together.
    std::optional<std::vector<Integer>> planned{};
    std::vector<std::size_t> properties{};
    /// Of its characters, those that this input uses.
    std::string alphabet{};
  };

  struct Scope {
    std::size_t depth = 0;
    std::set<std::string> used{};
    /// The line of a grid that has the character.
    std::optional<Integer> marked_item{};
  };

  /// Of the latest item among all that the loops from `depth` on have, and how many those are.
  [[nodiscard]] std::pair<Integer, Integer> place_from(std::size_t depth) const;
  [[nodiscard]] const Property* property_of(std::size_t slot, Property::Kind kind) const;
  [[nodiscard]] Interval steady_range(std::size_t slot) const;
  [[nodiscard]] Integer size(std::size_t slot, Interval range);
  [[nodiscard]] Integer index(std::size_t slot, Interval range);
  void plan(std::size_t slot);
  void plan_graph(const Property& graph, std::size_t count);
  void plan_distinct(const Property& property, std::size_t count);
  void plan_order(std::size_t slot, std::size_t count);

  const Format* format_;
  const Recipe* recipe_;
  Walk* walk_;
  Random* random_;
  std::vector<Column> columns_;
  std::vector<Scope> scopes_;
};

}  // namespace quod::format
