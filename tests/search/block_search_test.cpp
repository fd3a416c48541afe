#include "search/block_search/block_search.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/random.hpp"
#include "quod/table_store.hpp"
#include "search/block_search/a_star.hpp"
#include "search/block_search/layout.hpp"
#include "search/block_search/shortest_path.hpp"
#include "search/block_search_plain_rules.hpp"

namespace quod::block_search {
namespace {

using Rows = std::vector<std::string>;

constexpr std::array every_metric{Metric::move, Metric::slide, Metric::step};

Puzzle drawn_puzzle(const Rows& rows, const std::map<char, Cell>& goals) {
  Puzzle puzzle{{static_cast<int>(rows.size()), static_cast<int>(rows.front().size())}, {}};
  std::map<char, Piece> pieces;
  for (int row = 0; row < puzzle.walls.rows(); ++row) {
    for (int column = 0; column < puzzle.walls.columns(); ++column) {
      const char name = rows[row][column];
      if (name == '#') {
        puzzle.walls[{row, column}] = 1;
      } else if (name != '.') {
        pieces[name].cells.push_back({row, column});
      }
    }
  }
  for (auto& [name, piece] : pieces) {
    if (goals.contains(name)) {
      piece.goal = goals.at(name);
    }
    puzzle.pieces.push_back(piece);
  }
  return puzzle;
}

Puzzle klotski_puzzle() {
  return drawn_puzzle({"aXXb", "aXXb", "ceed", "cfgd", "h..i"}, {{'X', {3, 1}}});
}

/// The length of the engine's solution, after a replay; -1 if it finds none.
int replayed_length(const Puzzle& puzzle, const Budget& budget = {}) {
  const auto moves = shortest_solution(puzzle, budget);
  if (!moves) {
    return -1;
  }
  EXPECT_TRUE(PlainRules{puzzle}.is_solved_by(*moves));
  return static_cast<int>(moves->size());
}

void expect_farthest(const PlainRules& rules, const std::vector<Anchors>& solved,
                     std::uint64_t positions) {
  EXPECT_FALSE(farthest_position(rules.puzzle, positions - 1));
  const auto farthest = farthest_position(rules.puzzle, positions);
  ASSERT_EQ(farthest.has_value(), !solved.empty());
  if (farthest) {
    const auto distances = rules.distances(solved);
    int most = 0;
    for (const auto& [anchors, distance] : distances) {
      most = std::max(most, distance);
    }
    const PlainRules there{{rules.puzzle.walls, farthest->pieces}};
    EXPECT_EQ(farthest->moves, most);
    EXPECT_EQ(distances.at(rules.canonical(there.start())), most);
  }
}

/// Small puzzles never reach A* by themselves.
int length_by_a_star(const Puzzle& puzzle) {
  const Layout layout{puzzle};
  if (!layout.goal) {
    return -1;
  }
  const Budget unlimited;
  BudgetMeter meter{unlimited};
  AStar search{layout, puzzle.metric, meter};
  std::optional<std::vector<Key>> path;
  while (!path) {
    path = search.run(100);
  }
  EXPECT_TRUE(path->empty() ||
              PlainRules{puzzle}.is_solved_by(moves_along(layout, puzzle.metric, *path)));
  return static_cast<int>(path->size()) - 1;
}

/// Returns whether there is a solution.
bool expect_as_plain_search(Puzzle puzzle) {
  int shortest = -1;
  for (const Metric metric : every_metric) {
    puzzle.metric = metric;
    const PlainRules rules{puzzle};
    const auto distances = rules.distances({rules.start()});
    std::vector<Anchors> solved;
    for (const auto& [anchors, distance] : distances) {
      if (rules.is_solved(anchors)) {
        shortest = solved.empty() ? distance : std::min(shortest, distance);
        solved.push_back(anchors);
      }
    }
    EXPECT_EQ(replayed_length(puzzle), shortest);
    EXPECT_EQ(shortest == 0 ? 0 : length_by_a_star(puzzle), shortest);
    EXPECT_EQ(count_positions(puzzle, {}), distances.size());
    expect_farthest(rules, solved, distances.size());
  }
  return shortest >= 0;
}

/// Walls and three pieces, not always connected, in a patch of 3 x 3 cells. The rest is wall.
Puzzle random_blocks(Random& random, int side) {
  Rows rows(side, std::string(side, '#'));
  const int left = random.pick({0, (side - 3) / 2, side - 3});
  std::string patch = random.pick({"aabc.....", "aabbc....", "abc#.....", "aaabc#..."});
  random.shuffle(patch);
  for (int row = 0; row < 3; ++row) {
    rows[side - 3 + row].replace(left, 3, patch, static_cast<std::size_t>(row) * 3, 3);
  }
  PlainRules rules{drawn_puzzle(rows, {})};
  for (Piece& piece : rules.puzzle.pieces) {
    if (random.one_in(6)) {
      piece.freedom = random.pick({Freedom::horizontal, Freedom::vertical});
    }
  }
  // Goals are drawn without regard to whether the pieces can get there.
  Grid<std::uint8_t> taken = rules.puzzle.walls;
  const std::size_t named = random.between(std::size_t{1}, 3);
  for (std::size_t piece = named * 20; piece > 0; --piece) {
    const Cell goal{side - 1 - random.below(3), left};
    const auto cells = rules.cells_of(piece % named, shifted_by(goal, {0, random.below(3)}));
    if (!rules.puzzle.pieces[piece % named].goal && std::ranges::all_of(cells, [&](Cell cell) {
          return taken.contains(cell) && taken[cell] == 0;
        })) {
      rules.puzzle.pieces[piece % named].goal = cells.front();
      std::ranges::for_each(cells, [&](Cell cell) { taken[cell] = 1; });
    }
  }
  return rules.puzzle;
}

/// Far too large to finish.
Puzzle endless_puzzle() {
  return drawn_puzzle({"abcde", "fghij", "klmno", "pqr.."},
                      {{'a', {3, 4}}, {'b', {3, 3}}, {'c', {3, 2}}, {'d', {3, 1}}, {'e', {3, 0}}});
}

/// A tile on each cell marked `o`, which is also its goal.
Puzzle solved_tiles(Rows rows) {
  std::map<char, Cell> goals;
  for_each_cell(drawn_puzzle(rows, {}).walls, [&](Cell cell) {
    if (char& mark = rows[cell.row][cell.column]; mark == 'o') {
      mark = static_cast<char>('A' + goals.size());
      goals[mark] = cell;
    }
  });
  return drawn_puzzle(rows, goals);
}

Puzzle after_random_moves(Puzzle puzzle, int moves, Random& random) {
  for (std::size_t last = puzzle.pieces.size(); moves > 0;) {
    const PlainRules rules{puzzle};
    const std::size_t piece = random.below(puzzle.pieces.size());
    std::set<Cell> ends = rules.destinations(rules.start(), piece);
    ends.erase(puzzle.pieces[piece].cells.front());
    if (!ends.empty() && piece != last) {
      puzzle.pieces[piece].cells = {*ends.begin()};
      last = piece;
      --moves;
    }
  }
  return puzzle;
}

struct TablesInMemory final : TableStore {
  std::map<std::string, std::string, std::less<>> tables;
  int stores = 0;

