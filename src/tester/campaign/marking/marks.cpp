#include "tester/campaign/marking/marks.hpp"

#include <algorithm>
#include <atomic>
#include <map>

#include "core/solving/parallel.hpp"
#include "core/text/lines.hpp"
#include "platform/files.hpp"
#include "tester/campaign/doubts.hpp"

namespace quod::tester {

namespace {

void record_trial(Marks& marks, const Referee& referee, const Trial& trial) {
  const bool is_unconfirmed = trial.doubts.any();
  const std::string_view verdict = is_unconfirmed ? not_confirmed : name_of(trial.verdict);
  marks.test_verdicts.push_back(verdict);
  marks.worst_time = std::max(marks.worst_time, trial.run.end.cpu);
  marks.peak_memory_bytes = std::max(marks.peak_memory_bytes, trial.run.end.peak_memory_bytes);
  if (!trial.failed() || is_unconfirmed) {
    ++marks.passed;
  }
  if (trial.failed() &&
      (marks.first_failure.empty() || (marks.verdict == not_confirmed && !is_unconfirmed))) {
    const std::string findings = referee.own_findings(trial);
    marks.verdict = verdict;
    marks.doubts = describe_doubts(referee.problem(), trial);
    marks.first_failure =
        concat("test ", marks.test_verdicts.size(), " (", printable(trial.test.name),
               "): ", findings.empty() ? trial.detail : findings);
    marks.excerpts = excerpts_of(referee.problem(), trial);
  }
}

void record_fault(Marks& marks, std::string_view verdict, std::string_view message) {
  marks.verdict = verdict;
  marks.first_failure = gist_of_fault(verdict, message);
  marks.fault = message;
  marks.excerpts = {{"Message", concat(message, '\n')}};
}

/// The tests of a class, with their answers. Large ones wait on disk, so that memory does not grow
/// with their total size.
class PreparedTests {
 public:
  explicit PreparedTests(std::size_t count) : tests_(count) {}

  [[nodiscard]] std::size_t size() const { return tests_.size(); }
  [[nodiscard]] const std::string& name(std::size_t index) const { return tests_[index].name; }

  void keep(std::size_t index, Test test) {
    constexpr std::size_t most_in_memory = std::size_t{32} << 20U;
    const std::size_t bytes = test.file.front().size() + test.answer->size();
    const std::size_t total = bytes_.fetch_add(bytes) + bytes;
    if (test.file.size() == 1 && total > most_in_memory) {
      write_whole_file(folder_.file(concat(index, ".in")), test.file.front());
      write_whole_file(folder_.file(concat(index, ".ans")), *test.answer);
      test.file = TestFile{};
      test.answer.reset();
    }
    tests_[index] = std::move(test);
  }

  [[nodiscard]] Test operator[](std::size_t index) const {
    Test test = tests_[index];
    if (test.file.empty()) {
      test.file.push_back(read_whole_file(folder_.file(concat(index, ".in"))));
      test.answer = read_whole_file(folder_.file(concat(index, ".ans")));
    }
    return test;
  }

 private:
  ScratchFolder folder_;
  std::vector<Test> tests_;
  std::atomic<std::size_t> bytes_ = 0;
};

/// The results of a solution's tests, by their names.
class TestResults {
 public:
  explicit TestResults(const Referee& referee) : referee_{&referee} {}

  void add(const Trial& trial) {
    results_[trial.test.name] = {.passed = !trial.failed() || trial.doubts.any(),
                                 .award = trial.award};
  }

  /// Runs the tests that it still needs.
  std::optional<Score> score() {
    const Problem& problem = referee_->problem();
    const std::vector<std::string>& names = problem.suite.stored_tests;
    if (problem.suite.scoring == nullptr) {
      return std::nullopt;
    }
    return score_of(*problem.suite.scoring, [&](const std::string& name) {
      if (results_.contains(name)) {
        return results_.at(name);
      }
      const auto place = std::ranges::find(names, name);
      if (place == names.end()) {
        throw PartFailure{
            concat("no score can be given: the test ", printable(name), " has no answer")};
      }
      add(referee_->replayed(referee_->try_test(
          problem.inputs->suite_test(static_cast<std::uint64_t>(place - names.begin()) + 1))));
      return results_.at(name);
    });
  }

