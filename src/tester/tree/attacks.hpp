// The inputs with which contestants break each other's solutions.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "tester/tree/generator.hpp"

namespace quod::format {

struct Attack {
  /// In RE2's syntax. It is tried only on a source that has this.
  std::string_view sign;
  /// A sentence each, for the user.
  std::string_view aim;
  std::string_view cure;
  /// Rewrites an input at the limits. False if that has no place for it.
  bool (*apply)(const Schema& schema, Tree& tree, Random& random);
};

[[nodiscard]] std::span<const Attack> attacks();

/// A valid input at the limits; empty if the format has no room for the attack.
[[nodiscard]] std::optional<MadeInput> attack_input(const Schema& schema, const Attack& attack);

}  // namespace quod::format
