// The right file in the wrong place.
#include <set>

#include "cli/cli_test.hpp"
#include "support/every_problem.hpp"

namespace quod::test {
namespace {

TEST_P(EveryProblem, AnotherProblemsInputIsNamed) {
  for (const Entry* owner : all_entries()) {
    const std::string slug{owner->facts().slug};
    // These two have one format.
    const std::set<std::string_view> pair{slug, entry().facts().slug};
    if (pair.size() == 2 && pair != std::set<std::string_view>{"hidato", "numbrix"}) {
      const Outcome outcome = run_quod({"solve", std::string{name()}, "examples/" + slug + ".txt"});
      EXPECT_EQ(outcome.exit_code, 2) << slug;
      EXPECT_THAT(outcome.err,
                  testing::ContainsRegex("\nnote: .* an input for .*`" + slug + "`.*, not for"));
    }
  }
}

TEST_F(Program, AMixUpIsNamedInALongFileAndInAPipe) {
  const std::string path = scratch.path("long.txt");
  ASSERT_EQ(shell("quod gen spacing --seed 1 --size max --set N=50000 | sed 's/$/ \\r/' > " + path)
                .exit_code,
            0);
  expect_refusal("quod solve snake " + path, "looks like an input for `spacing`, not for `snake`");
  expect_refusal("quod solve snake < " + path, "<stdin> looks like an input for `spacing`");
  expect_refusal("cat examples/snake.txt | quod solve light", "an input for `snake`");
}

TEST_F(Program, SwappedFilesAreNamed) {
  const std::string proof =
      scratch.file("proof", shell("quod solve spacing examples/spacing.txt --json").out);
  expect_refusal("quod verify spacing " + proof + " examples/spacing.txt",
                 "note: examples/spacing.txt looks like the input, which comes before");
  expect_refusal("quod check spacing " + scratch.file("out", "2\n1\n") + " examples/spacing.txt",
                 "note: examples/spacing.txt looks like the input, which comes before");
  expect_refusal("quod solve spacing " + proof, "holds certificates");
}

TEST_F(Program, AFileInPlaceOfTheProblemIsNamed) {
  expect_refusal("quod stress examples/greedy.cpp",
                 "for a built-in problem, name it before the file");
}

TEST_F(Program, APlainMistakeGetsNoNote) {
  EXPECT_THAT(run_quod({"solve", "spacing"}, "10 3\n1 9 3\n0 0\n").err, Not(HasSubstr("note:")));
  EXPECT_THAT(run_quod({"solve", "snake"}, "2 2\n##\n#\n").err, Not(HasSubstr("note:")));
}

TEST_F(Program, CertificatesAreReadAsPeopleBringThem) {
  const std::string lines = shell("quod solve spacing examples/spacing.txt --json").out;
  std::string array = "[" + lines + "]";
  array[array.find('\n')] = ',';
  const auto verified = [](const std::string& text) {
    return run_quod({"verify", "spacing", "examples/spacing.txt", "-"}, text);
  };
  for (const std::string& form : {array, "```json\n" + lines + "```\n", "My proof\n" + lines,
                                  "\xEF\xBB\xBF" + lines + "\x1A", "```\r\n" + array + "\r\n```"}) {
    EXPECT_EQ(verified(form).out, "1 complete\n2 complete\n") << form;
  }
  EXPECT_THAT(verified("```\n" + lines).err, HasSubstr("1:1: warning: skipped a code fence"));
  EXPECT_THAT(verified(array.substr(0, array.size() - 1)).err, HasSubstr("expected the `]`"));
  EXPECT_THAT(verified(lines.substr(1)).err, HasSubstr("1:1: expected a certificate"));
  EXPECT_THAT(verified("{\"a\":" + std::string(100, '[')).err,
              HasSubstr("1:69: the certificate nests"));
}

}  // namespace
}  // namespace quod::test