 private:
  const Referee* referee_;
  std::map<std::string, TestResult> results_;
};

void mark(Marks& marks, const Referee& referee, const PreparedTests& tests) {
  marks.limits = referee.limits();
  RunTotals totals;
  TestResults results{referee};
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const Trial trial = referee.replayed(referee.try_test(tests[index]));
    totals.add(trial);
    results.add(trial);
    record_trial(marks, referee, trial);
  }
  marks.score = results.score();
  if (marks.first_failure.empty()) {
    require_some_output(totals, referee.problem().suite);
  }
}

}  // namespace

std::string gist_of_fault(std::string_view verdict, std::string_view message) {
  const std::vector<std::string_view> lines = lines_of(message);
  // A compiler's first error says more than quod's line above it.
  const auto error = std::ranges::find_if(
      lines, [](std::string_view line) { return line.find("rror") != std::string_view::npos; });
  return std::string{verdict == compile_error && error != lines.end() ? *error : lines.front()};
}

void require_tests(const Problem& problem) {
  if (problem.suite.judge_tests == 0) {
    throw UsageError{
        "nothing to test with: judge needs tests with answers (NAME.in and NAME.ans, or --sample "
        "FILE), or --gen and --brute"};
  }
  if (problem.suite.judge_tests > problem.suite.stored_tests.size()) {
    problem.oracle->check_itself();
  }
}

Verdicts judge_solution(const Referee& referee, const Listener& listener) {
  const Problem& problem = referee.problem();
  const std::uint64_t tests = problem.suite.judge_tests;
  Verdicts verdicts;
  HuntResult& result = verdicts.result;
  TestResults results{referee};
  for (std::uint64_t number = 1; number <= problem.suite.samples; ++number) {
    const Trial& trial = verdicts.samples.emplace_back(
        referee.replayed(referee.try_test(problem.inputs->suite_test(number))));
    results.add(trial);
    result.totals.add(trial);
    std::optional<SeedFailure>& first = trial.doubts.any() ? result.unconfirmed : result.failure;
    if (trial.failed() && !first) {
      first = {number, trial};
    }
  }
  if (!result.failure) {
    HuntResult rest = hunt(
        referee,
        {.first_seed = problem.suite.samples + 1,
         .last_seed = tests,
         .test_for = [&](std::uint64_t number) { return problem.inputs->suite_test(number); },
         .isolate_timeouts = false,
         .on_trial = [&](const Trial& trial) { results.add(trial); },
         .confirm =
             [&](Trial trial) {
               trial = referee.replayed(std::move(trial));
               results.add(trial);
               return trial;
             },
         .on_progress =
             [&](const RunTotals& totals) {
               listener(RunsPassed{Stage::Kind::stored, tests - problem.suite.samples, &totals});
             }});
    result.totals.add(rest.totals);
    if (rest.failure) {
      result.totals.add(rest.failure->trial);
      result.failure = std::move(rest.failure);
    } else if (!result.unconfirmed) {
      result.unconfirmed = std::move(rest.unconfirmed);
    }
  }
  if (!result.failure && !result.unconfirmed) {
    require_some_output(result.totals, problem.suite);
  }
  verdicts.score = results.score();
  return verdicts;
}

MarkSheet mark_all(const Problem& problem, const std::vector<Submission>& submissions,
                   unsigned threads, const Listener& listener) {
  Team team{{.threads = threads}, threads};
  PreparedTests tests{problem.suite.judge_tests};
  team.run(tests.size(), [&](std::size_t index, std::size_t) {
    listener(PreparingTest{index + 1, tests.size()});
    Test test = problem.inputs->suite_test(index + 1);
    if (!test.answer) {
      test.answer = test.is_unjudged ? "" : problem.oracle->answer(test);
    }
    tests.keep(index, std::move(test));
  });
  MarkSheet sheet{.rows = std::vector<Marks>(submissions.size()),
                  .has_scores = problem.suite.scoring != nullptr};
  for (std::size_t index = 0; index < tests.size(); ++index) {
    sheet.test_names.push_back(tests.name(index));
  }
  std::atomic<std::size_t> finished = 0;
  team.run(submissions.size(), [&](std::size_t index, std::size_t) {
    Marks& marks = sheet.rows[index];
    marks.submission = submissions[index].name;
    try {
      mark(marks, {problem, submissions[index].build()}, tests);
    } catch (const CompileError& fault) {
      record_fault(marks, compile_error, fault.what());
      marks.score = sheet.has_scores ? std::optional{Score{}} : std::nullopt;
    } catch (const std::runtime_error& fault) {
      record_fault(marks, not_judged, fault.what());
    }
    listener(SubmissionMarked{&marks, ++finished, submissions.size()});
  });
  return sheet;
}

}  // namespace quod::tester
