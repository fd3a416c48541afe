#include "cli/testing_bench.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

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

TestingBench::TestingBench(const Arguments& arguments, unsigned threads) : arguments_{&arguments} {
  const Entry& entry = arguments.problem();
  if (arguments.has("SOURCE") == arguments.has("COMMAND")) {
    throw UsageError{"expected either a source file, or `--` and a command"};
  }
  if (arguments.has("--flags") && arguments.has("COMMAND")) {
    throw UsageError{"--flags is for a source file; a command runs as it is"};
  }
  const JudgeLimits limits{
      .time = Seconds{arguments.seconds("--time-limit")
                          .value_or(Seconds{entry.facts().time_limit}.count())},
      .memory_bytes =
          memory_limit_bytes(arguments).value_or(entry.facts().memory_limit_mib << 20U)};

  defer_interrupts();
  launchers_.resize(threads);
  if (arguments.has("SOURCE")) {
    const auto flags =
        arguments.has("--flags") ? std::optional{arguments.text("--flags")} : std::nullopt;
    candidate_.emplace(SourceFile{.path = arguments.text("SOURCE"), .flags = flags},
                       limits.memory_bytes, launchers_.front(), tell);
  } else {
    candidate_.emplace(
        std::vector(arguments.all("COMMAND").begin(), arguments.all("COMMAND").end()));
  }
  for (Launcher& launcher : launchers_) {
    referees_.emplace_back(entry, *candidate_, launcher, limits);
  }
}

std::string TestingBench::stress_line(std::vector<std::string> options) const {
  std::vector<std::string> words{"quod", "stress", std::string{name_of(entry())}};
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
  return printable(shell_line(words));
}

std::string TestingBench::sanitizer_section(const Trial& trial) {
  if (trial.ruling == Ruling::time_limit || is_interrupted()) {
    return "";
  }
  const std::string findings =
      candidate_->sanitizer_findings(text_of(entry(), trial.file), launchers_.front());
  return findings.empty() ? "" : concat("\nUnder the sanitizers:\n", findings, '\n');
}

std::string describe_tally(const Tally& tally, JudgeLimits limits) {
  constexpr double bytes_per_mib = 1U << 20U;
  std::string text = concat("Worst time ", Fixed{tally.worst_time.count(), 3}, " s of ",
                            Fixed{limits.time.count(), 2}, " s, peak memory ",
                            Fixed{static_cast<double>(tally.peak_memory_bytes) / bytes_per_mib, 1},
                            " MiB of ", limits.memory_bytes >> 20U, " MiB.\n");
  if (tally.slow_files > 0) {
    append(text, "Note: ", counted(tally.slow_files, "run"),
           " passed the time limit, but not again on any single dataset. A judge may find that too "
           "slow.\n");
  }
  if (tally.untidy_output) {
    text +=
        "Note: the output has CRLF, trailing spaces or no last line end. Some judges reject "
        "that.\n";
  }
  return text;
}

std::string error_section(const Trial& trial) {
  constexpr std::size_t lines_shown = 12;
  const std::string& errors = trial.run.error_tail;
  return errors.empty() ? ""
                        : concat("\nEnd of standard error:\n", last_lines(errors, lines_shown));
}

}  // namespace quod::cli
