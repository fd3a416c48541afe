// The options of a problem's solver. A command line and a certificate both supply them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/contract/value.hpp"
#include "core/input/input_field.hpp"
#include "quod/grid.hpp"

namespace quod {

struct OptionSpec {
  enum class Kind : std::uint8_t { flag, integer, word, cell, text };

  /// With its dashes; a certificate leaves them out.
  std::string_view name;
  Kind kind = Kind::flag;
  /// Problems that share an option give it the same kind, and the first one's help is shown.
  std::string_view help;
  Range range{};  // Of an integer.
  /// For a word the first is the default. A text has no default, and may be any if there are none.
  std::span<const std::string_view> words{};
  /// Another option that cannot be given with this one.
  std::string_view excludes{};
  /// The text that the statement fixes for the programs that `judge` and `stress` run.
  std::string_view in_tests{};
  /// What a certificate means if it lacks the option, where that is not today's default, so that
  /// stored ones still verify. For a flag, any text turns it on.
  std::string_view in_certificates{};
};

/// Values that have been checked against their specs.
class Options {
 public:
  Options() = default;

  /// From a record such as {"from": [1, 2], "count": true}. Throws MalformedValue.
  Options(std::span<const OptionSpec> specs, const Value& record);

  /// The options that were given, and the default of each word.
  [[nodiscard]] const Value& record() const { return record_; }

  [[nodiscard]] bool has(const OptionSpec& spec) const { return find(spec) != nullptr; }
  [[nodiscard]] std::optional<std::int64_t> integer(const OptionSpec& spec) const;
  /// An index into the spec's words.
  [[nodiscard]] std::size_t word(const OptionSpec& spec) const;
  [[nodiscard]] std::optional<Cell> cell(const OptionSpec& spec) const;
  [[nodiscard]] std::optional<std::string> text(const OptionSpec& spec) const;

 private:
  [[nodiscard]] const Value* find(const OptionSpec& spec) const {
    return record_.find(spec.name.substr(2));
  }

  Value record_{Value::Record{}};
};

}  // namespace quod
