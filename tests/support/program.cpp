#include "support/program.hpp"

#include <sys/wait.h>

#include <cstdlib>

#include "core/text/text.hpp"
#include "support/files.hpp"

namespace quod::test {

std::string shell_quoted(std::string_view word) {
  std::string text = "'";
  for (const char character : word) {
    text += character == '\'' ? "'\\''" : std::string(1, character);
  }
  return text + '\'';
}

Outcome shell(std::string_view line, std::string_view input) {
  const ScratchDir scratch;
  const std::string command =
      concat("cd ", shell_quoted(source_dir().string()),
             " && PATH=", shell_quoted(build_dir().string()), ":\"$PATH\" bash -o pipefail -c ",
             shell_quoted(line), " <", shell_quoted(scratch.file("in", input)), " >",
             shell_quoted(scratch.path("out")), " 2>", shell_quoted(scratch.path("err")));
  const int status = std::system(command.c_str());
  return {.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = read_text(scratch.path("out")),
          .err = read_text(scratch.path("err"))};
}

Outcome run_quod(const std::vector<std::string>& arguments, std::string_view input) {
  std::string line = "quod";
  for (const std::string& argument : arguments) {
    append(line, ' ', shell_quoted(argument));
  }
  return shell(line, input);
}

}  // namespace quod::test
