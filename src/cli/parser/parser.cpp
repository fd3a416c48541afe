#include "cli/parser/parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <vector>

#include "catalog/suggest.hpp"
#include "core/input/faults.hpp"

namespace quod::cli {
namespace {

constexpr std::string_view overview_footer = R"(
Examples:
  quod stress mine.cpp --brute slow.py --statement statement.txt
                                            find a small input on which a solution fails
  quod judge mine.cpp --watch               run the saved samples at each save
  quod judge hw3/ submissions.zip           mark a class
  quod list                                 the built-in problems and puzzles
  quod solve snake examples/snake.txt --explain

`quod COMMAND --help` describes one command.

Exit codes: 0 done, 1 a check said no, 2 bad usage or input, 3 gave up or unconfirmed.
)";

std::string overview(std::span<const Command> commands) {
  constexpr std::size_t name_width = 10;
  std::string text =
      "quod finds where a contest solution fails, and solves some problems with proof.\n\nUsage: "
      "quod "
      "COMMAND [ARGUMENTS]\n       quod "
      "--version\n\nCommands:\n";
  for (const Command& command : commands) {
    append(text, "  ", command.name, std::string(name_width - command.name.size(), ' '),
           command.summary, '\n');
  }
  return concat(text, overview_footer);
}

const Command& find_command(std::span<const Command> commands, std::string_view name) {
  std::vector<std::string_view> names;
  for (const Command& command : commands) {
    if (command.name == name) {
      return command;
    }
    names.push_back(command.name);
  }
  const std::string hint = did_you_mean(name, names);
  throw UsageError{
      concat("no command is named ", in_quotes(name), hint.empty() ? "; see `quod --help`" : hint)};
}

CLI::Option* declare(CLI::App& app, const Parameter& parameter) {
  using Kind = Parameter::Kind;
  const std::string name{parameter.name};
  const std::string help{parameter.help};
  if (parameter.kind == Kind::flag) {
    return app.add_flag(name, help)->disable_flag_override();
  }
  CLI::Option* option = app.add_option(name, CLI::callback_t{}, help);
  option->option_text(parameter.value_name.empty() ? " " : std::string{parameter.value_name});
  option->required(parameter.kind == Kind::required);
  if (parameter.kind == Kind::list) {
    option->expected(1, -1)->allow_extra_args();
  }
  if (parameter.kind == Kind::repeated || parameter.kind == Kind::value) {
    option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
  return option;
}

[[noreturn]] void refuse_extra(const Command& command, std::string_view word) {
  std::vector<std::string_view> names;
  names.reserve(command.parameters.size());
  for (const Parameter& parameter : command.parameters) {
    names.push_back(parameter.name);
  }
  const bool is_option = word.size() > 1 && word.starts_with('-');
  const std::string hint = is_option ? did_you_mean(word.substr(0, word.find('=')), names) : "";
  throw UsageError{concat(
      command.name, is_option ? " has no option " : " has no use for the argument ",
      in_quotes(word), hint.empty() ? concat("; see `quod ", command.name, " --help`") : hint)};
}

// Only the chosen command is declared to the parser, since declaring all would slow every start.
Invocation parse_command(const Command& command, std::span<const std::string> words) {
  Invocation invocation{.command = &command};
  const auto foreign =
      std::ranges::find(command.parameters, Parameter::Kind::command, &Parameter::kind);
  if (const auto dashes = std::ranges::find(words, "--");
      foreign != command.parameters.end() && dashes != words.end()) {
    if (dashes + 1 != words.end()) {
      invocation.arguments.add(foreign->name, {dashes + 1, words.end()});
    }
    words = {words.begin(), dashes};
  }
  CLI::App app{concat(command.summary, '\n'), concat("quod ", command.name)};
  app.allow_extras();
  app.get_formatter()->column_width(26);
  std::vector<CLI::Option*> options;
  options.reserve(command.parameters.size());
  for (const Parameter& parameter : command.parameters) {
    options.push_back(declare(app, parameter)->group(std::string{parameter.group}));
  }
  try {
    app.parse(std::vector<std::string>{words.rbegin(), words.rend()});
  } catch (const CLI::CallForHelp&) {
    return {.text = concat(app.help(), "Examples:\n", command.examples)};
  } catch (const CLI::ParseError& error) {
    throw UsageError{concat(printable(error.what()), "; see `quod ", command.name, " --help`")};
  }
  for (const std::string& extra : app.remaining()) {
    if (extra != "--") {
      refuse_extra(command, extra);
    }
  }
  for (std::size_t index = 0; index < options.size(); ++index) {
    const Parameter& parameter = command.parameters[index];
    if (options[index]->count() > 0 && parameter.kind == Parameter::Kind::command) {
      throw UsageError{"to run a command, put `--` before it"};
    }
    if (options[index]->count() > 1 && parameter.kind == Parameter::Kind::value) {
      throw UsageError{concat(parameter.name, " is given twice")};
    }
    if (options[index]->count() > 0) {
      invocation.arguments.add(parameter.name, options[index]->results());
    }
  }
  return invocation;
}

}  // namespace

Invocation parse(std::span<const Command> commands, std::span<const std::string> words) {
  if (words.empty()) {
    const std::string text = overview(commands);
    throw UsageError{
        concat("expected a command\n\n", std::string_view{text}.substr(0, text.size() - 1))};
  }
  const std::string& first = words.front();
  if (first == "--version") {
    return {.text = "quod " QUOD_VERSION "\n"};
  }
  if (first == "--help" || first == "-h" || first == "help") {
    const std::vector<std::string> help{"--help"};
    return words.size() > 1 ? parse_command(find_command(commands, words[1]), help)
                            : Invocation{.text = overview(commands)};
  }
  return parse_command(find_command(commands, first), words.subspan(1));
}

}  // namespace quod::cli
