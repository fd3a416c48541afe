// A problem as the tester sees it, in terms of text: inputs, a validator, an oracle and a checker.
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

/// What vouches for an input, from the surest to the least sure.
enum class Origin : std::uint8_t {
  stored,
  generator,
  validator,
  stated_format,
  partly_read_statement,
  guess
};

[[nodiscard]] constexpr bool is_surely_valid(Origin origin) {
  return origin <= Origin::stated_format;
}

[[nodiscard]] constexpr bool is_made_by_quod(Origin origin) {
  return origin >= Origin::validator;
}

/// What a program's time may depend on. Known only for an input that was made from a format.
struct Extent {
  std::int64_t largest_size = 0;
  std::string size_name{};
  std::size_t value_digits = 0;
  std::size_t item_digits = 0;
};

struct Test {
  TestFile file;
  Origin origin = Origin::stored;
  /// If it is known already.
  std::optional<std::string> answer{};
  TestArguments arguments{};
  /// Such as "sample-1" or "tiny".
  std::string name{};
  std::string shape{};
  Extent extent{};
  /// Sentences on what the input aims at.
  std::string note{};
  /// What the reference reached on it, if that was traced.
  std::vector<std::uint32_t> reference_features{};
  bool is_at_limits = false;
  bool is_sample = false;
  /// No answer can be had, so only a crash or a limit counts.
  bool is_unjudged = false;
  /// quod made it, and the reference failed an assertion on it. It is unjudged too, and is not run.
  bool is_invalid = false;
};

struct Limits {
  Seconds time;
  std::size_t memory_bytes = 0;
};

struct ScoreNode;

struct Suite {
  /// `judge` runs the tests from 1 to this one.
  std::uint64_t judge_tests = 0;
  /// The first of those are the problem's own, and not made for the occasion.
  std::vector<std::string> stored_tests{};
  /// The first of those again, which `judge` runs and shows even after a failure.
  std::uint64_t samples = 0;
  /// Null if the problem has no scores.
  const ScoreNode* scoring = nullptr;
  /// This many seeds cover every shape and size; 0 if that is not known.
  std::uint64_t round_length = 0;
  /// How long `stress` hunts, at most, unless told otherwise.
  std::optional<double> default_seconds{};
  /// The seeds go to a program of the user's, which may ignore them by mistake.
  bool has_generator = false;
  /// The files that a solution uses; empty for the standard streams.
  std::string input_file{};
  std::string output_file{};
  /// No judge says which they are, so a solution may choose files such as `a.in` and `a.out`.
  bool may_name_files = false;
  std::optional<std::size_t> output_limit_bytes{};
  /// An empty answer can mean something, since a program judges the output.
  bool has_checker = false;
  /// The sentence that allows several answers, if no checker can tell them from wrong ones.
  std::string several_answers{};
};

/// Why an output is wrong.
struct Difference {
  std::string reason;
  /// The first token that differs, counted from 0, if that is known.
  std::optional<std::size_t> token{};
};

/// What a checker gives for an output, where it says more than right or wrong.
struct Award {
  std::optional<double> points{};
  /// Of what the test is worth.
  std::optional<double> share{};
};

struct Judgement {
  /// Empty if the output is right.
  std::optional<Difference> difference{};
  Award award{};
};

struct InteractiveRun {
  ProcessRun solution;
  Judgement judgement{};
  /// The interactor had rejected it before the solution ended.
  bool rejected_first = false;
  std::string transcript{};
};

/// A fault of one of the problem's own programs. It is never the solution's verdict.
class PartFailure : public UsageError {
 public:
  using UsageError::UsageError;
};

/// The reference failed an assertion, which is how it says that an input is not valid.
class FailedAssertion : public PartFailure {
 public:
  using PartFailure::PartFailure;
};

enum class ReferenceEnd : std::uint8_t { answers, fails_assertion, crashes, meets_limit };

/// Tests by their numbers, which start at 1. A number gives the same input on any thread. A test
/// with no dataset is passed over.
struct InputSource {
  /// How many to try; 0 if the problem has none of this kind. Asked only when its stage is reached.
  std::function<std::uint64_t()> count;
  std::function<Test(std::uint64_t number)> make;
  /// The same kind of input with no size above `size`, if the source can do that.
  std::function<Test(std::uint64_t number, std::int64_t size)> make_scaled{};
  /// For a guided search: a small change to a test, with no answer yet, and a copy at the limits.
  std::function<Test(const Test& parent, std::uint64_t number)> vary{};
  std::function<Test(const Test& small, std::uint64_t number)> enlarge{};
};

/// One step of a hunt. campaign.cpp has the rules for each kind.
struct Stage {
  enum class Kind : std::uint8_t {
    smallest,
    seeds,
    further,
    cases,
    largest,
    aimed,
    guided,
    stored,
    own_input,
    sanitized
  };

  Kind kind;
  InputSource source;
  /// Completes "an input made ...", for the kinds that have no words of their own.
  std::string description{};
  /// Of the hunt's time, against the shares of the stages after it. With none it has no deadline.
  double share = 0;
};

