#pragma once

#include <vector>

#include "quod/grid.hpp"

namespace quod {

/// Shows that a path puzzle has no solution, or none but a known one. docs/certificates.md gives
/// the encoding that the clauses speak of.
struct ClausalProof {
  /// Sets of cells. The path must start in each, or step into it.
  std::vector<std::vector<Cell>> cuts{};
  /// Each follows from the encoding, the cuts and the earlier ones by unit propagation.
  std::vector<std::vector<int>> clauses{};
};

}  // namespace quod
