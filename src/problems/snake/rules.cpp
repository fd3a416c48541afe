#include "problems/snake/rules.hpp"

#include <algorithm>
#include <utility>

#include "core/solving/cells.hpp"
#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"

namespace quod::snake {

std::size_t body_length(const Grid<Square>& board) {
  return std::ranges::count(board.values(), Square::body);
}

std::vector<Cell> fixed_ends(const Instance& snake) {
  std::vector<Cell> ends;
  for (const std::optional<Cell>& end : {snake.from, snake.to}) {
    if (end && !snake.cycle) {
      ends.push_back(*end);
    }
  }
  return ends;
}

std::size_t free_ends(const Instance& snake) {
  return snake.cycle ? 0 : 2 - fixed_ends(snake).size();
}

std::size_t most_pieces_without(const Instance& snake, const std::vector<Cell>& cut) {
  if (snake.cycle) {
    return cut.size();
  }
  return 1 + std::ranges::count_if(
                 cut, [&](Cell cell) { return cell != snake.from && cell != snake.to; });
}

std::optional<std::string> fault_in_ends(const Instance& snake, Cell first, Cell last) {
  if (snake.from && first != snake.from) {
    return concat("the path starts at ", place_name(first), ", not at ", place_name(*snake.from));
  }
  if (snake.to && last != snake.to) {
    return concat("the path ends at ", place_name(last), ", not at ", place_name(*snake.to));
  }
  if (snake.cycle && body_length(snake.board) < 4) {
    return "a cycle needs at least four cells";
  }
  if (snake.cycle && !share_a_side(first, last)) {
    return concat("the cycle is not closed: ", place_name(last), " shares no side with ",
                  place_name(first));
  }
  return std::nullopt;
}

Solution solution_of(std::vector<Cell> path) {
  return path.empty() ? Solution{} : Solution{.length = path.size(), .path = std::move(path)};
}

void require_valid_ends(const Instance& snake) {
  const auto require_on_body = [&](std::string_view name, std::optional<Cell> end) {
    if (end && !is_body(snake.board, *end)) {
      throw InvalidInstance{
          concat("expected `", name, "` to be a `#` cell, but ", place_name(*end), " is ",
                 snake.board.contains(*end)
                     ? "a hole"
                     : concat("off the board of ", counted(snake.board.rows(), "row"), " and ",
                              counted(snake.board.columns(), "column")))};
    }
  };
  require_on_body("from", snake.from);
  require_on_body("to", snake.to);
  require(!snake.cycle || !snake.to, "a cycle has no end, so `to` must be empty");
}

void require_valid(const Instance& snake) {
  require_accepted(height_field, snake.board.rows());
  require_accepted(width_field, snake.board.columns());
  require(std::ranges::max(snake.board.values()) <= Square::body,
          "expected every square to be a hole or a part of the body");
  require(body_length(snake.board) > 0, "expected a board with at least one `#`, found none");
  require(snake.question <= Question::unique, "expected a known question");
  require_valid_ends(snake);
}

}  // namespace quod::snake
