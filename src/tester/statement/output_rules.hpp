// What a statement says about comparing outputs.
#pragma once

#include <optional>
#include <string>

namespace quod::format {

struct Document;

struct OutputRules {
  /// Absolute or relative.
  std::optional<double> tolerance{};
  bool ignores_case = false;
  /// The sentence that allows several answers; empty if none does.
  std::string several_answers{};
};

[[nodiscard]] OutputRules output_rules_of(const Document& document);

}  // namespace quod::format
