// What the tester tells whoever shows its work. A pointer in an event lasts only for the call.
#pragma once

#include <variant>

#include "tester/campaign/growth.hpp"
#include "tester/campaign/hunt.hpp"

namespace quod::tester {

struct Marks;
struct Quarry;

struct RunsPassed {
  Stage::Kind kind;
  /// Empty if only the time ends the stage.
  std::optional<std::uint64_t> planned;
  const RunTotals* totals;
  /// Null for `judge`, as is the time left.
  const Stage* stage = nullptr;
  Seconds stage_time{};
  std::optional<Seconds> time_left{};
};

struct StagePassed {
  const Stage* stage;
  const RunTotals* totals;
};

/// The hunt goes on without it.
struct StageAbandoned {
  const Stage* stage;
  std::string reason;
};

/// Shrinking or a measure of growth follows, and then the counterexample.
struct FailureFound {
  const Stage* stage;
  std::uint64_t number;
  const Trial* trial;
  std::uint64_t seeds_passed;
};

struct Shrinking {
  std::uint64_t runs;
  std::size_t bytes;
};

struct ShrinkingEnded {
  std::size_t bytes_before;
  std::size_t bytes_after;
  std::uint64_t runs;
  bool finished;
};

/// Nothing could judge a smaller input.
struct ShrinkingSkipped {};

struct GrowthMeasured {
  std::optional<Growth> growth;
  Extent extent;
};

struct Counterexample {
  const Referee* referee;
  const Trial* trial;
  /// The smallest failing test that is surely valid; null if the failure is unconfirmed.
  const Test* sure_test;
};

/// What the sanitizers say of the counterexample; empty if nothing. The last event of a failure.
struct Diagnosis {
  std::string findings;
};

/// The last event of a hunt that found nothing.
struct NoFailure {
  /// By the stages' kinds and descriptions.
  std::map<std::pair<Stage::Kind, std::string>, RunTotals> stages;
  RunTotals all;
  std::uint64_t first_seed;
  /// Of the solution's source, if it was traced.
  std::optional<std::vector<std::size_t>> unreached_lines;
  /// Of the solution, if it and the reference both ran out of time at the limits.
  std::optional<GrowthMeasured> shared_timeout;
  /// The time ran out before any input at the limits.
  bool skipped_largest = false;
};

/// Of one of several solutions, as soon as its own hunt has ended.
struct SubmissionHunted {
  const Quarry* quarry;
};

// These two come from several threads at once.

struct PreparingTest {
  std::size_t number;
  std::size_t tests;
};

struct SubmissionMarked {
  const Marks* marks;
  std::size_t finished;
  std::size_t submissions;
};

using Event = std::variant<RunsPassed, StagePassed, StageAbandoned, FailureFound, Shrinking,
                           ShrinkingEnded, ShrinkingSkipped, GrowthMeasured, Counterexample,
                           Diagnosis, NoFailure, SubmissionHunted, PreparingTest, SubmissionMarked>;
using Listener = std::function<void(const Event&)>;

}  // namespace quod::tester
