// Answers standard input as a judge expects.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <limits>
#include <string>
#include <string_view>

#include "export/mains/plain_input.hpp"
#include "quod/budget.hpp"

namespace quod {

inline bool at_closing_zeros(Scanner& in, std::size_t count) {
  for (std::size_t index = 0; index < count; ++index) {
    std::string_view token = in.peek(index);
    token.remove_prefix(token.starts_with('-') || token.starts_with('+') ? 1 : 0);
    if (token.empty() || token.find_first_not_of('0') != std::string_view::npos) {
      return false;
    }
  }
  return true;
}

template <typename Format>
void answer_dataset(Scanner& in) {
  const Place start = in.next_place();
  const typename Format::Instance instance = Format::read(in);
  if (Format::framing.kind == Framing::Kind::closed && in.peek().empty() &&
      in.next_place().line == in.place().line) {
    in.fail_at(in.next_place(), "the last line has no end, so the dataset may be cut short");
  }
  std::string answer;
  try {
    Format::write_answer(solve(instance, Budget{}), answer);
  } catch (const InvalidInstance& fault) {
    in.fail_at(start, fault.what());
  }
  std::fputs(answer.c_str(), stdout);
}

template <typename Format>
void answer_datasets(Scanner& in) {
  if (Format::framing.kind == Framing::Kind::closed) {
    // The zeros may be missing, but not in an empty input.
    while (!at_closing_zeros(in, Format::framing.closing_zeros)) {
      answer_dataset<Format>(in);
      if (in.peek().empty()) {
        break;
      }
    }
    return;
  }
  constexpr Range any{0, std::numeric_limits<std::int64_t>::max()};
  const bool has_count = Format::framing.kind == Framing::Kind::counted;
  for (auto left = has_count ? in.integer({"K", "the number of datasets", any, any}) : 1; left > 0;
       --left) {
    answer_dataset<Format>(in);
  }
  if (!in.peek().empty()) {
    in.word("");
    in.fail_expecting("the end of the input");
  }
}

template <typename Format>
int run_solution() {
  try {
    Scanner in;
    answer_datasets<Format>(in);
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0 ? 0 : 2;
  } catch (const std::exception& fault) {
    std::fflush(stdout);
    std::fprintf(stderr, "%s\n", fault.what());
    return 2;
  }
}

}  // namespace quod
