#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quod::test {

struct Outcome {
  int exit_code = 0;  // 128 and more for a signal.
  std::string out;
  std::string err;
};

/// Runs a shell line in the checkout, with the built `quod` first on the PATH.
Outcome shell(std::string_view line, std::string_view input = "");

/// Runs the built program in the checkout.
Outcome run_quod(const std::vector<std::string>& arguments, std::string_view input = "");

std::string shell_quoted(std::string_view word);

}  // namespace quod::test
