// A problem as the lab sees it: in terms of text alone.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/contract/request.hpp"
#include "core/input/byte_source.hpp"
#include "core/input/faults.hpp"
#include "platform/running/process.hpp"

namespace quod::tester {

/// An input as the texts of its datasets.
using TestFile = std::vector<std::string>;

/// What a layout adds to the command lines for one test.
struct TestArguments {
  std::vector<std::string> solution{};
  std::vector<std::string> checker{};
  /// By the validator's name; the empty name is for all.
  std::map<std::string, std::vector<std::string>> validators{};
  /// What the test is worth, where a checker gives points.
  std::optional<double> points{};
};

struct Test {
  TestFile file;
  /// If it is known already.
  std::optional<std::string> answer{};
  TestArguments arguments{};
  /// Such as "sample-1" or "tiny".
  std::string name{};
  /// Empty unless it is of one of a built-in problem's shapes.
  std::string shape{};
  bool is_at_limits = false;
  bool is_sample = false;
  /// No answer can be had, so only a crash or a limit counts.
  bool is_unjudged = false;
};

struct Limits {
  Seconds time;
  std::size_t memory_bytes = 0;
};

struct Suite {
  /// `judge` runs the tests from 1 to this one.
  std::uint64_t judge_tests = 0;
  /// The tests that `stress` tries before its seeds, and those that it tries after them.
  std::vector<std::uint64_t> first_tests{};
  std::vector<std::uint64_t> last_tests{};
  /// This many seeds cover every kind of input; 0 if there is no generator.
  std::uint64_t round_length = 0;
  /// `stress` runs this many seeds unless told otherwise.
  std::uint64_t default_runs = 0;
  /// Whether validating an input takes a run of a program.
  bool validates_by_running = false;
  /// The files that a solution uses; empty for the standard streams.
  std::string input_file{};
  std::string output_file{};
  /// No judge says which they are, so a solution may choose files such as `a.in` and `a.out`.
  bool may_name_files = false;
  std::optional<std::size_t> output_limit_bytes{};
  /// An empty answer can mean something, since a program judges the output.
  bool has_checker = false;
};

/// Why an output is wrong.
struct Difference {
  std::string reason;
  /// The first token that differs, counted from 0, if that is known.
  std::optional<std::size_t> token{};
};

struct InteractiveRun {
  ProcessRun solution;
  std::optional<Difference> difference{};
  /// The interactor had rejected it before the solution ended.
  bool rejected_first = false;
  std::string transcript{};
};

/// A fault of one of the problem's own programs. It is never the solution's verdict.
class PartFailure : public UsageError {
 public:
  using UsageError::UsageError;
};

/// Every call may come from several threads at once, and may throw PartFailure.
class Problem {
 public:
  /// Says whether a simpler dataset is accepted. Later offers build on those that were.
  using Offer = std::function<bool(const std::string& dataset)>;

  Problem() = default;
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;
  virtual ~Problem() = default;

  [[nodiscard]] virtual Limits limits() const = 0;
  [[nodiscard]] virtual const Suite& suite() const = 0;
  [[nodiscard]] virtual Test suite_test(std::uint64_t number) const { return generate(number); }
  [[nodiscard]] virtual Test generate(std::uint64_t seed) const = 0;
  /// An input of any shape, from which shrinking can start again. It may have no dataset.
  [[nodiscard]] virtual Test generate(std::uint64_t seed, Size size) const = 0;

  /// Takes a saved input apart. Throws InputError if no judge would use it.
  [[nodiscard]] virtual TestFile split(ByteSource& input) const = 0;
  [[nodiscard]] virtual std::string join(const TestFile& file) const = 0;
  [[nodiscard]] virtual bool validate(const std::string& dataset,
                                      const TestArguments& arguments) const = 0;

  [[nodiscard]] virtual std::string answer(const Test& test) const = 0;
  /// The test has its answer. Empty if the output is right.
  [[nodiscard]] virtual std::optional<Difference> judge(const Test& test,
                                                        std::string_view output) const = 0;
  /// Runs the solution against the interactor; empty, at once, if the problem has none.
  [[nodiscard]] virtual std::optional<InteractiveRun> interact(
      const Test& /*test*/, const RunRequest& /*solution*/,
      const CancelTest& /*is_cancelled*/) const {
    return std::nullopt;
  }
  /// One pass of offering simpler datasets, which need not be valid.
  virtual void simplify(const std::string& dataset, const Offer& is_taken) const = 0;
  /// Why the dataset's answer is right, for people; empty if it is not known.
  [[nodiscard]] virtual std::string explain(const std::string& dataset, bool in_colour) const = 0;
};

}  // namespace quod::tester
