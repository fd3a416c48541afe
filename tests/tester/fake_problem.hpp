// A problem and solutions that need no process. An input is a row of numbers; its answer is the
// sum.
#pragma once

#include <numeric>
#include <sstream>

#include "core/text/text.hpp"
#include "tester/campaign/referee.hpp"

namespace quod::test {

using Row = std::vector<int>;

inline Row row_in(std::string_view text) {
  std::istringstream in{std::string{text}};
  return {std::istream_iterator<int>{in}, {}};
}

inline std::string row_text(const Row& row) {
  std::string text;
  for (const int number : row) {
    append(text, number, ' ');
  }
  return text;
}

inline int row_sum(const Row& row) {
  return std::accumulate(row.begin(), row.end(), 0);
}

/// The test of number N holds N alone.
inline tester::InputSource counting_source(std::uint64_t count) {
  return {.count = [count] { return count; },
          .make =
              [](std::uint64_t number) {
                return tester::Test{.file = {concat(number, ' ')},
                                    .origin = tester::Origin::generator};
              }};
}

struct FakeProblem : tester::Inputs, tester::Validator, tester::Oracle, tester::Checker {
  std::vector<tester::Stage> stage_list;
  std::function<bool(const Row&)> is_valid = [](const Row& row) { return !row.empty(); };
  bool has_reference = true;
  tester::Problem problem{
      .inputs = this, .validator = this, .oracle = this, .checker = this, .suite = {5}};

  std::vector<tester::Stage> stages(std::string_view /*solution*/) const override {
    return stage_list;
  }
  tester::Test suite_test(std::uint64_t number) const override {
    return counting_source(1).make(number);
  }
  tester::Test small_test(std::uint64_t /*seed*/, Size /*size*/) const override { return {}; }
  std::optional<std::string> refusal(const std::string& dataset,
                                     const tester::TestArguments& /*arguments*/) const override {
    return is_valid(row_in(dataset)) ? std::nullopt : std::optional<std::string>{"refused"};
  }
  tester::TestFile split(ByteSource& /*input*/) const override { return {}; }
  std::string join(const tester::TestFile& file) const override { return joined(file, ""); }
  void simplify(const std::string& dataset, const Offer& is_taken) const override {
    const Row row = row_in(dataset);
    for (std::size_t index = 0; index < row.size(); ++index) {
      Row shorter = row;
      shorter.erase(shorter.begin() + index);
      Row lower = row;
      lower[index] = std::max(0, row[index] - 1);
      if (is_taken(row_text(shorter)) || is_taken(row_text(lower))) {
        return;
      }
    }
  }
  bool answers_any_input() const override { return has_reference; }
  std::string answer(const tester::Test& test) const override {
    return concat(row_sum(row_in(join(test.file))), '\n');
  }
  tester::Judgement judge(const tester::Test& test, std::string_view output) const override {
    if (output == test.answer) {
      return {};
    }
    return {tester::Difference{"another sum"}};
  }
};

/// `spoil` changes the run of a right solution.
inline tester::Solution fake_solution(const std::function<void(const Row&, ProcessRun&)>& spoil) {
  return {.program = {.command = {"fake"}},
          .launch =
              [spoil](const RunRequest& request, const CancelTest&) {
                const Row row = row_in(request.input);
                ProcessRun run{.end = {}, .output = concat(row_sum(row), '\n'), .error_tail = ""};
                spoil(row, run);
                return run;
              },
          .limits = {.time = Seconds{1}}};
}

inline tester::Solution wrong_from(int least) {
  return fake_solution([least](const Row& row, ProcessRun& run) {
    if (std::ranges::any_of(row, [&](int number) { return number >= least; })) {
      run.output = "wrong\n";
    }
  });
}

}  // namespace quod::test
