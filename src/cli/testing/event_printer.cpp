#include "cli/testing/event_printer.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "cli/console.hpp"
#include "cli/testing/counterexample.hpp"
#include "cli/testing/event_json.hpp"
#include "cli/testing/solution_flags.hpp"
#include "core/text/numbers.hpp"
#include "tester/campaign/marking/marks.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::cli {

namespace {

using StageKind = tester::Stage::Kind;

std::string describe_stage(StageKind kind, const std::string& description, std::uint64_t runs,
                           std::uint64_t first_seed) {
  switch (kind) {
    case StageKind::seeds:
      return concat("seeds ", first_seed, "..", first_seed + runs - 1);
    case StageKind::largest:
      return concat(runs, " at the limits");
    case StageKind::smallest:
      return concat("the ", runs, " smallest");
    case StageKind::cases:
      return concat(runs, " against their cases alone");
    case StageKind::stored:
      return counted(runs, "stored test");
    default:
      return concat(runs, ' ', description);
  }
}

std::string name_of_stage(const tester::Stage& stage) {
  switch (stage.kind) {
    case StageKind::seeds:
      return "seeds";
    case StageKind::smallest:
      return "the smallest inputs";
    case StageKind::cases:
      return "cases alone";
    case StageKind::largest:
      return "the largest inputs";
    case StageKind::sanitized:
      return "the sanitizers";
    case StageKind::stored:
    case StageKind::own_input:
      return "tests";
    default:
      return "inputs made " + stage.description;
  }
}

/// "lines 4, 9-12".
std::string describe_lines(const std::vector<std::size_t>& lines) {
  constexpr std::size_t most_ranges = 12;
  std::vector<std::string> ranges;
  for (std::size_t first = 0; first < lines.size();) {
    std::size_t last = first;
    while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) {
      ++last;
    }
    ranges.push_back(last == first ? concat(lines[first]) : concat(lines[first], '-', lines[last]));
    first = last + 1;
  }
  const std::size_t more = ranges.size() - std::min(ranges.size(), most_ranges);
  ranges.resize(ranges.size() - more);
  return concat(lines.size() == 1 ? "line " : "lines ", joined(ranges, ", "),
                more > 0 ? " and others" : "");
}

std::string describe_coverage(const tester::NoFailure& event) {
  const tester::RunTotals& all = event.all;
  std::string text = concat("The outputs were compared on ",
                            counted(all.compared_inputs.size(), "different input"));
  if (all.largest_compared_bytes > 0) {
    append(text, ", the largest of ", counted(all.largest_compared_bytes, "byte"));
  }
  if (!all.largest_compared.size_name.empty()) {
    append(text, " (", all.largest_compared.size_name, " = ", all.largest_compared.largest_size,
           ')');
  }
  text += ".\n";
  if (event.skipped_largest) {
    text += "There was no time for inputs at the limits.\n";
  }
  if (event.unreached_lines && event.unreached_lines->empty()) {
    text += "Small inputs reached every line of the solution.\n";
  } else if (event.unreached_lines) {
    append(text, "No small input reached ", describe_lines(*event.unreached_lines),
           " of the solution.\n");
  }
  return text;
}

std::string describe_shared_timeout(const tester::NoFailure& event) {
  if (!event.shared_timeout) {
    return "";
  }
  const auto& [growth, extent] = *event.shared_timeout;
  return concat("Note: if the reference is a brute force, the solution is too slow at the limits.",
                growth
                    ? concat(" Its time grows ",
                             describe_growth(*growth, extent.size_name, extent.largest_size), '.')
                    : "",
                "\n");
}

std::string_view describe_shape(std::string_view name, const ChosenProblem& chosen) {
  const format::ShapeFacts& shape =
      *std::ranges::find(format::shapes, name, &format::ShapeFacts::name);
  const bool has_graph = format::has(notation_of(*chosen.folder()->formats().stated()),
                                     R"(\b(tree|graph|forest|parents?)\b)");
  return has_graph && !shape.as_graph.empty() ? shape.as_graph : shape.description;
}

}  // namespace

tester::Listener EventPrinter::listener() {
  return [this](const tester::Event& event) {
    std::visit([this](const auto& one) { this->show(one); }, event);
    if (uses_json_) {
      print_json(event);
    }
  };
}

