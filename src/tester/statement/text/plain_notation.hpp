// Writes TeX and the signs of Unicode as the notation does.
#pragma once

#include <string>
#include <string_view>

namespace quod::format {

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Quotes of any kind become double ones, whose text is kept. Formulas keep their dollar signs.
[[nodiscard]] std::string plain_prose(std::string_view line);
/// The same, without the dollar signs.
[[nodiscard]] std::string plain_notation(std::string_view line);

}  // namespace quod::format
