#include "cli/testing/solution_flags.hpp"

#include <algorithm>
#include <array>
#include <thread>

#include "catalog/catalog.hpp"
#include "cli/supervisor.hpp"
#include "core/text/strings.hpp"
#include "platform/folders.hpp"
#include "tester/folder/solution_building.hpp"
#include "tester/layouts/companion.hpp"
#include "tester/toolchain/shell_words.hpp"

namespace quod::cli {

std::vector<Parameter> solution_parameters() {
  static constexpr std::array<std::string_view, 2> judges{"boj", "none"};
  using enum Parameter::Kind;
  return with_part_parameters(
      {{optional, "PROBLEM", "", "A built-in problem or a folder (default: the folder of SOURCE)"},
       {list, "SOURCE", "",
        "A solution in any language of docs/languages.md, or a class as a zip or a folder"},
       {command, "COMMAND", "",
        "After --, instead of SOURCE: any command that reads standard input"},
       {repeated, "--flags", "FLAGS", "Add to the compiler's flags: --flags='-std=c++17 -DLOCAL'"},
       {value, "--language", "NAME",
        "The solution's language, such as pypy (default: by its extension)"},
       {flag, "--sanitize", "", "Build C or C++ with the sanitizers, which name the faulty line"},
       {value, "--time-limit", "SECONDS", "CPU time for each run (default: the problem's)"},
       {value, "--memory-limit", "MIB", "Memory for each run (default: the problem's)"},
       {value, "--allowance", "JUDGE", "Add what that judge allows slower languages: boj, or none",
        judges},
       {value, "--threads", "N", "Runs at a time; the result is the same (default: up to 4)"}});
}

UsageError no_solution() {
  return UsageError{"expected either a source file, or `--` and a command"};
}

std::vector<std::string> solution_paths(const Arguments& arguments,
                                        const tester::Languages& languages) {
  std::vector<std::string> sources = source_paths(arguments);
  if (!sources.empty() && arguments.has("COMMAND")) {
    throw no_solution();
  }
  if (sources.empty() && !arguments.has("COMMAND")) {
    const std::string own = tester::received_source(arguments.text("PROBLEM"), languages);
    return own.empty() ? sources : std::vector{own};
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
      request.source->flags = joined(arguments.all("--flags"), " ");
    }
  }
  if (chosen.folder() != nullptr || arguments.has("--allowance")) {
    const bool is_stated = is_typed || chosen.parts().time_limit || chosen.entry() != nullptr;
    request.note_on_limits = concat("Limits: ", describe_limits(request.limits),
                                    is_stated ? "" : ", since the folder states no time limit");
  }
  return build_solution(chosen.parts(), toolchain, request);
}

std::vector<tester::Submission> submissions_from(const Arguments& arguments,
                                                 const ChosenProblem& chosen,
                                                 tester::Toolchain& toolchain,
                                                 const std::vector<tester::Handin>& handins,
                                                 const std::function<void(std::string_view)>& say) {
  // The scratch folder of a student's files means nothing to the user.
  const auto build = [&, say](const tester::Handin& handin) {
    const auto renamed = [&](const std::exception& fault) {
      return replaced(fault.what(), printable(handin.path.string()), printable(handin.name));
    };
    if (!handin.fault.empty()) {
      throw UsageError{concat(printable(handin.name), ": ", handin.fault)};
    }
    try {
      tester::Solution solution = solution_from(arguments, chosen, toolchain, handin.path, say);
      if (handin.name != handin.path) {
        solution.program.copy_prefix += real_path(handin.path) / "";
      }
      return solution;
    } catch (const tester::CompileError& fault) {
      throw tester::CompileError{renamed(fault)};
    } catch (const UsageError& fault) {
      throw UsageError{renamed(fault)};
    }
  };
  std::vector<tester::Submission> submissions;
  submissions.reserve(handins.size());
  for (const tester::Handin& handin : handins) {
    submissions.push_back({handin.name, [build, &handin] { return build(handin); }});
  }
  if (handins.empty()) {
    submissions.push_back({tester::shell_line(arguments.all("COMMAND")), [&, say] {
                             return solution_from(arguments, chosen, toolchain, std::nullopt, say);
                           }});
  }
  return submissions;
}

std::string stress_line(const Arguments& arguments, std::vector<std::string> options) {
  std::vector<std::string> words{"quod", "stress"};
  if (const std::string name = arguments.text("PROBLEM");
      look_up(name) != nullptr || is_folder(name)) {
    words.emplace_back(look_up(name) != nullptr ? name_of(*look_up(name)) : name);
  }
  std::ranges::copy(source_paths(arguments), std::back_inserter(words));
  std::ranges::move(options, std::back_inserter(words));
  std::vector<Parameter> parameters = solution_parameters();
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
