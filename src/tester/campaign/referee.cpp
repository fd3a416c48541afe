#include "tester/campaign/referee.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "core/input/faults.hpp"
#include "core/text/strings.hpp"
#include "platform/interrupt.hpp"
#include "tester/toolchain/sanitizers.hpp"

namespace quod::tester {
namespace {

// Runtimes that keep to a heap limit of their own die with these words instead of growing.
bool reports_no_memory(std::string_view errors) {
  constexpr std::array<std::string_view, 2> signs{"java.lang.OutOfMemoryError",
                                                  "JavaScript heap out of memory"};
  return std::ranges::any_of(
      signs, [&](std::string_view sign) { return errors.find(sign) != std::string_view::npos; });
}

}  // namespace

std::string_view name_of(RunVerdict verdict) {
  constexpr std::array<std::string_view, 7> names{"accepted",
                                                  "wrong answer",
                                                  "crash",
                                                  "time limit exceeded",
                                                  "memory limit exceeded",
                                                  "output limit exceeded",
                                                  "cancelled"};
  return names[static_cast<std::size_t>(verdict)];
}

Launch launch_in(LauncherPool& launchers) {
  return [&launchers](const RunRequest& request, const CancelTest& is_cancelled) {
    return launchers.run(request, is_cancelled);
  };
}

ProcessRun run_solution(const Launch& launch, RunRequest request, const Suite& suite,
                        const CancelTest& is_cancelled) {
  if (!suite.input_file.empty()) {
    request.files.push_back({suite.input_file, request.input});
  }
  if (!suite.output_file.empty()) {
    request.result_files.push_back(suite.output_file);
  }
  request.may_name_files = suite.may_name_files;
  ProcessRun run = launch(request, is_cancelled);
  if (!suite.output_file.empty()) {
    run.output = std::move(run.files[suite.output_file]);
  }
  return run;
}

Referee Referee::with_time(Seconds time) const {
  Referee other = *this;
  other.limits_.time = time;
  return other;
}

Trial Referee::replayed(Trial trial, const CancelTest& is_cancelled) const {
  const Program& program = solution_->program;
  const bool has_server = program.is_own_server || !program.settings.server.empty();
  // A limit is met in the same way anywhere, and to meet it again takes long.
  if (!has_server || trial.transcript ||
      (trial.verdict != RunVerdict::wrong_answer && trial.verdict != RunVerdict::crash)) {
    return trial;
  }
  Referee fresh = *this;
  fresh.uses_server_ = false;
  return fresh.try_test(std::move(trial.test), is_cancelled);
}

std::string Referee::own_findings(const Trial& trial) const {
  const std::filesystem::path& source = solution_->sanitized_source;
  return source.empty() ? "" : sanitizer_findings(trial.run.error_tail, source);
}

std::string Referee::diagnose(const Trial& trial) const {
  constexpr Seconds patience{10};
  if (trial.verdict == RunVerdict::time_limit || is_interrupted()) {
    return "";
  }
  if (!solution_->build_sanitized) {
    return own_findings(trial);
  }
  try {
    const Solution sanitized = solution_->build_sanitized();
    const Referee referee = Referee{*problem_, sanitized}.with_time(patience);
    return referee.own_findings(referee.try_test(trial.test));
  } catch (const UsageError&) {
    return "";  // The sanitizers' libraries may not be installed.
  }
}

Trial Referee::try_test(Test test, const CancelTest& is_cancelled) const {
  constexpr std::size_t usual_output_limit = std::size_t{8} << 20U;
  constexpr std::size_t least_stack = std::size_t{64} << 20U;
  if (!test.answer) {
    test.answer = test.is_unjudged ? "" : problem_->oracle->answer(test);
  }
  if (test.is_invalid) {
    return {.test = std::move(test)};
  }
  const std::string input = problem_->validator->join(test.file);
  RunRequest request = solution_->program.request(
      input,
      {.cpu = limits_.time,
       .wall = (1.5 * limits_.time) + Seconds{0.5},
       .memory_bytes = limits_.memory_bytes,
       .output_bytes = problem_->suite.output_limit_bytes.value_or(
           usual_output_limit +
           (test.is_unjudged ? 16 * usual_output_limit : 2 * test.answer->size()))},
      test.arguments.solution);
  request.limits.stack_bytes = std::max(request.limits.memory_bytes, least_stack);

  if (!uses_server_) {
    request.server.clear();
  }

  Trial trial{.test = std::move(test)};
  std::optional<InteractiveRun> exchange =
      problem_->checker->interact(trial.test, request, is_cancelled);
  trial.run = exchange ? std::move(exchange->solution)
                       : run_solution(solution_->launch, request, problem_->suite, is_cancelled);
  if (exchange) {
    trial.transcript = std::move(exchange->transcript);
  }
  if (!solution_->program.copy_prefix.empty()) {
    trial.run.error_tail =
        replaced(std::move(trial.run.error_tail), solution_->program.copy_prefix, "");
  }
  if (!exchange || !exchange->rejected_first) {
    judge_ending(trial, request.limits);
  }
  if (trial.verdict == RunVerdict::accepted && !trial.test.is_unjudged) {
    const auto [difference, award] =
        exchange ? exchange->judgement : problem_->checker->judge(trial.test, trial.run.output);
    trial.award = award;
    if (difference) {
      trial.verdict = RunVerdict::wrong_answer;
      trial.detail = difference->reason;
      trial.wrong_token = difference->token;
    }
  }
  if (trial.failed()) {
    require_sound_machine(trial.run,
                          trial.verdict == RunVerdict::crash ? trial.run.error_tail : "");
  }
  if (trial.failed() && !trial.run.attempt.empty()) {
    append(trial.detail, "; ", describe_attempt(trial.run));
  }
  if (trial.failed()) {
    trial.doubts = {.input_may_be_invalid = !is_surely_valid(trial.test.origin),
                    .output_may_be_right = trial.verdict == RunVerdict::wrong_answer &&
                                           !problem_->suite.several_answers.empty()};
    if (trial.test.is_unjudged) {
      compare_with_reference(trial);
    }
  }
  return trial;
}

void Referee::compare_with_reference(Trial& trial) const {
  // A crash or a failed assertion comes early, and shrinking asks at every step.
  constexpr Seconds short_wait{1};
  const bool timed_out = trial.verdict == RunVerdict::time_limit;
  const bool met_limit = timed_out || trial.verdict == RunVerdict::memory_limit;
  const ReferenceEnd end =
      problem_->oracle->try_reference(trial.test, timed_out ? limits_.time : short_wait);
  const RunVerdict verdict = trial.verdict;
  if (end == ReferenceEnd::fails_assertion) {
    trial = {.test = std::move(trial.test)};
    trial.test.is_invalid = true;
  } else if ((timed_out && end == ReferenceEnd::meets_limit) ||
             (!met_limit && end == ReferenceEnd::crashes)) {
    trial = {.test = std::move(trial.test), .excused = verdict};
  }
}

void Referee::judge_ending(Trial& trial, const RunLimits& limits) const {
  const RunEnd& end = trial.run.end;
  const auto set = [&](RunVerdict verdict, const auto&... detail) {
    trial.verdict = verdict;
    trial.detail = concat(detail...);
  };
  const Fixed seconds{limits_.time.count(), 2};
  if (end.ending == Ending::not_started) {
    throw UsageError{concat("cannot start ", printable(solution_->program.command.front()), ": ",
                            std::strerror(end.code))};
  }
  if (end.ending == Ending::cancelled) {
    set(RunVerdict::cancelled, "");
  } else if (end.ending == Ending::cpu_limit) {
    set(RunVerdict::time_limit, "it used more than ", seconds, " s of CPU time");
  } else if (end.ending == Ending::wall_limit && trial.transcript) {
    set(RunVerdict::time_limit,
        "it was waiting, and so was the interactor. Flush the output after each line");
  } else if (end.ending == Ending::wall_limit) {
    set(RunVerdict::time_limit, "it was asleep or waiting, well past the limit of ", seconds, " s");
  } else if (end.ending == Ending::output_limit) {
    set(RunVerdict::output_limit, "it printed more than ", limits.output_bytes >> 20U, " MiB");
  } else if (end.ending == Ending::disk_limit) {
    set(RunVerdict::output_limit, "it ", describe_ending(trial.run, limits));
  } else if (end.ending == Ending::process_limit) {
    set(RunVerdict::crash, "it ", describe_ending(trial.run, limits));
  } else if (end.ending == Ending::memory_limit ||
             (end.code != 0 && reports_no_memory(trial.run.error_tail))) {
    set(RunVerdict::memory_limit, "it needed more than ", limits_.memory_bytes >> 20U, " MiB");
  } else if (end.ending == Ending::signalled) {
    set(RunVerdict::crash, "killed by ", describe_signal(end.code));
  } else if (end.code != 0) {
    set(RunVerdict::crash, "exit code ", end.code);
  }
}

}  // namespace quod::tester
