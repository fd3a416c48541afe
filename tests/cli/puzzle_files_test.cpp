// Puzzle files as people bring them, hints and booklets.
#include <regex>
#include <sstream>

#include "catalog/dataset_reader.hpp"
#include "catalog/generation.hpp"
#include "catalog/hints.hpp"
#include "cli/cli_test.hpp"

namespace quod::test {
namespace {

class PuzzleFiles : public Program {
 protected:
  struct Case {
    std::string command;
    std::string text;
    /// The start of the output, or `!` for a refusal.
    std::string answer;
    /// A part of the one warning, or of the refusal. Without it nothing may be said.
    std::string said{};
  };

  static void expect_cases(const std::vector<Case>& cases) {
    for (const auto& [command, text, answer, said] : cases) {
      SCOPED_TRACE(command + '\n' + text);
      const Outcome outcome = shell("quod solve " + command, text);
      EXPECT_EQ(outcome.exit_code, answer == "!" ? 2 : 0);
      EXPECT_THAT(outcome.out, StartsWith(answer == "!" ? "" : answer));
      EXPECT_EQ(outcome.err.empty(), said.empty()) << outcome.err;
      EXPECT_THAT(outcome.err, HasSubstr(said));
    }
  }
};

TEST_F(PuzzleFiles, EverySpellingOfAGridGivesOneAnswer) {
  const std::string filled = "1 2 3\n6 5 4\n";
  for (const std::string text :
       {"1;0;3\n0;5;0\n", "|1|.|3|\n|.|5|.|\n", "| 1 | _ | 3 |\n|---|---|---|\n| _ | 5 | _ |\n",
        "+--+--+--+\n|01|..|03|\n+--+--+--+\n|..|05|..|\n+--+--+--+\n", "[[1,0,3],[0,5,0]]",
        "board = np.array([[1, 0, 3],\n  [0, 5, 0]])\n", "[1 0 3; 0 5 0]\n",
        "[[1,null,3],[null,5,null]]", "[\n [\n  1,\n  0,\n  3\n ],\n [\n  0,\n  5,\n  0\n ]\n]\n",
        "[\"1.3\", \".5.\"]\n", "103\n050\n", "1-3\n-5-\n", "[01][??][03]\n[??][05][??]\n",
        "2x3\n1 0 3\n0 5 0\n", "2,3,\n1,0,3,\n0,5,0,\n", "2 3\n1 0 3 0 5 0\n",
        "\"1\",\"0\",\"3\"\n\"0\",\"5\",\"0\"\n", "1,0,3,,\n0,5,0,,\n,,,,\n"}) {
    expect_cases({{"numbrix", text, filled}});
  }
  expect_cases({{"numbrix", "1,,3\n,5,\n", filled, "empty fields"},
                {"numbrix", "1\t\t3\n\t5\t\n", filled, "empty fields"},
                {"numbrix", "| 1 |   | 3 |\n|   | 5 |   |\n", filled, "empty fields"},
                {"numbrix", "3 2\n1 0 3\n0 5 0\n", filled, "the width and then the height"},
                {"numbrix --width 3", "1 0 3 0 5 0\n", filled},
                {"numbrix", "3\n1 0 3\n0 5 0\n0 0 9\n", filled},
                {"numbrix", "1 0 3 0 5 0 0 0 9\n", "!", "--width 9 as one row"},
                {"numbrix", "1 9\n1 0 3 0 5 0 0 0 9\n", "1 2 3 4 "},
                {"numbrix", "1 0 3 6 5 0 0 0 9\n", "!", "--width 3 reads it as a square"},
                {"zip", "|1|.|\n|2|.|\n", "4\n", "not walls"},
                {"snake", "##.\n.##\n", "4\n"},
                {"snake", "2 3\n# # .\n. # #\n", "4\n"},
                {"snake", "1 1 0\n0 1 1\n", "!", "expected `#` or `.`"},
                {"snake --empty 1", "1 1 0\n0 1 1\n", "4\n"}});
}

TEST_F(PuzzleFiles, TwoKindsOfBlankAreToldApartOrRefused) {
  expect_cases({{"hidato", "1 -1 -2\n-2 -1 4\n", "1 "},
                {"hidato", "1 __ .\n. 3 4\n", "1 2 x\nx 3 4\n", "`.` is a missing cell"},
                {"hidato", "1 0 -1\n-1 3 4\n", "1 2 x\nx 3 4\n", "`-1` is a missing cell"},
                {"hidato", "1 0 -1\n-1 3 0\n", "!", "--hole MARK"},
                {"hidato --hole=-1", "1 0 -1\n-1 3 0\n", "1 2 x\nx 3 4\n"},
                {"numbrix", "1 0 #\n4 0 #\n", "1 2 x\n4 3 x\n", "`#` is a missing cell"},
                {"hidato", "1 ? #\n* ? 4\n", "!", "--empty MARK"},
                {"hidato --hole '#'", "1 ? #\n* ? 4\n", "!", "--empty MARK"},
                {"hidato --empty '?'", "1 ? #\n* ? 4\n", "1 2 x\nx 3 4\n", "`*` is a missing cell"},
                {"numbrix", "1 0 -1\n4 0 -1\n", "!", "--hole MARK"},
                {"numbrix", "1 0 .\n. 5 0\n", "1 2 3\n6 5 4\n"},
                {"zip", "1 0 -1\n2 0 -1\n", "!", "--hole MARK"},
                {"zip --guess", "1 0 -1\n2 0 -1\n", "6\n", "all empty cells"},
                {"zip --hole .", "1 # .\n2 # .\n", "4\n"}});
}

TEST_F(PuzzleFiles, ASpreadsheetKeepsItsEmptyRows) {
  const std::string filled = "1 2 3\n6 5 4\n7 8 9\n";
  const std::string three_rows = "3 rows and 3 columns";
  expect_cases({{"numbrix", "\t\t\n6\t5\t4\n7\t\t9\n", filled, three_rows},
                {"numbrix", "1\t\t3\n6\t5\t4\n\t\t\n", filled, three_rows},
                {"numbrix", "1\t\t3\r\n6\t5\t4\r\n\t\t", filled, three_rows},
                {"numbrix", "Puzzle\n\t\t\n6\t5\t4\n7\t\t9\n", filled, three_rows},
                {"numbrix", "\t\t\n\t\t\n7\t8\t9\n", "", three_rows},
                {"numbrix", "\t2\t3\n\t\t4\n\t8\t\n", filled, three_rows},
                {"numbrix", "\n\t\n1\t\t3\n\t5\t\n\n", "1 2 3\n6 5 4\n", "2 rows"},
                {"zip", "\t\n1\t2\n\t\n", "-1\n", "3 rows and 2 columns"},
                {"rush", "\t\t\t\nA\tA\tB\t\n\t\tB\t\n\t\t\t\n", "2 B+1 A+2", "4 rows"},
                {"rush --car A", "A\tA\t\n\t\t\nB\tB\t\n", "1 A+1\n", three_rows},
                {"blocks", "\t\nA\tB\n\nA\t\n\t\n", "1\nA U\n", "2 rows"}});
}

TEST_F(PuzzleFiles, TilesInDoubtNeedTheirGoal) {
  const std::string one_from_gap_first = "4 1 2 3\n0 5 6 7\n8 9 10 11\n12 13 14 15\n";
  expect_cases({{"blocks", one_from_gap_first, "!", "--goal gap-first"},
                {"blocks --goal gap-first", one_from_gap_first, "1\n4 D\n"},
                {"blocks --goal gap-last", one_from_gap_first, "-1\n"},
                {"blocks", "1 2 0\n3 4 5\n6 7 8\n", "!", "--goal gap-first"},
                {"blocks", "1 2 3\n0 8 4\n7 6 5\n", "!", "--goal spiral"},
                {"blocks", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0\n", "-1\n", "the goal is"},
                {"blocks", "A o\nB C\n\no A\nB C\n", "!", "--empty names"},
                {"blocks", "A b .\n. . b\n\n. . A\n. . .\n", "!", "do not all touch"}});
}

TEST_F(PuzzleFiles, CertificatesOfFormerDefaultsStillVerify) {
  const auto expect_verified = [&](const std::string& command, const std::string& text,
                                   const std::string& option) {
    const std::string file = scratch.file("puzzle.txt", text);
    const std::string problem = command.substr(0, command.find(' '));
    const Outcome outcome = shell(concat("quod solve ", command, ' ', file, " --json | sed 's/",
                                         option, "//' | quod verify ", problem, ' ', file, " -"));
    EXPECT_EQ(outcome.exit_code, 0) << command << outcome.out << outcome.err;
  };
  expect_verified("blocks --guess", "1 2 0\n3 4 5\n6 7 8\n", R"(,"guess":true)");
  expect_verified("rush --guess", "AA..........XX......................\n", R"("guess":true)");
  expect_verified("capture --as black --position end", "(;SZ[9]AW[aa]AB[ab]PL[W];B[ba];W[ia])",
                  R"(,"position":"end")");
}

TEST_F(PuzzleFiles, TilesAndBricksAsNumbers) {
  const std::string goal = "\n\n123\n456\n78";
  expect_cases(
      {{"blocks", "123\n456\n_78" + goal + "_", "2\n7 L\n8 L\n", "`_` is an empty cell"},
       {"blocks", "123\n456\n078" + goal + "0", "2\n", "`0` is an empty cell"},
       {"blocks", "1,2,3\n4,5,6\n0,7,8\n\n1,2,3\n4,5,6\n7,8,0\n", "2\n"},
       {"blocks", "Start:\n1 2 3\n0 4 5\nGoal:\n1 2 3\n4 5 0\n", "2\n", "skipped the line"},
       {"blocks", "[1, 2, 3, 4, 5, 6, 0, 7, 8]\n", "2\n", "a square of side 3"},
       {"blocks", "4\n1 2 3 4\n5 6 7 8\n9 10 11 16\n13 14 15 12\n", "1\n12 U\n",
        "`16` is an empty"},
       {"blocks --goal gap-first", "1 0 2\n3 4 5\n", "1\n1 R\n"},
       {"blocks --goal spiral", "1 2 3\n0 8 4\n7 6 5\n", "1\n8 L\n"},
       {"blocks", "1 2 3\n4 4 0\n", "!", "each tile from 1 to 5 once"},
       {"blocks", "AB\nCD\n\nBA\nCD\n", "-1\n", "nothing can move"},
       // Without the gate's rule, 3 could step aside into it.
       {"blocks", "1 1 1 1\n1 2 3 -1\n1 1 1 1\n", "-1\n", "piece 2 must cover the gates"},
       {"blocks", "A b -1\n# # .\n\n. A .\n# # .\n", "-1\n"},
       {"blocks", "A b .\n# # .\n\n. A .\n# # .\n", "2\n"},
       {"blocks", "####\n#*a#\n#  #\n##-#\n   .\n", "1\n* DRDDR\n", "GNOME Klotski"}});
}

TEST_F(PuzzleFiles, RushHourFindsItsCarAndExitOrAsks) {
  const std::string red_x = "AA....\n....B.\nXX..B.\n......\n......\n......\n";
  expect_cases(
      {{"rush", red_x, "2 ", "car X must leave"},
       {"rush", "......AA....XX......................\n", "!", "`A` or `X`: name it with --car"},
       {"rush", "AA....\n......\nBB....\n......\n......\n......\n", "!", "`A` or `B`"},
       {"rush", "AA....\n......\nRR....\n......\nXX....\n......\n", "!", "--car"},
       {"rush", "02 oooCAAoCoooooooo 9\n01 oooAAoooo 2\n", "2 C+2 A+2\n1 A+1\n"},
       {"rush", "02 oooCAAoCooooooo 9\n", "!", "found 15 characters"},
       {"rush --car A", red_x, "1 A+4"},
       {"rush --car Z", red_x, "!", "the target car `Z`"},
       {"rush --car B", red_x, "!", "--exit up or down"},
       {"rush --car B --exit down", red_x, "1 B+3"},
       {"rush", "AA....\n....B.\nRR..B.\n......\n......\n......\n", "!", "--car"},
       {"rush", "3 4\n  K\n.AA.\n..P.\n..P.\n", "2 A-1 P-1"},
       {"rush", " ....\n<B.RR\n B...\n ....\n", "2 B+1 R-2"},
       {"rush", "3 4\n.PP.\nBB..K\n....\n", "!", "and not `P`"},
       {"rush", "#####\n..AA#\n#...#\n#...#\n#####\n", "1 A-2"},
       {"rush", "AA........\n..........\n", "1 A+8", "not square"},
       {"rush", "[\"...\", \"AA.\", \"...\"]\n", "1 A+1"},
       {"rush", "car;orientation;row;col;length\nX;H;3;1;2\nAB;V;2;6;2\n", "2 AB", "side 6"},
       {"rush", "# Saved 2025-09-16\n,,,,\ncar,dir,x,y,len\nX,H,1,3,2\n", "1 X+4", "on line 3"},
       {"rush", "X,H,1,3,2\nB,V,6,2,2\n", "!", "expected a header"}});
}

TEST_F(PuzzleFiles, SgfProblemIsAnsweredAsSetUpAndForItsPlayer) {
  const std::string problem = "(;SZ[9]AW[aa]AB[ab](;B[ba])(;B[cc]))";
  const std::string game = "(;SZ[9]RE[B+R]AW[aa]AB[ab];B[ba])";
  expect_cases({{"capture", problem, "1\n", "--position end"},
                {"capture --move 0", problem, "1\n"},
                {"capture --position end", problem, "0\n"},
                {"capture", game, "!", "--position setup"},
                {"capture --position setup", game, "1\n"},
                {"capture", "(;SZ[9]AB[aa]AW[ab];W[ba])", "1\n", "--position end"},
                {"capture", "(;SZ[9]HA[2]AB[cc][gg];W[aa];B[ab])", "1\n"},
                {"capture", "(;SZ[9]PL[W]AB[aa])", "1\n"},
                {"capture --as black", "(;SZ[9]PL[W]AB[aa])", "0\n"},
                {"capture", "(;CA[Shift_JIS]SZ[9];B[ee]C[\x89\xC2\x94\\\\];W[aa])", "1\n"},
                {"capture", "(;CA[Shift_JIS]SZ[9];B[ee]C[\x94\\];W[aa])", "1\n"}});
}

TEST_F(PuzzleFiles, UnreadFormatsAreNamed) {
  expect_cases(
      {{"zip", R"({"size": 2, "cells": [1, 0, 2, 0]})", "!", "looks like JSON"},
       {"capture", "\\HS\n\\[GIBOKIND=Global\\]\n\\HE\n", "!", "(GIB), which quod does not"},
       {"capture", "Rated game\n19\nwhite\nblack\nPMABBQEEQ\n", "!", "reads SGF"}});
}

TEST_F(PuzzleFiles, AHintIsOneStepOrTheFirstMistake) {
  expect_cases(
      {{"numbrix --hint", "1 . 3\n. . .\n",
        "Put 2 at (1, 2). No other empty cell can be beside the 1"},
       {"numbrix --hint", "1 2? 3\n4? . .\n", "The 4 at (2, 1) cannot be right."},
       {"numbrix --hint", "1 2 3\n. 5 5\n", "The 5 at (2, 3) cannot be right."},
       {"hidato --hint --json", "2 2\n1 2\n3 .\n", R"({"kind":"forced","cell":[2,2],"number":4,)"},
       {"zip --hint", "1> . .\n2 . .\n", "From (1, 2) go right to (1, 3). If you went down,"},
       {"zip --hint", "1> v .\n2 . .\n", "The step from (1, 2) to (2, 2) cannot be right"},
       {"zip --hint", "1> > v\n2 < <\n", "The puzzle is solved."},
       {"snake --hint", "1 # .\n. # #\n", "Put 2 at (1, 2)."},
       {"blocks --hint", "1 2 3\n0 4 5\n", "Move 4 left 1. After that, 1 move remains.\n", "goal"},
       {"spacing --hint", "", "!", "is for the puzzles"},
       {"zip --hint --explain", "1 2\n", "!", "one step and no more"}});
}

/// Plays a hint's piece and route on the first picture of the text.
void play_on(std::string& text, int stride, char piece, std::string_view route) {
  const std::string before = text.substr(0, text.find("\n\n"));
  int shift = 0;
  for (const char letter : route) {
    shift += std::array{-stride, 1, stride, -1}[std::string_view{"URDL"}.find(letter)];
  }
  std::replace(text.begin(), text.begin() + std::ssize(before), piece, '.');
  for (std::size_t at = before.find(piece); at < before.size(); at = before.find(piece, at + 1)) {
    text[at + shift] = piece;
  }
}

TEST_F(PuzzleFiles, HintsAloneSolveSlidingPuzzlesInTheFewestMoves) {
  for (int seed = 0; seed < 74; ++seed) {
    const bool is_rush = seed % 2 == 0;
    const Entry& entry = find_entry(is_rush ? "rush" : "blocks");
    std::string text = generate_file(entry, {.seed = static_cast<std::uint64_t>(seed),
                                             .size = is_rush ? Size::max : Size::small});
    const int stride = is_rush ? 6 : static_cast<int>(text.find('\n')) + 1;
    for (int left = std::stoi(answer_all(entry, text)); left >= 0; --left) {
      TextSource source{text};
      Value hint;
      give_hints(entry, source, {}, {}, {}, [&](const Advice& advice) {
        hint = Value{advice.fields};
        return true;
      });
      ASSERT_EQ(*hint.find("kind")->as<std::string>(), left == 0 ? "solved" : "move") << text;
      if (left > 0) {
        ASSERT_EQ(*hint.find("remaining")->as<std::int64_t>(), left - 1);
        play_on(text, stride, hint.find("piece")->as<std::string>()->front(),
                *hint.find("route")->as<std::string>());
      }
    }
  }
}

TEST_F(PuzzleFiles, BookletHasItsPuzzlesAndThenTheirSolutions) {
  const std::string file = scratch.file("booklet.html", "");
  const Outcome made =
      shell("quod gen rush --seed 1 --difficulty medium --puzzles 3 --draw " + file);
  std::istringstream answers{shell("quod solve rush | cut -d' ' -f1", made.out).out};
  int boards = 0;
  for (int moves = 0; answers >> moves; ++boards) {
    EXPECT_TRUE(moves >= 11 && moves <= 19) << moves;
  }
  EXPECT_EQ(boards, 3);
  const std::string page = read_text(file);
  EXPECT_LT(page.find("Puzzle 3"), page.find("Solution 1"));
  EXPECT_THAT(page, HasSubstr("Solution 3"));
  expect_refusal("quod gen zip --seed 1 --size 2 --difficulty hard", "a larger --size");
  expect_refusal("quod gen zip --seed 1 --size 2 --puzzles 100", "different ones");
  expect_refusal("quod gen light --seed 1 --difficulty easy", "for the puzzles");
}

TEST_F(PuzzleFiles, SharedFilesGiveTheirAnswers) {
  const std::filesystem::path folder = shared_path("puzzles-as-brought");
  if (!exists(folder)) {
    GTEST_SKIP() << "the shared cases are not here";
  }
  std::istringstream index{read_text(folder / "index.tsv")};
  const std::regex fields{"([^\t]+)\t([^\t]+)\t([^\t]*)\t([^\t]+)\t([^\t]*)\t.*"};
  int rows = 0;
  for (std::string line; std::getline(index, line);) {
    std::smatch row;
    if (!std::regex_match(line, row, fields) || row[1] == "file") {
      continue;
    }
    ++rows;
    const std::string command = concat("quod solve ", row.str(2), ' ',
                                       (folder / row.str(1)).string(), ' ', row.str(3), ' ');
    EXPECT_THAT(shell(command).out, testing::ContainsRegex("^" + row.str(4) + "[ \n]")) << line;
  }
  EXPECT_GT(rows, 0);
}

}  // namespace
}  // namespace quod::test
