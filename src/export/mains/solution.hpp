// Answers standard input as a judge expects.
#pragma once

#include <cstdio>
#include <exception>
#include <string>

#include "export/mains/streams.hpp"
#include "quod/budget.hpp"

namespace quod {

template <typename Format>
int run_solution() {
  try {
    StreamSource input{stdin, "<stdin>"};
    for_each_instance<Format>(input, Rules::tolerant, [](const auto& instance) {
      std::string answer;
      Format::write_answer(solve(instance, Budget{}), answer);
      std::fputs(answer.c_str(), stdout);
    });
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0 ? 0 : 2;
  } catch (const std::exception& fault) {
    std::fflush(stdout);
    std::fprintf(stderr, "%s\n", fault.what());
    return 2;
  }
}

}  // namespace quod
