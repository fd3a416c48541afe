// Zip's and Numbrix's answers, obstructions and checker, on small puzzles of every kind.
#include <gmock/gmock.h>

#include <set>

#include "core/solving/checking.hpp"
#include "families/paths/answers.hpp"
#include "families/paths/checker.hpp"
#include "families/paths/checker_refutation.hpp"
#include "families/paths/hints.hpp"
#include "families/paths/refute.hpp"
#include "families/paths/tool/brute.hpp"
#include "families/paths/tool/format.hpp"
#include "families/paths/tool/generate.hpp"
#include "families/paths/tool/pictures.hpp"

namespace quod::numbered {
namespace {

Puzzle any_small_puzzle(Random& random) {
  while (true) {
    Puzzle puzzle{.rule = random.one_in(2) ? Rule::in_order : Rule::by_step,
                  .board = {1 + random.below(3), 1 + random.below(4)}};
    const bool is_zip = puzzle.rule == Rule::in_order;
    const std::vector<Cell> cells = cells_of(puzzle.board);
    puzzle.board.has_diagonals = !is_zip && cells.size() < 9 && random.one_in(2);
    int numbers = 0;
    for (const Cell cell : cells) {
      puzzle.board[cell] = {.missing = random.one_in(9),
                            .wall_right = is_zip && random.one_in(9),
                            .wall_below = is_zip && random.one_in(9)};
    }
    for (int tries = random.below(4); tries > 0; --tries) {
      if (Square& square = puzzle.board[random.pick(cells)]; !square.missing) {
        square.clue = is_zip ? ++numbers : 1 + random.below(static_cast<int>(cells.size()));
      }
    }
    if (!flaw_of(puzzle)) {
      return puzzle;
    }
  }
}

std::string text_of(const Puzzle& puzzle) {
  std::string text = puzzle.rule == Rule::in_order ? "zip " : "numbrix ";
  write_board(puzzle.board, text);
  return text;
}

TEST(Numbered, EveryQuestionAgreesWithBruteForceAndVerifies) {
  Random random{1};
  std::set<Obstruction> kinds;
  for (int round = 0; round < 1500; ++round) {
    const Puzzle puzzle = any_small_puzzle(random);
    for (const Question question : {Question::solve, Question::count, Question::unique}) {
      const Solution fast = with_refutation(puzzle, answer_with_witness(puzzle, question, {}), {});
      const Solution slow = answer_by_brute_force(puzzle, question);
      ASSERT_EQ(std::tie(fast.length, fast.count, fast.uniqueness),
                std::tie(slow.length, slow.count, slow.uniqueness))
          << text_of(puzzle);
      const Verdict verdict = check_claim(puzzle, question, fast, {});
      ASSERT_TRUE(verdict.accepted) << verdict.reason << '\n' << text_of(puzzle);
      ASSERT_EQ(verdict.proof, question == Question::count ? Proof::none : Proof::complete)
          << text_of(puzzle);
      if (fast.witness) {
        kinds.insert(fast.witness->kind);
      }
      if (round % 10 == 0) {
        ASSERT_FALSE(explain_answer(puzzle, fast).picture.rows().empty());
        ASSERT_EQ(draw_answer(puzzle, fast).panels.size(), fast.other_path.empty() ? 1U : 2U);
      }
    }
  }
  EXPECT_GE(kinds.size(), 7U);
}

TEST(Numbered, NoObstructionPassesOnASolvablePuzzle) {
  Random random{2};
  for (int solvable = 0; solvable < 60;) {
    const Puzzle puzzle = any_small_puzzle(random);
    if (!answer_by_brute_force(puzzle, Question::solve).length) {
      continue;
    }
    ++solvable;
    const std::vector<Cell> cells = cells_of(puzzle.board);
    std::vector<std::vector<Cell>> lists{{}, fixed_ends(puzzle), numbered_cells(puzzle.board)};
    for (const Cell cell : cells) {
      lists.push_back({cell});
      lists.push_back({cell, random.pick(cells)});
      lists.push_back({cell, random.pick(cells), random.pick(cells)});
      lists.push_back({cell, random.pick(cells), random.pick(cells), random.pick(cells)});
    }
    for (int kind = 0; kind <= static_cast<int>(Obstruction::crossing); ++kind) {
      for (const std::vector<Cell>& list : lists) {
        const Solution forged{.witness = Witness{static_cast<Obstruction>(kind), list}};
        ASSERT_FALSE(check_claim(puzzle, Question::solve, forged, {}).accepted)
            << kind << ' ' << text_of(puzzle);
      }
    }
  }
}

// Every order of four numbers, on any four cells of a small board.
TEST(Numbered, CrossingIsFoundAndAcceptedOnlyWithoutASolution) {
  Random random{4};
  int crossings = 0;
  for (int round = 0; round < 400; ++round) {
    Puzzle puzzle{.rule = Rule::in_order, .board = {4, 4}};
    std::vector<Cell> cells = cells_of(puzzle.board);
    random.shuffle(cells);
    puzzle.board[cells[4]].missing = random.one_in(4);
    puzzle.board[cells[5]].wall_right = random.one_in(3);
    cells.resize(4);
    for (int number = 1; number <= 4; ++number) {
      puzzle.board[cells[number - 1]].clue = number;
    }
    std::ranges::sort(cells);
    bool is_accepted = false;
    for (int order = 0; order < 24; ++order, std::ranges::next_permutation(cells)) {
      const Solution claim{.witness = Witness{Obstruction::crossing, cells}};
      is_accepted = is_accepted || check_claim(puzzle, Question::solve, claim, {}).accepted;
    }
    if (is_accepted) {
      ++crossings;
      ASSERT_FALSE(answer_by_brute_force(puzzle, Question::solve).length) << text_of(puzzle);
      ASSERT_TRUE(answer_with_witness(puzzle, Question::solve, {}).witness) << text_of(puzzle);
    }
  }
  EXPECT_GT(crossings, 20);
}

// The encoding is sound only if it keeps every solution, and exact only if it has no others.
TEST(Numbered, OnlyAllTheSolutionsTogetherCanBeRefuted) {
  Random random{7};
  for (int round = 0; round < 500; ++round) {
    Conjecture conjecture{.puzzle = any_small_puzzle(random)};
    conjecture.known = every_solution(conjecture.puzzle);
    if (conjecture.known.size() > 60) {
      continue;
    }
    SCOPED_TRACE(text_of(conjecture.puzzle));
    const std::optional<ClausalProof> proof = refute(conjecture, {});
    ASSERT_TRUE(proof);
    demand_refutation(conjecture, proof.value_or(ClausalProof{}), {});
    if (!conjecture.known.empty()) {
      random.shuffle(conjecture.known);
      conjecture.known.pop_back();
      ASSERT_FALSE(refute(conjecture, {}));
      ASSERT_THROW(demand_refutation(conjecture, proof.value_or(ClausalProof{}), {}), Refutation);
    }
  }
}

TEST(Numbered, MultipleNeedsTwoDifferentSolutions) {
  const Puzzle puzzle{.rule = Rule::by_step, .board = {2, 2}};
  Solution claim = answer(puzzle, Question::unique, {});
  claim.other_path = claim.path;
  EXPECT_FALSE(check_claim(puzzle, Question::unique, claim, {}).accepted);
  claim.other_path.clear();
  EXPECT_FALSE(check_claim(puzzle, Question::unique, claim, {}).accepted);
}

// Each hint is held against every solution that goes on from the position.
TEST(Numbered, HintsAgreeWithBruteForce) {
  Random random{5};
  std::set<Hint::Kind> kinds;
  for (int round = 0; round < 600; ++round) {
    const Puzzle puzzle = any_small_puzzle(random);
    SCOPED_TRACE(text_of(puzzle));
    const bool is_zip = puzzle.rule == Rule::in_order;
    const Hint hint =
        is_zip ? hint_for_drawn_path(puzzle, {}, {}) : hint_for_entries(puzzle, {}, {});
    kinds.insert(hint.kind);
    const std::vector<Path> all = every_solution(puzzle);
    const auto agreeing = std::ranges::count_if(all, [&](const Path& path) {
      return hint.number > 0 && hint.number <= std::ssize(path) &&
             path[hint.number - 1] == hint.cell;
    });
    ASSERT_EQ(all.empty(), hint.kind == Hint::Kind::impossible || hint.kind == Hint::Kind::mistake);
    if (hint.kind == Hint::Kind::forced || hint.kind == Hint::Kind::choice) {
      ASSERT_GT(agreeing, 0);
      ASSERT_EQ(agreeing == std::ssize(all), hint.kind == Hint::Kind::forced) << hint.text;
    }
  }
  EXPECT_EQ(kinds.size(), 5U);
}

TEST(Numbered, HintsAloneSolveMadePuzzlesAndTheirTrialsAreTheDifficulty) {
  for (std::uint64_t seed = 0; seed < 126; ++seed) {
    const bool is_zip = seed % 3 == 0;
    const auto difficulty = static_cast<Difficulty>(seed / 3 % 3);
    Request request{.random = Random{seed}, .number = is_zip ? 7 : 6, .difficulty = difficulty};
    if (difficulty == Difficulty::hard && seed % 3 == 1) {
      request.number = 8;
    }
    const Puzzle puzzle = make_puzzle(
        {.rule = is_zip ? Rule::in_order : Rule::by_step, .with_diagonals = seed % 3 == 2}, 0,
        request);
    SCOPED_TRACE(text_of(puzzle));
    const Solution solution = answer(puzzle, Question::unique, {});
    ASSERT_EQ(solution.uniqueness, Uniqueness::unique);
    Grid<int> entries{puzzle.board.rows(), puzzle.board.columns()};
    Path drawn{solution.path.front()};
    int trials = 0;
    while (true) {
      const Hint hint =
          is_zip ? hint_for_drawn_path(puzzle, drawn, {}) : hint_for_entries(puzzle, entries, {});
      if (hint.kind == Hint::Kind::solved) {
        break;
      }
      ASSERT_EQ(hint.kind, Hint::Kind::forced);
      ASSERT_EQ(hint.cell, solution.path[hint.number - 1]);
      trials += hint.text.find("trial and error") == std::string::npos ? 0 : 1;
      entries[hint.cell] = hint.number;
      drawn.push_back(hint.cell);
    }
    EXPECT_EQ(drawn.size() + (is_zip ? 0 : numbered_cells(puzzle.board).size() - 1),
              solution.path.size());
    EXPECT_EQ(trials == 0, difficulty == Difficulty::easy);
    EXPECT_EQ(trials > 3, difficulty == Difficulty::hard);
  }
}

TEST(Numbered, WrittenBoardIsReadBack) {
  Random random{3};
  for (int round = 0; round < 300; ++round) {
    const Puzzle puzzle = any_small_puzzle(random);
    std::string text;
    write_board(puzzle.board, text);
    TextSource source{text};
    Scanner in{source, Rules::strict};
    ASSERT_EQ(text_of(read_puzzle({puzzle.rule}, in)), text_of(puzzle));
  }
}

}  // namespace
}  // namespace quod::numbered
