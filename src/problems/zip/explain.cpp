#include "engines/numbered/pictures.hpp"
#include "problems/zip/entry.hpp"
#include "problems/zip/rules.hpp"

namespace quod::zip {

Explanation explain(const Instance& puzzle, const Solution& solution) {
  return numbered::explain_answer(to_engine(puzzle), solution);
}

}  // namespace quod::zip
