// Claims about some of the characters of a string or a grid.
#pragma once

#include <string>
#include <vector>

#include "tester/statement/subjects.hpp"

namespace quod::format {

/// For `S_{1,1}, S_{N,N} is among "."`, `S_{i,i} = 0` and the like. Empty unless each item is a
/// character.
[[nodiscard]] std::vector<std::string> as_cells(const std::string& rule, const Draft& draft,
                                                const Naming& naming);

/// For `$it at 1 is among "a"`, `$it is arranged from "abc"`, `$it lacks "0"` and `$it contains`
/// with several characters. Empty for any other rule.
[[nodiscard]] std::vector<std::string> character_lines(const std::string& rule, VariableId id,
                                                       const Draft& draft);

/// "At least two black cells", where the two characters of the only string are explained. If it
/// stays open which is meant, each that every sample has is required. Empty if there is none.
[[nodiscard]] std::vector<std::string> lines_for_thing(const std::string& rule,
                                                       const Sentence& sentence,
                                                       const Document& document,
                                                       const Draft& draft);

/// "The first cell is free", "the border has only walls". Whatever is said of such a place, it
/// holds if the place keeps what all the samples have there. Empty if they differ.
[[nodiscard]] std::vector<std::string> lines_for_place(const std::string& rule, const Draft& draft);

/// "At least one pile is not empty", of the only list. Empty if there are others.
[[nodiscard]] std::vector<std::string> lines_for_nonzero(const Draft& draft);

}  // namespace quod::format
