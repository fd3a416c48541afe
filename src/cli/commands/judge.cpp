#include <algorithm>
#include <map>
#include <set>
#include <thread>
#include <utility>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/output_paths.hpp"
#include "cli/testing/event_printer.hpp"
#include "cli/testing/mark_tables.hpp"
#include "cli/testing/single_verdict.hpp"
#include "cli/testing/solution_flags.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"
#include "tester/folder/trust.hpp"

namespace quod::cli {

namespace {

using PathSet = std::set<std::filesystem::path>;

/// Without handins, it judges the command.
MarkSheet mark_handins(const Arguments& arguments, const ChosenProblem& chosen,
                       tester::Toolchain& toolchain, const tester::Handins& handins) {
  EventPrinter printer{arguments, chosen};
  MarkSheet sheet =
      mark_all(chosen.problem(),
               submissions_from(arguments, chosen, toolchain, handins.all(),
                                [&](std::string_view line) { printer.tell_once(line); }),
               runs_at_a_time(arguments), printer.listener());
  sheet.title = chosen.title();
  return sheet;
}

Exit report_marks(const Arguments& arguments, const MarkSheet& sheet) {
  print(arguments.has("--json") ? as_json(sheet) : as_table(sheet));
  flush();
  if (arguments.has("--csv")) {
    write_whole_file(arguments.text("--csv"), as_csv(sheet));
  }
  if (arguments.has("--report")) {
    write_whole_file(arguments.text("--report"), as_html(sheet));
  }
  std::vector<std::string_view> verdicts;
  std::ranges::transform(sheet.rows, std::back_inserter(verdicts), &Marks::verdict);
  return exit_for(verdicts);
}

void require_report_paths(const Arguments& arguments, const tester::Languages& languages) {
  for (const std::string_view flag : {"--csv", "--report"}) {
    const std::filesystem::path path = arguments.text(flag);
    // `--csv submissions/*` would take the first submission for the table.
    if (arguments.has(flag) && (languages.of_file(path) != nullptr || is_folder(path) ||
                                !is_folder(path.parent_path() / "."))) {
      throw UsageError{concat(
          flag,
          ": expected the name of a file to write, not a source, in a folder that exists; found ",
          in_quotes(path.string()))};
    }
  }
}

void require_spare_outputs(const Arguments& arguments, const ChosenProblem& chosen,
                           const std::vector<std::string>& sources) {
  std::vector<OutputPath> outputs;
  for (const std::string_view flag : {"--csv", "--report"}) {
    if (arguments.has(flag)) {
      outputs.push_back({flag, arguments.text(flag)});
    }
  }
  Paths inputs = chosen.input_files();
  inputs.insert(inputs.end(), sources.begin(), sources.end());
  std::ranges::copy_if(arguments.all("COMMAND"), std::back_inserter(inputs), is_file);
  for (const char* settings : {"problem.yaml", "problem.xml", "info.toml", "metadata.yaml",
                               "tolerance", ".cph", "companion.json"}) {
    inputs.push_back(chosen.parts().folder / settings);
  }
  require_distinct_outputs(outputs, inputs);
}

void note_files_read(const tester::Parts& parts, PathSet& read) {
  std::ranges::copy(tester::files_of(parts), std::inserter(read, read.end()));
  for (const tester::TestSource& test : parts.tests) {
    read.insert(test.input_file.parent_path());
  }
  read.insert({parts.folder / "test", parts.folder / ".cph"});
  std::error_code absent;
  for (const auto& item : std::filesystem::directory_iterator{parts.folder / ".cph", absent}) {
    read.insert(item);
  }
}

/// `read` gains the files that the verdicts depend on.
Exit judge_all(const Arguments& arguments, tester::Toolchain& toolchain,
               const std::vector<std::string>& sources, PathSet& read) {
  const tester::Handins handins{sources, toolchain.languages()};
  std::ranges::for_each(handins.notes(), [](const std::string& note) { tell("Note: " + note); });
  const ChosenProblem chosen{arguments, toolchain, handins.paths()};
  chosen.tell_caveats();
  note_files_read(chosen.parts(), read);
  require_spare_outputs(arguments, chosen, sources);
  const bool marks = handins.is_class() || arguments.has("--json") || arguments.has("--csv") ||
                     arguments.has("--report");
  if (marks || chosen.problem().suite.judge_tests > 0 || chosen.parts().unanswered_tests.empty()) {
    require_tests(chosen.problem());
  }
  if (marks) {
    return report_marks(arguments, mark_handins(arguments, chosen, toolchain, handins));
  }
  const tester::Solution solution =
      solution_from(arguments, chosen, toolchain,
                    sources.empty() ? std::nullopt : std::optional{sources.front()}, tell);
  read.insert(solution.program.dependencies.begin(), solution.program.dependencies.end());
  return judge_one(arguments, chosen, solution, toolchain.cache());
}

using Stamps = std::map<std::filesystem::path, std::string>;

Stamps stamps_of(const PathSet& paths) {
  Stamps stamps;
  for (const std::filesystem::path& path : paths) {
    stamps[path] = path.empty() || path == "." ? "" : stamp_of(path);
  }
  return stamps;
}

/// Polls, since editors replace a file in many ways, and some disks send no notice of it.
[[noreturn]] void watch(const Arguments& arguments, tester::Toolchain& toolchain,
                        const std::vector<std::string>& sources) {
  constexpr std::chrono::milliseconds period{60};
  PathSet read{sources.begin(), sources.end()};
  std::ranges::copy_if(arguments.all("COMMAND"), std::inserter(read, read.end()), is_file);
  while (true) {
    Stamps judged = stamps_of(read);
    try {
      judge_all(arguments, toolchain, sources, read);
    } catch (const std::runtime_error& fault) {
      tell(concat("quod: ", fault.what()));
    }
    judged.merge(stamps_of(read));
    tell("\nWaiting for a change. Ctrl-C stops.");
    // A save counts once the files have stopped changing.
    for (Stamps before = judged, now = judged; now == judged || now != before;
         before = std::exchange(now, stamps_of(read))) {
      std::this_thread::sleep_for(period);
      if (is_interrupted()) {
        throw Interrupted{};
      }
    }
    tell(is_terminal(Stream::error) ? "\x1B[H\x1B[2J" : "");
  }
}

Exit run_judge(const Arguments& arguments) {
  const auto toolchain = start_toolchain(arguments, runs_at_a_time(arguments));
  const std::vector<std::string> sources = solution_paths(arguments, toolchain->languages());
  if (sources.empty() && !arguments.has("COMMAND")) {
    throw no_solution();
  }
  require_report_paths(arguments, toolchain->languages());
  if (arguments.has("--watch")) {
    watch(arguments, *toolchain, sources);
  }
  PathSet read;
  return judge_all(arguments, *toolchain, sources, read);
}

}  // namespace

Command judge_command() {
  using enum Parameter::Kind;
  std::vector<Parameter> parameters = solution_parameters();
  parameters.insert(
      parameters.end(),
      {{flag, "--watch", "", "Judge again whenever a source or a test is saved"},
       {flag, "--json", "", "A JSON object for each solution, one a line"},
       {value, "--csv", "FILE", "Also write a row for each solution"},
       {value, "--report", "FILE", "Also write a web page that shows where each one fails"}});
  return {.name = "judge",
          .summary = "Judge solutions on a problem's tests: the verdict, the time and the memory",
          .parameters = std::move(parameters),
          .examples =
              "  quod judge mine.cpp --watch\n"
              "  quod judge hw3/ submissions.zip --csv marks.csv --report marks.html\n"
              "  quod judge spacing examples/greedy.cpp\n"
              "  quod judge light --time-limit 10 -- pypy3 mine.py\n",
          .run = run_judge};
}

}  // namespace quod::cli
