#include <algorithm>
#include <array>

#include "catalog/catalog.hpp"
#include "catalog/json/value_text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/table.hpp"
#include "cli/testing/chosen_problem.hpp"
#include "core/text/lines.hpp"
#include "tester/campaign/excerpt.hpp"

namespace quod::cli {
namespace {

/// Markdown with its code fences turned into indentation, which reads better in a terminal.
std::string without_fences(std::string_view markdown) {
  std::string text;
  bool in_code = false;
  while (!markdown.empty()) {
    const std::string_view line = markdown.substr(0, markdown.find('\n'));
    markdown.remove_prefix(std::min(line.size() + 1, markdown.size()));
    if (!line.starts_with("```")) {
      append(text, in_code && !line.empty() ? "    " : "", line, '\n');
      continue;
    }
    in_code = !in_code;
    if (line == "```input" || line == "```output") {
      text += line == "```input" ? "Input:\n" : "Output:\n";
    }
  }
  return text;
}

std::string judge_section(const Entry& entry) {
  const Facts& facts = entry.facts();
  const double seconds = std::chrono::duration<double>{facts.time_limit}.count();
  std::vector<TableRow> rows{{"Source", std::string{facts.origin}},
                             {"Limits", concat(Fixed{seconds, 1}, " s, ", facts.memory_limit_mib,
                                               " MiB (", facts.limits_source, ')')}};
  if (!facts.is_puzzle && entry.framing().holds_many()) {
    rows.push_back({"Datasets", "no bound is known; the number in each test is quod's own choice"});
  }
  if (const std::vector<std::string_view> ids = all_judge_ids(entry); !ids.empty()) {
    rows.push_back({"Also named", joined(ids, ", ")});
  }
  return concat("\n## Judge\n\n", aligned(rows, "    "));
}

std::string generator_section(const Entry& entry) {
  const GeneratorFacts generator = entry.generator();
  std::vector<TableRow> shapes;
  shapes.reserve(generator.shapes.size());
  for (const ShapeFacts& shape : generator.shapes) {
    shapes.push_back({std::string{shape.name}, std::string{shape.purpose}});
  }
  const Field& main = generator.main_dimension;
  std::vector<TableRow> fields{{"--size NUMBER", describe(main, main.accepted)}};
  for (const Field& field : generator.settable) {
    fields.push_back({concat("--set ", field.symbol, "=VALUE"), describe(field, field.accepted)});
  }
  return concat("\n## Shapes for `quod gen --shape`\n\n", aligned(shapes, "    "),
                "\n## Numbers for `quod gen`\n\n", aligned(fields, "    "));
}

Exit run_show(const Arguments& arguments) {
  const Entry& entry = arguments.problem();
  if (arguments.has("--json")) {
    throw UsageError{"--json is for a folder, not for a built-in problem"};
  }
  print(without_fences(problem_file(entry, "statement.md")));
  print(judge_section(entry));
  if (arguments.has("--editorial")) {
    print(concat('\n', without_fences(problem_file(entry, "editorial.md")),
                 generator_section(entry), '\n',
                 without_fences(problem_file(entry, "certificate.md"))));
  }
  return Exit::success;
}

std::string format_as_json(const tester::Formats& formats) {
  constexpr std::array<std::string_view, 4> sources{"format", "statement", "generator", "samples"};
  const std::shared_ptr<const tester::InputModel> model = formats.model();
  const std::string& fault = formats.statement_fault();
  if (!model) {
    throw UsageError{fault.empty() ? "the format of the input is not known: give --statement FILE"
                                   : fault};
  }
  Value::List not_understood;
  for (const std::string& sentence : model->not_understood) {
    not_understood.emplace_back(sentence);
  }
  Value::Record record{
      {"format", Value{notation_of(*model)}},
      {"source", Value{std::string{sources[static_cast<std::size_t>(model->source)]}}},
      {"not_understood", Value{std::move(not_understood)}}};
  if (!fault.empty()) {
    record.push_back({"statement_fault", Value{fault}});
  }
  std::string text;
  append_json(text, Value{std::move(record)});
  return text + '\n';
}

void print_format(const tester::InputModel& model) {
  if (!model.not_understood.empty()) {
    print("\nNot understood, so not enforced:\n\n");
  }
  for (const std::string& sentence : model.not_understood) {
    print(concat("- ", printable(sentence), '\n'));
  }
  print(concat("\nThe format below is ", model.is_guessed() ? "guessed from " : "read from ",
               model.origin,
               ". To correct it, save its lines as format.txt.\n\n## Format\n\n```\n"));
  const std::string notation = notation_of(model);
  for (const std::string_view line : lines_of(notation)) {
    print(printable(line) + '\n');
  }
  print("```\n");
}

Exit show_folder(const Arguments& arguments) {
  const OpenFolder folder{arguments, {"--json"}};
  if (arguments.has("--json")) {
    print(format_as_json(folder->formats()));
    return Exit::success;
  }
  const tester::Parts& parts = folder->parts();
  print(concat("# ", printable(folder.chosen().title()), "\n\n"));
  const std::string statement = tester::statement_of(parts);
  for (const std::string_view line : lines_of(statement)) {
    print(printable(line) + '\n');
  }
  const auto sample = std::ranges::find_if(parts.tests, [](const tester::TestSource& test) {
    return !test.generator && test.has_answer();
  });
  if (sample != parts.tests.end()) {
    constexpr std::size_t lines_shown = 30;
    const tester::Test test = folder->problem().inputs->suite_test(
        static_cast<std::uint64_t>(sample - parts.tests.begin()) + 1);
    print(concat(statement.empty() ? "" : "\n", "## Example\n\nInput:\n",
                 tester::first_lines(test.file.front(), lines_shown), "Output:\n",
                 tester::first_lines(*test.answer, lines_shown)));
  }
  const tester::Limits limits = folder->problem().limits;
  print(concat(
      "\n## Judge\n\n",
      aligned({{"Layout", parts.layout_name},
               {"Limits", concat(Fixed{limits.time.count(), 1}, " s, ", limits.memory_bytes >> 20U,
                                 " MiB", parts.time_limit ? "" : " (the time is quod's default)")},
               {"Tests", concat(folder->problem().suite.judge_tests)}},
              "    ")));
  if (!folder->formats().statement_fault().empty()) {
    tell("Note: the statement gives no usable format: " + folder->formats().statement_fault());
  }
  if (const std::shared_ptr<const tester::InputModel> model = folder->formats().model()) {
    print_format(*model);
  }
  return Exit::success;
}

}  // namespace

Command show_command() {
  return {.name = "show",
          .summary = "Print a problem's task, format and an example",
          .parameters = with_part_parameters(
              {any_problem_parameter,
               {Parameter::Kind::flag, "--editorial", "",
                "Add the spoilers: the method, the traps, and gen's shapes and fields"},
               {Parameter::Kind::flag, "--json", "",
                "For a folder: its format, the format's source, and what was not understood"}}),
          .examples = "  quod show snake\n  quod show aoj1329 --editorial\n",
          .run = run_show,
          .run_on_folder = show_folder};
}

}  // namespace quod::cli
