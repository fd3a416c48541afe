#include <gmock/gmock.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

#include "catalog/decoded_source.hpp"
#include "core/solving/cells.hpp"
#include "problems/capture/tool/format.hpp"
#include "problems/capture/tool/go.hpp"
#include "problems/capture/tool/sgf.hpp"
#include "problems/capture/tool/sgf_syntax.hpp"
#include "support/certificates.hpp"
#include "support/files.hpp"
#include "support/problems.hpp"
#include "support/program.hpp"

namespace quod::capture {
namespace {

using testing::HasSubstr;

Grid<Point> sgf_board(std::string_view text, std::optional<std::int64_t> moves = {}) {
  TextSource source{text};
  DecodedSource decoded{source};
  EXPECT_TRUE(looks_like_sgf(decoded.start()));
  decoded.stop_folding();
  Scanner in{decoded, Rules::tolerant};
  return read_sgf(in, moves, SgfStop::end).board;
}

/// X is black and O is white, and a slash parts the rows.
std::string diagram(std::string_view text, std::optional<std::int64_t> moves = {}) {
  const Grid<Point> board = sgf_board(text, moves);
  std::string rows;
  for_each_cell(board, [&](Cell cell) {
    append(rows, cell.column == 0 && cell.row > 0 ? "/" : "",
           std::string_view{".XO"}[static_cast<std::size_t>(board[cell])]);
  });
  return rows;
}

TEST(CaptureSgf, Grammar) {
  EXPECT_EQ(diagram(" ( ;\nSZ [3:1] ; ; B\t[aa] )"), "X..");
  EXPECT_EQ(diagram("From: me (at home) (;-)\n\n(;SZ[3:1];B[aa])\nBye (for now)"), "X..");
  EXPECT_EQ(diagram("Subject: " + std::string(5000, 'a') + "\n(;SZ[3:1];B[aa])"), "X..");
  EXPECT_EQ(diagram("(TE[title]SZ[3:1];W[ba])"), ".O.");
  EXPECT_EQ(diagram("(;SZ[3:1];B[aa])(;SZ[9]GM[2];W[ii])"), "X..");
  EXPECT_EQ(diagram("(;SZ[5:1](;B[aa](;W[ca])(;W[da]))(;B[ea]))"), "X.O..");
  EXPECT_EQ(diagram("(;SiZe[5:1]AddBlack[aa]CoPyright[x]XY[ba];White[ca]TB[ca]HA[2])"), "X.O..");
}

TEST(CaptureSgf, Escapes) {
  EXPECT_EQ(diagram(R"((;SZ[3:1]C[\];B[aa\] ( ) ; [];W[ca]))"), "..O");
  EXPECT_EQ(diagram(R"((;SZ[3:1]C[\\];B[\aa]))"), "X..");
  EXPECT_EQ(diagram("(;SZ[3:1];B[a\\\r\na];W[c\\\na])"), "X.O");
}

TEST(CaptureSgf, DeepVariations) {
  constexpr std::size_t depth = 100'000;
  std::string text = "(;SZ[3:1]";
  for (std::size_t level = 0; level < depth; ++level) {
    text += "(;W[]";
  }
  EXPECT_EQ(diagram(text + ";B[ba]" + std::string(depth + 1, ')')), ".X.");
}

TEST(CaptureSgf, SizesAndSetup) {
  EXPECT_EQ(sgf_board("(;)").rows(), 19);
  EXPECT_EQ(test::solved("capture", "(;SZ[1])"), "0\n");
  EXPECT_EQ(diagram("(;AB[aa:bb]SZ[4:2]AW[db:da];AE[ba]AW[bb])"), "X..O/XO.O");
  EXPECT_EQ((sgf_board("(;SZ[52];B[AZ])")[{51, 26}]), Point::own);
}

TEST(CaptureSgf, Moves) {
  EXPECT_EQ(diagram("(;SZ[3:1];W[aa];B[ba])"), ".X.");
  EXPECT_EQ(diagram("(;SZ[4:1];B[ca];W[aa];W[ba])"), "..X.");
  EXPECT_EQ(diagram("(;SZ[3:1];B[ba];W[ba])"), ".O.");
  EXPECT_EQ(diagram("(;SZ[4:2]AB[aa][bb]AW[ba][cb][da];B[ca];W[ba])"), "XO.O/.XO.");
  EXPECT_EQ(diagram("(;SZ[3:1];B[];W[tt])"), "...");
  EXPECT_EQ((sgf_board("(;SZ[20];W[tt])")[{19, 19}]), Point::opposing);
}

TEST(CaptureSgf, StopsJustBeforeTheNextMove) {
  constexpr std::string_view game = "(;SZ[7:1]AB[aa];W[]MN[9];B[ca];AW[ea];W[ga])";
  EXPECT_EQ(diagram(game, 0), "X......");
  EXPECT_EQ(diagram(game, 1), "X......");
  EXPECT_EQ(diagram(game, 2), "X.X.O..");
  EXPECT_EQ(diagram(game, 3), "X.X.O.O");
  const test::Outcome past = test::run_quod({"solve", "capture", "--move", "4"}, game);
  EXPECT_EQ(past.exit_code, 2);
  EXPECT_THAT(past.err, HasSubstr("--move 4 is past the end of the game, which has 3 moves"));
  const test::Outcome board = test::run_quod({"solve", "capture", "--move", "0"}, "1 2\n0 0\n");
  EXPECT_EQ(board.exit_code, 2);
  EXPECT_THAT(board.err, HasSubstr("--move needs a game in SGF"));
}

TEST(CaptureSgf, SecondBytesThatLookLikeSyntax) {
  const auto expect_move_is_read = [](std::string_view charset, std::string_view comment) {
    EXPECT_EQ(diagram(concat("(;SZ[3:1]C[", comment, "];B[aa];W[ca])")), "X.O") << charset;
    EXPECT_EQ(diagram(concat("(;SZ[3:1]C[", comment, "]CA[", charset, "];B[aa];W[ca])")), "X.O");
  };
  expect_move_is_read("Shift_JIS", "\x95\\");
  expect_move_is_read("Shift_JIS", "\x83]\x81[\x83\x93\x82\xC5\x82\xB7 :)");
  expect_move_is_read("GBK", "\xD5\\");
  expect_move_is_read("gb2312",
                      "\xD5\xE2\xCA\xC7\xBA\xDA\xCF\xC8\xB5\xC4\xCE\xCA\xCC\xE2\xB0]\xB0\xA1");
  expect_move_is_read("Big5", "\xA5\\");
  expect_move_is_read("Big5", "\xA7\xDA\xAD\xCC\xAA\xBA\xB0\xDD\xC3\x44\xA4]\xACO");
  expect_move_is_read("ISO-8859-1", "caf\xE9");
  expect_move_is_read("UTF-8", "\xE4\xB8\xAD");
  expect_move_is_read("GBK", "\xE4\xB8\xAD");  // Converted, and mislabelled.
  expect_move_is_read("UTF-8", "\xD5\\");
  EXPECT_EQ(diagram("(;SZ[3:1]C[[\u521D\u6BB5\\]: (\u9ED2\\]) B[aa\\]];W[ca])"), "..O");
}

TEST(CaptureSgf, Utf16) {
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  for (const char character : std::string_view{"(;SZ[3:1]C[#];B[aa])"}) {
    // Both bytes of U+5D5D are `]`.
    little += character == '#' ? "]]" : concat(character, '\0');
    big += character == '#' ? "]]" : concat('\0', character);
  }
  EXPECT_EQ(diagram(little), "X..");
  EXPECT_EQ(diagram(big), "X..");
  EXPECT_THAT(test::refusal("capture", little.substr(2)), HasSubstr("save the file as UTF-8"));
}

TEST(CaptureSgf, RefusalsHavePlaceAndCause) {
  const auto expect_refused = [](std::string_view text, const std::string& message) {
    EXPECT_THAT(test::refusal("capture", text), HasSubstr(message));
  };
  expect_refused("(;B[aa]\n", "1:8: expected a property, `;`, `(` or `)`, found the end");
  expect_refused("(;\nC[open\\", "2:2: expected a `]` to close this `[`");
  expect_refused("(;B;W[aa])", "1:4: expected `[` after the property name `B`, found `;`");
  expect_refused("(;B[aa]])", "1:8: expected a property, `;`, `(` or `)`, found `]`");
  expect_refused("(;())", "1:4: expected `;` after `(`");
  expect_refused("(;(;);B[aa])", "1:6: expected `(` or `)` after a variation");
  expect_refused("(;)(;B[aa]", "1:11: expected a property");
  expect_refused("(", "1:1: expected a board, or an SGF game");
  expect_refused("(;GM[3])", "1:6: expected GM[1], the game of Go, found `3`");
  for (const std::string_view size : {"0", "53", "9:", "9x9", "99999999999", ""}) {
    expect_refused(concat("(;SZ[", size, "])"), "1:6: expected a size from 1 to 52");
  }
  expect_refused("(;SZ[9]SZ[13])", "1:11: expected the size that the game already has");
  expect_refused("(;SZ[9:5];B[af])", "1:13: expected a point from `aa` to `ie`, found `af`");
  expect_refused("(;AB[aa:tt])", "1:6: expected a point from `aa` to `ss`");
  expect_refused("(;B[Q16])", "1:5: expected a point of two letters, found `Q16`");
  expect_refused("(;B[aa][bb])", "1:9: expected no second value of B");
  expect_refused("(;AW[aa]AB[ab][ba])", "1:6: the setup leaves the group at A19 without a liberty");
}

TEST(CaptureSgf, SpeaksInGoCoordinates) {
  EXPECT_EQ(go_point({3, 15}, 19), "Q16");
  EXPECT_EQ(go_point({0, 8}, 9), "J9");
  EXPECT_EQ(go_point({51, 25}, 52), "AA1");
  constexpr std::string_view game = "(;AW[sa])";
  for (const std::string& text : {test::explained("capture", game), test::drawn("capture", game)}) {
    EXPECT_THAT(text, HasSubstr("Play at S19 and at T18."));
    EXPECT_THAT(text, HasSubstr("death"));
  }
}

TEST(CaptureSgf, CertificateKeepsTheOptions) {
  EXPECT_EQ(test::shell("quod solve capture examples/capture.sgf --as white --move 16 --stones 3 "
                        "--json | quod verify capture examples/capture.sgf -")
                .exit_code,
            0);
}

TEST(CaptureSgf, SharedGames) {
  std::vector folders{test::source_dir() / "tests/fixtures/sgf"};
  if (const auto shared = test::shared_path("problems/capture/sgf");
      std::filesystem::exists(shared)) {
    folders.push_back(shared);
  }
  for (const std::filesystem::path& folder : folders) {
    for (std::filesystem::path game : test::files_in(folder, ".sgf")) {
      std::string written;
      Format::write({.board = sgf_board(test::read_text(game))}, written);
      EXPECT_EQ(written, test::read_text(game.replace_extension(".board"))) << game;
    }
    std::istringstream table{test::read_text(folder / "answers.tsv")};
    std::string file;
    std::getline(table, file);
    int rows = 0;
    for (std::string move, colour, answer; table >> file >> move >> colour >> answer; ++rows) {
      const std::string line =
          concat("quod solve capture ", test::shell_quoted((folder / file).string()), " --as ",
                 colour, move == "last" ? " --position end" : " --move " + move);
      EXPECT_EQ(test::shell(line).out, answer + '\n') << line;
    }
    EXPECT_GT(rows, 0);
  }
}

}  // namespace
}  // namespace quod::capture
