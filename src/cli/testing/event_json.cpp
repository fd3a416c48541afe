#include "cli/testing/event_json.hpp"

#include <array>

#include "catalog/json/value_text.hpp"

namespace quod::cli {

namespace {

struct EventFields {
  FieldEncoder record;

  void name(const char* kind) { record("event", std::string{kind}); }

  void stage(tester::Stage::Kind kind) {
    constexpr auto names = std::to_array({"smallest", "seeds", "further", "cases", "largest",
                                          "aimed", "feedback", "stored", "input", "sanitizers"});
    record("stage", std::string{names.at(static_cast<std::size_t>(kind))});
  }

  /// A longer one is left out.
  void text(std::string_view key, const std::string& whole) {
    constexpr std::size_t longest = std::size_t{1} << 20U;
    if (whole.size() <= longest) {
      record(key, whole);
    }
  }

  void test(const tester::Problem& problem, const tester::Test& one) {
    text("input", problem.validator->join(one.file));
    if (!one.is_unjudged) {
      text("expected", *one.answer);
    }
  }

  void quarry(const tester::Quarry& one) {
    record("submission", one.submission);
    record("verdict", std::string{one.verdict});
    record("detail", one.detail);
    if (!one.stored_test.empty()) {
      record("stored_test", one.stored_test);
    }
    if (one.new_test > 0) {
      record("new_test", one.new_test);
    }
  }

  void operator()(const tester::RunsPassed& event) {
    name("progress");
    stage(event.kind);
    record("runs", event.totals->runs);
    if (event.time_left) {
      record("seconds_left", std::max(0.0, event.time_left->count()));
    }
  }

  void operator()(const tester::StagePassed& event) {
    name("stage_passed");
    stage(event.stage->kind);
    record("runs", event.totals->runs);
  }

  void operator()(const tester::StageAbandoned& event) {
    name("stage_abandoned");
    stage(event.stage->kind);
    record("reason", event.reason);
  }

  void operator()(const tester::FailureFound& event) {
    name("failure_found");
    stage(event.stage->kind);
    record("number", event.number);
  }

  void operator()(const tester::Shrinking& event) {
    name("shrinking");
    record("runs", event.runs);
    record("bytes", event.bytes);
  }

  void operator()(const tester::ShrinkingEnded& event) {
    name("shrunk");
    record("runs", event.runs);
    record("bytes", event.bytes_after);
    record("finished", event.finished);
  }

  void operator()(const tester::GrowthMeasured& event) {
    name("growth");
    if (event.growth) {
      record("exponent", event.growth->exponent);
    }
  }

  void operator()(const tester::Counterexample& event) {
    const tester::Trial& trial = *event.trial;
    name("counterexample");
    record("verdict", std::string{name_of(trial.verdict)});
    record("confirmed", event.sure_test != nullptr);
    record("detail", trial.detail);
    test(event.referee->problem(), trial.test);
    text("actual", trial.transcript.value_or(trial.run.output));
    text("stderr", trial.run.error_tail);
  }

  void operator()(const tester::Diagnosis& event) {
    name("diagnosis");
    record("findings", event.findings);
  }

  void operator()(const tester::NoFailure& event) {
    name("no_failure");
    record("runs", event.all.runs);
    record("compared_inputs", event.all.compared_inputs.size());
    record("unreached_lines", event.unreached_lines);
  }

  void operator()(const tester::SubmissionHunted& event) {
    name("hunted");
    quarry(*event.quarry);
  }

  void operator()(const auto& /*event*/) { name("note"); }
};

}  // namespace

FieldEncoder fields_of(const tester::Event& event) {
  EventFields fields;
  std::visit(fields, event);
  return std::move(fields.record);
}

FieldEncoder fields_of(const tester::Problem& problem, const tester::JointResult& result) {
  Value::List submissions;
  for (const tester::Quarry& quarry : result.quarries) {
    EventFields one;
    one.quarry(quarry);
    submissions.emplace_back(std::move(one.record.members));
  }
  Value::List tests;
  for (const tester::Test& test : result.new_tests) {
    EventFields one;
    one.test(problem, test);
    tests.emplace_back(std::move(one.record.members));
  }
  EventFields fields;
  fields.name("summary");
  fields.record("submissions", Value{std::move(submissions)});
  fields.record("new_tests", Value{std::move(tests)});
  return std::move(fields.record);
}

std::string json_line(FieldEncoder record) {
  std::string line;
  append_json(line, Value{std::move(record.members)});
  return line + '\n';
}

}  // namespace quod::cli
