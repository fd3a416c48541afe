#pragma once

#include "cli/cli_test.hpp"

namespace quod::test {

/// A folder with the problem "add up the numbers", whose parts are quick scripts.
class Folder : public Program {
 protected:
  void put(std::string_view name, std::string_view text) const { (void)scratch.file(name, text); }

  void put_sum_problem() const {
    put("brute.py", "input()\nprint(sum(map(int, input().split())))\n");
    put("gen.py",
        "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(4, "
        "9)\nprint(n)\nprint(*random.choices(range(1, 50), k=n))\n");
    put("valid.py",
        "n = int(input())\na = list(map(int, input().split()))\nassert len(a) == n > 0 and min(a) "
        "> 0\n");
    put("sample.in", "2\n1 2\n");
    put("sample.ans", "3\n");
    put("right.py", "input()\nprint(sum(int(x) for x in input().split()))\n");
    put("wrong.py", "input()\nprint(sum(x for x in map(int, input().split()) if x < 30))\n");
  }

  /// Runs a shell line in the folder.
  [[nodiscard]] Outcome here(std::string_view line, std::string_view input = "") const {
    return shell(concat("cd ", shell_quoted(scratch.path()), " || exit; ", line), input);
  }

  /// Expects the exit code, and the text on either stream.
  void expect(std::string_view line, int exit_code, const std::string& text) const {
    const Outcome outcome = here(line);
    EXPECT_EQ(outcome.exit_code, exit_code) << line << '\n' << outcome.out << outcome.err;
    EXPECT_THAT(outcome.out + outcome.err, HasSubstr(text)) << line;
  }
};

}  // namespace quod::test