void EventPrinter::say(const std::string& text) {
  if (uses_json_) {
    said_ += text;
  } else {
    print(text);
  }
}

void EventPrinter::print_json(const tester::Event& event) {
  constexpr Seconds pause{0.25};
  if (std::holds_alternative<tester::RunsPassed>(event) ||
      std::holds_alternative<tester::Shrinking>(event)) {
    const auto now = std::chrono::steady_clock::now();
    if (now - last_progress_ < pause) {
      return;
    }
    last_progress_ = now;
  }
  FieldEncoder record = fields_of(event);
  if (std::holds_alternative<tester::Diagnosis>(event)) {
    record("replay", stress_line(*arguments_, replay_flags_));
    record("debugger", debugger_line_);
  }
  if (!said_.empty()) {
    record("text", std::exchange(said_, ""));
  }
  print(json_line(std::move(record)));
  flush();
}

void EventPrinter::tell_once(std::string_view line) {
  const std::scoped_lock lock{telling_};
  if (told_.emplace(line).second) {
    tell(line);
  }
}

void EventPrinter::show(const tester::RunsPassed& event) const {
  std::string text =
      concat(event.stage != nullptr ? name_of_stage(*event.stage) + ": " : "", "passed ",
             event.totals->runs, event.planned ? concat(" of ", *event.planned) : "",
             event.kind == StageKind::stored ? " tests" : " runs");
  if (event.kind == StageKind::seeds && chosen_->entry() != nullptr) {
    append(text, ", ", counted(event.totals->datasets, "dataset"));
  }
  if (event.stage_time > Seconds{0.1}) {
    append(text, ", ",
           std::lround(static_cast<double>(event.totals->runs) / event.stage_time.count()),
           " a second");
  }
  if (event.time_left) {
    append(text, ", ", std::max(std::lround(event.time_left->count()), 0L), " s left");
  }
  show_progress(text);
}

void EventPrinter::show(const tester::StagePassed& event) {
  if (event.stage->kind == StageKind::own_input) {
    const bool goes_on = arguments_->has("--seeds") || arguments_->has("--for");
    say(concat("No failure on ", printable(arguments_->text("--input")),
               event.totals->compared_inputs.empty() ? ", but its output was not judged" : "",
               goes_on ? ".\n" : ". Without --input, stress hunts for one.\n"));
  }
}

void EventPrinter::show(const tester::StageAbandoned& event) {
  if (event.stage->kind == StageKind::sanitized) {
    tell_once("Note: the solution does not build with the sanitizers here, so they were not tried");
  } else if (event.stage->kind == StageKind::largest) {
    tell_once("Note: the largest inputs were not tried: " + event.reason);
  } else if (event.stage->kind == StageKind::further &&
             event.stage->source.make_scaled == nullptr) {
    tell_once(
        concat("Note: no more inputs are made ", event.stage->description, ": ", event.reason));
  } else if (abandoned_++ == 0) {
    tell(
        concat("Note: the hunt goes on without ", name_of_stage(*event.stage), ": ", event.reason));
  }
}

void EventPrinter::show(const tester::FailureFound& event) {
  const tester::Test& test = event.trial->test;
  const bool is_sure = !event.trial->doubts.any();
  const std::string_view fails = is_sure ? " fails on " : " may fail on ";
  const std::string_view found = is_sure ? "Found a failure" : "Found a possible failure";
  switch (event.stage->kind) {
    case StageKind::own_input:
      say(concat("It", fails, printable(arguments_->text("--input")), ".\n"));
      replay_flags_ = {"--input", arguments_->text("--input")};
      break;
    case StageKind::stored:
      say(concat("It", fails, "the test ", printable(test.name), ".\n"));
      break;
    case StageKind::seeds:
      say(concat(found, " at seed ", event.number, " (", printable(test.name),
                 chosen_->entry() != nullptr ? ", shape " + test.shape : "", "), after ",
                 counted(event.seeds_passed, "run"), " that passed.\n"));
      replay_flags_ = {"--seeds", concat(event.number, "..", event.number)};
      break;
    case StageKind::smallest:
      say(concat(found, " among the smallest inputs.\n"));
      break;
    case StageKind::cases:
      say(concat(found,
                 ": a case gets another answer after others than alone. The right output below "
                 "is its own, for each case alone.\n"));
      break;
    case StageKind::further:
    case StageKind::aimed:
    case StageKind::guided:
      say(concat(found, " on an input made ", event.stage->description, ".",
                 test.note.empty() ? "" : " ", test.note, '\n'));
      break;
    case StageKind::largest:
      say(concat(event.seeds_passed > 0 ? "Small inputs pass, but it" : "It", fails,
                 "one of the largest, with ", describe_shape(test.shape, *chosen_), ".\n"));
      break;
    case StageKind::sanitized:
      say("No output was wrong, but the sanitizers find a fault.\n");
      replay_flags_ = {"--sanitize"};
      break;
  }
  // The stages before it end by the clock, so another hunt may not come upon that input.
  constexpr std::array by_the_clock{StageKind::further, StageKind::aimed, StageKind::guided,
                                    StageKind::largest, StageKind::sanitized};
  keeps_input_ = std::ranges::count(by_the_clock, event.stage->kind) > 0;
  flush();
}

