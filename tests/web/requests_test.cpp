#include "web/requests.hpp"

#include <gmock/gmock.h>

#include "core/text/text.hpp"

namespace quod::web {
namespace {

using testing::HasSubstr;

std::string reply(std::string_view command, std::string_view problem, std::string_view input,
                  std::string_view more = "") {
  return respond(concat(R"({"command":")", command, R"(","problem":")", problem, '"', more, '}'),
                 input);
}

TEST(Web, ReadsEachKindOfBoardIntoCells) {
  EXPECT_THAT(reply("read", "zip", "1_ . | .\n2 . x\n"),
              HasSubstr(R"([["1_",".|","."],["2",".","x"]])"));
  EXPECT_THAT(reply("read", "blocks", "1 0\n3 2\n"), HasSubstr(R"("goal":[["1","2"],["3","."]])"));
  EXPECT_THAT(reply("read", "rush", " ...\n<.RR\n ...\n"),
              HasSubstr(R"("target":"R","exit":"left")"));
  EXPECT_THAT(reply("read", "capture", "(;SZ[2];B[aa];W[bb])"),
              HasSubstr(R"([["1","0"],["0","2"]])"));
  EXPECT_THAT(reply("read", "capture", "(;SZ[2]AB[aa]PL[W])"),
              HasSubstr(R"([["1","0"],["0","0"]],"colour":"white")"));
}

TEST(Web, PlaysByTheRulesAndHintsFromThere) {
  EXPECT_THAT(reply("play", "zip", "1 . .\n2 . .\n", R"(,"path":[[1,1],[2,2]])"),
              HasSubstr("shares no side"));
  EXPECT_THAT(reply("play", "snake", "###\n", R"(,"path":[[1,2]],"hint":true)"),
              HasSubstr("after step 1"));
  EXPECT_THAT(reply("play", "numbrix", "1 . 3\n", R"(,"path":[[1,2]],"numbers":[2])"),
              HasSubstr(R"("solved":true)"));
  EXPECT_THAT(reply("play", "numbrix", "1 . 3\n", R"(,"path":[[9,9]],"numbers":[2])"),
              HasSubstr("only an empty cell"));
  EXPECT_THAT(reply("play", "blocks", "A..\n\n..A\n", R"(,"steps":["AR"],"hint":true)"),
              HasSubstr("Move A right 1. That solves it."));
  EXPECT_THAT(reply("play", "blocks", "A..\n\n..A\n", R"(,"steps":["AL"])"),
              HasSubstr("leaves the board"));
  EXPECT_THAT(reply("play", "capture", "2 2\n2 0\n0 0\n", R"(,"path":[[1,2],[2,1]])"),
              HasSubstr(R"("taken":[[1,1]],"solved":true)"));
}

TEST(Web, SaysWhyAFullBoardIsWrong) {
  const auto filled = [](std::string_view numbers) {
    return reply("play", "numbrix", "1 . . .\n",
                 concat(R"(,"path":[[1,2],[1,3],[1,4]],"numbers":)", numbers));
  };
  EXPECT_THAT(filled("[2,4,3]"), HasSubstr("2 at (1, 2) is not beside 3 at (1, 4)"));
  EXPECT_THAT(filled("[2,3,1]"), HasSubstr("1 is there twice"));
  EXPECT_THAT(filled("[2,3,9]"), HasSubstr("9 is too large"));
  EXPECT_THAT(filled("[2,3,4]"), testing::Not(HasSubstr("mistake")));
}

TEST(Web, EveryFaultIsAReply) {
  EXPECT_THAT(respond("{", ""), HasSubstr(R"("error":)"));
  EXPECT_THAT(reply("solve", "nothing", ""), HasSubstr(R"("error":)"));
  EXPECT_THAT(reply("solve", "spacing", "9 x\n"), HasSubstr(R"(found `x`","line":1)"));
  EXPECT_THAT(reply("solve", "blocks", "AB..\n....\n\n...A\n....\n", R"(,"memory":1)"),
              HasSubstr("memory limit"));
}

}  // namespace
}  // namespace quod::web
