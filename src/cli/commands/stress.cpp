#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/input_file.hpp"
#include "cli/output_paths.hpp"
#include "cli/supervisor.hpp"
#include "cli/testing/counterexample.hpp"
#include "cli/testing/stress_run.hpp"
#include "core/text/numbers.hpp"

namespace quod::cli {

namespace {

Range parse_seeds(std::string_view text) {
  const std::size_t dots = text.find("..");
  const std::optional<std::int64_t> first = parse_integer(text.substr(0, dots));
  const auto last = dots == std::string_view::npos ? first : parse_integer(text.substr(dots + 2));
  if (!first || !last || *first < 0 || *first > *last) {
    throw UsageError{
        concat("--seeds: expected A..B with 0 <= A <= B, such as 1..500, found ", in_quotes(text))};
  }
  return {*first, *last};
}

/// What was asked for, checked before anything is compiled.
struct CheckedOptions : StressOptions {
  CheckedOptions(const Arguments& arguments, const ChosenProblem& chosen)
      : StressOptions{.seconds = arguments.seconds("--for"),
                      .shrink_runs = arguments.integer("--shrink-runs", {0, 1'000'000'000}),
                      .threads = runs_at_a_time(arguments),
                      .keeps = arguments.has("--keep")} {
    // A user's brute force can be slow, and the default should not be. Chosen, not measured.
    constexpr double default_folder_seconds = 20;
    const tester::Problem& problem = chosen.problem();
    if (arguments.has("--seeds")) {
      seeds = parse_seeds(arguments.text("--seeds"));
    } else if (seconds) {
      seeds = Range{1, last_possible_seed};
    } else if (!arguments.has("--input")) {
      seeds = Range{1, static_cast<std::int64_t>(problem.suite().default_runs)};
      seconds = chosen.folder() != nullptr ? std::optional{default_folder_seconds} : std::nullopt;
    }
    tries_tests = seeds && !arguments.has("--seeds");
    if (arguments.has("--input")) {
      read_own_input(arguments.text("--input"), chosen);
    }
    if (arguments.has("--save")) {
      save_folder = arguments.text("--save");
      require_free_folder(*save_folder, arguments.has("--force"));
      Paths inputs = chosen.input_files();
      if (own_test) {
        inputs.emplace_back(arguments.text("--input"));
      }
      const std::filesystem::path folder = *save_folder;
      require_distinct_outputs(std::to_array<OutputPath>({{"--save", folder / "input.txt"},
                                                          {"--save", folder / "expected.txt"},
                                                          {"--save", folder / "actual.txt"}}),
                               inputs);
    }
    if (keeps && chosen.parts().kept.folder.empty() &&
        look_up(arguments.text("PROBLEM")) != nullptr) {
      throw UsageError{
          "--keep adds a test to a problem's folder; for a built-in problem, give --save DIR"};
    }
  }

  void read_own_input(const std::string& path, const ChosenProblem& chosen) {
    InputFile source{path};
    if (chosen.folder() != nullptr) {
      own_test = chosen.folder()->test_with_input(chosen.problem().split(source).front());
      return;
    }
    with_wrong_file_hint(*chosen.entry(), source, nullptr,
                         [&] { own_test = {.file = chosen.problem().split(source)}; });
    if (own_test->file.empty()) {
      throw UsageError{"--input: the file has no dataset"};
    }
  }
};

/// What a hunt lacks; empty if it lacks nothing. A judge's own tests are enough, but samples are
/// not.
std::string missing_part(const ChosenProblem& chosen, const StressOptions& options) {
  const tester::Parts& parts = chosen.parts();
  const bool has_real_tests =
      options.tries_tests && !parts.tests.empty() &&
      (parts.has_all_tests || (parts.reference && parts.layout != tester::Parts{}.layout));
  if (!options.seeds || has_real_tests || can_make_inputs(chosen)) {
    return "";
  }
  const std::string reference = chosen.folder()->can_judge_any_input()
                                    ? ""
                                    : "a reference (--brute PROGRAM, or brute.* in the folder)";
  const std::string generator =
      parts.generators.empty() && chosen.folder()->stated_format() == nullptr
          ? "the statement (--statement FILE) or a generator (--gen PROGRAM, or gen.* in the "
            "folder)"
          : "";
  return concat("stress needs ", reference, reference.empty() || generator.empty() ? "" : " and ",
                generator);
}

Exit run_stress(const Arguments& arguments) {
  const std::vector<std::string> sources = solution_paths(arguments);
  if (sources.size() > 1) {
    throw UsageError{"stress takes one source; a reference follows --brute, and a generator --gen"};
  }
  const auto toolchain = start_toolchain(arguments, runs_at_a_time(arguments));
  const ChosenProblem chosen{arguments, *toolchain, sources};
  const CheckedOptions options{arguments, chosen};
  const tester::Suite& suite = chosen.problem().suite();
  if (chosen.folder() != nullptr && options.seeds && chosen.parts().generators.empty() &&
      !chosen.parts().has_all_tests && !chosen.folder()->statement_fault().empty()) {
    throw UsageError{chosen.folder()->statement_fault()};
  }
  const std::string missing = missing_part(chosen, options);
  if (!missing.empty() && !options.own_test && chosen.folder()->stated_format() == nullptr &&
      (!options.tries_tests || suite.judge_tests == 0)) {
    throw UsageError{concat("nothing to test with: ", missing,
                            "; for a built-in problem, name it before the file")};
  }
  const TestSession session{arguments, chosen, *toolchain,
                            sources.empty() ? std::nullopt : std::optional{sources.front()}, tell};
  if (chosen.folder() != nullptr) {
    chosen.folder()->check_reference();
  }
  StressRun run{session, options};
  if ((options.own_test && run.try_own_input(arguments.text("--input"))) ||
      (options.seeds && (run.try_tests(suite.first_tests) || run.try_seeds() || run.try_format() ||
                         run.try_tests(suite.last_tests) || run.try_largest()))) {
    return Exit::said_no;
  }
  if (run.wants_sanitizers() && !arguments.has("--sanitize")) {
    std::optional<TestSession> sanitized;
    try {
      sanitized.emplace(
          arguments, chosen, *toolchain, sources.front(), [](std::string_view) {}, true);
    } catch (const UsageError&) {
      tell("Note: the solution does not build with the sanitizers here, so they were not tried");
    }
    if (sanitized && StressRun{*sanitized, options}.try_under_sanitizers()) {
      return Exit::said_no;
    }
  }
  if (!missing.empty()) {
    throw UsageError{"no failure on the tests at hand, but " + missing};
  }
  if (options.seeds) {
    run.report_no_failure();
  }
  return Exit::success;
}

}  // namespace

Command stress_command() {
  using enum Parameter::Kind;
  std::vector<Parameter> parameters = solution_parameters(optional);
  parameters.insert(
      parameters.end(),
      {{value, "--seeds", "A..B", "Try only these seeds, one run each (default: hundreds from 1)"},
       {value, "--for", "SECONDS", "Hunt for this long"},
       {value, "--input", "FILE", "Start from your own failing input"},
       {value, "--shrink-runs", "N", "The effort to spend on shrinking; 0 for none"},
       {flag, "--keep", "", "Add the failing input to the folder's tests"},
       {value, "--save", "DIR", "Write input.txt, expected.txt and actual.txt there"},
       {flag, "--force", "", "Save even if the folder holds something"}});
  return {.name = "stress",
          .summary = "Find an input on which your solution fails, and shrink it",
          .parameters = std::move(parameters),
          .examples =
              "  quod stress mine.cpp --brute slow.py --statement statement.md\n"
              "  quod stress mine.cpp --brute slow.py --gen gen.py\n"
              "  quod stress testcase-ac/testcase/boj/1000 mine.cpp --keep\n"
              "  quod stress spacing examples/greedy.cpp\n"
              "  quod stress company --input big.txt -- ./mine\n",
          .run = run_stress};
}

}  // namespace quod::cli