void EventPrinter::show(const tester::Shrinking& event) {
  show_progress(concat("shrinking: ", event.bytes, " bytes after ", counted(event.runs, "run")));
}

void EventPrinter::show(const tester::ShrinkingEnded& event) {
  const std::string change =
      event.bytes_after < event.bytes_before
          ? concat("Shrunk from ", event.bytes_before, " to ", event.bytes_after, " bytes")
          : "Found no shorter input";
  say(concat(change, " in ", counted(event.runs, "run"),
             event.finished ? "" : "; a larger --shrink-runs may go further", ".\n"));
}

void EventPrinter::show(const tester::ShrinkingSkipped& /*event*/) {
  say("With --brute PROGRAM, the input could be shrunk.\n");
}

void EventPrinter::show(const tester::GrowthMeasured& event) {
  if (!event.growth) {
    say("The time does not grow smoothly with the sizes: look for a loop over a value, or an "
        "endless one.\n");
    return;
  }
  say(concat("The time grows ",
             describe_growth(*event.growth, event.extent.size_name, event.extent.largest_size),
             ".\n"));
}

void EventPrinter::show(const tester::Counterexample& event) {
  say(describe_counterexample(chosen_->problem(), *event.trial));
  say(describe_failing_case(*event.referee, *event.trial));
  flush();
  if (arguments_->has("--save")) {
    save_counterexample(arguments_->text("--save"), chosen_->problem(), *event.trial);
  }
  const std::filesystem::path input = cached_input(*cache_, chosen_->problem(), *event.trial);
  debugger_line_ = debugger_line(event.referee->solution(), *event.trial, input);
  if (keeps_input_ && !input.empty()) {
    replay_flags_.insert(replay_flags_.end(), {"--input", input});
  }
  has_shown_caveats_ = event.trial->doubts.input_may_be_invalid &&
                       event.trial->test.origin == tester::Origin::partly_read_statement;
  if (!arguments_->has("--keep")) {
    return;
  }
  if (event.sure_test == nullptr) {
    note_on_keeping_ = "It is not kept as a test, since it is unconfirmed.\n";
    return;
  }
  if (event.sure_test->file != event.trial->test.file) {
    note_on_keeping_ =
        "No validator vouches for the shrunk input, so --keep takes the one that was found.\n";
  }
  note_on_keeping_ += keep_counterexample(chosen_->parts(), *event.sure_test);
}

void EventPrinter::show(const tester::Diagnosis& event) {
  say(concat(sanitizer_section(event.findings), '\n', has_shown_caveats_ ? "" : caveats(),
             note_on_keeping_,
             debugger_line_.empty() ? "" : concat("To debug:\n", debugger_line_, "\n\n"),
             arguments_->has("--save")
                 ? concat("Saved input.txt, expected.txt, actual.txt and stderr.txt in ",
                          printable(arguments_->text("--save")), ".")
                 : "--save DIR writes the whole input and the outputs.",
             " To replay:\n", stress_line(*arguments_, replay_flags_), '\n'));
}

