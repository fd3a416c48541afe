#include "families/paths/answers.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "core/text/text.hpp"
#include "search/clue_paths/clue_paths.hpp"

namespace quod::numbered {

Solution answer_from(Question question, const std::vector<Path>& paths) {
  auto solution = paths::blank_solution<Solution>(question);
  if (question == Question::count) {
    solution.count = concat(paths.size());
    return solution;
  }
  if (paths.empty()) {
    return solution;
  }
  solution.path = paths[0];
  solution.length = paths[0].size();
  if (question == Question::unique && paths.size() == 1) {
    solution.uniqueness = Uniqueness::unique;
  } else if (question == Question::unique) {
    solution.uniqueness = Uniqueness::multiple;
    solution.other_path = paths[1];
  }
  return solution;
}

Solution answer_with_witness(const Puzzle& puzzle, Question question, const Budget& budget) {
  require_valid(puzzle, question);
  std::optional<Witness> obstruction = find_obstruction(puzzle, budget);
  if (question == Question::count) {
    return {.count = obstruction ? "0" : clue_paths::count_solutions(puzzle, budget)};
  }
  if (obstruction) {
    auto none = paths::blank_solution<Solution>(question);
    none.witness = std::move(obstruction);
    return none;
  }
  const std::size_t enough = question == Question::unique ? 2 : 1;
  return answer_from(question, clue_paths::some_solutions(puzzle, enough, budget));
}

Solution answer(const Puzzle& puzzle, Question question, const Budget& budget) {
  Solution solution = answer_with_witness(puzzle, question, budget);
  solution.witness.reset();
  return solution;
}

}  // namespace quod::numbered
