#include <limits>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/input_file.hpp"
#include "cli/supervisor.hpp"
#include "cli/testing/counterexample.hpp"
#include "cli/testing/test_session.hpp"
#include "core/text/numbers.hpp"
#include "lab/shrinking.hpp"

namespace quod::cli {

namespace {

constexpr std::int64_t last_possible_seed = std::numeric_limits<std::int64_t>::max();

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
struct StressOptions {
  StressOptions(const Arguments& arguments, const ChosenProblem& chosen)
      : seconds{arguments.seconds("--for")},
        shrink_runs{arguments.integer("--shrink-runs", {0, 1'000'000'000})},
        threads{runs_at_a_time(arguments)},
        keeps{arguments.has("--keep")} {
    // A user's brute force can be slow, and the default should not be. Chosen, not measured.
    constexpr double default_folder_seconds = 20;
    const lab::Problem& problem = chosen.problem();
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

  std::optional<double> seconds;
  std::optional<std::int64_t> shrink_runs;
  unsigned threads;
  bool keeps;
  std::optional<Range> seeds;
  /// Whether the problem's stored tests are tried too.
  bool tries_tests = false;
  std::optional<lab::Test> own_test;
  std::optional<std::string> save_folder;
};

/// The stages of one `stress`. Each returns whether it has found and shown a failure.
class StressRun {
 public:
  StressRun(const TestSession& session, const StressOptions& options)
      : session_{&session}, options_{&options}, problem_{&session.problem()} {}

  [[nodiscard]] bool try_own_input(const std::string& path) const {
    const lab::Referee referee = session_->referee();
    std::optional<lab::Trial> trial = referee.try_test(*options_->own_test);
    if (trial->verdict == lab::RunVerdict::time_limit) {
      trial = isolate_timeout(referee, trial->test);
    }
    if (!trial || !trial->failed()) {
      print(concat("No failure on ", printable(path),
                   options_->seeds ? ".\n" : ". Without --input, stress hunts for one.\n"));
      return false;
    }
    print(concat("It fails on ", printable(path), ".\n"));
    shrink_and_show(std::move(*trial), std::nullopt, {"--input", path});
    return true;
  }

  bool try_tests(const std::vector<std::uint64_t>& numbers) {
    if (!options_->tries_tests || numbers.empty()) {
      return false;
    }
    lab::HuntResult result = hunt(
        session_->referee(),
        {.last_seed = numbers.size(),
         .threads = options_->threads,
         .test_for = [&](std::uint64_t index) { return problem_->suite_test(numbers[index - 1]); },
         .on_progress =
             [&](const lab::RunTotals& totals) {
               show_progress(concat("passed ", totals.runs, " of ", numbers.size(), " tests"));
             }});
    test_totals_.add(result.totals);
    if (result.failure) {
      print(concat("It fails on the test ", printable(result.failure->trial.test.name), ".\n"));
      shrink_and_show(std::move(result.failure->trial), 0, {});
    }
    return result.failure.has_value();
  }

  bool try_seeds() {
    if (problem_->suite().round_length == 0) {
      return false;
    }
    lab::HuntPlan plan{.first_seed = static_cast<std::uint64_t>(options_->seeds->least),
                       .last_seed = static_cast<std::uint64_t>(options_->seeds->most),
                       .threads = options_->threads};
    if (options_->seconds) {
      plan.deadline = deadline_after(*options_->seconds);
    }
    plan.on_progress = [&](const lab::RunTotals& totals) {
      const std::string total = options_->seeds->most == last_possible_seed
                                    ? ""
                                    : concat(" of ", plan.last_seed - plan.first_seed + 1);
      show_progress(concat("passed ", totals.runs, total, " runs",
                           is_built_in() ? ", " + counted(totals.datasets, "dataset") : ""));
    };
    lab::HuntResult result = hunt(session_->referee(), plan);
    seed_totals_ = result.totals;
    if (result.failure) {
      auto& [seed, trial] = *result.failure;
      print(concat("Found a failure at seed ", seed, " (", printable(trial.test.name),
                   trial.test.shape.empty() ? "" : ", shape ", trial.test.shape, "), after ",
                   counted(seed_totals_.runs, "run"), " that passed.\n"));
      shrink_and_show(std::move(trial), seed, {"--seeds", concat(seed, "..", seed)});
    }
    return result.failure.has_value();
  }

  void report_no_failure() const {
    const lab::RunTotals& seeds = seed_totals_;
    const auto first = static_cast<std::uint64_t>(options_->seeds->least);
    const std::string range = concat(": seeds ", first, "..", first + seeds.runs - 1);
    lab::RunTotals all = seeds;
    all.add(test_totals_);
    if (is_built_in()) {
      print(concat("No failure in ", counted(seeds.runs, "run"), " with ",
                   counted(seeds.datasets, "dataset"), range, ", ",
                   seeds.runs >= problem_->suite().round_length ? "every shape from tiny to max"
                                                                : "not yet every shape and size",
                   ", ", seeds.runs_at_max, " of them at the contest's limits.\n"));
    } else {
      print(concat("No failure in ", counted(all.runs, "run"), seeds.runs > 0 ? range : "",
                   test_totals_.runs == 0 ? ""
                                          : concat(seeds.runs > 0 ? ", and " : ": ",
                                                   counted(test_totals_.runs, "stored test")),
                   ".\n"));
    }
    print(concat(describe_totals(all, session_->referee().limits()), "That is no proof. ",
                 seeds.runs > 0 ? "For a longer hunt, give --for SECONDS or more --seeds.\n"
                                : "To try further inputs, give --gen PROGRAM.\n"));
  }

 private:
  [[nodiscard]] bool is_built_in() const { return session_->chosen().folder() == nullptr; }

  void shrink_and_show(lab::Trial failure, std::optional<std::uint64_t> seed,
                       std::vector<std::string> replay_flags) const {
    flush();
    const lab::Language* language = session_->program().language;
    const std::size_t bytes = problem_->join(failure.test.file).size();
    const lab::Shrunk shrunk = shrink_failure(
        session_->referee(), std::move(failure),
        {.runs = static_cast<std::uint64_t>(options_->shrink_runs.value_or(
             language != nullptr ? language->shrink_runs : lab::Language{}.shrink_runs)),
         .restart_seed = seed,
         .on_progress = [](std::uint64_t runs, std::size_t best) {
           show_progress(concat("shrinking: ", best, " bytes after ", counted(runs, "run")));
         }});
    print(concat("Shrunk from ", bytes, " to ", problem_->join(shrunk.trial.test.file).size(),
                 " bytes in ", counted(shrunk.runs, "run"),
                 shrunk.finished ? "" : "; a larger --shrink-runs may go further", ".\n",
                 is_built_in() || !session_->chosen().parts().validators.empty()
                     ? ""
                     : "With --validator PROGRAM, parts of the input could be removed too.\n",
                 describe_counterexample(*problem_, shrunk.trial)));
    flush();
    const std::optional<std::string>& folder = options_->save_folder;
    if (folder) {
      save_counterexample(*folder, *problem_, shrunk.trial);
    }
    const std::string kept =
        options_->keeps ? keep_counterexample(session_->chosen().parts(), shrunk.trial.test) : "";
    print(concat(
        session_->sanitizer_section(shrunk.trial), '\n', kept,
        folder ? concat("Saved input.txt, expected.txt and actual.txt in ", printable(*folder), ".")
               : "--save DIR writes the whole input and both outputs.",
        " To replay:\n", session_->stress_line(std::move(replay_flags)), '\n'));
  }

  const TestSession* session_;
  const StressOptions* options_;
  const lab::Problem* problem_;
  lab::RunTotals test_totals_;
  lab::RunTotals seed_totals_;
};

/// What a hunt lacks; empty if it lacks nothing. A judge's own tests are enough, but samples are
/// not.
std::string missing_part(const ChosenProblem& chosen, const StressOptions& options) {
  const lab::Parts& parts = chosen.parts();
  const bool has_real_tests =
      options.tries_tests && !parts.tests.empty() &&
      (parts.has_all_tests || (parts.reference && parts.layout != lab::Parts{}.layout));
  if (!options.seeds || chosen.problem().suite().round_length > 0 || has_real_tests) {
    return "";
  }
  const std::string reference = chosen.folder()->can_judge_any_input()
                                    ? ""
                                    : "a reference (--brute PROGRAM, or brute.* in the folder)";
  const std::string generator =
      parts.generators.empty() ? "a generator (--gen PROGRAM, or gen* in the folder)" : "";
  return concat("stress needs ", reference, reference.empty() || generator.empty() ? "" : " and ",
                generator);
}

Exit run_stress(const Arguments& arguments) {
  const std::vector<std::string> sources = solution_paths(arguments);
  if (sources.size() > 1) {
    throw UsageError{"stress takes one source; a reference follows --brute, and a generator --gen"};
  }
  const auto toolchain = start_toolchain(runs_at_a_time(arguments));
  const ChosenProblem chosen{arguments, *toolchain, sources};
  const StressOptions options{arguments, chosen};
  const lab::Suite& suite = chosen.problem().suite();
  const std::string missing = missing_part(chosen, options);
  if (!missing.empty() && !options.own_test && (!options.tries_tests || suite.judge_tests == 0)) {
    throw UsageError{"nothing to test with: " + missing};
  }
  const TestSession session{arguments, chosen, *toolchain,
                            sources.empty() ? std::nullopt : std::optional{sources.front()}, tell};
  if (chosen.folder() != nullptr) {
    chosen.folder()->check_reference();
  }
  StressRun run{session, options};
  if ((options.own_test && run.try_own_input(arguments.text("--input"))) ||
      (options.seeds &&
       (run.try_tests(suite.first_tests) || run.try_seeds() || run.try_tests(suite.last_tests)))) {
    return Exit::said_no;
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
              "  quod stress mine.cpp --brute slow.py --gen gen.py\n"
              "  quod stress testcase-ac/testcase/boj/1000 mine.cpp --keep\n"
              "  quod stress spacing examples/greedy.cpp\n"
              "  quod stress company --input big.txt -- ./mine\n",
          .run = run_stress};
}

}  // namespace quod::cli