void EventPrinter::show(const tester::NoFailure& event) {
  tester::RunTotals all = event.all;
  if (!chosen_->problem().oracle->answers_any_input()) {
    all.unjudged_runs = 0;
  }
  std::vector<std::string> stages;
  stages.reserve(event.stages.size());
  for (const auto& [stage, totals] : event.stages) {
    stages.push_back(describe_stage(stage.first, stage.second, totals.runs, event.first_seed));
  }
  if (chosen_->entry() != nullptr) {
    say(concat("No failure in ", counted(all.runs, "run"), " with ",
               counted(all.datasets, "dataset"), ": ", joined(stages, ", and "), ", ",
               all.runs >= chosen_->problem().suite.round_length ? "every shape from tiny to max"
                                                                 : "not yet every shape and size",
               ", ", all.runs_at_max, " of them at the contest's limits.\n"));
  } else {
    say(concat("No failure in ", counted(all.runs, "run"), stages.empty() ? "" : ": ",
               joined(stages, ", "), ".\n", describe_coverage(event)));
  }
  say(concat(describe_totals(all, limits_), describe_shared_timeout(event), caveats(),
             "That is no proof. ",
             event.stages.contains({StageKind::seeds, ""})
                 ? "For a longer hunt, give --for SECONDS or more --seeds.\n"
                 : "To try further inputs, give --gen PROGRAM.\n"));
}

void EventPrinter::show(const tester::SubmissionHunted& event) {
  show_progress(concat(printable(event.quarry->submission), ": ", event.quarry->verdict));
}

void EventPrinter::show(const tester::PreparingTest& event) {
  show_progress(concat("preparing test ", event.number, " of ", event.tests));
}

void EventPrinter::show(const tester::SubmissionMarked& event) {
  // The table has the first line.
  if (event.marks->verdict == tester::not_judged &&
      event.marks->fault != event.marks->first_failure) {
    tell_once("quod: " + event.marks->fault);
  } else if (event.marks->verdict == tester::not_confirmed) {
    tell_once("An unconfirmed test counts as passed; --report FILE shows its input." +
              event.marks->doubts);
  }
  show_progress(concat("judged ", event.finished, " of ", event.submissions));
}

std::string EventPrinter::caveats() const {
  std::string text;
  for (const std::string& caveat : chosen_->problem().inputs->caveats()) {
    append(text, "Note: ", caveat, '\n');
  }
  return text;
}

std::string sanitizer_section(std::string_view findings) {
  return findings.empty() ? "" : concat("\nUnder the sanitizers:\n", findings, '\n');
}

std::string describe_totals(const tester::RunTotals& totals, tester::Limits limits) {
  constexpr double bytes_per_mib = 1U << 20U;
  std::string text = concat("Worst time ", Fixed{totals.worst_time.count(), 3}, " s of ",
                            Fixed{limits.time.count(), 2}, " s, peak memory ",
                            Fixed{static_cast<double>(totals.peak_memory_bytes) / bytes_per_mib, 1},
                            " MiB of ", limits.memory_bytes >> 20U, " MiB.\n");
  if (totals.slow_files > 0) {
    append(text, "Note: ", counted(totals.slow_files, "run"),
           " passed the time limit, but not again on any single dataset. A judge may find that too "
           "slow.\n");
  }
  if (totals.unjudged_runs > 0) {
    append(text, "Note: the reference gave no answer, or none in time, for ",
           counted(totals.unjudged_runs, "input"),
           ", so only a crash or a limit could show there.\n");
  }
  if (totals.invalid_inputs > 0) {
    append(text, "Note: ", counted(totals.invalid_inputs, "input"),
           " skipped as not valid, since the reference failed an assertion.\n");
  }
  if (totals.excused_runs > 0) {
    append(text, "Note: it crashed or ran out of time on ", counted(totals.excused_runs, "input"),
           " where the reference does too. That is not counted as a failure.\n");
  }
  if (!totals.named_files.empty()) {
    append(text, "Note: it uses ", printable(joined(totals.named_files, " and ")),
           " in place of the standard streams. Check that the judge asks for that.\n");
  }
  if (totals.untidy_output) {
    text +=
        "Note: the output has CRLF, trailing spaces or no last line end. Some judges reject "
        "that.\n";
  }
  return text;
}

}  // namespace quod::cli
