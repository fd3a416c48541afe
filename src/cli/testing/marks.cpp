#include "cli/testing/marks.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>

#include "cli/console.hpp"
#include "core/solving/parallel.hpp"
#include "core/text/lines.hpp"
#include "platform/files.hpp"
#include "tester/toolchain/shell_words.hpp"

namespace quod::cli {

namespace {

void record_trial(Marks& marks, const TestSession& session, const tester::Trial& trial) {
  marks.test_verdicts.push_back(name_of(trial.verdict));
  marks.worst_time = std::max(marks.worst_time, trial.run.end.cpu);
  marks.peak_memory_bytes = std::max(marks.peak_memory_bytes, trial.run.end.peak_memory_bytes);
  marks.passed += trial.failed() ? 0 : 1;
  if (trial.failed() && marks.first_failure.empty()) {
    const std::string findings = session.own_findings(trial);
    marks.verdict = name_of(trial.verdict);
    marks.first_failure =
        concat("test ", marks.test_verdicts.size(), " (", printable(trial.test.name),
               "): ", findings.empty() ? trial.detail : findings);
    marks.excerpts = excerpts_of(session.problem(), trial);
  }
}

void record_fault(Marks& marks, std::string_view verdict, std::string_view message) {
  const std::vector<std::string_view> lines = lines_of(message);
  // A compiler's first error says more than quod's line above it.
  const auto error = std::ranges::find_if(
      lines, [](std::string_view line) { return line.find("rror") != std::string_view::npos; });
  marks.verdict = verdict;
  marks.first_failure = verdict == compile_error && error != lines.end() ? *error : lines.front();
  marks.excerpts = {{"Message", concat(message, '\n')}};
}

/// The tests of a class, with their answers. Large ones wait on disk, so that memory does not grow
/// with their total size.
class PreparedTests {
 public:
  explicit PreparedTests(std::size_t count) : tests_(count) {}

  [[nodiscard]] std::size_t size() const { return tests_.size(); }
  [[nodiscard]] const std::string& name(std::size_t index) const { return tests_[index].name; }

  void keep(std::size_t index, tester::Test test) {
    constexpr std::size_t most_in_memory = std::size_t{32} << 20U;
    const std::size_t bytes = test.file.front().size() + test.answer->size();
    if (test.file.size() == 1 && (bytes_ += bytes) > most_in_memory) {
      write_whole_file(folder_.file(concat(index, ".in")), test.file.front());
      write_whole_file(folder_.file(concat(index, ".ans")), *test.answer);
      test.file = tester::TestFile{};
      test.answer.reset();
    }
    tests_[index] = std::move(test);
  }

  [[nodiscard]] tester::Test operator[](std::size_t index) const {
    tester::Test test = tests_[index];
    if (test.file.empty()) {
      test.file.push_back(read_whole_file(folder_.file(concat(index, ".in"))));
      test.answer = read_whole_file(folder_.file(concat(index, ".ans")));
    }
    return test;
  }

 private:
  ScratchFolder folder_;
  std::vector<tester::Test> tests_;
  std::atomic<std::size_t> bytes_ = 0;
};

}  // namespace

MarkSheet mark_all(const Arguments& arguments, const ChosenProblem& chosen,
                   tester::Toolchain& toolchain, const std::vector<std::string>& sources) {
  const tester::Problem& problem = chosen.problem();
  const unsigned threads = runs_at_a_time(arguments);
  Team team{{.threads = threads}, threads};
  PreparedTests tests{problem.suite().judge_tests};
  team.run(tests.size(), [&](std::size_t index, std::size_t) {
    show_progress(concat("preparing test ", index + 1, " of ", tests.size()));
    tester::Test test = problem.suite_test(index + 1);
    if (!test.answer) {
      test.answer = problem.answer(test);
    }
    tests.keep(index, std::move(test));
  });
  MarkSheet sheet{.title = chosen.title(),
                  .test_names = {},
                  .rows = std::vector<Marks>(std::max<std::size_t>(sources.size(), 1))};
  for (std::size_t index = 0; index < tests.size(); ++index) {
    sheet.test_names.push_back(tests.name(index));
  }

  std::mutex saying;
  std::set<std::string, std::less<>> said;
  const auto say_once = [&](std::string_view line) {
    if (const std::scoped_lock lock{saying}; said.emplace(line).second) {
      tell(line);
    }
  };
  std::atomic<std::size_t> finished = 0;
  team.run(sheet.rows.size(), [&](std::size_t index, std::size_t) {
    Marks& marks = sheet.rows[index];
    marks.submission =
        sources.empty() ? tester::shell_line(arguments.all("COMMAND")) : sources[index];
    try {
      const TestSession session{arguments, chosen, toolchain,
                                sources.empty() ? std::nullopt : std::optional{sources[index]},
                                say_once};
      marks.limits = session.referee().limits();
      tester::RunTotals totals;
      for (std::size_t number = 0; number < tests.size(); ++number) {
        const tester::Trial trial = session.referee().try_test(tests[number]);
        totals.add(trial);
        record_trial(marks, session, trial);
      }
      if (marks.passed == tests.size()) {
        require_some_output(totals, problem.suite());
      }
    } catch (const tester::CompileError& fault) {
      record_fault(marks, compile_error, fault.what());
    } catch (const std::runtime_error& fault) {
      record_fault(marks, not_judged, fault.what());
      say_once(concat("quod: ", fault.what()));
    }
    show_progress(concat("judged ", ++finished, " of ", sheet.rows.size()));
  });
  return sheet;
}

}  // namespace quod::cli
