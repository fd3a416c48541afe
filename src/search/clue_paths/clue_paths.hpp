// Paths that fill a board and obey numbered clues: the rules of Zip, Numbrix and Hidato.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "quod/budget.hpp"
#include "search/clue_paths/puzzle.hpp"

namespace quod::clue_paths {

/// All the solutions, or `most` (1 or 2) if there are more. A path and its reverse are different
/// solutions. Throws OutOfBudget.
[[nodiscard]] std::vector<Path> some_solutions(const Puzzle& puzzle, std::size_t most,
                                               const Budget& budget);

/// In decimal. Throws OutOfBudget.
[[nodiscard]] std::string count_solutions(const Puzzle& puzzle, const Budget& budget);

}  // namespace quod::clue_paths
