// What a generator is asked for, and how a problem describes its generators.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/input/input_field.hpp"
#include "core/solving/random.hpp"

namespace quod {

enum class Size : std::uint8_t {
  tiny,   // A person, or the brute force, can work it out at once.
  small,  // Room for real structure, yet quick for any solution.
  max,    // At or near the contest's limits.
};

enum class Difficulty : std::uint8_t { easy, medium, hard };

/// One `--set FIELD=VALUE`.
struct Setting {
  std::string symbol;
  std::int64_t value = 0;
  /// The flag that the user typed, for messages.
  std::string_view flag = "--set";
};

struct Request {
  Random random;
  Size size = Size::small;
  /// The problem's main dimension, if it was given as a number; the size is then `max`.
  std::optional<std::int64_t> number{};
  std::span<const Setting> settings{};
  /// Only for a puzzle.
  std::optional<Difficulty> difficulty{};

  template <typename Value>
  [[nodiscard]] Value by_size(Value tiny, Value small, Value max) const {
    if (size == Size::tiny) {
      return tiny;
    }
    return size == Size::small ? small : max;
  }

  /// The value that `--set` gave the field, which lies in its accepted range.
  [[nodiscard]] std::optional<std::int64_t> fixed(const Field& field) const {
    for (const Setting& setting : settings) {
      if (setting.symbol == field.symbol) {
        return setting.value;
      }
    }
    return std::nullopt;
  }

  /// The field's `--set` value, or else a draw from the range that favours its ends.
  template <typename Integer = std::int64_t>
  Integer choose(const Field& field, Range usual) {
    const std::int64_t drawn = random.near_ends(usual.least, usual.most);
    return static_cast<Integer>(fixed(field).value_or(drawn));
  }

  /// Like choose, for a field that a numeric `--size` sets.
  template <typename Integer = std::int64_t>
  Integer choose_main(const Field& field, Range usual) {
    return choose<Integer>(field, number ? Range{*number, *number} : usual);
  }
};

/// A family of instances that is made to expose one common mistake.
template <typename Instance>
struct Shape {
  std::string_view name;
  std::string_view purpose;
  /// Stays inside the contest's limits and guarantees unless a number or a setting says otherwise.
  /// Throws UsageError if the settings contradict each other.
  Instance (*make)(Request&);
};

template <typename Instance>
struct Generator {
  std::span<const Shape<Instance>> shapes;
  Field main_dimension;  // What a numeric `--size` means, and its range.
  std::span<const Field> settable;
};

}  // namespace quod
