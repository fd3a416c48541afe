#include "cli/test_session.hpp"

#include <algorithm>
#include <iterator>

#include "catalog/catalog.hpp"
#include "cli/console.hpp"
#include "cli/supervisor.hpp"
#include "lab/excerpt.hpp"
#include "lab/shell_words.hpp"
#include "platform/interrupt.hpp"

namespace quod::cli {

std::vector<Parameter> candidate_parameters() {
  using enum Parameter::Kind;
  return {problem_parameter,
          {optional, "SOURCE", "",
           "Your solution, in C, C++, Java, Python, Rust or JavaScript. It runs unsandboxed"},
          {command, "COMMAND", "",
           "After --, instead of SOURCE: any command that reads standard input"},
          {value, "--flags", "FLAGS", "Replace the compiler's flags: --flags='-std=c++17 -O2'"},
          {value, "--time-limit", "SECONDS", "CPU time for each run (default: the problem's)"},
          {value, "--memory-limit", "MIB", "Memory for each run (default: the problem's)"}};
}

TestSession::TestSession(const Arguments& arguments, const lab::Problem& problem, unsigned threads)
    : arguments_{&arguments}, problem_{&problem} {
  if (arguments.has("SOURCE") == arguments.has("COMMAND")) {
    throw UsageError{"expected either a source file, or `--` and a command"};
  }
  if (arguments.has("--flags") && arguments.has("COMMAND")) {
    throw UsageError{"--flags is for a source file; a command runs as it is"};
  }
  const lab::Limits limits{
      .time = Seconds{arguments.seconds("--time-limit").value_or(problem.limits().time.count())},
      .memory_bytes = memory_limit_bytes(arguments).value_or(problem.limits().memory_bytes)};

  defer_interrupts();
  launchers_.resize(threads);
  if (arguments.has("SOURCE")) {
    const auto flags =
        arguments.has("--flags") ? std::optional{arguments.text("--flags")} : std::nullopt;
    candidate_.emplace(lab::SourceFile{.path = arguments.text("SOURCE"), .flags = flags},
                       limits.memory_bytes, launchers_.front(), tell);
  } else {
    candidate_.emplace(
        std::vector(arguments.all("COMMAND").begin(), arguments.all("COMMAND").end()));
  }
  for (Launcher& launcher : launchers_) {
    referees_.emplace_back(problem, *candidate_, launcher, limits);
  }
}

std::string TestSession::stress_line(std::vector<std::string> options) const {
  std::vector<std::string> words{"quod", "stress", std::string{name_of(arguments_->problem())}};
  if (arguments_->has("SOURCE")) {
    words.push_back(arguments_->text("SOURCE"));
  }
  std::ranges::move(options, std::back_inserter(words));
  for (const std::string_view option :
       {"--flags", "--time-limit", "--memory-limit", "--shrink-runs"}) {
    if (arguments_->has(option)) {
      words.insert(words.end(), {std::string{option}, arguments_->text(option)});
    }
  }
  if (arguments_->has("COMMAND")) {
    words.emplace_back("--");
    std::ranges::copy(arguments_->all("COMMAND"), std::back_inserter(words));
  }
  return printable(lab::shell_line(words));
}

std::string TestSession::sanitizer_section(const lab::Trial& trial) {
  if (trial.verdict == lab::RunVerdict::time_limit || is_interrupted()) {
    return "";
  }
  const std::string findings =
      candidate_->sanitizer_findings(problem_->join(trial.file), launchers_.front());
  return findings.empty() ? "" : concat("\nUnder the sanitizers:\n", findings, '\n');
}

std::string describe_totals(const lab::RunTotals& totals, lab::Limits limits) {
  constexpr double bytes_per_mib = 1U << 20U;
  std::string text = concat("Worst time ", Fixed{totals.worst_time.count(), 3}, " s of ",
                            Fixed{limits.time.count(), 2}, " s, peak memory ",
                            Fixed{static_cast<double>(totals.peak_memory_bytes) / bytes_per_mib, 1},
                            " MiB of ", limits.memory_bytes >> 20U, " MiB.\n");
  if (totals.slow_files > 0) {
    append(text, "Note: ", counted(totals.slow_files, "run"),
           " passed the time limit, but not again on any single dataset. A judge may find that too "
           "slow.\n");
  }
  if (totals.untidy_output) {
    text +=
        "Note: the output has CRLF, trailing spaces or no last line end. Some judges reject "
        "that.\n";
  }
  return text;
}

std::string error_section(const lab::Trial& trial) {
  constexpr std::size_t lines_shown = 12;
  const std::string& errors = trial.run.error_tail;
  return errors.empty()
             ? ""
             : concat("\nEnd of standard error:\n", lab::last_lines(errors, lines_shown));
}

}  // namespace quod::cli
