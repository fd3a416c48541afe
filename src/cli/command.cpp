#include "cli/command.hpp"

namespace quod::cli {

std::vector<Command> all_commands() {
  return {list_command(),   show_command(),     solve_command(),  verify_command(),
          check_command(),  validate_command(), gen_command(),    judge_command(),
          stress_command(), bundle_command(),   package_command()};
}

}  // namespace quod::cli
