// Turns a problem's structs into Values and back. A struct names its members once, for both ways:
//
//   void fields(auto& visit, Witness& witness) { visit("line_starts", witness.line_starts,
//   from_one); }
//
// and an enum lists its words in order with `constexpr std::array<std::string_view, N>
// words(Kind)`. Both are found in the type's own namespace. A Cell is [row, column], counted
// from 1.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "core/contract/value.hpp"
#include "core/input/input_field.hpp"
#include "core/text/text.hpp"
#include "quod/grid.hpp"

namespace quod {

/// How a member, or each item of a list, is written.
struct Spelling {
  /// Added to an integer: the library counts from 0, and most judges from 1.
  std::int64_t base = 0;
  /// Integers as decimal strings, for those that may pass 2^53.
  bool quoted = false;
  /// What stands for an empty optional: "-1" is that number, and any other word a string.
  /// Without it an empty member is left out.
  std::string_view absent{};
};

inline constexpr Spelling from_one{.base = 1};
inline constexpr Spelling as_string{.quoted = true};
inline constexpr Spelling or_minus_one{.absent = "-1"};

namespace spelling {

[[nodiscard]] Value of_integer(std::int64_t number, Spelling spelling);
[[nodiscard]] Value of_absence(Spelling spelling);
[[nodiscard]] bool means_absence(const Value& value, Spelling spelling);

// These throw MalformedValue.
[[nodiscard]] std::int64_t to_integer(const Value& value, Range range, Spelling spelling);
[[nodiscard]] double to_real(const Value& value);
[[nodiscard]] std::size_t to_word(const Value& value, std::span<const std::string_view> words);
[[nodiscard]] const Value::List& to_list(const Value& value, std::optional<std::size_t> length);

template <typename Kind>
const Kind& to_kind(const Value& value, std::string_view expected) {
  if (const Kind* content = value.as<Kind>()) {
    return *content;
  }
  throw MalformedValue{expected, &value};
}

template <typename Type>
concept Optional = requires(Type& held) { held.has_value(); };

template <typename Type>
concept Sequence = requires(Type& items) { items.begin(); };

}  // namespace spelling

template <typename Type>
Value encode(const Type& source, Spelling how = {});

/// Throws MalformedValue.
template <typename Type>
void decode(const Value& value, Type& target, Spelling how = {});

struct FieldEncoder {
  Value::Record members;

  template <typename Type>
  void operator()(std::string_view name, const Type& source, Spelling how = {}) {
    if (Value value = encode(source, how); !value.is_null()) {
      members.push_back({std::string{name}, std::move(value)});
    }
  }
};

/// Members that it is not asked for are ignored.
struct FieldDecoder {
  const Value* record;

  template <typename Type>
  void operator()(std::string_view name, Type& target, Spelling how = {}) const {
    try {
      if (const Value* value = record->find(name)) {
        decode(*value, target, how);
      } else if (!spelling::Optional<Type> || !how.absent.empty()) {
        throw MalformedValue{"this field", nullptr};
      }
    } catch (const MalformedValue& fault) {
      throw fault.inside(concat('.', name));
    }
  }
};

template <typename Type>
Value encode(const Type& source, Spelling how) {
  if constexpr (std::same_as<Type, bool> || std::same_as<Type, double> ||
                std::same_as<Type, std::string> || std::same_as<Type, Value>) {
    return Value{source};
  } else if constexpr (std::integral<Type>) {
    return spelling::of_integer(static_cast<std::int64_t>(source), how);
  } else if constexpr (std::is_enum_v<Type>) {
    return Value{std::string{words(source)[static_cast<std::size_t>(source)]}};
  } else if constexpr (std::same_as<Type, Cell>) {
    return encode(std::array{source.row, source.column}, from_one);
  } else if constexpr (spelling::Optional<Type>) {
    return source ? encode(*source, how) : spelling::of_absence(how);
  } else if constexpr (spelling::Sequence<Type>) {
    Value::List items;
    items.reserve(source.size());
    for (const auto& item : source) {
      items.push_back(encode(item, how));
    }
    return Value{std::move(items)};
  } else {
    FieldEncoder encoder;
    // One `fields` serves both ways, so it takes a mutable struct; the encoder only reads.
    fields(encoder, const_cast<Type&>(source));
    return Value{std::move(encoder.members)};
  }
}

template <spelling::Sequence Type>
void decode_items(const Value& value, Type& target, Spelling how) {
  if constexpr (requires { target.resize(0); }) {
    target.resize(spelling::to_list(value, std::nullopt).size());
  }
  const Value::List& items = spelling::to_list(value, target.size());
  for (std::size_t index = 0; index < items.size(); ++index) {
    try {
      decode(items[index], target[index], how);
    } catch (const MalformedValue& fault) {
      throw fault.inside(concat('[', index, ']'));
    }
  }
}

template <typename Type>
void decode(const Value& value, Type& target, Spelling how) {
  if constexpr (std::same_as<Type, Value>) {
    target = value;
  } else if constexpr (std::same_as<Type, bool>) {
    target = spelling::to_kind<bool>(value, "true or false");
  } else if constexpr (std::same_as<Type, double>) {
    target = spelling::to_real(value);
  } else if constexpr (std::same_as<Type, std::string>) {
    target = spelling::to_kind<std::string>(value, "a string");
  } else if constexpr (std::integral<Type>) {
    constexpr auto most = std::min<std::uint64_t>(std::numeric_limits<Type>::max(),
                                                  std::numeric_limits<std::int64_t>::max());
    target = static_cast<Type>(spelling::to_integer(
        value, {std::numeric_limits<Type>::min(), static_cast<std::int64_t>(most)}, how));
  } else if constexpr (std::is_enum_v<Type>) {
    target = static_cast<Type>(spelling::to_word(value, words(target)));
  } else if constexpr (std::same_as<Type, Cell>) {
    std::array<int, 2> place{};
    decode_items(value, place, from_one);
    target = {.row = place[0], .column = place[1]};
  } else if constexpr (spelling::Optional<Type>) {
    target.reset();
    if (!spelling::means_absence(value, how)) {
      decode(value, target.emplace(), how);
    }
  } else if constexpr (spelling::Sequence<Type>) {
    decode_items(value, target, how);
  } else {
    spelling::to_kind<Value::Record>(value, "an object");
    const FieldDecoder decoder{&value};
    fields(decoder, target);
  }
}

}  // namespace quod
