#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/input_file.hpp"
#include "cli/output_paths.hpp"
#include "cli/testing/counterexample.hpp"
#include "cli/testing/event_json.hpp"
#include "cli/testing/event_printer.hpp"
#include "cli/testing/mark_tables.hpp"
#include "cli/testing/solution_flags.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "tester/campaign/campaign.hpp"

namespace quod::cli {

namespace {

Range parse_seeds(std::string_view text) {
  const std::size_t dots = text.find("..");
  const std::optional<std::int64_t> first = parse_integer(text.substr(0, dots));
  const auto last = dots == std::string_view::npos ? first : parse_integer(text.substr(dots + 2));
  if (!first || !last || *first < 0 || *first > *last) {
    throw UsageError{
        concat("--seeds: expected A..B with 0 <= A <= B, such as 1..500, found ", in_quotes(text))};
  }
  return {*first, *last};
}

tester::Test read_own_input(const std::string& path, const ChosenProblem& chosen) {
  const tester::Problem& problem = chosen.problem();
  InputFile source{path};
  tester::TestFile file;
  const auto read = [&] { file = problem.validator->split(source); };
  if (chosen.entry() != nullptr) {
    with_wrong_file_hint(*chosen.entry(), source, nullptr, read);
  } else {
    read();
  }
  if (file.empty()) {
    throw UsageError{"--input: the file has no dataset"};
  }
  tester::Test test = problem.inputs->test_of(std::move(file));
  if (std::filesystem::path{path}.filename().string().starts_with(unconfirmed_input)) {
    test.origin = problem.validator->origin_of_accepted();
  }
  return test;
}

tester::CampaignPlan plan_from(const Arguments& arguments, const ChosenProblem& chosen) {
  tester::CampaignPlan plan{.seconds = arguments.seconds("--for"),
                            .threads = runs_at_a_time(arguments)};
  if (const auto runs = arguments.integer("--shrink-runs", {0, 1'000'000'000})) {
    plan.shrink_runs = static_cast<std::uint64_t>(*runs);
  }
  if (arguments.has("--seeds")) {
    plan.seeds = parse_seeds(arguments.text("--seeds"));
  }
  if (arguments.has("--input")) {
    plan.own_test = read_own_input(arguments.text("--input"), chosen);
  }
  return plan;
}

void require_room_for_counterexample(const Arguments& arguments, const ChosenProblem& chosen) {
  if (arguments.has("--save")) {
    const std::filesystem::path folder = arguments.text("--save");
    require_free_folder(folder, arguments.has("--force"));
    Paths inputs = chosen.input_files();
    if (arguments.has("--input")) {
      inputs.emplace_back(arguments.text("--input"));
    }
    require_distinct_outputs(std::to_array<OutputPath>({{"--save", folder / "input.txt"},
                                                        {"--save", folder / "expected.txt"},
                                                        {"--save", folder / "actual.txt"},
                                                        {"--save", folder / "stderr.txt"}}),
                             inputs);
  }
  if (arguments.has("--keep") && look_up(arguments.text("PROBLEM")) != nullptr) {
    throw UsageError{
        "--keep adds a test to a problem's folder; for a built-in problem, give --save DIR"};
  }
}

/// On two lines, so that a misreading shows at a glance.
void tell_format_read(const ChosenProblem& chosen) {
  const tester::InputModel* model =
      chosen.folder() != nullptr ? chosen.folder()->formats().stated() : nullptr;
  if (model == nullptr || model->source != tester::FormatSource::statement) {
    return;
  }
  const std::string notation = notation_of(*model);
  std::string text = concat("Format read from ", model->origin, ':');
  std::string_view separator = " / ";
  bool starts_line = true;
  for (const std::string_view line : lines_of(notation)) {
    if (line.empty()) {
      separator = "; ";
      starts_line = true;
    } else {
      append(text, starts_line ? "\n  " : separator, printable(line));
      starts_line = false;
    }
  }
  tell(text);
}

std::vector<tester::Handin> named_by_path(const Paths& paths) {
  std::vector<tester::Handin> handins;
  handins.reserve(paths.size());
  for (const std::filesystem::path& path : paths) {
    handins.push_back({path, path});
  }
  return handins;
}

Exit hunt_several(const Arguments& arguments, const ChosenProblem& chosen,
                  tester::Toolchain& toolchain, const std::vector<tester::Handin>& handins,
                  EventPrinter& printer) {
  for (const std::string_view flag : {"--input", "--save"}) {
    if (arguments.has(flag)) {
      throw UsageError{concat(flag, " is for one solution. With several, --keep stores the tests")};
    }
  }
  const tester::Problem& problem = chosen.problem();
  tell_format_read(chosen);
  const auto say = [&](std::string_view line) { printer.tell_once(line); };
  const std::vector<tester::Handin> right = named_by_path(chosen.parts().right_solutions);
  const tester::JointResult result =
      hunt_all(problem, submissions_from(arguments, chosen, toolchain, handins, say),
               right.empty() ? std::vector<tester::Submission>{}
                             : submissions_from(arguments, chosen, toolchain, right, say),
               plan_from(arguments, chosen), printer.listener());
  std::vector<std::string> kept;
  kept.reserve(result.new_tests.size());
  for (const tester::Test& test : result.new_tests) {
    kept.push_back(arguments.has("--keep") ? keep_counterexample(chosen.parts(), test) : "");
  }
  const std::string text = describe_hunt(problem, result, kept) + printer.caveats();
  if (arguments.has("--json")) {
    FieldEncoder record = fields_of(problem, result);
    record("text", text);
    print(json_line(std::move(record)));
  } else {
    print(text);
  }
  std::vector<std::string_view> verdicts;
  std::ranges::transform(result.quarries, std::back_inserter(verdicts), &tester::Quarry::verdict);
  return exit_for(verdicts);
}

Exit run_stress(const Arguments& arguments) {
  const auto toolchain = start_toolchain(arguments, runs_at_a_time(arguments));
  const std::vector<std::string> sources = solution_paths(arguments, toolchain->languages());
  const bool takes_known = sources.empty() && !arguments.has("COMMAND");
  if (takes_known && !is_folder(arguments.text("PROBLEM", "."))) {
    throw no_solution();
  }
  const tester::Handins handins{sources, toolchain->languages()};
  std::ranges::for_each(handins.notes(), [](const std::string& note) { tell("Note: " + note); });
  ChosenProblem chosen{arguments, *toolchain, handins.paths()};
  require_room_for_counterexample(arguments, chosen);
  EventPrinter printer{arguments, chosen};
  if (arguments.has("--json")) {
    printer.use_json();
  }
  if (takes_known) {
    chosen.set_solutions(chosen.parts().wrong_solutions);
    if (chosen.solutions().empty()) {
      throw no_solution();
    }
    return hunt_several(arguments, chosen, *toolchain, named_by_path(chosen.solutions()), printer);
  }
  if (handins.is_class()) {
    return hunt_several(arguments, chosen, *toolchain, handins.all(), printer);
  }
  // All that can be refused is refused before the solution is compiled.
  tester::Campaign campaign{chosen.problem(), plan_from(arguments, chosen), printer.listener()};
  const tester::Solution solution =
      solution_from(arguments, chosen, *toolchain,
                    sources.empty() ? std::nullopt : std::optional{sources.front()}, tell);
  printer.set_limits(solution.limits);
  printer.set_cache(toolchain->cache());
  tell_format_read(chosen);
  const tester::Outcome outcome = campaign.run(solution);
  if (outcome == tester::Outcome::unconfirmed) {
    return Exit::unconfirmed;
  }
  return outcome == tester::Outcome::failure ? Exit::rejected : Exit::success;
}

}  // namespace

Command stress_command() {
  using enum Parameter::Kind;
  std::vector<Parameter> parameters = solution_parameters();
  parameters.insert(
      parameters.end(),
      {{value, "--seeds", "A..B", "Try only these seeds, one run each (default: hundreds from 1)"},
       {value, "--for", "SECONDS", "Hunt for this long, compiling aside"},
       {value, "--input", "FILE", "Start from your own failing input"},
       {value, "--shrink-runs", "N", "The effort to spend on shrinking; 0 for none"},
       {flag, "--keep", "", "Add the failing input, or a few that fail them all, to the tests"},
       {flag, "--json", "", "Print each event as a line of JSON"},
       {value, "--save", "DIR", "Write input.txt, expected.txt, actual.txt and stderr.txt there"},
       {flag, "--force", "", "Save even if the folder holds something"}});
  return {.name = "stress",
          .summary = "Find an input on which your solution fails, and shrink it",
          .parameters = std::move(parameters),
          .examples =
              "  quod stress mine.cpp --brute slow.py --statement statement.md\n"
              "  quod stress mine.cpp --brute slow.py --gen gen.py\n"
              "  quod stress testcase-ac/testcase/boj/1000 mine.cpp --keep\n"
              "  quod stress package/ --keep\n"
              "  quod stress hw3/ submissions.zip\n"
              "  quod stress spacing examples/greedy.cpp\n"
              "  quod stress company --input big.txt -- ./mine\n",
          .run = run_stress};
}

}  // namespace quod::cli
