#include <string>
#include <string_view>

#include "catalog/catalog.hpp"
#include "cli/manuals/manuals.hpp"
#include "core/text/text.hpp"

namespace quod::cli {
namespace {

bool is_option(const Parameter& parameter) {
  return parameter.name.starts_with('-');
}

bool takes_path(const Parameter& parameter) {
  return parameter.value_name == "FILE" || parameter.value_name == "DIR" ||
         parameter.value_name == "PROGRAM";
}

std::string problem_words(const Parameter& parameter) {
  std::string words;
  for (const Entry* entry : all_entries()) {
    append(words, entry->facts().slug, ' ');
  }
  return words + joined(parameter.choices, " ");
}

/// A shell function that prints the shapes of the first problem among its arguments.
std::string shapes_function() {
  std::string text = "_quod_shapes() {\n  local word\n  for word; do\n    case $word in\n";
  for (const Entry* entry : all_entries()) {
    append(text, "      ", entry->facts().slug, ") echo");
    for (const ShapeFacts& shape : entry->generator().shapes) {
      append(text, ' ', shape.name);
    }
    text += "; return ;;\n";
  }
  return text + "    esac\n  done\n}\n\n";
}

std::string bash_case(const Command& command) {
  std::string options = "--help";
  std::string values;
  std::string problems;
  for (const Parameter& parameter : command.parameters) {
    if (parameter.name == problem_parameter.name) {
      problems = problem_words(parameter);
    } else if (is_option(parameter)) {
      append(options, ' ', parameter.name);
    }
    if (is_option(parameter) && parameter.kind != Parameter::Kind::flag) {
      const std::string choices = parameter.name == "--shape"
                                      ? "$(_quod_shapes \"${COMP_WORDS[@]}\")"
                                      : joined(parameter.choices, " ");
      append(values, " [", parameter.name, "]=\"", takes_path(parameter) ? "/" : choices, '"');
    }
  }
  return concat("    ", command.name, ")\n      options=\"", options, "\"\n      problems=\"",
                problems, "\"\n      values=(", values, " ) ;;\n");
}

constexpr std::string_view bash_closing = R"sh(  esac
  # A value of / stands for any path, which is what bash offers when there is no reply.
  if ((COMP_CWORD == 1)); then
    choices=$commands
  elif [[ ${values[$previous]+known} ]]; then
    choices=${values[$previous]}
  elif [[ $current == -* ]]; then
    choices=$options
  else
    choices=$problems
    for ((index = 2; index < COMP_CWORD; ++index)); do
      if [[ ${COMP_WORDS[index]} != -* && ! ${values[${COMP_WORDS[index - 1]}]+known} ]]; then
        choices=/
      fi
    done
  fi
  COMPREPLY=()
  if [[ $choices == / ]]; then
    compopt -o default 2>/dev/null
  else
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
  fi
  return 0
}

complete -F _quod quod
)sh";

/// For use inside single quotes, in a specification for _arguments.
std::string zsh_escaped(std::string_view text) {
  std::string escaped;
  for (const char character : text) {
    if (character == '\'') {
      escaped += R"('\')";
    } else if (character == '[' || character == ']' || character == ':') {
      escaped += '\\';
    }
    escaped += character;
  }
  return escaped;
}

std::string zsh_action(const Parameter& parameter) {
  if (parameter.name == problem_parameter.name) {
    return concat('(', problem_words(parameter), ')');
  }
  if (parameter.name == "--shape") {
    return "{compadd $(_quod_shapes $words)}";
  }
  if (takes_path(parameter) || !is_option(parameter)) {
    return "_files";
  }
  return parameter.choices.empty() ? " " : concat('(', joined(parameter.choices, " "), ')');
}

std::string zsh_specification(const Parameter& parameter) {
  using enum Parameter::Kind;
  if (parameter.kind == command) {
    return "*:command:_files";
  }
  if (!is_option(parameter)) {
    return concat(':', parameter.name, ':', zsh_action(parameter));
  }
  const std::string option = concat(parameter.kind == repeated ? "*" : "", parameter.name, '[',
                                    zsh_escaped(parameter.help), ']');
  return parameter.kind == flag
             ? option
             : concat(option, ':', parameter.value_name, ':', zsh_action(parameter));
}

}  // namespace

std::string bash_completion(std::span<const Command> commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    append(names, command.name, ' ');
    cases += bash_case(command);
  }
  return concat("# bash completion for quod\n\n", shapes_function(),
                "_quod() {\n"
                "  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
                "  local options='' problems='' choices index commands='",
                names, "--help --version'\n  local -A values=()\n  case ${COMP_WORDS[1]} in\n",
                cases, bash_closing);
}

std::string zsh_completion(std::span<const Command> commands) {
  std::string text = concat("#compdef quod\n\n", shapes_function(),
                            "if (( CURRENT == 2 )); then\n  local -a subcommands=(\n");
  for (const Command& command : commands) {
    append(text, "    '", command.name, ':', zsh_escaped(command.summary), "'\n");
  }
  text +=
      "  )\n  _describe command subcommands\n  return\nfi\n\nshift words\n(( CURRENT-- ))\ncase "
      "$words[1] in\n";
  for (const Command& command : commands) {
    append(text, "  ", command.name, ") _arguments -S '--help[Describe this command]'");
    for (const Parameter& parameter : command.parameters) {
      append(text, " \\\n    '", zsh_specification(parameter), '\'');
    }
    text += " ;;\n";
  }
  return text + "esac\n";
}

}  // namespace quod::cli
