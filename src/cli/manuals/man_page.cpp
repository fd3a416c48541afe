#include <string>
#include <string_view>

#include "catalog/catalog.hpp"
#include "cli/manuals/manuals.hpp"
#include "core/text/text.hpp"

namespace quod::cli {
namespace {

constexpr std::string_view man_opening = R"(.TH QUOD 1 "" "quod )" QUOD_VERSION R"(" "User Commands"
.SH NAME
quod \- solve contest problems exactly, and show why each answer is right
.SH SYNOPSIS
.B quod
.I COMMAND
.RI [ ARGUMENTS ]
.br
.B quod \-\-help
|
.B \-\-version
.SH DESCRIPTION
.B quod
reads the judges' own formats and prints their exact output.
It also proves and draws its answers, tests other people's solutions, writes judge packages, and solves and makes puzzles.
Results go to standard output, and everything else to standard error.
Only
.B validate
is strict about line ends, spaces and encodings.
)";

constexpr std::string_view man_closing = R"(.SH EXIT STATUS
.TP
.B 0
Answered, or the check passed.
A proved "impossible" is an answer.
.TP
.B 1
A check said no, or a counterexample was found.
.TP
.B 2
Bad usage or bad input.
.TP
.B 3
Gave up at a time or memory limit, or a failure is unconfirmed; nothing is claimed.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set, no colour is used, even on a terminal.
.TP
.B XDG_CACHE_HOME
Compiled programs are kept in its folder
.IR quod/programs .
.TP
.B QUOD_CACHE_MIB
The size of that cache; 1024 by default.
.TP
.B XDG_CONFIG_HOME
Its file
.I quod/languages.toml
changes or adds languages.
.SH FILES
.TP
.I share/doc/quod
Under the installation's prefix: the manual, the licences, and the folder
.I examples
that the examples above use.
)";

/// One line of text that roff prints as it is.
std::string roff_line(std::string_view text) {
  std::string line = "\\&";
  for (const char character : text) {
    switch (character) {
      case '\\':
        line += "\\e";
        break;
      case '-':
        line += "\\-";
        break;
      case '\'':
        line += "\\(aq";
        break;
      case '`':
        line += "\\(ga";
        break;
      case '\n':
        line += "\n\\&";
        break;
      default:
        line += character;
    }
  }
  return line + '\n';
}

std::string term(std::string_view name, std::string_view meaning) {
  return concat(".TP\n", roff_line(name), roff_line(meaning));
}

std::string synopsis(const Command& command) {
  std::string text = concat("quod ", command.name);
  std::string_view options;
  std::string foreign_command;
  for (const Parameter& parameter : command.parameters) {
    if (parameter.kind == Parameter::Kind::required) {
      append(text, ' ', parameter.name);
    } else if (parameter.kind == Parameter::Kind::optional) {
      append(text, " [", parameter.name, ']');
    } else if (parameter.kind == Parameter::Kind::list) {
      append(text, " [", parameter.name, "...]");
    } else if (parameter.kind == Parameter::Kind::command) {
      foreign_command = concat(" [-- ", parameter.name, "...]");
    } else {
      options = " [OPTIONS]";
    }
  }
  return concat(text, options, foreign_command);
}

}  // namespace

std::string man_page(std::span<const Command> commands) {
  std::string page = concat(man_opening, ".SH COMMANDS\n");
  for (const Command& command : commands) {
    append(page, ".SS\n", roff_line(synopsis(command)), roff_line(concat(command.summary, '.')));
    for (const Parameter& parameter : command.parameters) {
      page += term(concat(parameter.name, ' ', parameter.value_name), parameter.help);
    }
    append(page, ".PP\n.EX\n", roff_line(command.examples.substr(0, command.examples.size() - 1)),
           ".EE\n");
  }
  page += ".SH PROBLEMS\n";
  for (const Entry* entry : all_entries()) {
    page += term(entry->facts().slug,
                 concat(entry->facts().summary, " (", entry->facts().origin, ")."));
  }
  return concat(page, man_closing);
}

}  // namespace quod::cli