/// What the user has asked of a hunt.
struct Scope {
  bool has_own_input = false;
  bool has_only_seeds = false;
};

// A call of these four may come from several threads at once, and may throw PartFailure.

class Inputs {
 public:
  virtual ~Inputs() = default;

  /// In the order in which `stress` runs them, for a solution with that source.
  [[nodiscard]] virtual std::vector<Stage> stages(std::string_view solution) const = 0;
  /// The tests of `judge`. Numbers past the suite's give more of the generated ones.
  [[nodiscard]] virtual Test suite_test(std::uint64_t number) const = 0;
  /// An input of any shape, from which shrinking can start again. It may have no dataset.
  [[nodiscard]] virtual Test small_test(std::uint64_t seed, Size size) const = 0;
  /// With the answer and the arguments that are known for that input.
  [[nodiscard]] virtual Test test_of(TestFile file) const { return {.file = std::move(file)}; }
  /// An input for each of the test's cases; none if its format has no cases, or is not known.
  [[nodiscard]] virtual std::vector<std::string> cases_of(const Test& /*test*/) const { return {}; }
  /// What a full hunt lacks; empty if nothing. Throws UsageError if there is nothing to run.
  [[nodiscard]] virtual std::string missing_part(Scope /*scope*/) const { return ""; }
  /// What a result must say of the inputs that were used.
  [[nodiscard]] virtual std::vector<std::string> caveats() const { return {}; }
  /// The sentences that an input from a partly read statement may break.
  [[nodiscard]] virtual std::vector<std::string> not_understood() const { return {}; }
};

/// Knows the form of an input.
class Validator {
 public:
  /// Says whether a simpler dataset is accepted. Later offers build on those that were.
  using Offer = std::function<bool(const std::string& dataset)>;

  virtual ~Validator() = default;

  /// Why the dataset is not valid; empty if it is.
  [[nodiscard]] virtual std::optional<std::string> refusal(
      const std::string& dataset, const TestArguments& arguments) const = 0;
  /// How far a dataset can be trusted for not being refused.
  [[nodiscard]] virtual Origin origin_of_accepted() const { return Origin::validator; }
  [[nodiscard]] virtual bool runs_a_program() const { return false; }
  /// Takes a saved input apart. Throws InputError or UsageError if no judge would use it.
  [[nodiscard]] virtual TestFile split(ByteSource& input) const = 0;
  [[nodiscard]] virtual std::string join(const TestFile& file) const = 0;
  /// One pass of offering simpler datasets, which need not be valid.
  virtual void simplify(const std::string& dataset, const Offer& is_taken) const = 0;
};

/// Knows the right answers.
class Oracle {
 public:
  virtual ~Oracle() = default;

  /// Whether an input that is none of the stored tests can be judged.
  [[nodiscard]] virtual bool answers_any_input() const { return true; }
  [[nodiscard]] virtual std::string answer(const Test& test) const = 0;
  /// Gives the test its answer, or marks it unjudged if that would take too long.
  virtual void answer_if_quick(Test& test) const {
    test.answer = answer(test);
    test.is_unjudged = false;
  }
  /// The same, with what the reference reached. That answer may come from another build of it.
  virtual void answer_traced(Test& test) const { answer_if_quick(test); }
  /// False if the reference itself goes wrong on the test, as one with small arrays does on a large
  /// one.
  [[nodiscard]] virtual bool is_sound_on(const Test& /*test*/) const { return true; }
  /// How the reference fares on a test that has no answer, with that much time.
  [[nodiscard]] virtual ReferenceEnd try_reference(const Test& /*test*/, Seconds /*time*/) const {
    return ReferenceEnd::answers;
  }
  /// Throws PartFailure if it gets a quick stored test wrong.
  virtual void check_itself() const {}
  /// Why the dataset's answer is right, for people; empty if it is not known.
  [[nodiscard]] virtual std::string explain(const std::string& /*dataset*/,
                                            bool /*in_colour*/) const {
    return "";
  }
};

class Checker {
 public:
  virtual ~Checker() = default;

  /// The test has its answer.
  [[nodiscard]] virtual Judgement judge(const Test& test, std::string_view output) const = 0;
  /// Runs the solution against the interactor; empty, at once, if the problem has none.
  [[nodiscard]] virtual std::optional<InteractiveRun> interact(
      const Test& /*test*/, const RunRequest& /*solution*/,
      const CancelTest& /*is_cancelled*/) const {
    return std::nullopt;
  }
};

/// It owns none of the four.
struct Problem {
  const Inputs* inputs = nullptr;
  const Validator* validator = nullptr;
  const Oracle* oracle = nullptr;
  const Checker* checker = nullptr;
  Limits limits{};
  Suite suite{};
  /// All the time that compiling has taken so far, if any is done for it.
  std::function<Seconds()> building_time{};
};

}  // namespace quod::tester
