// An ICPC input validator: exit code 42 says that standard input keeps the contest's exact format,
// limits and guarantees.
#pragma once

#include <cstdio>
#include <exception>

#include "export/mains/streams.hpp"

namespace quod {

template <typename Format>
int run_input_validator() {
  constexpr int valid = 42;
  constexpr int invalid = 43;
  try {
    StreamSource input{stdin, "<stdin>"};
    for_each_instance<Format>(input, Rules::strict, [](const auto& instance) {
      if constexpr (requires { &Format::check_guarantees; }) {
        Format::check_guarantees(instance);
      }
    });
    return valid;
  } catch (const std::exception& fault) {
    std::fprintf(stderr, "%s\n", fault.what());
    return invalid;
  }
}

}  // namespace quod
