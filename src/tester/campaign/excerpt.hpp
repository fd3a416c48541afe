// Foreign text cut down for a terminal.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace quod::tester {

struct Problem;
struct Trial;

struct Excerpt {
  std::string heading;
  /// Printable lines, cut down to what matters.
  std::string text;
};

/// The input first. Then both outputs around their first difference, or the exchange with the
/// interactor, and the end of standard error.
[[nodiscard]] std::vector<Excerpt> excerpts_of(const Problem& problem, const Trial& trial);

/// Both are printable, keep each line short, say what they leave out, and end with a line end.
[[nodiscard]] std::string first_lines(std::string_view text, std::size_t count);
[[nodiscard]] std::string last_lines(std::string_view text, std::size_t count);

/// What to show after a line, by its index.
using LineMarks = std::map<std::size_t, std::string>;

/// The same, but if the token with that index lies further down, the lines around it.
[[nodiscard]] std::string lines_around_token(std::string_view text, std::size_t token,
                                             std::size_t count, const LineMarks& marks = {});

/// The index of the first token in which they differ.
[[nodiscard]] std::size_t first_different_token(std::string_view left, std::string_view right);

}  // namespace quod::tester
