#include "export/bundle.hpp"

#include "cli/command.hpp"
#include "cli/console.hpp"

namespace quod::cli {
namespace {

Exit run_bundle(const Arguments& arguments) {
  const Entry& entry = arguments.problem();
  require_contest_problem(entry);
  print(arguments.has("--no-main") ? bundled_header(entry) : bundled_solution(entry));
  return Exit::success;
}

}  // namespace

Command bundle_command() {
  return {.name = "bundle",
          .summary = "Print the solver as one C++ file that a judge accepts",
          .parameters = {problem_parameter,
                         {Parameter::Kind::flag, "--no-main", "",
                          "Print a header with the solver alone, for another project"}},
          .examples =
              "  quod bundle spacing > spacing.cpp\n"
              "  quod bundle cubic --no-main > cubic.hpp\n",
          .run = run_bundle};
}

}  // namespace quod::cli
