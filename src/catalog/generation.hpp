// Making whole input files from a problem's shapes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/contract/entry.hpp"

namespace quod {

/// Everything that decides a generated file's bytes.
struct Recipe {
  std::uint64_t seed = 0;
  Size size = Size::small;
  std::optional<std::int64_t> number{};
  /// Without one, each dataset draws its own; with a number, the first shape serves.
  std::optional<std::size_t> shape{};
  std::vector<Setting> settings{};
  std::uint64_t datasets = 1;
  std::optional<Difficulty> difficulty{};
};

/// In the order of Difficulty.
inline constexpr std::array<std::string_view, 3> difficulty_words{"easy", "medium", "hard"};

[[nodiscard]] std::string_view name_of(Size size);

/// Throws UsageError if the problem has no such shape.
[[nodiscard]] std::size_t find_shape(const Entry& entry, std::string_view name);

/// Throws UsageError unless the problem has the recipe's fields and takes its values.
void require_usable(const Entry& entry, const Recipe& recipe);

/// Dataset `index` does not depend on how many others the file has.
[[nodiscard]] std::unique_ptr<Dataset> generate_dataset(const Entry& entry, const Recipe& recipe,
                                                        std::uint64_t index);

/// So many datasets, no two alike. Throws UsageError if the size has too few.
[[nodiscard]] std::vector<std::unique_ptr<Dataset>> generate_puzzles(const Entry& entry,
                                                                     const Recipe& recipe,
                                                                     std::size_t count);

/// Pages to print, as HTML: the puzzles, and then their solutions.
[[nodiscard]] std::string booklet_of(std::span<const std::unique_ptr<Dataset>> puzzles,
                                     std::optional<Difficulty> difficulty,
                                     const Budget& budget = {});

[[nodiscard]] std::string generate_file(const Entry& entry, const Recipe& recipe);

}  // namespace quod
