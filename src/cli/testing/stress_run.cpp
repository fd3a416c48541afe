#include "cli/testing/stress_run.hpp"

#include "cli/console.hpp"
#include "cli/supervisor.hpp"
#include "cli/testing/counterexample.hpp"
#include "core/text/numbers.hpp"
#include "tester/campaign/growth.hpp"
#include "tester/campaign/shrinking.hpp"

namespace quod::cli {

namespace {

format::Recipe largest_recipe(std::uint64_t number) {
  return {.seed = number,
          .fills_scale = true,
          .shape = static_cast<format::Shape>((number - 1) % format::shapes.size())};
}

}  // namespace

bool can_make_inputs(const ChosenProblem& chosen) {
  return chosen.problem().suite().round_length > 0 &&
         (chosen.folder() == nullptr || !chosen.parts().generators.empty() ||
          (chosen.folder()->statement_fault().empty() && chosen.folder()->model()));
}

bool StressRun::try_own_input(const std::string& path) const {
  const tester::Referee referee = session_->referee();
  std::optional<tester::Trial> trial = referee.try_test(*options_->own_test);
  if (trial->verdict == tester::RunVerdict::time_limit) {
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

bool StressRun::try_tests(const std::vector<std::uint64_t>& numbers) {
  if (!options_->tries_tests || numbers.empty()) {
    return false;
  }
  tester::HuntResult result = hunt(
      session_->referee(),
      {.last_seed = numbers.size(),
       .threads = options_->threads,
       .test_for = [&](std::uint64_t index) { return problem_->suite_test(numbers[index - 1]); },
       .on_progress =
           [&](const tester::RunTotals& totals) {
             show_progress(concat("passed ", totals.runs, " of ", numbers.size(), " tests"));
           }});
  test_totals_.add(result.totals);
  if (result.failure) {
    print(concat("It fails on the test ", printable(result.failure->trial.test.name), ".\n"));
    shrink_and_show(std::move(result.failure->trial), 0, {});
  }
  return result.failure.has_value();
}

bool StressRun::try_seeds() {
  if (!can_make_inputs(session_->chosen())) {
    return false;
  }
  tester::HuntPlan plan{.first_seed = static_cast<std::uint64_t>(options_->seeds->least),
                        .last_seed = static_cast<std::uint64_t>(options_->seeds->most),
                        .threads = options_->threads};
  if (options_->seconds) {
    plan.deadline = deadline_after(*options_->seconds);
  }
  plan.test_for = [&](std::uint64_t seed) { return within_reach(problem_->generate(seed)); };
  plan.on_progress = [&](const tester::RunTotals& totals) {
    const std::string total = options_->seeds->most == last_possible_seed
                                  ? ""
                                  : concat(" of ", plan.last_seed - plan.first_seed + 1);
    show_progress(concat("passed ", totals.runs, total, " runs",
                         folder_ == nullptr ? ", " + counted(totals.datasets, "dataset") : ""));
  };
  tester::HuntResult result = hunt(session_->referee(), plan);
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

// Beside a generator or a judge's tests, a statement that was only partly understood is not used.
bool StressRun::has_trusted_format() const {
  const tester::InputModel* stated =
      folder_ != nullptr && options_->tries_tests ? folder_->stated_format() : nullptr;
  const tester::Parts& parts = session_->chosen().parts();
  return stated != nullptr && !parts.interactor &&
         (stated->format.ignored.empty() || (parts.generators.empty() && !parts.has_all_tests));
}

bool StressRun::try_format() {
  // Chosen, not measured: it comes on top of a whole hunt.
  constexpr std::uint64_t runs = 500;
  constexpr double seconds = 5;
  // A guess is safe to use where a validator has the last word.
  const bool may_guess = folder_ != nullptr && options_->tries_tests &&
                         !folder_->parts().validators.empty() && !folder_->parts().interactor &&
                         folder_->statement_fault().empty();
  if (!(has_trusted_format() || (may_guess && folder_->model())) ||
      !folder_->can_judge_any_input() ||
      (folder_->parts().generators.empty() && seed_totals_.runs > 0)) {
    return false;
  }
  tester::HuntResult result;
  try {
    result = hunt(session_->referee(),
                  {.last_seed = runs,
                   .deadline = deadline_after(seconds),
                   .threads = options_->threads,
                   .test_for = [&](std::uint64_t seed) {
                     return within_reach(folder_->made_test(format::hunting_recipe(seed)));
                   }});
  } catch (const tester::PartFailure& failure) {
    tell(concat("Note: no more inputs are made from the format: ", failure.what()));
  }
  format_totals_ = result.totals;
  if (result.failure) {
    print("Found a failure on an input made from the format.\n");
    shrink_and_show(std::move(result.failure->trial), result.failure->seed, {});
  }
  return result.failure.has_value();
}

tester::Test StressRun::within_reach(tester::Test test) const {
  return test.is_unjudged && session_->is_the_reference()
             ? folder_->made_test(format::hunting_recipe(1))
             : std::move(test);
}

tester::Test StressRun::unjudged_test(const format::Recipe& recipe) const {
  tester::Test test = folder_->test_with_arguments(folder_->made_input(recipe).text);
  test.is_unjudged = true;
  return test;
}

bool StressRun::try_largest() {
  // A judge's own tests are at the limits already, and a brute force is meant to be slow.
  if (!has_trusted_format() || folder_->parts().has_all_tests || session_->is_the_reference()) {
    return false;
  }
  tester::HuntResult result;
  try {
    result = hunt(
        session_->referee(),
        {.last_seed = format::shapes.size(),
         .threads = options_->threads,
         .test_for = [&](std::uint64_t number) { return unjudged_test(largest_recipe(number)); },
         .isolate_timeouts = false,
         .on_progress =
             [](const tester::RunTotals& totals) {
               show_progress(concat("passed ", totals.runs, " of the largest inputs"));
             }});
  } catch (const tester::PartFailure& failure) {
    tell(concat("Note: the largest inputs were not tried: ", failure.what()));
  }
  largest_totals_ = result.totals;
  largest_totals_.unjudged_runs = 0;
  if (!result.failure) {
    return false;
  }
  auto& [number, trial] = *result.failure;
  const format::Recipe recipe = largest_recipe(number);
  const format::ShapeFacts& shape = format::shapes[static_cast<std::size_t>(recipe.shape)];
  print(concat(seed_totals_.runs > 0 ? "Small inputs pass, but it" : "It",
               " fails on one of the largest, with ", shape.description,
               " (gen --size max --shape ", shape.name, " --seed ", number, ").\n"));
  if (trial.verdict == tester::RunVerdict::time_limit) {
    explain_timeout(recipe, trial);
  } else {
    shrink_and_show(std::move(trial), number, {});
  }
  return true;
}

void StressRun::explain_timeout(const format::Recipe& recipe, const tester::Trial& trial) const {
  flush();
  const format::MadeInput made = folder_->made_input(recipe);
  const auto full_size =
      static_cast<std::int64_t>(std::min<format::Integer>(made.largest_size, INT32_MAX));
  const std::optional<tester::Growth> growth =
      measure_growth(session_->referee(), full_size, [&](std::int64_t size) {
        format::Recipe smaller = recipe;
        smaller.scale = size;
        return unjudged_test(smaller);
      });
  print(growth
            ? concat("The time grows ", describe_growth(*growth, made.size_name, full_size), ".\n")
            : "The time does not grow smoothly with the sizes: look for a loop over a value, or an "
              "endless one.\n");
  show(trial, {});
}

bool StressRun::wants_sanitizers() const {
  return largest_totals_.runs > 0 && session_->has_c_or_cpp_source();
}

bool StressRun::try_under_sanitizers() {
  // Chosen, not measured: a sanitized run takes some 20 ms to start.
  constexpr std::uint64_t small_inputs = 60;
  constexpr std::uint64_t stride = 15;
  tester::HuntResult result = hunt(
      session_->referee(), {.last_seed = small_inputs + format::shapes.size(),
                            .threads = options_->threads,
                            .test_for =
                                [&](std::uint64_t number) {
                                  return unjudged_test(number <= small_inputs
                                                           ? format::hunting_recipe(number * stride)
                                                           : largest_recipe(number - small_inputs));
                                },
                            .isolate_timeouts = false});
  // Their own frames can overflow a stack that is enough without them.
  const std::string findings = result.failure ? session_->own_findings(result.failure->trial) : "";
  if (findings.empty() || findings.find("stack-overflow") != std::string::npos) {
    return false;
  }
  print("No output was wrong, but the sanitizers find a fault.\n");
  shrink_and_show(std::move(result.failure->trial), result.failure->seed, {});
  return true;
}

std::string StressRun::caveats() const {
  std::string text;
  for (const std::string& caveat :
       folder_ != nullptr ? folder_->caveats() : std::vector<std::string>{}) {
    append(text, "Note: ", caveat, '\n');
  }
  return text;
}

void StressRun::report_no_failure() const {
  const tester::RunTotals& seeds = seed_totals_;
  const auto first = static_cast<std::uint64_t>(options_->seeds->least);
  if (!session_->chosen().parts().generators.empty() && seeds.runs > 1 &&
      seeds.compared_inputs.size() == 1) {
    throw UsageError{concat("nothing was tested: all ", seeds.runs,
                            " seeds gave the same input. The generator must take its seed from its "
                            "first argument or from standard input, not from the clock")};
  }
  const std::string range = concat("seeds ", first, "..", first + seeds.runs - 1);
  tester::RunTotals all;
  std::vector<std::string> kinds;
  for (const auto& [totals, kind] :
       {std::pair{seeds, range},
        {format_totals_, counted(format_totals_.runs, "input") + " from the format"},
        {largest_totals_, concat(largest_totals_.runs, " at the limits, for crashes and time")},
        {test_totals_, counted(test_totals_.runs, "stored test")}}) {
    all.add(totals);
    if (totals.runs > 0) {
      kinds.push_back(kind);
    }
  }
  require_some_output(all, problem_->suite());
  if (folder_ == nullptr) {
    print(concat("No failure in ", counted(seeds.runs, "run"), " with ",
                 counted(seeds.datasets, "dataset"), ": ", range, ", ",
                 seeds.runs >= problem_->suite().round_length ? "every shape from tiny to max"
                                                              : "not yet every shape and size",
                 ", ", seeds.runs_at_max, " of them at the contest's limits.\n"));
  } else {
    print(concat("No failure in ", counted(all.runs, "run"), kinds.empty() ? "" : ": ",
                 joined(kinds, ", and "), ".\nThe outputs were compared on ",
                 counted(all.compared_inputs.size(), "different input"), ".\n"));
  }
  print(concat(describe_totals(all, session_->referee().limits()), caveats(), "That is no proof. ",
               seeds.runs > 0 ? "For a longer hunt, give --for SECONDS or more --seeds.\n"
                              : "To try further inputs, give --gen PROGRAM.\n"));
}

// An effort that the user has typed is spent in full. Otherwise shrinking may double the wait.
std::optional<std::chrono::steady_clock::time_point> StressRun::shrinking_deadline() const {
  constexpr double least_seconds = 5;
  if (options_->shrink_runs || !options_->seconds) {
    return std::nullopt;
  }
  return deadline_after(std::max(*options_->seconds, least_seconds));
}

void StressRun::shrink_and_show(tester::Trial failure, std::optional<std::uint64_t> seed,
                                std::vector<std::string> replay_flags) const {
  flush();
  const tester::Language* language = session_->program().language;
  const std::size_t bytes = problem_->join(failure.test.file).size();
  failure.test.is_unjudged =
      failure.test.is_unjudged || (folder_ != nullptr && !folder_->can_judge_any_input() &&
                                   failure.verdict != tester::RunVerdict::wrong_answer);
  const bool can_shrink =
      folder_ == nullptr || folder_->can_judge_any_input() || failure.test.is_unjudged;
  tester::Shrunk shrunk = shrink_failure(
      session_->referee(), std::move(failure),
      {.runs = static_cast<std::uint64_t>(
           can_shrink
               ? options_->shrink_runs.value_or(
                     language != nullptr ? language->shrink_runs : tester::Language{}.shrink_runs)
               : 0),
       .restart_seed = seed,
       .deadline = shrinking_deadline(),
       .on_progress = [](std::uint64_t runs, std::size_t best) {
         show_progress(concat("shrinking: ", best, " bytes after ", counted(runs, "run")));
       }});
  print(!can_shrink
            ? "With --brute PROGRAM, the input could be shrunk.\n"
            : concat("Shrunk from ", bytes, " to ", problem_->join(shrunk.trial.test.file).size(),
                     " bytes in ", counted(shrunk.runs, "run"),
                     shrunk.finished ? "" : "; a larger --shrink-runs may go further", ".\n"));
  if (shrunk.trial.test.is_unjudged) {
    folder_->answer_if_quick(shrunk.trial.test);
  }
  show(shrunk.trial, std::move(replay_flags));
}

void StressRun::show(const tester::Trial& trial, std::vector<std::string> replay_flags) const {
  print(describe_counterexample(*problem_, trial));
  flush();
  const std::optional<std::string>& folder = options_->save_folder;
  if (folder) {
    save_counterexample(*folder, *problem_, trial);
  }
  const std::string kept =
      options_->keeps ? keep_counterexample(session_->chosen().parts(), trial.test) : "";
  print(concat(
      session_->sanitizer_section(trial), '\n', caveats(), kept,
      folder ? concat("Saved input.txt, expected.txt and actual.txt in ", printable(*folder), ".")
             : "--save DIR writes the whole input and both outputs.",
      " To replay:\n", session_->stress_line(std::move(replay_flags)), '\n'));
}

}  // namespace quod::cli