  [[nodiscard]] std::optional<std::string> load(std::string_view key) const override {
    const auto found = tables.find(key);
    return found == tables.end() ? std::nullopt : std::optional{found->second};
  }
  void store(std::string_view key, std::string_view bytes) override {
    tables[std::string{key}] = bytes;
    ++stores;
  }
};

std::string limit_met(const Puzzle& puzzle, const Budget& budget) {
  try {
    return shortest_solution(puzzle, budget) ? "solved" : "no solution";
  } catch (const OutOfBudget& limit) {
    return limit.what();
  }
}

TEST(BlocksSearch, FindsTheKnownFiguresOfKlotski) {
  Puzzle puzzle = klotski_puzzle();
  EXPECT_FALSE(Layout{puzzle}.mirror.empty());
  EXPECT_EQ(replayed_length(puzzle), 81);
  puzzle.metric = Metric::slide;
  EXPECT_EQ(replayed_length(puzzle), 90);
  puzzle.metric = Metric::step;
  EXPECT_EQ(replayed_length(puzzle), 116);
  EXPECT_EQ(count_positions(puzzle, {}), 25955U);
}

TEST(BlocksSearch, AgreesWithAPlainSearchOnBoardsOfEverySize) {
  Random random{1};
  int solvable = 0;
  for (int round = 0; round < 150; ++round) {
    SCOPED_TRACE(round);
    const int side = std::array{3, 8, 9, 11, 13, longest_side}[round % 6];
    solvable += static_cast<int>(expect_as_plain_search(random_blocks(random, side)));
  }
  EXPECT_GT(solvable, 30);
  EXPECT_LT(solvable, 130);
}

TEST(BlocksSearch, FoldsMirrorImagesOnlyWhereThatIsSound) {
  const Rows twins{"aa.bb", "a.X.b", ".....", "##.##"};
  const Rows lopsided{"aa.bb", "a.X.b", ".....", ".#.##"};
  for (const auto& [puzzle, folds] : std::vector<std::pair<Puzzle, bool>>{
           {drawn_puzzle(twins, {{'X', {3, 2}}}), true},
           {drawn_puzzle(twins, {{'a', {0, 3}}, {'b', {0, 0}}}), true},
           {drawn_puzzle(twins, {{'X', {0, 0}}}), false},
           {drawn_puzzle(lopsided, {{'X', {3, 2}}}), false},
           {drawn_puzzle({"Xab", "c.Y"}, {{'X', {0, 2}}, {'Y', {0, 0}}}), true}}) {
    EXPECT_EQ(!Layout{puzzle}.mirror.empty(), folds);
    expect_as_plain_search(puzzle);
  }
}

TEST(BlocksSearch, HandlesKeysOfSeveralWords) {
  for (const auto& [columns, words] : {std::pair{5, 2U}, std::pair{9, 3U}}) {
    Rows rows(3, std::string(columns, '.'));
    for (int index = 1; index < 3 * columns; ++index) {
      rows[index / columns][index % columns] = static_cast<char>('A' + index);
    }
    rows.push_back("x" + std::string(columns - 2, '#') + "y");
    const Puzzle puzzle = drawn_puzzle(rows, {{'B', {2, columns / 2}}});
    EXPECT_FALSE(Layout{puzzle}.mirror.empty());
    EXPECT_EQ(Layout{puzzle}.width, words);
    EXPECT_TRUE(expect_as_plain_search(puzzle));
  }
}

TEST(BlocksSearch, SearchesFromBothEndsAndKnowsParity) {
  std::string tiles = ".abcde";
  const std::map<char, Cell> goals{
      {'a', {0, 0}}, {'b', {0, 1}}, {'c', {0, 2}}, {'d', {1, 0}}, {'e', {1, 1}}};
  const PlainRules solved{drawn_puzzle({"abc", "de."}, goals)};
  const auto distances = solved.distances({solved.start()});
  for (int order = 0; order < 720; ++order) {
    const PlainRules rules{drawn_puzzle({tiles.substr(0, 3), tiles.substr(3)}, goals)};
    const auto known = distances.find(rules.start());
    EXPECT_EQ(replayed_length(rules.puzzle), known == distances.end() ? -1 : known->second);
    std::ranges::next_permutation(tiles);
  }
}

TEST(BlocksSearch, RefusesTheSwappedFifteenPuzzleWithoutSearching) {
  Puzzle puzzle = drawn_puzzle({"abcd", "efgh", "ijkl", "mno."}, {});
  for (Piece& piece : puzzle.pieces) {
    piece.goal = piece.cells.front();
  }
  std::swap(puzzle.pieces[13].goal, puzzle.pieces[14].goal);
  EXPECT_EQ(limit_met(puzzle, {.memory_bytes = 100'000}), "no solution");
}

TEST(BlocksSearch, KnowsWhichTilesCanBeOrderedOnAnyFloor) {
  Random random{2};
  for (const Rows& floor :
       {Rows{"ooo", "o#o", "oo."}, Rows{"oo#", "ooo", "#o."}, Rows{"oooo."}, Rows{"oo##", "ooo."},
        Rows{"ooo", "oo.", "#o#"}, Rows{"oo#o", "o.#o"}}) {
    const PlainRules solved{solved_tiles(floor)};
    const auto distances = solved.distances({solved.start()});
    for (int round = 0; round < 30; ++round) {
      PlainRules rules{after_random_moves(solved.puzzle, floor.size() == 1 ? 3 : 1, random)};
      for (int swaps = round % 3; swaps > 0; --swaps) {
        std::vector<Piece>& pieces = rules.puzzle.pieces;
        const std::size_t first = random.below(pieces.size());
        std::swap(pieces[first].cells, pieces[random.below(pieces.size())].cells);
      }
      const auto known = distances.find(rules.start());
      ASSERT_EQ(replayed_length(rules.puzzle), known == distances.end() ? -1 : known->second);
    }
  }
}

TEST(BlocksSearch, PatternDatabasesAgreeWithBreadthFirstSearch) {
  Random random{3};
  for (const Rows& floor : {Rows{"oooo", "oooo", "ooo."}, Rows{"oooo", "o.oo", "oooo", "oooo"},
                            Rows{"#ooo#", "ooooo", "oooo."}, Rows{"ooooooo", "oooooo."}}) {
    for (int round = 0; round < 8; ++round) {
      const Puzzle puzzle = after_random_moves(solved_tiles(floor), 22, random);
      const int by_tables = replayed_length(puzzle);
      const Budget unlimited;
      BudgetMeter meter{unlimited};
      const Layout layout{puzzle};
      const Pattern goal = layout.goal.value_or(Pattern{});
      EXPECT_EQ(by_tables + 1, std::ssize(shortest_path(layout, goal, puzzle.metric, meter)));
    }
  }
}

TEST(BlocksSearch, StoredTablesAreUsedAgainAndChangeNoAnswer) {
  // The third of Korf's instances.
  Puzzle puzzle = solved_tiles({".ooo", "oooo", "oooo", "oooo"});
  const Puzzle start = drawn_puzzle({"NGHB", "MKJD", "ILE.", "CFAO"}, {});
  for (std::size_t tile = 0; tile < start.pieces.size(); ++tile) {
    puzzle.pieces[tile].cells = start.pieces[tile].cells;
  }
  const auto pieces_moved = [&](TableStore* store) {
    std::vector<std::size_t> pieces;
    for (const Move& move :
         shortest_solution(puzzle, {.tables = store}).value_or(std::vector<Move>{})) {
      pieces.push_back(move.piece);
    }
    return pieces;
  };
  const std::vector<std::size_t> expected = pieces_moved(nullptr);
  EXPECT_EQ(expected.size(), 59U);
  TablesInMemory store;
  EXPECT_EQ(pieces_moved(&store), expected);
  const int stores = std::exchange(store.stores, 0);
  EXPECT_GT(stores, 0);
  EXPECT_EQ(pieces_moved(&store), expected);
  EXPECT_EQ(store.stores, 0);
  for (auto& [key, bytes] : store.tables) {
    bytes.pop_back();
  }
  EXPECT_EQ(pieces_moved(&store), expected);
  EXPECT_EQ(store.stores, stores);
}

TEST(BlocksSearch, CrossesARoomyBoxInLittleMemory) {
  const Puzzle puzzle = drawn_puzzle({"AAM...K.", "AA..E...", "X..BR.Q.", "O.Y..F..", ".....HWD",
                                      ".NC...SG", "JV.ILP..", "T.U....."},
                                     {{'A', {6, 6}}});
  EXPECT_EQ(replayed_length(puzzle, {.memory_bytes = 64 << 20}), 6);
}

TEST(BlocksSearch, GivesTheSameAnswerOnAnyNumberOfThreads) {
  const Puzzle puzzle = drawn_puzzle({"abcd", "....", "....", "...e"},
                                     {{'a', {3, 3}}, {'b', {3, 2}}, {'c', {3, 1}}, {'d', {3, 0}}});
  const auto alone = shortest_solution(puzzle, {}).value_or(std::vector<Move>{});
  EXPECT_TRUE(PlainRules{puzzle}.is_solved_by(alone));
  const auto is_same = [](const Move& one, const Move& other) {
    return one.piece == other.piece && one.route == other.route;
  };
  for (const unsigned threads : {2U, 3U, 8U}) {
    const Budget budget{.threads = threads};
    const auto together = shortest_solution(puzzle, budget).value_or(std::vector<Move>{});
    EXPECT_TRUE(std::ranges::equal(alone, together, is_same)) << threads;
    EXPECT_EQ(count_positions(puzzle, budget), 16U * 15 * 14 * 13 * 12) << threads;
  }
}

TEST(BlocksSearch, SaysWhatItProvedAtAMemoryLimit) {
  const std::string start = "gave up at the memory limit; any solution needs at least ";
  const std::string message = limit_met(klotski_puzzle(), {.memory_bytes = 120'000});
  ASSERT_TRUE(message.starts_with(start)) << message;
  const int bound = std::stoi(message.substr(start.size()));
  EXPECT_GT(bound, 10);
  EXPECT_LE(bound, 81);
  EXPECT_THROW((void)count_positions(endless_puzzle(), {.memory_bytes = 100'000}), OutOfBudget);
}

TEST(BlocksSearch, StopsWhenToldAndWhenMemoryRunsOut) {
  EXPECT_EQ(limit_met(endless_puzzle(), {.deadline = std::chrono::steady_clock::now()}),
            "gave up at the time limit; any solution needs at least 1 move");
  std::atomic<bool> cancelled{false};
  Budget budget{.cancelled = &cancelled};
  budget.on_progress = [&](std::string_view) { cancelled = true; };
  EXPECT_TRUE(limit_met(endless_puzzle(), budget).starts_with("cancelled; any solution needs"));
  const Budget starved{.on_progress = [](std::string_view) { throw std::bad_alloc{}; }};
  EXPECT_TRUE(limit_met(endless_puzzle(), starved).starts_with("ran out of memory; any solution"));
}

}  // namespace
}  // namespace quod::block_search
