// The limits of Zip, Numbrix and Hidato, and the helpers that state their rules.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "families/paths/answer_forms.hpp"
#include "quod/numbered.hpp"
#include "search/clue_paths/puzzle.hpp"

namespace quod::numbered {

using clue_paths::Board;
using clue_paths::Puzzle;
using clue_paths::Rule;
using clue_paths::Square;
using Path = std::vector<Cell>;

inline constexpr int longest_side = 200;

/// The cells that are not missing, in reading order.
std::vector<Cell> cells_of(const Board& board);
/// The cells that have a number, from the least number up; equal ones in reading order.
std::vector<Cell> numbered_cells(const Board& board);
/// The cells on which the numbers say that the path starts or ends.
std::vector<Cell> fixed_ends(const Puzzle& puzzle);

bool has_cell(const Board& board, Cell cell);
/// Whether the two, which are on the board, share a side, or a corner where the board allows that.
bool are_neighbours(const Board& board, Cell first, Cell second);
/// The two must be neighbours.
bool wall_between(const Board& board, Cell first, Cell second);
/// The cells that one step from this one can reach.
std::vector<Cell> exits(const Board& board, Cell cell);

/// The cells met on a walk that starts with this step and always turns as far left as it can, until
/// it would repeat the step. They surround one face of the board's graph.
std::vector<Cell> walk_round_face(const Board& board, Cell from, Cell to);

/// The sum of colour_sign over the cells.
int colour_lead(const Board& board);

/// Each cell's place on the path, counted from 1; 0 off the path.
Grid<int> steps_of(const Board& board, std::span<const Cell> path);

struct Flaw {
  Cell cell;
  std::string cause;
};

/// Why the numbers are not a valid puzzle of this kind; empty if they are.
std::optional<Flaw> flaw_of(const Puzzle& puzzle);

/// The question that the solution answers.
Question question_of(const Solution& solution);

/// Throws InvalidInstance.
void require_valid(const Puzzle& puzzle, Question question);

bool is_impossible(const Solution& solution);

}  // namespace quod::numbered
