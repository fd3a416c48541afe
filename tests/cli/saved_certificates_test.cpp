// Certificates that release 1.0 wrote must verify for ever: see tests/fixtures/format-1/README.md.
#include <filesystem>
#include <regex>
#include <string>
#include <vector>

#include "cli/cli_test.hpp"
#include "support/every_problem.hpp"

namespace quod::test {
namespace {

TEST_P(EveryProblem, SavedCertificatesStillVerify) {
  const std::string slug{entry().facts().slug};
  const std::vector<std::filesystem::path> saved =
      files_in(source_dir() / "tests/fixtures/format-1" / slug, ".jsonl");
  ASSERT_FALSE(saved.empty()) << "every problem needs a saved certificate";
  for (const std::filesystem::path& certificates : saved) {
    SCOPED_TRACE(certificates);
    const auto beside = [&](const char* extension) {
      return std::filesystem::path{certificates}.replace_extension(extension).string();
    };
    const std::string expected = read_text(beside(".out"));
    const Outcome outcome =
        run_quod({"verify", std::string{name()}, beside(".in"), certificates.string()});
    // A later release may establish more.
    EXPECT_THAT(outcome.out, testing::MatchesRegex(std::regex_replace(
                                 expected, std::regex{"feasible|none"}, "($&|complete)")));
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(outcome.exit_code, expected.find("unknown") == std::string::npos ? 0 : 3);
  }
}

}  // namespace
}  // namespace quod::test
