#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "generated/blocks_tool.hpp"
#include "problems/blocks/rules.hpp"

namespace quod::blocks {
namespace {

struct Visit {
  Grid<char> picture;
  std::size_t parent = 0;
  Move move{};
};

/// For each piece, the first that it may be swapped with.
std::map<char, char> kinds_of_pieces(const Instance& puzzle) {
  const auto named = pieces_in(puzzle.goal);
  std::map<std::vector<Cell>, char> first_of_shape;
  std::map<char, char> kinds;
  for (auto& [name, cells] : pieces_in(puzzle.start)) {
    const Cell first = cells.front();
    for (Cell& cell : cells) {
      cell = {cell.row - first.row, cell.column - first.column};
    }
    kinds[name] = named.contains(name) ? name : first_of_shape.emplace(cells, name).first->second;
  }
  return kinds;
}

/// The picture with only the first cell of each piece, which shows the piece's kind.
std::string fingerprint(const Grid<char>& picture, std::map<char, char> unseen_kinds) {
  std::string marks;
  for (const char mark : picture.values()) {
    const auto kind = unseen_kinds.extract(mark);
    marks += kind ? kind.mapped() : empty_mark;
  }
  return marks;
}

std::optional<Grid<char>> after_step(const Grid<char>& picture, char name, char letter) {
  Grid<char> after = picture;
  for_each_cell(after, [&](Cell cell) {
    if (after[cell] == name) {
      after[cell] = empty_mark;
    }
  });
  bool fits = true;
  for_each_cell(picture, [&](Cell cell) {
    if (fits && picture[cell] == name) {
      const Cell target = neighbours(cell)[route_letters.find(letter)];
      fits = after.contains(target) && std::exchange(after[target], name) == empty_mark;
    }
  });
  return fits ? std::optional{after} : std::nullopt;
}

/// The picture as it is, then each picture that one move of the piece gives.
std::vector<Visit> moves_of_piece(const Grid<char>& picture, char name, Metric metric) {
  std::vector<Visit> found{{.picture = picture, .move = {.piece = name, .route = ""}}};
  for (std::size_t index = 0; index < found.size(); ++index) {
    const std::string route = found[index].move.route;
    for (const char letter : route_letters) {
      const bool may_go = route.empty() || metric == Metric::move ||
                          (metric == Metric::slide && letter == route.back());
      const auto after = may_go ? after_step(found[index].picture, name, letter) : std::nullopt;
      if (after && std::ranges::find(found, *after, &Visit::picture) == found.end()) {
        found.push_back({.picture = *after, .move = {.piece = name, .route = route + letter}});
      }
    }
  }
  return found;
}

bool shows_goal(const Grid<char>& picture, const Grid<char>& goal) {
  return std::ranges::equal(picture.values(), goal.values(), [](char shown, char wanted) {
    return wanted == empty_mark || shown == wanted;
  });
}

Solution solution_ending_at(const std::vector<Visit>& visits, std::size_t last) {
  Witness witness;
  for (std::size_t index = last; index != 0; index = visits[index].parent) {
    witness.moves.push_back(visits[index].move);
  }
  std::ranges::reverse(witness.moves);
  return {.length = std::ssize(witness.moves), .witness = witness};
}

}  // namespace

/// Breadth-first search over whole pictures. It shares nothing with the solver.
Solution brute(const Instance& puzzle) {
  const std::map<char, char> kinds = kinds_of_pieces(puzzle);
  std::vector<Visit> visits{{.picture = puzzle.start}};
  std::set<std::string> seen{fingerprint(puzzle.start, kinds)};
  for (std::size_t index = 0; index < visits.size(); ++index) {
    if (puzzle.question == Question::solve && shows_goal(visits[index].picture, puzzle.goal)) {
      return solution_ending_at(visits, index);
    }
    for (const auto& [name, kind] : kinds) {
      for (Visit& next : moves_of_piece(visits[index].picture, name, puzzle.metric)) {
        if (!next.move.route.empty() && seen.insert(fingerprint(next.picture, kinds)).second) {
          next.parent = index;
          visits.push_back(std::move(next));
        }
      }
    }
  }
  return puzzle.question == Question::count ? Solution{.positions = visits.size()} : Solution{};
}

}  // namespace quod::blocks
