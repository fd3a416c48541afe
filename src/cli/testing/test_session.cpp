#include "cli/testing/test_session.hpp"

#include <algorithm>
#include <array>
#include <thread>

#include "catalog/catalog.hpp"
#include "cli/supervisor.hpp"
#include "core/text/numbers.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/interrupt.hpp"
#include "tester/folder/trust.hpp"
#include "tester/toolchain/sanitizers.hpp"
#include "tester/toolchain/shell_words.hpp"

namespace quod::cli {

namespace {

/// The sanitizers make a program about this many times as slow, and need memory of their own.
tester::Limits under_sanitizers(tester::Limits limits) {
  constexpr double slowdown = 10;
  constexpr std::size_t own_memory = std::size_t{512} << 20U;
  return {.time = slowdown * limits.time, .memory_bytes = (2 * limits.memory_bytes) + own_memory};
}

std::string describe_limits(tester::Limits limits) {
  return concat("Limits: ", without_trailing_zeros({limits.time.count(), 2}), " s and ",
                limits.memory_bytes >> 20U, " MiB");
}

}  // namespace

std::vector<Parameter> solution_parameters(Parameter::Kind sources) {
  static constexpr std::array<std::string_view, 2> judges{"boj", "none"};
  using enum Parameter::Kind;
  return with_part_parameters(
      {{optional, "PROBLEM", "", "A built-in problem or a folder (default: the folder of SOURCE)"},
       {sources, "SOURCE", "", "A solution, in any language of docs/languages.md"},
       {command, "COMMAND", "",
        "After --, instead of SOURCE: any command that reads standard input"},
       {value, "--flags", "FLAGS", "Replace the compiler's flags: --flags='-std=c++17 -O2'"},
       {value, "--language", "NAME",
        "The solution's language, such as pypy (default: by its extension)"},
       {flag, "--sanitize", "", "Build C or C++ with the sanitizers, which name the faulty line"},
       {value, "--time-limit", "SECONDS", "CPU time for each run (default: the problem's)"},
       {value, "--memory-limit", "MIB", "Memory for each run (default: the problem's)"},
       {value, "--allowance", "JUDGE", "Add what that judge allows slower languages: boj, or none",
        judges},
       {value, "--threads", "N", "Runs at a time; the result is the same (default: up to 4)"}});
}

std::vector<std::string> solution_paths(const Arguments& arguments) {
  std::vector<std::string> sources = source_paths(arguments);
  if (sources.empty() != arguments.has("COMMAND")) {
    throw UsageError{"expected either a source file, or `--` and a command"};
  }
  if (sources.size() > 1 && !is_file(sources.front()) && !find_on_path(sources.front()).empty()) {
    throw UsageError{"to run a command, put `--` before it"};
  }
  for (const std::string_view flag : {"--flags", "--language", "--sanitize"}) {
    if (arguments.has(flag) && sources.empty()) {
      throw UsageError{concat(flag, " is for a source file; a command runs as it is")};
    }
  }
  return sources;
}

unsigned runs_at_a_time(const Arguments& arguments) {
  constexpr unsigned most_default_threads = 4;
  return arguments.has("--threads")
             ? thread_count(arguments)
             : std::clamp(std::thread::hardware_concurrency(), 1U, most_default_threads);
}

TestSession::TestSession(const Arguments& arguments, const ChosenProblem& chosen,
                         tester::Toolchain& toolchain, const std::optional<std::string>& source,
                         const std::function<void(std::string_view)>& say, bool sanitized)
    : arguments_{&arguments},
      chosen_{&chosen},
      toolchain_{&toolchain},
      trust_{tester::trust_in_solution(chosen.parts(), source.value_or(""), chosen.solutions())},
      limits_{
          .time =
              Seconds{arguments.seconds("--time-limit").value_or(problem().limits().time.count())},
          .memory_bytes = memory_limit_bytes(arguments).value_or(problem().limits().memory_bytes)} {
  if (!source) {
    program_ = toolchain.command({arguments.all("COMMAND").begin(), arguments.all("COMMAND").end()},
                                 trust_);
    apply_allowance(say);
    return;
  }
  if (is_folder(*source) && entries_of(*source).empty()) {
    throw UsageError{concat(printable(*source), " is an empty folder, not a file")};
  }
  source_ = as_solution(
      chosen.parts(),
      {.path = *source,
       .language = arguments.text("--language"),
       .flags = arguments.has("--flags") ? std::optional{arguments.text("--flags")} : std::nullopt},
      toolchain.languages());
  const tester::Language* language = toolchain.language_of(*source_);
  source_->sanitized =
      (sanitized || arguments.has("--sanitize")) && language != nullptr && language->is_c_or_cpp();
  if (language != nullptr) {
    say(toolchain.describe_build(*source_));
  }
  if (arguments.has("--sanitize") && !source_->sanitized) {
    say("Note: --sanitize is for C and C++, and changes nothing here");
  }
  program_ = toolchain.build(*source_, chosen.parts().context, trust_);
  apply_allowance(say);
  if (source_->sanitized) {
    limits_ = under_sanitizers(limits_);
    say(describe_limits(limits_) + ", raised for the sanitizers");
  }
}

void TestSession::apply_allowance(const std::function<void(std::string_view)>& say) {
  // A limit that the user has typed is meant as it stands.
  const bool is_typed = arguments_->has("--time-limit") || arguments_->has("--memory-limit");
  const std::string judge =
      arguments_->text("--allowance", is_typed ? "" : chosen_->parts().allowance);
  if (!judge.empty() && judge != "none" &&
      std::ranges::none_of(toolchain_->languages().all(), [&](const tester::Language& any) {
        return any.allowances.contains(judge);
      })) {
    throw UsageError{
        concat("--allowance: expected boj, none, or a judge of your languages.toml, found ",
               in_quotes(judge))};
  }
  if (program_.language == nullptr || !program_.language->allowances.contains(judge)) {
    if (chosen_->folder() != nullptr || arguments_->has("--allowance")) {
      say(describe_limits(limits_) +
          (is_typed || chosen_->parts().time_limit || chosen_->entry() != nullptr
               ? ""
               : ", since the folder states no time limit"));
    }
    return;
  }
  const tester::Allowance& more = program_.language->allowances.at(judge);
  const tester::Limits plain = limits_;
  limits_ = {
      .time = (more.factor * plain.time) + Seconds{more.seconds},
      .memory_bytes =
          static_cast<std::size_t>(
              (more.memory_factor * static_cast<double>(plain.memory_bytes >> 20U)) + more.mib)
          << 20U};
  say(concat(describe_limits(limits_), ", with the allowance of ", judge, " for ",
             program_.language->name, "; without it, ",
             describe_limits(plain).substr(std::string_view{"Limits: "}.size())));
}

bool TestSession::is_the_reference() const {
  const std::optional<tester::Part>& reference = chosen_->parts().reference;
  if (!reference || !is_file(reference->source.path)) {
    return false;
  }
  const auto is_copy = [&](const std::string& path) {
    return is_file(path) && read_whole_file(path) == read_whole_file(reference->source.path);
  };
  return source_ ? is_copy(source_->path) : is_copy(arguments_->all("COMMAND").back());
}

std::string TestSession::stress_line(std::vector<std::string> options) const {
  std::vector<std::string> words{"quod", "stress"};
  if (const std::string name = arguments_->text("PROBLEM");
      look_up(name) != nullptr || is_folder(name)) {
    words.emplace_back(look_up(name) != nullptr ? name_of(*look_up(name)) : name);
  }
  if (source_) {
    words.push_back(source_->path);
  }
  std::ranges::move(options, std::back_inserter(words));
  std::vector<Parameter> parameters = solution_parameters(Parameter::Kind::optional);
  parameters.push_back({Parameter::Kind::value, "--shrink-runs", "", ""});
  for (const Parameter& parameter : parameters) {
    for (const std::string& value : arguments_->all(parameter.name)) {
      if (parameter.name.starts_with('-') && parameter.name != "--threads") {
        words.emplace_back(parameter.name);
        if (parameter.kind != Parameter::Kind::flag) {
          words.push_back(value);
        }
      }
    }
  }
  if (arguments_->has("COMMAND")) {
    words.emplace_back("--");
    std::ranges::copy(arguments_->all("COMMAND"), std::back_inserter(words));
  }
  return printable(tester::shell_line(words));
}

std::string TestSession::own_findings(const tester::Trial& trial) const {
  return source_ && source_->sanitized
             ? tester::sanitizer_findings(trial.run.error_tail, source_->path)
             : "";
}

std::string TestSession::sanitizer_section(const tester::Trial& trial) const {
  if (!has_c_or_cpp_source() || trial.verdict == tester::RunVerdict::time_limit ||
      is_interrupted()) {
    return "";
  }
  std::string findings = own_findings(trial);
  if (!source_->sanitized) {
    tester::ProgramSource source = *source_;
    source.sanitized = true;
    try {
      const tester::Program program = toolchain_->build(source, chosen_->parts().context, trust_);
      const tester::Referee referee{problem(), program, toolchain_->launchers(),
                                    under_sanitizers({Seconds{1}, limits_.memory_bytes})};
      findings =
          tester::sanitizer_findings(referee.try_test(trial.test).run.error_tail, source.path);
    } catch (const UsageError&) {
      return "";  // The sanitizers' libraries may not be installed.
    }
  }
  return findings.empty() ? "" : concat("\nUnder the sanitizers:\n", findings, '\n');
}

void require_some_output(const tester::RunTotals& totals, const tester::Suite& suite) {
  if (!totals.compared_inputs.empty() && !totals.saw_output && !suite.has_checker) {
    throw UsageError{
        "nothing was tested: every right output is empty, and so is the solution's. A program must "
        "print to standard output, or write a file such as a.out or output.txt"};
  }
}

std::string describe_totals(const tester::RunTotals& totals, tester::Limits limits) {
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
  if (totals.unjudged_runs > 0) {
    append(text, "Note: the reference gave no answer in time for ",
           counted(totals.unjudged_runs, "input"),
           ", so only a crash or a limit could show there.\n");
  }
  if (!totals.named_files.empty()) {
    append(text, "Note: it uses ", printable(joined(totals.named_files, " and ")),
           " in place of the standard streams. Check that the judge asks for that.\n");
  }
  if (totals.untidy_output) {
    text +=
        "Note: the output has CRLF, trailing spaces or no last line end. Some judges reject "
        "that.\n";
  }
  return text;
}

}  // namespace quod::cli
