#include "cli/testing/chosen_problem.hpp"

#include <algorithm>
#include <array>

#include "catalog/catalog.hpp"
#include "cli/console.hpp"
#include "core/text/numbers.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"
#include "platform/interrupt.hpp"
#include "tester/documents/documents.hpp"
#include "tester/folder/trust.hpp"
#include "tester/layouts/layouts.hpp"

namespace quod::cli {

namespace {

namespace fs = std::filesystem;

constexpr auto part_parameters = std::to_array<Parameter>({
    {Parameter::Kind::value, "--brute", "PROGRAM", "A right solution, however slow"},
    {Parameter::Kind::value, "--statement", "FILE",
     "The pasted statement, or a format file: inputs are made from it; - is standard input"},
    {Parameter::Kind::repeated, "--gen", "PROGRAM",
     "Prints an input for the seed in its argument; may be repeated"},
    {Parameter::Kind::value, "--validator", "PROGRAM",
     "Reads an input; exit code 0 or 42 says that it is valid"},
    {Parameter::Kind::value, "--checker", "PROGRAM",
     "Takes INPUT OUTPUT ANSWER; exit code 0 accepts"},
    {Parameter::Kind::value, "--tolerance", "E",
     "Numbers may differ by this much, absolute or relative"},
    {Parameter::Kind::flag, "--ignore-case", "", "Compare outputs without regard to letter case"},
    {Parameter::Kind::value, "--interactor", "PROGRAM",
     "Takes INPUT OUTPUT and talks to the solution; exit code 0 accepts"},
    {Parameter::Kind::repeated, "--sample", "FILE",
     "NAME.in, beside NAME.ans or NAME.out; may be repeated"},
});
constexpr Parameter include_parameter{
    Parameter::Kind::repeated, "--include", "DIR",
    "A folder of headers or modules that programs may read; may be repeated"};
constexpr Parameter sandbox_parameter{Parameter::Kind::flag, "--no-sandbox", "",
                                      "Run programs with all your rights, not confined"};

bool has_part_flag(const Arguments& arguments) {
  return std::ranges::any_of(part_parameters,
                             [&](const Parameter& part) { return arguments.has(part.name); });
}

bool names_a_problem(const std::string& word) {
  return look_up(word) != nullptr || is_folder(word);
}

fs::path existing(std::string_view flag, const fs::path& path) {
  if (std::error_code error; !fs::exists(path, error)) {
    throw UsageError{concat(flag, ": there is no file ", in_quotes(path.string()))};
  }
  return path;
}

/// A built-in problem whose parts are calls of quod itself, so that flags can replace some.
tester::Parts parts_of(const Entry& entry) {
  const std::string name{name_of(entry)};
  const auto call = [](std::vector<std::string> arguments) {
    return tester::Part{.source = {.path = host::own_program()}, .arguments = std::move(arguments)};
  };
  tester::Parts parts{.folder = {},
                      .layout = tester::Layout::built_in,
                      .layout_name = concat("the built-in problem ", name),
                      .title = std::string{entry.facts().title},
                      .time_limit = entry.facts().time_limit,
                      .memory_limit_bytes = entry.facts().memory_limit_mib << 20U,
                      .reference = call({"solve", name}),
                      .validators = {call({"validate", name})},
                      .checker = call({"check", name})};
  for (const char* size : {"tiny", "small"}) {
    parts.generators.push_back(
        {.name = size, .generator = call({"gen", name, "--size", size, "--seed", "{seed}"})});
  }
  return parts;
}

void replace_judging(const Arguments& arguments, tester::Parts& parts) {
  if (arguments.has("--checker") && arguments.has("--tolerance")) {
    throw UsageError{"--checker and --tolerance both say how to judge an output: give one of them"};
  }
  if (arguments.has("--tolerance")) {
    const std::optional<double> error = parse_real(arguments.text("--tolerance"));
    if (!error || *error < 0) {
      throw UsageError{concat("--tolerance: expected a number such as 1e-6, found ",
                              in_quotes(arguments.text("--tolerance")))};
    }
    parts.comparison = tester::comparison_within(*error);
    parts.checker.reset();
    parts.has_icpc_comparison = false;
  }
  for (const auto& [flag, part] : {std::pair{"--brute", &parts.reference},
                                   {"--checker", &parts.checker},
                                   {"--interactor", &parts.interactor}}) {
    if (arguments.has(flag)) {
      *part = tester::Part{.source = {.path = existing(flag, arguments.text(flag))}};
    }
  }
  if (arguments.has("--ignore-case")) {
    if (parts.checker || parts.interactor) {
      throw UsageError{
          "--ignore-case has no effect where a checker or an interactor judges the output"};
    }
    parts.comparison.ignores_case = true;
  }
}

void take_piped_statement(const Arguments& arguments, tester::Parts& parts) {
  if (arguments.has("--watch")) {
    throw UsageError{"--watch reads the statement again and again, so --statement needs a file"};
  }
  FileSource input{"-"};
  parts.format_file = parts.statement = "<stdin>";
  parts.piped_statement = tester::text_of_file(read_all(input), parts.statement);
  if (parts.piped_statement->empty()) {
    throw UsageError{"--statement -: standard input is empty"};
  }
}

void replace_parts(const Arguments& arguments, tester::Parts& parts) {
  replace_judging(arguments, parts);
  if (arguments.text("--statement") == "-") {
    take_piped_statement(arguments, parts);
  } else if (arguments.has("--statement")) {
    parts.format_file = parts.statement = existing("--statement", arguments.text("--statement"));
  }
  if (arguments.has("--validator")) {
    parts.validators = {
        {.source = {.path = existing("--validator", arguments.text("--validator"))}}};
  }
  const tester::TestArguments& usual = parts.usual_arguments;
  if (arguments.has("--gen")) {
    parts.generators.clear();
  }
  for (const std::string& path : arguments.all("--gen")) {
    parts.generators.emplace_back(tester::seeded_generator(existing("--gen", path))).arguments =
        usual;
  }
  if (arguments.has("--sample")) {
    parts.tests.clear();
    parts.scoring.reset();
  }
  for (const std::string& path : arguments.all("--sample")) {
    tester::TestSource& test =
        parts.tests.emplace_back(tester::test_in_file(existing("--sample", path), path));
    test.arguments = usual;
    test.is_sample = true;
  }
  const std::span<const std::string> headers = arguments.all(include_parameter.name);
  parts.context.include_folders.insert(parts.context.include_folders.begin(), headers.begin(),
                                       headers.end());
}

std::unique_ptr<tester::Toolchain> toolchain_for_flags(
    const Arguments& arguments, std::initializer_list<std::string_view> taken) {
  for (const std::string& name : arguments.names()) {
    if (name.starts_with('-') &&
        std::ranges::count(taken, name) +
                std::ranges::count(with_part_parameters({}), name, &Parameter::name) ==
            0) {
      throw UsageError{concat(name, " is for a built-in problem, not for a folder")};
    }
  }
  return start_toolchain(arguments, 1);
}

}  // namespace

std::vector<Parameter> with_part_parameters(std::vector<Parameter> parameters) {
  const std::ptrdiff_t own = std::ssize(parameters);
  parameters.insert(parameters.end(), part_parameters.begin(), part_parameters.end());
  parameters.insert(parameters.end(), {include_parameter, sandbox_parameter});
  for (Parameter& part : std::span{parameters.begin() + own, parameters.end()}) {
    part.group = "The parts of your own problem";
  }
  return parameters;
}

bool is_made_of_parts(const Arguments& arguments) {
  const std::string name = arguments.text("PROBLEM");
  return look_up(name) != nullptr ? has_part_flag(arguments) : is_folder(name);
}

std::vector<std::string> source_paths(const Arguments& arguments) {
  std::vector<std::string> sources{arguments.all("SOURCE").begin(), arguments.all("SOURCE").end()};
  const std::string first = arguments.text("PROBLEM");
  if (!arguments.has("PROBLEM") || names_a_problem(first)) {
    return sources;
  }
  if (!sources.empty() && is_folder(sources.back()) && sources.size() == 1) {
    throw UsageError{concat("the problem comes before the files: put ", in_quotes(sources.back()),
                            " before ", in_quotes(first))};
  }
  if ((!sources.empty() && look_up(sources.front()) != nullptr) ||
      (!is_file(first) && first.find_first_of("./") == std::string::npos)) {
    (void)arguments.problem();  // Throws, with the likeliest cause.
  }
  if (!is_file(first) && (!sources.empty() || arguments.has("COMMAND"))) {
    throw UsageError{concat("there is no folder or file ", in_quotes(first))};
  }
  sources.insert(sources.begin(), first);
  return sources;
}

ChosenProblem::ChosenProblem(const Arguments& arguments, tester::Toolchain& toolchain,
                             Paths solutions)
    : solutions_{std::move(solutions)} {
  const std::string name = arguments.text("PROBLEM");
  const Entry* entry = look_up(name);
  if (entry != nullptr && !has_part_flag(arguments)) {
    entry_ = entry;
    built_in_ = std::make_unique<tester::BuiltInProblem>(*entry, warn);
    no_parts_.context.include_folders.assign(arguments.all(include_parameter.name).begin(),
                                             arguments.all(include_parameter.name).end());
    return;
  }
  tester::Parts parts =
      entry != nullptr
          ? parts_of(*entry)
          : tester::read_folder(
                {.folder = is_folder(name) ? fs::path{name} : fs::path{name}.parent_path(),
                 .languages = &toolchain.languages(),
                 .solutions = solutions_,
                 .has_checker = arguments.has("--checker") || arguments.has("--tolerance"),
                 .has_interactor = arguments.has("--interactor")});
  replace_parts(arguments, parts);
  if (const std::optional<double> seconds = arguments.seconds("--time-limit");
      seconds > parts.time_limit.value_or(Seconds{}).count()) {
    parts.time_limit = Seconds{*seconds};
  }
  folder_ = std::make_unique<tester::FolderProblem>(std::move(parts), toolchain);
  tell(describe_parts(folder_->parts()));
}

void ChosenProblem::tell_caveats() const {
  for (const std::string& caveat :
       folder_ ? folder_->formats().caveats() : std::vector<std::string>{}) {
    tell("Note: " + caveat);
  }
}

Paths ChosenProblem::input_files() const {
  Paths files = tester::files_of(parts());
  files.insert(files.end(), solutions_.begin(), solutions_.end());
  return files;
}

std::string ChosenProblem::title() const {
  if (entry_ != nullptr) {
    return std::string{entry_->facts().title};
  }
  return parts().title.empty() ? fs::canonical(parts().folder / ".").filename().string()
                               : parts().title;
}

OpenFolder::OpenFolder(const Arguments& arguments, std::initializer_list<std::string_view> taken)
    : toolchain_{toolchain_for_flags(arguments, taken)}, chosen_{arguments, *toolchain_} {
  chosen_.tell_caveats();
}

std::unique_ptr<tester::Toolchain> start_toolchain(const Arguments& arguments, unsigned threads) {
  defer_interrupts();
  return std::make_unique<tester::Toolchain>(threads, !arguments.has(sandbox_parameter.name));
}

}  // namespace quod::cli
