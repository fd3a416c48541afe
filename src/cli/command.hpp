// How a command describes itself. Only parser/ knows the library that parses the command line.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"

namespace quod::cli {

enum class Exit : std::uint8_t {
  success = 0,
  rejected = 1,
  bad_usage_or_input = 2,
  gave_up = 3,
  /// Like giving up, it claims nothing.
  unconfirmed = gave_up
};

struct Parameter {
  enum class Kind : std::uint8_t {
    required,  // By position.
    optional,  // By position.
    list,      // By position: all that are left.
    flag,
    value,
    repeated,
    command,  // Everything after `--`.
  };

  Kind kind;
  std::string_view name;
  std::string_view value_name;
  std::string_view help;
  /// Words for a shell to offer.
  std::span<const std::string_view> choices{};
  /// The heading under which the help lists it.
  std::string_view group = "Options";
};

inline constexpr std::string_view puzzle_group = "For some puzzles and built-in problems";

struct Command {
  std::string_view name;
  std::string_view summary;
  std::vector<Parameter> parameters;
  std::string_view examples;
  Exit (*run)(const Arguments&);
  /// Takes the place of `run` if PROBLEM is a folder, or a flag replaces one of its parts.
  Exit (*run_on_folder)(const Arguments&) = nullptr;
};

inline constexpr Parameter problem_parameter{
    Parameter::Kind::required, "PROBLEM", "",
    "A name from `quod list`, or a judge's id such as aoj1329"};
inline constexpr Parameter any_problem_parameter{
    Parameter::Kind::required, "PROBLEM", "",
    "A name from `quod list`, a judge's id, or a problem's folder"};
inline constexpr Parameter input_file_parameter{Parameter::Kind::optional, "FILE", "",
                                                "The input; without it, or with -, standard input"};

inline constexpr Parameter dataset_parameter{Parameter::Kind::value, "--dataset", "N",
                                             "Only that dataset, counted from 1"};

Command list_command();
Command show_command();
Command solve_command();
Command verify_command();
Command check_command();
Command validate_command();
Command gen_command();
Command judge_command();
Command stress_command();
Command listen_command();
Command bundle_command();
Command package_command();

/// In the order of the help.
inline std::vector<Command> all_commands() {
  return {stress_command(),   judge_command(), listen_command(),  gen_command(),
          validate_command(), check_command(), package_command(), show_command(),
          list_command(),     solve_command(), verify_command(),  bundle_command()};
}

}  // namespace quod::cli
