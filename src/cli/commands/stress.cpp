#include <algorithm>
#include <limits>
#include <thread>
#include <utility>

#include "catalog/generation.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/counterexample.hpp"
#include "cli/input_file.hpp"
#include "cli/supervisor.hpp"
#include "cli/test_session.hpp"
#include "core/text/numbers.hpp"
#include "lab/built_in_problem.hpp"
#include "lab/shrinking.hpp"
#include "platform/files.hpp"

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
  StressOptions(const Arguments& arguments, const lab::Problem& problem)
      : seconds{arguments.seconds("--for")},
        shrink_runs{arguments.integer("--shrink-runs", {0, 1'000'000'000})} {
    if (arguments.has("--seeds")) {
      seeds = parse_seeds(arguments.text("--seeds"));
    } else if (seconds) {
      seeds = Range{1, last_possible_seed};
    } else if (!arguments.has("--input")) {
      seeds = Range{1, static_cast<std::int64_t>(problem.suite().default_runs)};
    }
    if (arguments.has("--input")) {
      InputFile source{arguments.text("--input")};
      with_wrong_file_hint(arguments.problem(), source, nullptr,
                           [&] { own_input = problem.split(source); });
      if (own_input.empty()) {
        throw UsageError{"--input: the file has no dataset"};
      }
    }
    if (arguments.has("--save")) {
      save_folder = arguments.text("--save");
      require_free_folder(*save_folder, arguments.has("--force"));
    }
  }

  std::optional<double> seconds;
  std::optional<std::int64_t> shrink_runs;
  std::optional<Range> seeds;
  lab::TestFile own_input;
  std::optional<std::string> save_folder;
};

Exit shrink_and_show(TestSession& session, const StressOptions& options, lab::Trial failure,
                     std::optional<std::uint64_t> seed, std::vector<std::string> replay_flags) {
  flush();
  const std::size_t bytes = session.problem().join(failure.file).size();
  const lab::Shrunk shrunk = shrink_failure(
      session.referees().front(), std::move(failure),
      {.runs = static_cast<std::uint64_t>(
           options.shrink_runs.value_or(session.candidate().shrink_runs())),
       .restart_seed = seed,
       .on_progress = [](std::uint64_t runs, std::size_t best) {
         show_progress(concat("shrinking: ", best, " bytes after ", counted(runs, "run")));
       }});
  print(concat("Shrunk from ", bytes, " to ", session.problem().join(shrunk.trial.file).size(),
               " bytes in ", counted(shrunk.runs, "run"),
               shrunk.finished ? "" : "; a larger --shrink-runs may go further", ".\n",
               describe_counterexample(session.problem(), shrunk.trial)));
  flush();
  if (options.save_folder) {
    save_counterexample(*options.save_folder, session.problem(), shrunk.trial);
  }
  print(concat(session.sanitizer_section(shrunk.trial), '\n',
               options.save_folder ? concat("Saved input.txt, expected.txt and actual.txt in ",
                                            printable(*options.save_folder), ".")
                                   : "--save DIR writes the whole input and both outputs.",
               " To replay:\n", session.stress_line(std::move(replay_flags)), '\n'));
  return Exit::said_no;
}

std::optional<lab::Trial> failure_on(const lab::Referee& referee, const lab::TestFile& file) {
  lab::Trial trial = referee.try_file(file);
  if (trial.verdict == lab::RunVerdict::time_limit) {
    return isolate_timeout(referee, file);
  }
  return trial.failed() ? std::optional{std::move(trial)} : std::nullopt;
}

Exit hunt_and_show(TestSession& session, const StressOptions& options) {
  lab::HuntPlan plan{.first_seed = static_cast<std::uint64_t>(options.seeds->least),
                     .last_seed = static_cast<std::uint64_t>(options.seeds->most)};
  if (options.seconds) {
    plan.deadline = deadline_after(*options.seconds);
  }
  plan.on_progress = [&](const lab::RunTotals& totals) {
    const std::string total =
        options.seconds ? "" : concat(" of ", plan.last_seed - plan.first_seed + 1);
    show_progress(
        concat("passed ", totals.runs, total, " runs, ", counted(totals.datasets, "dataset")));
  };
  lab::HuntResult result = hunt(session.referees(), plan);
  const lab::RunTotals& totals = result.totals;
  const lab::Problem& problem = session.problem();
  if (!result.failure) {
    print(concat("No failure in ", counted(totals.runs, "run"), " with ",
                 counted(totals.datasets, "dataset"), ": seeds ", plan.first_seed, "..",
                 plan.first_seed + totals.runs - 1, ", ",
                 totals.runs >= problem.suite().round_length ? "every shape from tiny to max"
                                                             : "not yet every shape and size",
                 ", ", totals.runs_at_max, " of them at the contest's limits.\n",
                 describe_totals(totals, session.referees().front().limits()),
                 "That is no proof. For a longer hunt, give --for SECONDS or more --seeds.\n"));
    return Exit::success;
  }
  auto& [seed, trial] = *result.failure;
  print(concat("Found a failure at seed ", seed, " (", name_of(problem.kind_of(seed).size),
               ", shape ", problem.kind_of(seed).shape, "), after ", counted(totals.runs, "run"),
               " that passed.\n"));
  return shrink_and_show(session, options, std::move(trial), seed,
                         {"--seeds", concat(seed, "..", seed)});
}

Exit run_stress(const Arguments& arguments) {
  constexpr unsigned most_default_threads = 4;
  const lab::BuiltInProblem problem{arguments.problem(), warn};
  const StressOptions options{arguments, problem};
  TestSession session{arguments, problem,
                      arguments.has("--threads") ? thread_count(arguments)
                                                 : std::clamp(std::thread::hardware_concurrency(),
                                                              1U, most_default_threads)};
  if (!options.own_input.empty()) {
    const std::string path = arguments.text("--input");
    if (std::optional<lab::Trial> failure =
            failure_on(session.referees().front(), options.own_input)) {
      print(concat("It fails on ", printable(path), ".\n"));
      return shrink_and_show(session, options, std::move(*failure), std::nullopt,
                             {"--input", path});
    }
    print(concat("No failure on ", printable(path),
                 options.seeds ? ".\n" : ". Without --input, stress hunts for one.\n"));
  }
  return options.seeds ? hunt_and_show(session, options) : Exit::success;
}

}  // namespace

Command stress_command() {
  using enum Parameter::Kind;
  std::vector<Parameter> parameters = candidate_parameters();
  parameters.insert(
      parameters.end(),
      {{value, "--seeds", "A..B", "Try these seeds, one run each (default: a few hundred from 1)"},
       {value, "--for", "SECONDS", "Hunt for this long"},
       {value, "--input", "FILE", "Start from your own failing input"},
       {value, "--shrink-runs", "N", "The effort to spend on shrinking; 0 for none"},
       {value, "--save", "DIR", "Write input.txt, expected.txt and actual.txt there"},
       {flag, "--force", "", "Save even if the folder holds something"},
       {value, "--threads", "N", "Runs at a time; the result is the same (default: up to 4)"}});
  return {.name = "stress",
          .summary = "Find an input on which your solution fails, shrink it, and explain it",
          .parameters = std::move(parameters),
          .examples =
              "  quod stress spacing examples/greedy.cpp\n"
              "  quod stress light mine.py --for 60 --save failure\n"
              "  quod stress company --input big.txt -- ./mine\n",
          .run = run_stress};
}

}  // namespace quod::cli
