#include "problems/weights/tool/format.hpp"

#include <cstdint>
#include <cstdlib>
#include <optional>

#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"
#include "problems/weights/rules.hpp"

namespace quod::weights {

Instance Format::read(Scanner& in) {
  Instance log;
  log.sample_count = in.integer<Sample>(sample_count_field);
  const auto count = in.integer<std::size_t>(operation_count_field);
  in.end_line();
  constexpr std::size_t least_tokens = 3;
  log.operations.reserve(in.room_for(count * least_tokens) / least_tokens);
  const Field sample = sample_field(log.sample_count);
  for (std::size_t index = 0; index < count; ++index) {
    const bool measures = in.symbol("an operation", "!?") == '!';
    Operation& operation = log.operations.emplace_back();
    operation.from = in.integer<Sample>(sample) - 1;
    operation.to = in.integer<Sample>(sample) - 1;
    if (measures) {
      operation.measured = in.integer<std::int32_t>(difference_field);
    }
    in.end_line();
  }
  return log;
}

void Format::write(const Instance& log, std::string& out) {
  append(out, log.sample_count, ' ', log.operations.size(), '\n');
  for (const auto& [from, to, measured] : log.operations) {
    append(out, measured ? '!' : '?', ' ', from + 1, ' ', to + 1);
    if (measured) {
      append(out, ' ', *measured);
    }
    out += '\n';
  }
}

void Format::write_answer(const Solution& solution, std::string& out) {
  constexpr std::size_t usual_line = 8;
  out.reserve(out.size() + (usual_line * solution.differences.size()));
  for (const std::optional<std::int64_t>& difference : solution.differences) {
    if (difference) {
      append(out, *difference, '\n');
    } else {
      out += "UNKNOWN\n";
    }
  }
}

std::size_t Format::answer_tokens(const Instance& log) {
  return count_questions(log);
}

void Format::check_guarantees(const Instance& log) {
  const Solution solution = solve(log);
  auto answer = solution.differences.begin();
  std::size_t line = 0;
  for (const auto& [from, to, measured] : log.operations) {
    ++line;
    if (from == to) {
      throw InvalidLine{line, concat("expected two different samples, found ", from + 1, " twice")};
    }
    const std::int64_t difference = measured ? 0 : (answer++)->value_or(0);
    if (std::abs(difference) > largest_contest_difference) {
      throw InvalidLine{line, concat("expected an answer of absolute value at most ",
                                     largest_contest_difference, ", found ", difference)};
    }
  }
}

}  // namespace quod::weights
