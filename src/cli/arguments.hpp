#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/input_field.hpp"

namespace quod {
class Entry;
}

namespace quod::cli {

/// What was typed for each parameter, by its name. A bad value throws UsageError.
class Arguments {
 public:
  void add(std::string_view name, std::vector<std::string> values);

  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] std::span<const std::string> all(std::string_view name) const;
  [[nodiscard]] std::string text(std::string_view name, std::string_view otherwise = "") const;
  [[nodiscard]] std::optional<std::int64_t> integer(std::string_view name, Range range) const;
  /// A positive number, with or without decimals.
  [[nodiscard]] std::optional<double> seconds(std::string_view name) const;
  [[nodiscard]] const Entry& problem() const;
  /// The value of --dataset.
  [[nodiscard]] std::optional<std::uint64_t> dataset() const;
  /// Refuses more than one `-` among the files, since standard input can be read only once.
  void require_one_standard_input() const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

}  // namespace quod::cli
