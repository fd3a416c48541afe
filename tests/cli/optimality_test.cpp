// `verify` shows that an answer is best, and refuses one that is valid but not best.
#include "cli/cli_test.hpp"
#include "support/certificates.hpp"

namespace quod::test {
namespace {

class Optimality : public Program {
 protected:
  Outcome verify(std::string_view problem, std::string_view input, std::string_view certificate,
                 std::string_view options = "") {
    return shell(concat("quod verify ", problem, ' ', scratch.file("input", input), " - ", options),
                 certificate);
  }

  static std::string certificate(std::string_view problem, std::string_view fields,
                                 std::string_view options = "") {
    const bool is_impossible = fields.starts_with("-1");
    return concat(R"({"format":1,"problem":")", problem, R"(","dataset":1,"options":{)", options,
                  R"(},"status":")", is_impossible ? "impossible" : "solved",
                  R"(","proof":"complete","answer":)", fields, '}');
  }
};

TEST_F(Optimality, AValidButWorseAnswerIsRefused) {
  struct Case {
    std::string_view problem;
    std::string_view input;
    std::string_view fields;
    std::string_view reason;
  };
  const std::string_view cube = "0 0 0 1 1 0\n#\n0 0 0 0 0 0\n";
  const std::string_view cars = "AAoooooooooooooooooooooooooooooooooo\n";
  const std::string_view king = "2 3\n.XX\n.XX\n0 0\n";
  for (const Case& forged : std::vector<Case>{
           {"capture", "1 3\n0 2 0\n", R"(0,"witness":{"stones":[],"groups":[]})",
            "another move takes 1"},
           {"light", "1 1 1\n1 0 0 1\n3 0 0 9\n-1 0 0\n0 0 0\n",
            R"(0,"witness":{"removed":[],"seen":[]})", "other removals"},
           {"sliding", king, R"(3,"witness":{"moves":"<><"})", "in 1 move"},
           {"sliding", king, "-1", "in 1 move"},
           {"cubic", cube,
            R"(2,"witness":{"path":[{"numerators":[0,0,0],"denominator":1},)"
            R"({"numerators":[1,0,0],"denominator":1},{"numerators":[1,1,0],"denominator":1}]})",
            "of length 1.414"},
           {"cubic", cube, "-1", "there is a path"},
           {"rush", cars, R"(2,"witness":{"moves":["A+1","A+3"]})", "a solution of 1 move"},
           {"rush", cars, "-1", "a solution of 1 move"},
           {"blocks", "1 2 3\n4 0 5\n", "-1", "a solution of 1 move"},
           {"zip", "1 . .\n2 . .\n", R"(-1,"witness":{"refutation":{"cuts":[],"clauses":[]}})",
            "without a contradiction"},
           {"zip", "1 . .\n2 . .\n", R"(-1,"witness":{"refutation":{"cuts":[],"clauses":[[]]}})",
            "does not follow"},
           {"zip", "1 . .\n2 . .\n", R"(-1,"witness":{"refutation":{"cuts":[[]],"clauses":[]}})",
            "a cut must"},
           {"snake", "1 2\n##\n", R"(-1,"witness":{"refutation":{"cuts":[],"clauses":[[999]]}})",
            "names no variable"},
           {"snake", "1 2\n##\n", "-1", "but establishes `none`"}}) {
    const Outcome outcome =
        verify(forged.problem, forged.input, certificate(forged.problem, forged.fields));
    EXPECT_EQ(outcome.exit_code, 1) << forged.fields << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr(std::string{forged.reason}));
  }
}

TEST_F(Optimality, UniquenessIsProvedAndItsProofFitsNoOtherPuzzle) {
  for (const std::string_view problem : {"zip", "numbrix", "hidato"}) {
    const std::string puzzle = shell(concat("quod gen ", problem, " --seed 2 --size 8")).out;
    const std::string honest =
        shell(concat("quod solve ", problem, " --unique --json"), puzzle).out;
    EXPECT_EQ(verify(problem, puzzle, honest).out, "1 complete\n");
    const std::size_t clauses = honest.find(R"("clauses":[[)");
    ASSERT_NE(clauses, std::string::npos) << problem;
    EXPECT_EQ(verify(problem, puzzle, honest.substr(0, clauses) + R"("clauses":[]}}})").exit_code,
              1);
  }
  EXPECT_EQ(verify("numbrix", "1 . .\n. . .\n. . 9\n",
                   shell("quod solve numbrix --unique --json", "1 2 .\n. . .\n. . 9\n").out)
                .exit_code,
            1);
}

TEST_F(Optimality, SnakesAreProvedUniqueOrImpossibleWithAnyEnds) {
  const std::string ring = "3 3\n###\n#.#\n###\n";
  for (const std::string_view options : {"--cycle", "--from 1,1 --to 1,2", "--cycle --from 2,3"}) {
    const std::string made = shell(concat("quod solve snake --unique --json ", options), ring).out;
    EXPECT_THAT(made, HasSubstr(R"("answer":"unique","proof":"complete")")) << options;
    EXPECT_EQ(verify("snake", ring, made).out, "1 complete\n");
  }
}

TEST_F(Optimality, ParityProvesALargeTilePuzzleImpossible) {
  EXPECT_THAT(certified("blocks", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0\n"),
              HasSubstr(R"("answer":-1,"proof":"complete")"));
}

}  // namespace
}  // namespace quod::test
