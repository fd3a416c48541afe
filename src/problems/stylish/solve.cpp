// Each line of the model is a linear equation in the style's three widths.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/faults.hpp"
#include "core/limits.hpp"
#include "problems/stylish/rules.hpp"
#include "problems/stylish/styles.hpp"
#include "quod/stylish.hpp"

namespace quod::stylish {
namespace {

/// Follows the brackets of one program, and refuses those that are not properly nested.
class Nesting {
 public:
  /// `line_number` is that of the line before the program, within its dataset.
  Nesting(std::size_t line_number, const Budget& budget, std::size_t other_bytes)
      : line_number_{line_number}, budget_{&budget}, pacer_{budget}, other_bytes_{other_bytes} {}

  [[nodiscard]] PerBracket open() const { return {open_[0], open_[1], open_[2]}; }

  void pass(std::string_view line) {
    ++line_number_;
    require_memory(*budget_, other_bytes_ + (2 * (awaited_.size() + line.size())));
    for (const char character : line) {
      if (!is_letter(character) && character != '.') {
        take_bracket(character);
      }
      pacer_.tick();
    }
  }

  void require_closed() const {
    if (!awaited_.empty()) {
      refuse("the end of the program");
    }
  }

 private:
  void take_bracket(char bracket) {
    const std::size_t kind = static_cast<std::size_t>(bracket == '{' || bracket == '}') +
                             (2 * static_cast<std::size_t>(bracket == '[' || bracket == ']'));
    if (bracket == opening_brackets[kind]) {
      awaited_ += closing_brackets[kind];
      ++open_[kind];
    } else if (awaited_.ends_with(bracket)) {
      awaited_.pop_back();
      --open_[kind];
    } else {
      refuse(concat('`', bracket, '`'));
    }
  }

  [[noreturn]] void refuse(std::string_view found) const {
    throw InvalidLine{line_number_,
                      awaited_.empty() ? concat(found, " has no bracket to close")
                                       : concat("expected `", awaited_.back(), "`, found ", found)};
  }

  std::size_t line_number_;
  const Budget* budget_;
  Pacer pacer_;
  std::size_t other_bytes_;
  std::string awaited_;  // The closing brackets that are due, innermost last.
  std::array<std::int64_t, 3> open_{};
};

Styles learn(const Program& model, const Budget& budget) {
  Styles styles;
  Nesting nesting{0, budget, 0};
  for (std::size_t index = 0; index < model.size(); ++index) {
    const std::string& line = model[index];
    const std::size_t periods = std::min(line.find_first_not_of('.'), line.size());
    if (!styles.keep_fitting(nesting.open(), static_cast<std::int64_t>(periods))) {
      throw InvalidLine{index + 1,
                        concat("no style fits the indented program up to its line ", index + 1,
                               ", which starts with ", counted(periods, "period"))};
    }
    nesting.pass(line);
  }
  nesting.require_closed();
  return styles;
}

}  // namespace

Solution solve(const Instance& programs, const Budget& budget) {
  require_valid(programs, budget);
  const Styles styles = learn(programs.model, budget);

  const std::size_t answer_bytes = programs.unindented.size() * sizeof(std::optional<std::int64_t>);
  require_memory(budget, answer_bytes);
  Solution solution;
  solution.indentations.reserve(programs.unindented.size());
  Nesting nesting{programs.model.size(), budget, answer_bytes};
  for (const std::string& line : programs.unindented) {
    solution.indentations.push_back(styles.indentation(nesting.open()));
    nesting.pass(line);
  }
  nesting.require_closed();
  return solution;
}

}  // namespace quod::stylish
