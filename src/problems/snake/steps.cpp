#include "problems/snake/steps.hpp"

#include <cstddef>

namespace quod::snake {

std::vector<Step> steps_of(const std::vector<Cell>& path, bool cycle) {
  std::vector<Step> steps;
  steps.reserve(path.size());
  for (std::size_t index = 1; index < path.size(); ++index) {
    steps.push_back({path[index - 1], path[index]});
  }
  if (cycle && !path.empty()) {
    steps.push_back({path.back(), path.front()});
  }
  return steps;
}

std::vector<Step> steps_only_in(const std::vector<Cell>& path, const std::vector<Cell>& other,
                                const Instance& snake) {
  Grid<Cell> after{snake.board.rows(), snake.board.columns(), Cell{-1, -1}};
  for (const auto [from, to] : steps_of(other, snake.cycle)) {
    after[from] = to;
  }
  std::vector<Step> steps = steps_of(path, snake.cycle);
  std::erase_if(
      steps, [&](Step step) { return after[step.from] == step.to || after[step.to] == step.from; });
  return steps;
}

}  // namespace quod::snake
