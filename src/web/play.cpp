#include <algorithm>
#include <utility>

#include "core/solving/cells.hpp"
#include "families/paths/checker.hpp"
#include "families/paths/tool/format.hpp"
#include "families/sliding_pieces/tool/advice.hpp"
#include "problems/capture/captured_groups.hpp"
#include "quod/snake.hpp"
#include "web/puzzles.hpp"

namespace quod::web {
namespace {

void add_advice(Advice advice, FieldEncoder& reply) {
  advice.fields.push_back({"text", Value{std::move(advice.text)}});
  reply("hint", Value{std::move(advice.fields)});
}

Advice advice_at(const std::string& kind, std::optional<Cell> cell, std::string text) {
  FieldEncoder write;
  write("kind", kind);
  write("cell", cell);
  return {.text = std::move(text), .fields = std::move(write.members)};
}

/// A snake is drawn from one end, so the hint is the next cell.
Advice snake_advice(const numbered::Board& board, const numbered::Path& drawn,
                    const Budget& budget) {
  const auto completion = [&](std::size_t length) {
    snake::Instance rest{.board = {board.rows(), board.columns(), snake::Square::hole}};
    for (const Cell cell : numbered::cells_of(board)) {
      rest.board[cell] = snake::Square::body;
    }
    for (const Cell cell : std::span{drawn}.first(length)) {
      if (const std::optional<Cell> behind = std::exchange(rest.from, cell)) {
        rest.board[*behind] = snake::Square::hole;
      }
    }
    return snake::solve(rest, budget).path;
  };
  if (const numbered::Path rest = completion(drawn.size()); !rest.empty()) {
    const Cell next = rest[drawn.empty() ? 0 : 1];
    return advice_at("choice", next,
                     concat(drawn.empty() ? "Start at " : "Go on to ", place_name(next),
                            ". The rest can be filled from there."));
  }
  if (completion(0).empty()) {
    return advice_at("impossible", std::nullopt, "This puzzle has no solution.");
  }
  std::size_t right = 0;
  for (std::size_t wrong = drawn.size(); right + 1 < wrong;) {
    const std::size_t middle = (right + wrong) / 2;
    (completion(middle).empty() ? wrong : right) = middle;
  }
  return advice_at("mistake", drawn[right],
                   concat("The path cannot be finished after step ", right + 1, ", at ",
                          place_name(drawn[right]), '.'));
}

/// Why a board with a number in every cell is not solved; empty if it is.
std::optional<std::string> mistake_in(const numbered::Puzzle& filled) {
  if (const std::optional<numbered::Flaw> flaw = numbered::flaw_of(filled)) {
    const int number = filled.board[flaw->cell].clue;
    return concat(number,
                  std::ranges::count(filled.board.values(), number, &numbered::Square::clue) > 1
                      ? " is there twice"
                      : " is too large");
  }
  const numbered::Path path = numbered::numbered_cells(filled.board);
  for (std::size_t step = 1; step < path.size(); ++step) {
    if (!numbered::are_neighbours(filled.board, path[step - 1], path[step])) {
      return concat(step, " at ", place_name(path[step - 1]), " is not beside ", step + 1, " at ",
                    place_name(path[step]));
    }
  }
  return std::nullopt;
}

void play_path(const Call& call, FieldEncoder& reply) {
  numbered::Progress progress{.puzzle = path_puzzle_in(call),
                              .drawn = call.get<numbered::Path>("path")};
  const numbered::Board& board = progress.puzzle.board;
  const std::size_t length = numbered::cells_of(board).size();
  const bool is_drawn = call.slug() == "zip" || call.slug() == "snake";
  numbered::Path path = progress.drawn;
  if (!is_drawn) {
    // The path lists the cells that the visitor has filled, and `numbers` what is in them.
    const auto numbers = call.get<std::vector<int>>("numbers");
    progress.entries = {board.rows(), board.columns()};
    numbered::Puzzle filled = progress.puzzle;
    for (std::size_t index = 0; index < std::min(path.size(), numbers.size()); ++index) {
      if (!numbered::has_cell(board, path[index]) || board[path[index]].clue != 0 ||
          numbers[index] < 1) {
        reply("fault", std::string{"only an empty cell takes a number"});
        return;
      }
      filled.board[path[index]].clue = progress.entries[path[index]] = numbers[index];
    }
    if (numbered::numbered_cells(filled.board).size() == length) {
      reply("mistake", mistake_in(filled));
    }
    path = numbered::flaw_of(filled) ? numbered::Path{} : numbered::numbered_cells(filled.board);
  }
  const std::optional<std::string> fault = numbered::first_wrong_step(progress.puzzle, path);
  if (fault && is_drawn) {
    reply("fault", fault->substr(fault->find(": ") + 2));
    return;
  }
  const bool is_solved = !fault && path.size() == length;
  reply("solved", is_solved);
  if (call.get<bool>("hint") && !is_solved) {
    add_advice(call.slug() == "snake" ? snake_advice(board, path, call.budget)
                                      : numbered::advice_for(progress, call.budget),
               reply);
  }
}

void play_sliding(const Call& call, FieldEncoder& reply) {
  sliding_pieces::NamedPuzzle named = sliding_puzzle_in(call);
  sliding_pieces::Replay replay{named};
  // Each step is a piece's name and one letter of its route.
  for (const std::string& step : call.get<std::vector<std::string>>("steps")) {
    const std::size_t way =
        step.empty() ? std::string::npos : sliding_pieces::route_letters.find(step.back());
    const std::optional<std::string> fault =
        way == std::string::npos ? "there is no such step"
                                 : replay.play({named.index_of(step.substr(0, step.size() - 1)),
                                                {static_cast<block_search::Direction>(way)}});
    if (fault) {
      reply("fault", *fault);
      return;
    }
  }
  named.puzzle = replay.now();
  reply("cells", position_rows(named.puzzle, named.names));
  reply("solved", !replay.first_off_goal());
  if (call.get<bool>("hint")) {
    add_advice(sliding_pieces::advice_from(
                   named, block_search::shortest_solution(named.puzzle, call.budget), "move"),
               reply);
  }
}

void play_go(const Call& call, FieldEncoder& reply) {
  const capture::Instance position = go_position_in(call);
  const auto stones = call.get<std::vector<Cell>>("path");
  const auto is_free = [&](Cell cell) {
    return position.board.contains(cell) && position.board[cell] == capture::Point::empty &&
           std::ranges::count(stones, cell) == 1;
  };
  if (std::ssize(stones) > position.stones || !std::ranges::all_of(stones, is_free)) {
    reply("fault", concat("play at most ", counted(position.stones, "stone"), ", on empty points"));
    return;
  }
  const std::vector<Cell> taken =
      capture::groups_captured_by(position.board, stones, call.budget).stones;
  const capture::Solution best = capture::solve_with_witness(position, call.budget);
  reply("taken", taken);
  reply("solved", !stones.empty() && std::ssize(taken) == best.captured);
  std::vector<Cell> wanted = best.witness.value_or(capture::Witness{}).stones;
  std::erase_if(wanted, [&](Cell cell) { return std::ranges::count(stones, cell) > 0; });
  if (call.get<bool>("hint") && std::ssize(taken) < best.captured) {
    add_advice(advice_at("choice", wanted.front(),
                         concat("Play at ", place_name(wanted.front()), ". The best move captures ",
                                counted(best.captured, "stone"), '.')),
               reply);
  } else if (call.get<bool>("hint")) {
    add_advice(advice_at("solved", std::nullopt, "No move captures more."), reply);
  }
}

}  // namespace

void play(const Call& call, FieldEncoder& reply) {
  if (call.slug() == "capture") {
    play_go(call, reply);
  } else if (call.slug() == "blocks" || call.slug() == "rush") {
    play_sliding(call, reply);
  } else {
    play_path(call, reply);
  }
}

}  // namespace quod::web
