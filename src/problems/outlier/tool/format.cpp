#include "problems/outlier/tool/format.hpp"

#include <cstddef>
#include <iterator>
#include <optional>
#include <string_view>

#include "core/solving/limits.hpp"
#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"
#include "problems/outlier/decimal.hpp"
#include "problems/outlier/fit.hpp"
#include "problems/outlier/rules.hpp"
#include "problems/outlier/word_arithmetic.hpp"

namespace quod::outlier {
namespace {

bool is_contest_value(const Decimal& decimal) {
  return decimal.plain && decimal.whole_digits() <= contest_whole_digits &&
         decimal.places() <= contest_places;
}

std::string_view read_value(Scanner& in) {
  const std::string_view text = in.word("a value");
  const std::optional<Decimal> decimal = parse_decimal(text);
  if (in.strict() && !(decimal && is_contest_value(*decimal))) {
    in.fail_expecting(concat("a value (a plain decimal above -100 and below 100, of at most ",
                             contest_places, " places)"));
  }
  if (!decimal) {
    in.fail_expecting(describe_accepted_value());
  }
  return text;
}

}  // namespace

Instance Format::read(Scanner& in) {
  const auto count = static_cast<std::size_t>(in.integer(degree_field) + spare_values);
  in.end_line();
  Instance samples;
  samples.values.reserve(in.room_for(count));
  while (samples.values.size() < count) {
    samples.values.emplace_back(read_value(in));
    in.end_line();
  }
  return samples;
}

void Format::check_guarantees(const Instance& samples) {
  const Values values = require_valid(samples);
  require(bits_needed(values) <= WordArithmetic::bits, "the values are past the contest's limits");
  const Budget unlimited;
  Pacer pacer{unlimited};
  const Fit<WordArithmetic> fit{values, pacer};
  const std::size_t index = fit.outlier();
  if (!fit.may_be_far_off(index)) {
    throw InvalidLine{index + 1,
                      concat("the outlier, at index ", index, ", must be off by more than 1")};
  }
}

void Format::write(const Instance& samples, std::string& out) {
  append(out, std::ssize(samples.values) - spare_values, '\n');
  append_joined(out, samples.values, "\n");
  out += '\n';
}

void Format::write_answer(const Solution& solution, std::string& out) {
  append(out, solution.index, '\n');
}

}  // namespace quod::outlier
