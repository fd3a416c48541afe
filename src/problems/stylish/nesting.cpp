// Brackets come in no order that a processor can predict, so no loop here branches on which of
// them it has met.
#include "problems/stylish/nesting.hpp"

#include <bit>

#include "core/solving/preconditions.hpp"
#include "problems/stylish/rules.hpp"

namespace quod::stylish {
namespace {

struct Role {
  std::int8_t step = 0;  // 1 opens and -1 closes.
  std::uint8_t kind = 0;
  char closer = 0;
};

constexpr auto roles = [] {
  std::array<Role, 256> table{};
  for (std::uint8_t kind = 0; kind < static_cast<std::uint8_t>(opening_brackets.size()); ++kind) {
    const char closer = closing_brackets[kind];
    table[opening_brackets[kind]] = {.step = 1, .kind = kind, .closer = closer};
    table[closer] = {.step = -1, .kind = kind, .closer = closer};
  }
  return table;
}();

const Role& role_of(char character) {
  return roles[static_cast<unsigned char>(character)];
}

}  // namespace

void Nesting::pass(std::string_view line) {
  ++line_number_;
  for (std::size_t start = 0; start < line.size(); start += marked_at_once) {
    if (const std::size_t needed = depth_ + marked_at_once + 1; awaited_.size() < needed) {
      require_memory(*budget_, other_bytes_ + (std::uint64_t{3} * needed));
      awaited_.resize(2 * needed);
    }
    take_brackets(&line[start], mark_bytes(line, start, brackets_among));
    pacer_.tick(marked_at_once);
  }
}

void Nesting::take_brackets(const char* text, Marks brackets) {
  char* const awaited = awaited_.data();
  std::size_t depth = depth_;
  for (; brackets != 0; brackets &= brackets - 1) {
    const char bracket = text[std::countr_zero(brackets)];
    const Role& role = role_of(bracket);
    // The step's sign masks the difference, so only a closing bracket can be wrong.
    if (((awaited[depth] ^ bracket) & (role.step >> 1)) != 0) [[unlikely]] {
      refuse(depth, concat('`', bracket, '`'));
    }
    awaited[depth + 1] = role.closer;
    depth += role.step;
    open_[role.kind] += role.step;
  }
  depth_ = depth;
}

void Nesting::require_closed() const {
  if (depth_ > 0) {
    refuse(depth_, "the end of the program");
  }
}

void Nesting::refuse(std::size_t depth, std::string_view found) const {
  throw InvalidLine{line_number_, depth == 0
                                      ? concat(found, " has no bracket to close")
                                      : concat("expected `", awaited_[depth], "`, found ", found)};
}

}  // namespace quod::stylish
