// What a problem's folder holds, whatever its layout.
#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tester/campaign/marking/scoring.hpp"
#include "tester/folder/stored_text.hpp"
#include "tester/statement/output_rules.hpp"
#include "tester/toolchain/program.hpp"

namespace quod::tester {

/// How a checker, an interactor or a validator is called, and what its exit code means.
enum class Convention : std::uint8_t {
  testlib,  // INPUT OUTPUT ANSWER; 0 accepts, and 3 is the checker's own fault.
  icpc,     // INPUT ANSWER FEEDBACK_DIR, with the output on standard input; 42 accepts, 43 rejects.
  cph,      // INPUT OUTPUT; 0 accepts.
};

struct Part {
  ProgramSource source;
  /// They come first. In a generator's, `{seed}` stands for the seed and `{name}` for a file's
  /// stem.
  std::vector<std::string> arguments{};
  Convention convention = Convention::testlib;
};

/// Where a test comes from: a file, a text or a generator.
struct TestSource {
  std::string name;
  std::filesystem::path input_file{};
  std::optional<std::string> input_text{};
  std::optional<Part> generator{};
  /// Without either, the reference gives the answer.
  std::filesystem::path answer_file{};
  std::optional<std::string> answer_text{};
  TestArguments arguments{};
  bool is_sample = false;
  /// The layout does not promise that the generator takes a seed as its last argument. If it fails
  /// with one, it runs without.
  bool seed_is_guessed = false;
  Repair repair = Repair::pasted;

  /// Both are for a test without a generator. A file that is absent has the largest size.
  [[nodiscard]] std::string stored_input() const;
  [[nodiscard]] std::uintmax_t stored_size() const;
  /// Empty if the reference must give it.
  [[nodiscard]] std::optional<std::string> stored_answer() const;
  [[nodiscard]] bool has_answer() const { return answer_text || !answer_file.empty(); }
  /// Even a brute force can be expected to answer it.
  [[nodiscard]] bool is_quick() const {
    constexpr std::uintmax_t largest = 2048;
    return is_sample || (!generator && stored_size() <= largest);
  }
};

/// How outputs are compared without a checker.
struct Comparison {
  std::optional<double> absolute_error{};
  std::optional<double> relative_error{};
  bool ignores_case = false;
  bool compares_spacing = false;
  /// As testcase.ac compares: blanks count, except at a line's end, and a line break equals a
  /// space.
  bool counts_blanks = false;
};

/// `stress --keep` writes PREFIX N `.in`, and PREFIX N and the extension, in the folder.
struct KeptTests {
  std::filesystem::path folder;
  std::string prefix = "stress-";
  std::string answer_extension = ".ans";
};

enum class Layout : std::uint8_t {
  loose_files,
  testcase_ac,
  library_checker,
  icpc,
  polygon,
  built_in
};

struct Parts {
  std::filesystem::path folder;
  Layout layout = Layout::loose_files;
  /// For people.
  std::string layout_name = "loose files";
  std::string title{};
  std::filesystem::path statement{};
  /// Takes the place of the statement's file.
  std::optional<std::string> piped_statement{};
  /// The statement's, unless a checker or a judge's package says how outputs are judged.
  format::OutputRules output_rules{};
  /// States the format of the input: a format file, or a statement that the user has named.
  std::filesystem::path format_file{};
  /// What replaces each of these texts in the statement.
  NamedTexts statement_macros{};
  std::optional<Seconds> time_limit{};
  std::optional<std::size_t> memory_limit_bytes{};
  std::optional<std::size_t> output_limit_bytes{};
  /// The judge whose allowances for slow languages apply unless the user says otherwise.
  std::string allowance{};

  std::optional<Part> reference{};
  std::vector<TestSource> generators{};
  std::vector<Part> validators{};
  std::optional<Part> checker{};
  std::optional<Part> interactor{};
  Comparison comparison{};
  /// The tests' checker arguments are those of the ICPC format's default checker.
  bool has_icpc_comparison = false;
  /// The checker gets both outputs without blanks at the ends of lines, or after the last.
  bool trims_outputs = false;
  std::vector<TestSource> tests{};
  /// For an input that is none of the tests.
  TestArguments usual_arguments{};
  /// The tests are the judge's own, so `judge` adds no generated ones.
  bool has_all_tests = false;
  std::string input_file{};
  std::string output_file{};

  BuildContext context{};
  /// Sources that the layout says how to build, should one be judged.
  std::vector<ProgramSource> known_solutions{};
  /// Those that the folder marks as right, and as wrong.
  std::vector<std::filesystem::path> right_solutions{};
  std::vector<std::filesystem::path> wrong_solutions{};
  std::optional<ScoreNode> scoring{};
  /// Tests that nothing can judge. `judge` shows a solution's output for them.
  std::vector<TestSource> unanswered_tests{};
  /// Has a folder of files to add to a solution, for each language or by `default`.
  std::filesystem::path included_files{};
  KeptTests kept{};
  /// What was left out, and why.
  std::vector<std::string> notes{};

  /// A package that is still being written has only its samples.
  [[nodiscard]] bool has_secret_tests() const {
    return has_all_tests && !std::ranges::all_of(tests, &TestSource::is_sample);
  }
  /// The checkers of judges' layouts read the answer, but a user's own may need none.
  [[nodiscard]] bool can_judge_any_input() const {
    return reference || interactor || (checker && layout == Layout::loose_files);
  }
};

/// The path from the folder, or all of it if it lies outside.
[[nodiscard]] std::string path_inside(const std::filesystem::path& folder,
                                      const std::filesystem::path& path);

/// The first few, and how many more there are.
[[nodiscard]] std::string some_of(std::vector<std::string> names);

/// Lines that name each part in use.
[[nodiscard]] std::string describe_parts(const Parts& parts);

/// Empty if the folder has none.
[[nodiscard]] std::string statement_of(const Parts& parts);

/// A solution's source, with what the layout adds to it.
[[nodiscard]] ProgramSource as_solution(const Parts& parts, ProgramSource source,
                                        const Languages& languages);

}  // namespace quod::tester
