#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/random.hpp"
#include "core/text/text.hpp"
#include "generated/snake_tool.hpp"
#include "picture/explanation.hpp"
#include "picture/scene.hpp"
#include "problems/snake/rules.hpp"
#include "support/certificates.hpp"
#include "support/files.hpp"

namespace quod::snake {
namespace {

/// Fixes each end, and asks for a cycle, in every allowed combination.
std::vector<Instance> every_variant(const Grid<Square>& board, Cell from, Cell to) {
  return {{.board = board},
          {.board = board, .from = from},
          {.board = board, .to = to},
          {.board = board, .from = from, .to = to},
          {.board = board, .cycle = true},
          {.board = board, .from = from, .cycle = true}};
}

std::vector<Instance> random_variants(int rows, int columns, Random& random) {
  Grid<Square> board{rows, columns};
  const int density = random.pick({75, 90, 97});
  for_each_cell(board, [&](Cell cell) {
    board[cell] = random.percent(density) ? Square::body : Square::hole;
  });
  const auto some_body_cell = [&] {
    const Cell cell{random.below(rows), random.below(columns)};
    board[cell] = Square::body;
    return cell;
  };
  const Cell from = some_body_cell();
  const Cell to = some_body_cell();
  return every_variant(board, from, to);
}

void expect_answers_like_brute_force(Instance snake, std::set<Obstruction>& kinds) {
  for (const Question question : {Question::solve, Question::count, Question::unique}) {
    snake.question = question;
    const Solution right = brute(snake);
    const Solution solution = solve_with_witness(snake);
    ASSERT_EQ(solution.length, right.length);
    ASSERT_EQ(solution.count, right.count);
    ASSERT_EQ(solution.uniqueness, right.uniqueness);
    const Verdict verdict = verify(snake, solution);
    ASSERT_TRUE(verdict.accepted) << verdict.reason;
    ASSERT_EQ(verdict.proof, right.count ? Proof::none : Proof::complete);
    ASSERT_NE(explain(snake, solution).reasons.at(0), "");
    ASSERT_EQ(draw(snake, solution).panels.size(), solution.other_path.empty() ? 1U : 2U);
    if (solution.witness) {
      kinds.insert(solution.witness->kind);
    }
  }
}

TEST(SnakeOptions, EveryCombinationAgreesWithBruteForce) {
  Random random{11};
  std::set<Obstruction> kinds;
  for (int round = 0; round < 250; ++round) {
    const int rows = random.between(1, 4);
    const int columns = random.between(1, rows == 4 ? 4 : 5);
    for (const Instance& snake : random_variants(rows, columns, random)) {
      ASSERT_NO_FATAL_FAILURE(expect_answers_like_brute_force(snake, kinds)) << round;
    }
  }
  EXPECT_GE(kinds.size(), 7U);
}

Witness forged_witness(const Instance& snake, Random& random) {
  const auto any_cell = [&] {
    return Cell{random.below(snake.board.rows()), random.below(snake.board.columns())};
  };
  Witness witness{.kind = static_cast<Obstruction>(random.below(9))};
  if (witness.kind == Obstruction::branches || witness.kind == Obstruction::windows) {
    witness.cells.resize(free_ends(snake) + 1);
    std::ranges::generate(witness.cells, [&] { return std::vector{any_cell(), any_cell()}; });
  } else if (witness.kind == Obstruction::crowded) {
    const int colour = random.below(2);
    witness.cells.resize(1);
    for_each_cell(snake.board, [&](Cell cell) {
      if (is_body(snake.board, cell) && (cell.row + cell.column) % 2 == colour &&
          random.percent(70)) {
        witness.cells[0].push_back(cell);
      }
    });
  } else if (witness.kind != Obstruction::colours && witness.kind != Obstruction::same_ends) {
    std::ranges::generate(witness.cells.emplace_back(random.between(1, 3)), any_cell);
  }
  return witness;
}

TEST(SnakeOptions, ARandomWitnessHoldsOnlyWhereThereIsNoSolution) {
  Random random{12};
  std::set<Obstruction> accepted;
  for (int round = 0; round < 200; ++round) {
    const int rows = random.between(1, 4);
    const int columns = random.between(1, 5);
    for (const Instance& snake : random_variants(rows, columns, random)) {
      const bool solvable = brute(snake).length.has_value();
      for (int attempt = 0; attempt < (solvable ? 120 : 20); ++attempt) {
        const Witness witness = forged_witness(snake, random);
        if (verify(snake, {.witness = witness}).accepted) {
          ASSERT_FALSE(solvable) << round << ' ' << static_cast<int>(witness.kind);
          accepted.insert(witness.kind);
        }
      }
    }
  }
  EXPECT_EQ(accepted.size(), 9U);
}

// Only two adjoining cells lie outside the window, so to fill it is to find a cycle.
TEST(SnakeOptions, AWindowIsUnfillableExactlyWhenThereIsNoCycle) {
  Random random{13};
  std::set<bool> verdicts;
  for (int round = 0; round < 600; ++round) {
    const int rows = random.between(2, 6);
    const int columns = random.between(2, 6);
    Instance snake{.board = {rows + 1, columns}, .cycle = true};
    const int door = random.below(columns - 1);
    for_each_cell(snake.board, [&](Cell cell) {
      const bool at_door = cell.row >= rows - 1 && (cell.column == door || cell.column == door + 1);
      const bool open = at_door || (cell.row < rows && random.percent(93));
      snake.board[cell] = open ? Square::body : Square::hole;
    });
    const Witness window{Obstruction::windows, {{{0, 0}, {rows - 1, columns - 1}}}};
    const bool unfillable = verify(snake, {.witness = window}).accepted;
    ASSERT_EQ(unfillable, solve(snake).path.empty()) << round;
    verdicts.insert(unfillable);
  }
  EXPECT_EQ(verdicts.size(), 2U);
}

/// Itai, Papadimitriou and Szwarcfiter (1982), for distinct ends and no more rows than columns.
bool rectangle_has_path(int rows, int columns, Cell from, Cell to) {
  const auto is_light = [](Cell cell) { return (cell.row + cell.column) % 2 == 0; };
  const bool odd = rows * columns % 2 == 1;
  if (odd ? !is_light(from) || !is_light(to) : is_light(from) == is_light(to)) {
    return false;
  }
  const Cell west = from.column <= to.column ? from : to;
  const Cell east = from.column <= to.column ? to : from;
  if (rows == 1) {
    return west.column == 0 && east.column == columns - 1;
  }
  if (rows == 2) {
    return west.column != east.column || west.column == 0 || west.column == columns - 1;
  }
  const bool far_apart =
      west.column < east.column - 1 || (west.row == 1 && west.column < east.column);
  return rows != 3 || odd || is_light(west) || !far_apart;
}

void expect_rectangle_rule(int rows, int columns, Cell from, Cell to) {
  const Instance snake{.board = {rows, columns, Square::body}, .from = from, .to = to};
  const Solution solution = solve(snake);
  EXPECT_EQ(solution.length.has_value(), from != to && rectangle_has_path(rows, columns, from, to))
      << rows << 'x' << columns << place_name(from) << place_name(to);
  EXPECT_EQ(verify(snake, solution).reason, "");
}

TEST(SnakeOptions, SmallRectanglesFollowTheKnownConditions) {
  for (int rows = 1; rows <= 6; ++rows) {
    for (int columns = std::max(rows, 2); columns <= 7; ++columns) {
      const Grid<Square> board{rows, columns};
      for_each_cell(board, [&](Cell from) {
        for_each_cell(board, [&](Cell to) { expect_rectangle_rule(rows, columns, from, to); });
      });
    }
  }
}

TEST(SnakeOptions, LargerRectanglesFollowTheKnownConditions) {
  Random random{14};
  for (int round = 0; round < 200; ++round) {
    const int rows = random.pick({2, 3, 3, 4, 5, 12, 25});
    const int columns = random.between(rows, 60);
    const Cell from{random.near_ends(0, rows - 1), random.near_ends(0, columns - 1)};
    const Cell to{random.near_ends(0, rows - 1), random.near_ends(0, columns - 1)};
    expect_rectangle_rule(rows, columns, from, to);
  }
}

TEST(SnakeOptions, BadEndsAreRefused) {
  Grid<Square> board{2, 2, Square::body};
  board[{1, 1}] = Square::hole;
  const auto refused_with = [](const std::string& reason) {
    return testing::ThrowsMessage<InvalidInstance>(testing::HasSubstr(reason));
  };
  const auto solving = [](const Instance& snake) { return [snake] { (void)solve(snake); }; };
  EXPECT_THAT(solving({.board = board, .from = Cell{1, 1}}), refused_with("(2, 2) is a hole"));
  EXPECT_THAT(solving({.board = board, .to = Cell{0, 2}}), refused_with("(1, 3) is off the board"));
  EXPECT_THAT(solving({.board = board, .to = Cell{}, .cycle = true}), refused_with("no end"));
}

TEST(SnakeOptions, ForgedSolutionsAreRejected) {
  const Grid<Square> board{2, 3, Square::body};
  const std::vector<Cell> zigzag{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 2}, {1, 2}};
  const Solution claim = solution_of(zigzag);
  EXPECT_EQ(verify({.board = board, .from = Cell{1, 2}}, claim).reason,
            "the path starts at (1, 1), not at (2, 3)");
  EXPECT_EQ(verify({.board = board, .to = Cell{0, 0}}, claim).reason,
            "the path ends at (2, 3), not at (1, 1)");
  EXPECT_EQ(verify({.board = board, .cycle = true}, claim).reason,
            "the cycle is not closed: (2, 3) shares no side with (1, 1)");
  const Instance asked{.board = board, .question = Question::unique};
  EXPECT_EQ(verify(asked, claim).reason, "the answer is to another question");
  EXPECT_EQ(verify(asked, {.path = zigzag,
                           .uniqueness = Uniqueness::multiple,
                           .other_path = {zigzag.rbegin(), zigzag.rend()}})
                .reason,
            "the two solutions take the same steps");
  EXPECT_EQ(verify(asked, {.path = zigzag, .uniqueness = Uniqueness::multiple}).proof, Proof::none);
  EXPECT_FALSE(verify({.board = board, .question = Question::count}, {.path = zigzag, .count = "0"})
                   .accepted);
}

void expect_indexed_verdicts(const std::filesystem::path& folder) {
  std::istringstream index{test::read_text(folder / "index.tsv")};
  std::string line;
  std::getline(index, line);
  while (std::getline(index, line)) {
    std::string file;
    std::string side;
    int cells = 0;
    std::string family;
    std::string verdict;
    std::istringstream{line} >> file >> side >> side >> cells >> family >> verdict;
    if (cells <= 20'000) {
      const std::string board = test::read_text(folder / file);
      const std::string certificate = test::certified("snake", board);
      EXPECT_EQ(certificate.find("\"impossible\"") == std::string::npos, verdict == "path") << line;
      const std::string level = test::verified("snake", board, certificate);
      EXPECT_TRUE(level == "complete\n" || (level == "none\n" && family == "search")) << line;
    }
  }
}

TEST(SnakeOptions, StoredBoardsGetTheirVerdicts) {
  expect_indexed_verdicts(test::source_dir() / "tests/fixtures/snake");
  if (const auto shared = test::shared_path("problems/snake/boards"); exists(shared)) {
    expect_indexed_verdicts(shared);
  }
}

}  // namespace
}  // namespace quod::snake
