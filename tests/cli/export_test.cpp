#include <gmock/gmock.h>

#include <filesystem>
#include <map>
#include <set>

#include "catalog/generation.hpp"
#include "catalog/stored_cases.hpp"
#include "cli/cli_test.hpp"
#include "export/bundle.hpp"
#include "export/joiner.hpp"
#include "export/package.hpp"
#include "export/statement.hpp"
#include "support/every_problem.hpp"
#include "support/problems.hpp"
#include "tester/campaign/built_in_problem.hpp"

namespace quod::test {
namespace {

Outcome shell_in(const ScratchDir& folder, std::string_view line, std::string_view input = "") {
  return shell(concat("cd ", shell_quoted(folder.path()), " && ", line), input);
}

/// Leaves `./program` in the folder.
void compile_bundle(const ScratchDir& folder, std::string_view source) {
  const Outcome outcome = shell_in(folder, "c++ -std=c++20 -O0 -x c++ - -o program", source);
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
}

TEST_P(EveryProblem, BundleCompilesAloneAndAnswers) {
  if (entry().facts().is_puzzle) {
    EXPECT_THAT(shell(concat("quod bundle ", name())).err, HasSubstr("no judge sets"));
    EXPECT_THAT(shell(concat("quod package ", name(), " /dev/null/x")).err,
                HasSubstr("no judge sets"));
    return;
  }
  const ScratchDir folder;
  const std::string source = run_quod({"bundle", std::string{name()}}).out;
  EXPECT_LE(source.size(), 48'000U);
  EXPECT_THAT(source, HasSubstr("MIT License"));
  EXPECT_THAT(source, Not(HasSubstr("gmp")));
  ASSERT_NO_FATAL_FAILURE(compile_bundle(folder, source));

  const tester::BuiltInProblem problem{entry()};
  const std::vector inputs{example(), problem.join(problem.small_test(1, Size::tiny).file),
                           problem.join(problem.small_test(2, Size::small).file),
                           generate_file(entry(), {.seed = 3, .size = Size::max})};
  for (const std::string& input : inputs) {
    const Outcome outcome = shell_in(folder, "./program", input);
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    EXPECT_EQ(mismatch(name(), input, outcome.out, solved(name(), input)), "");
  }
  for (std::filesystem::path path : stored_cases(entry().facts().slug)) {
    const std::string input = read_text(path);
    const std::string right = read_text(path.replace_extension(".ans"));
    EXPECT_EQ(mismatch(name(), input, shell_in(folder, "./program", input).out, right), "") << path;
  }

  std::string from_windows = "\xEF\xBB\xBF";
  for (const char byte : example()) {
    append(from_windows, byte == '\n' ? "\r" : "", byte);
  }
  EXPECT_EQ(shell_in(folder, "./program", from_windows).out,
            shell_in(folder, "./program", example()).out);

  const Outcome refused = shell_in(folder, "./program", "3 x\n");
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, HasSubstr("<stdin>:1:"));
}

TEST_P(EveryProblem, StatementIsSetForJudges) {
  if (entry().facts().is_puzzle) {
    GTEST_SKIP() << "no judge sets a puzzle";
  }
  const std::string latex = latex_statement(entry());
  EXPECT_THAT(latex, StartsWith("\\problemname{"));
  EXPECT_THAT(latex, HasSubstr("\\section*{Input}"));
  EXPECT_THAT(latex, Not(HasSubstr(example())));
  EXPECT_TRUE(std::ranges::all_of(latex, [](unsigned char byte) { return byte < 0x80; }));
  EXPECT_THAT(html_statement(entry()), HasSubstr(example().substr(0, example().size() - 1)));
}

class Export : public Program {
 protected:
  Outcome here(std::string_view line, std::string_view input = "") {
    return shell_in(scratch, line, input);
  }
};

TEST_F(Export, HeadersWorkTogetherAndInTwoTranslationUnits) {
  std::string includes;
  for (const Entry* entry : all_entries()) {
    const std::string slug{entry->facts().slug};
    write_text(scratch.path(slug + ".hpp"), run_quod({"bundle", slug, "--no-main"}).out);
    append(includes, "#include \"", slug, ".hpp\"\n");
  }
  append(includes, "int gap(const quod::spacing::Instance& text);\n");
  write_text(scratch.path("one.cpp"), includes + R"(
    int gap(const quod::spacing::Instance& text) { return solve(text).widest_gap; })");
  write_text(scratch.path("two.cpp"), includes + R"(
    int main() {
      const quod::spacing::Instance text{13, {3, 1, 4, 1, 5, 6, 2}};
      try {
        return gap({});
      } catch (const quod::InvalidInstance&) {
        return 10 * gap(text) + solve(text).widest_gap;
      }
    })");
  const Outcome outcome = here("c++ -std=c++20 one.cpp two.cpp && ./a.out");
  EXPECT_EQ(outcome.exit_code, 22) << outcome.err;
}

TEST_F(Export, BundleOfTheHardEditionIsSmallToo) {
  if (look_up("capture") == nullptr) {
    GTEST_SKIP() << "this build has only some of the problems";
  }
  EXPECT_LE(bundled_solution(find_entry("boj16989")).size(), 48'000U);
}

TEST_F(Export, BundleNamesThePlaceOfBadInput) {
  ASSERT_NO_FATAL_FAILURE(compile_bundle(scratch, bundled_solution(find_entry("spacing"))));
  const std::map<std::string, std::string> messages{
      {"", "<stdin>:1:1: expected the width"},
      {"5 2\r\n2 2\r\n7 2\r\n2 x\r\n", "<stdin>:4:3: expected"},
      {"5 2\n2\n\n", "<stdin>:2:2: expected"},
      {"5 2\n2 +-2\n0 0\n", "found `+-2`"},
      {"5 2\n2 99999999999999999999\n0 0\n", "<stdin>:2:3: expected"},
      {"5 2\n2 2", "may be cut short"},
      {"5 2\n2 2\n" + std::string(200'000, '\n') + "x", "<stdin>:200003:1: expected"}};
  for (const auto& [input, message] : messages) {
    const Outcome outcome = here("./program", input);
    EXPECT_EQ(outcome.exit_code, 2) << message;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
  EXPECT_EQ(here("./program", "+5 02\n2 2\n").out, "1\n");
  EXPECT_EQ(here("./program", "5 2\n2 2\n0\n0").out, "1\n");
}

TEST(Joiner, DropsCommentsButKeepsBannersAndStrings) {
  EXPECT_EQ(without_comments("// ==== a ====\n  /// b\nint c;  // d\n\nf(\"//\");\n"),
            "// ==== a ====\nint c;\n\nf(\"//\");\n");
}

TEST_F(Export, StatementKeepsFormulasAndTablesAndCutsWhatIsBeyondTheContest) {
  if (look_up("automaton") == nullptr || look_up("company") == nullptr ||
      look_up("cubic") == nullptr) {
    GTEST_SKIP() << "this build has only some of the problems";
  }
  const Entry& automaton = find_entry("automaton");
  EXPECT_THAT(html_statement(automaton), HasSubstr("<blockquote>\n<p>(A × its left"));
  EXPECT_THAT(latex_statement(automaton), HasSubstr("\\begin{center}\n(A \\(\\times\\) its left"));
  const Entry& company = find_entry("company");
  EXPECT_THAT(html_statement(company), HasSubstr("<td><code>2 i j</code></td>"));
  EXPECT_THAT(latex_statement(company), HasSubstr("\\texttt{2 i j} & Xi equals Xj \\\\\n"));
  const Entry& cubic = find_entry("cubic");
  EXPECT_THAT(html_statement(cubic) + latex_statement(cubic), Not(HasSubstr("several pieces")));
}

TEST_F(Export, BuildScriptsMakeValidatorsThatRun) {
  const Outcome built = here(
      "quod package snake p && p/input_validators/validate/build && "
      "cd p/output_validators/check && ./build");
  ASSERT_EQ(built.exit_code, 0) << built.err;
  EXPECT_THAT(read_text(scratch.path("p/output_validators/check/build")),
              HasSubstr("-std=gnu++20"));
  EXPECT_EQ(here("p/input_validators/validate/run < p/data/sample/1.in").exit_code, 42);
  EXPECT_EQ(
      here("cd p/data/sample && ../../output_validators/check/run 1.in 1.ans . < 1.ans").exit_code,
      42);
}

TEST_F(Export, OnlyBuildScriptsAreExecutableInAZip) {
  const Outcome outcome = here("quod package snake a --zip >&2 && python3 -", R"(import zipfile
for item in zipfile.ZipFile("a/snake.zip").infolist():
    if item.create_system != 3 or item.external_attr >> 16 != 0o100644:
        print(item.filename, item.create_system, oct(item.external_attr >> 16)))");
  EXPECT_EQ(
      outcome.out,
      "input_validators/validate/build 3 0o100755\noutput_validators/check/build 3 0o100755\n");
}

TEST_F(Export, ShowNamesTheSourceOfTheLimits) {
  if (look_up("outlier") == nullptr || look_up("sliding") == nullptr) {
    GTEST_SKIP() << "this build has only some of the problems";
  }
  EXPECT_THAT(here("quod show outlier").out, HasSubstr("8.0 s, 128 MiB (from AOJ)"));
  EXPECT_THAT(here("quod show sliding").out, HasSubstr("5.0 s, 128 MiB (memory from BOJ;"));
  EXPECT_THAT(here("quod show spacing").out, HasSubstr("5.0 s, 256 MiB (quod's default)"));
  EXPECT_THAT(here("quod show spacing").out, HasSubstr("quod's own choice"));
  EXPECT_THAT(here("quod show snake").out, Not(HasSubstr("quod's own choice")));
}

TEST_F(Export, BundlesRefuseWhatNeedsTheLargeSizeMethods) {
  const auto row_of_zeros = [](std::size_t cells, std::string_view modulus) {
    return concat(cells, ' ', modulus, " 1 2 3 99\n", joined(std::vector<int>(cells), " "),
                  "\n0 0 0 0 0 0\n");
  };
  const std::multimap<std::string, std::string> inputs{
      {"ginkgo", "1\n12345678901 2\n"},
      {"outlier", "1\n1e60\n2\n3\n4\n0\n"},
      {"automaton", row_of_zeros(1001, "7")},
      {"automaton", row_of_zeros(200, "1000000000000000000")}};
  for (const auto& [slug, input] : inputs) {
    if (const Entry* entry = look_up(slug)) {
      ASSERT_NO_FATAL_FAILURE(compile_bundle(scratch, bundled_solution(*entry)));
      const Outcome outcome = here("./program", input);
      EXPECT_EQ(outcome.exit_code, 2) << slug;
      EXPECT_THAT(outcome.err, HasSubstr("for this bundle"));
    }
  }
}

TEST_F(Export, AutomatonBundleAnswersPastItsNarrowSums) {
  const Entry* entry = look_up("automaton");
  if (entry == nullptr) {
    GTEST_SKIP() << "automaton is not in this build";
  }
  ASSERT_NO_FATAL_FAILURE(compile_bundle(scratch, bundled_solution(*entry)));
  // A lone cell is multiplied by B at each step, and B is -1.
  const std::string input = "1 32767 0 32766 0 99\n5\n1 46340 0 46339 0 99\n5\n0 0 0 0 0 0\n";
  EXPECT_EQ(here("./program", input).out, "32762\n46335\n");
}

TEST_F(Export, InputValidatorKeepsFormatLimitsAndGuarantees) {
  ASSERT_NO_FATAL_FAILURE(compile_bundle(scratch, bundled_input_validator(find_entry("snake"))));
  EXPECT_EQ(here("./program", "1 3\n##.\n").exit_code, 42);
  for (const std::string_view input :
       {"", "1  3\n##.\n", "1 3\r\n##.\r\n", "1 3\n##.\n\n", "1 5\n#####\n", "1 3\n#.#\n"}) {
    EXPECT_EQ(here("./program", input).exit_code, 43) << input;
  }
}

TEST_F(Export, EachEditionIsValidatedByItsOwnFormat) {
  if (look_up("capture") == nullptr) {
    GTEST_SKIP() << "this build has no problem with two editions";
  }
  EXPECT_THAT(bundled_input_validator(find_entry("boj16988")), HasSubstr("capture::Format>()"));
  EXPECT_THAT(bundled_input_validator(find_entry("boj16989")), HasSubstr("capture::HardFormat>()"));
}

TEST_F(Export, OutputValidatorAcceptsAnyRightAnswer) {
  EXPECT_FALSE(bundled_output_validator(find_entry("spacing")));
  ASSERT_NO_FATAL_FAILURE(
      compile_bundle(scratch, bundled_output_validator(find_entry("snake")).value_or("")));
  write_text(scratch.path("in"), "1 2\n##\n");
  write_text(scratch.path("ans"), "2\n1 1\n1 2\n");
  EXPECT_EQ(here("./program in ans .", "2\n1 2\n1 1\n").exit_code, 42);
  EXPECT_EQ(here("./program in ans .", "2\n1 2\n1 1\n7\n").exit_code, 43);
  EXPECT_EQ(here("./program in ans .", "2\n1 2\n1 2\n").exit_code, 43);
  EXPECT_THAT(read_text(scratch.path("judgemessage.txt")), HasSubstr("visited twice"));
  EXPECT_EQ(here("./program in absent .", "2\n1 2\n1 1\n").exit_code, 2);
}

TEST_F(Export, PackageHasDistinctValidTestsOfEveryShape) {
  const Entry& entry = find_entry("snake");
  const FileTree files = package_files(contents_of(entry, 1), PackageFormat::icpc_legacy);
  std::set<std::string> inputs;
  std::string names;
  for (const auto& [path, text] : files) {
    if (path.ends_with(".in")) {
      EXPECT_TRUE(inputs.insert(text).second) << path;
      EXPECT_EQ(strict_refusal("snake", text), "");
      EXPECT_EQ(files.at(path.substr(0, path.size() - 2) + "ans"), solved("snake", text));
      names += path;
    }
  }
  for (const ShapeFacts& shape : entry.generator().shapes) {
    EXPECT_THAT(names, HasSubstr(concat('-', shape.name, ".in")));
  }
  EXPECT_EQ(files.at("data/sample/1.in"), read_text(source_dir() / "examples/snake.txt"));
  EXPECT_THAT(files.at("problem.yaml"), HasSubstr("validation: custom"));
  EXPECT_TRUE(files.contains("output_validators/check/check.cpp"));
  EXPECT_TRUE(files != package_files(contents_of(entry, 2), PackageFormat::icpc_legacy));
}

TEST_F(Export, PackageStatesToleranceAndLimits) {
  const Entry& entry = find_entry("light");
  const FileTree files = package_files(contents_of(entry, 1), PackageFormat::icpc_legacy);
  EXPECT_THAT(files.at("problem.yaml"), HasSubstr("float_absolute_tolerance 0.0001"));
  EXPECT_THAT(files.at("problem.yaml"), HasSubstr("memory: 128\n"));
  EXPECT_EQ(std::stod(files.at(".timelimit")) * 1000, entry.facts().time_limit.count());
}

TEST_F(Export, ContestIsFoundFromJudgeIds) {
  EXPECT_THAT(contest_problems("Tokyo2012"), testing::Contains(look_up("light")));
  EXPECT_THAT(contest_problems("tokyo2012"), Not(testing::Contains(look_up("snake"))));
  EXPECT_THAT(contest_problems("tokyo2012-g"), testing::IsEmpty());
}

TEST_F(Export, ZipIsRepeatableAndHoldsTheFolder) {
  const Outcome outcome = here(
      "quod package snake a --zip && TZ=Asia/Tokyo quod package snake b --zip && "
      "cmp a/snake.zip b/snake.zip && quod package snake snake/ && "
      "python3 -m zipfile -e a/snake.zip c && diff -r -x quod-files.txt snake c");
  EXPECT_EQ(outcome.exit_code, 0) << outcome.out << outcome.err;
}

TEST_F(Export, ForceRemovesOnlyUnchangedFilesOfAnEarlierPackage) {
  ASSERT_EQ(here("quod package snake p && echo mine > p/data/secret/mine.in && "
                 "echo edited > p/problem.yaml")
                .exit_code,
            0);
  expect_refusal("quod package snake " + shell_quoted(scratch.path("p")), "--force");
  ASSERT_EQ(here("quod package snake p --format oj --force").exit_code, 0);
  EXPECT_EQ(here("find p -type f -not -path 'p/test/*' | LC_ALL=C sort").out,
            "p/data/secret/mine.in\np/problem.yaml\np/quod-files.txt\n");
  EXPECT_EQ(here("cat p/problem.yaml").out, "edited\n");
  EXPECT_EQ(here("quod check snake p/test/sample-1.in p/test/sample-1.out").exit_code, 0);
}

TEST_F(Export, PackageThatCannotBeWrittenLeavesNothing) {
  EXPECT_EQ(here("mkdir p && touch p/submissions && quod package snake p --force").exit_code, 2);
  EXPECT_EQ(here("trap '' XFSZ; ulimit -f 8; quod package snake q").exit_code, 2);
  EXPECT_EQ(here("find . -mindepth 1").out, "./p\n./p/submissions\n");
  const std::string file = shell_quoted(scratch.path("p/submissions"));
  expect_refusal("quod package snake --force " + file, "not a folder");
  expect_refusal("quod package snake --format polygon " + file, "icpc or oj");
}

}  // namespace
}  // namespace quod::test
