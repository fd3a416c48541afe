#include "problems/snake/tool/options.hpp"

#include "problems/snake/rules.hpp"

namespace quod::snake {

Instance FormatWithOptions::read_with(const Options& given, Scanner& in) {
  const Place start = in.next_place();
  Instance snake = read(in);
  snake.from = given.cell(from_option);
  snake.to = given.cell(to_option);
  snake.cycle = given.has(cycle_option);
  snake.question = question_in<Question>(given);
  try {
    require_valid_ends(snake);
  } catch (const InvalidInstance& fault) {
    in.fail_at(start, fault.what());
  }
  return snake;
}

Solution FormatWithOptions::blank_solution(const Instance& snake) {
  Solution blank;
  if (snake.question == Question::count) {
    blank.count.emplace();
  } else if (snake.question == Question::unique) {
    blank.uniqueness.emplace();
  }
  return blank;
}

}  // namespace quod::snake
