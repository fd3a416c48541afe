// A step of the build: writes the man page and the completions into the current folder.
#include <exception>

#include "cli/console.hpp"
#include "cli/manuals/manuals.hpp"
#include "platform/files.hpp"

int main() {
  using namespace quod::cli;
  try {
    const std::vector<Command> commands = all_commands();
    quod::write_whole_file("quod.1", man_page(commands));
    quod::write_whole_file("quod.bash", bash_completion(commands));
    quod::write_whole_file("quod.zsh", zsh_completion(commands));
    return 0;
  } catch (const std::exception& error) {
    tell(error.what());
    return 1;
  }
}
