#include "cli/testing/solution_flags.hpp"

#include <algorithm>
#include <array>
#include <thread>

#include "catalog/catalog.hpp"
#include "cli/supervisor.hpp"
#include "platform/folders.hpp"
#include "tester/folder/solution_building.hpp"
#include "tester/toolchain/shell_words.hpp"

namespace quod::cli {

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

tester::Solution solution_from(const Arguments& arguments, const ChosenProblem& chosen,
                               tester::Toolchain& toolchain,
                               const std::optional<std::string>& source,
                               const std::function<void(std::string_view)>& say) {
  const tester::Limits usual = chosen.problem().limits;
  // A limit that the user has typed is meant as it stands.
  const bool is_typed = arguments.has("--time-limit") || arguments.has("--memory-limit");
  tester::SolutionRequest request{
      .command = {arguments.all("COMMAND").begin(), arguments.all("COMMAND").end()},
      .submissions = chosen.solutions(),
      .limits = {.time = Seconds{arguments.seconds("--time-limit").value_or(usual.time.count())},
                 .memory_bytes = memory_limit_bytes(arguments).value_or(usual.memory_bytes)},
      .allowance = arguments.text("--allowance", is_typed ? "" : chosen.parts().allowance),
      .say = say};
  if (source) {
    request.source = {.path = *source,
                      .language = arguments.text("--language"),
                      .sanitized = arguments.has("--sanitize")};
    if (arguments.has("--flags")) {
      request.source->flags = arguments.text("--flags");
    }
  }
  if (chosen.folder() != nullptr || arguments.has("--allowance")) {
    const bool is_stated = is_typed || chosen.parts().time_limit || chosen.entry() != nullptr;
    request.note_on_limits = concat("Limits: ", describe_limits(request.limits),
                                    is_stated ? "" : ", since the folder states no time limit");
  }
  return build_solution(chosen.parts(), toolchain, request);
}

std::string stress_line(const Arguments& arguments, std::vector<std::string> options) {
  std::vector<std::string> words{"quod", "stress"};
  if (const std::string name = arguments.text("PROBLEM");
      look_up(name) != nullptr || is_folder(name)) {
    words.emplace_back(look_up(name) != nullptr ? name_of(*look_up(name)) : name);
  }
  std::ranges::copy(source_paths(arguments), std::back_inserter(words));
  std::ranges::move(options, std::back_inserter(words));
  std::vector<Parameter> parameters = solution_parameters(Parameter::Kind::optional);
  parameters.push_back({Parameter::Kind::value, "--shrink-runs", "", ""});
  for (const Parameter& parameter : parameters) {
    for (const std::string& value : arguments.all(parameter.name)) {
      if (parameter.name.starts_with('-') && parameter.name != "--threads") {
        words.emplace_back(parameter.name);
        if (parameter.kind != Parameter::Kind::flag) {
          words.push_back(value);
        }
      }
    }
  }
  if (arguments.has("COMMAND")) {
    words.emplace_back("--");
    std::ranges::copy(arguments.all("COMMAND"), std::back_inserter(words));
  }
  return printable(tester::shell_line(words));
}

}  // namespace quod::cli
