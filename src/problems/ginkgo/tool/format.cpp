#include "problems/ginkgo/tool/format.hpp"

#include <cstdint>
#include <iterator>
#include <optional>

#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"
#include "problems/ginkgo/rules.hpp"
#include "problems/ginkgo/short_parts.hpp"

namespace quod::ginkgo {
namespace {

std::string read_part(Scanner& in, const Field& field) {
  if (in.strict()) {
    return concat(in.integer(field));
  }
  const std::string_view part = in.big_integer(field.meaning);
  // The first test spares short parts a branch on their sign.
  if (std::ssize(part) > digits_field.accepted.most &&
      std::ssize(without_sign(part)) > digits_field.accepted.most) {
    in.fail_expecting(concat(field.meaning, " of at most ", digits_field.accepted.most, " digits"));
  }
  return std::string{part};
}

}  // namespace

Instance Format::read(Scanner& in) {
  // The members of a braced list are evaluated in order.
  Instance number{.real = read_part(in, real_field), .imaginary = read_part(in, imaginary_field)};
  in.end_line();
  return number;
}

void Format::check_guarantees(const Instance& number) {
  require_valid(number);
  const std::optional<ShortParts> parts = short_parts(number);
  require(parts && contest_norms.contains(static_cast<std::int64_t>(parts->norm())),
          "the norm m^2 + n^2 must be below ", contest_norms.most + 1);
}

void Format::write(const Instance& number, std::string& out) {
  append(out, number.real, ' ', number.imaginary, '\n');
}

void Format::write_answer(const Solution& solution, std::string& out) {
  append(out, solution.prime ? 'P' : 'C', '\n');
}

}  // namespace quod::ginkgo
