#include "tester/folder/text_shrinking.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "core/contract/reducer.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "tester/campaign/excerpt.hpp"

namespace quod::tester {

namespace {

using TokenLines = std::vector<std::vector<std::string>>;

/// Counts stand at the start of the text or just before what they count, and lines of them are
/// short.
constexpr std::size_t most_counts_on_a_line = 3;

struct TokenPlace {
  std::size_t line = 0;
  std::size_t index = 0;
};

std::string text_of(const TokenLines& lines) {
  std::string text;
  for (const std::vector<std::string>& line : lines) {
    append_line(text, line);
  }
  return text;
}

/// The numbers up to that line that may be a count, being in that range; and last, no count at all.
std::vector<std::optional<TokenPlace>> possible_counts(const TokenLines& lines,
                                                       std::size_t last_line, std::size_t least,
                                                       std::size_t most) {
  std::vector<std::optional<TokenPlace>> places;
  for (const std::size_t line :
       std::set<std::size_t>{0, last_line - std::min<std::size_t>(last_line, 1), last_line}) {
    for (std::size_t index = 0;
         line < lines.size() && index < std::min(lines[line].size(), most_counts_on_a_line);
         ++index) {
      if (const auto value = parse_number<std::size_t>(lines[line][index]);
          value && *value >= least && *value <= most) {
        places.emplace_back(TokenPlace{line, index});
      }
    }
  }
  places.emplace_back();
  return places;
}

/// Removes runs from the list that `items(lines)` refers to, and lowers the count by as much.
template <typename Items>
void drop_counted(Reducer<TokenLines>& reducer, std::optional<TokenPlace> count, std::size_t kept,
                  const Items& items) {
  reducer.edit_runs(
      [&](TokenLines& lines) { return items(lines).size() - std::min(kept, items(lines).size()); },
      [&](TokenLines& lines, std::size_t first, std::size_t length) {
        if (count) {
          std::string& number = lines[count->line][count->index];
          number = concat(parse_integer(number).value_or(0) - static_cast<std::int64_t>(length));
        }
        const auto start = items(lines).begin() + static_cast<std::ptrdiff_t>(kept + first);
        items(lines).erase(start, start + static_cast<std::ptrdiff_t>(length));
      });
}

void shorten_line(Reducer<TokenLines>& reducer, std::size_t line) {
  const std::size_t tokens = reducer.best()[line].size();
  for (const auto& count : possible_counts(reducer.best(), line, tokens - 1, tokens + 1)) {
    if (tokens > 1 && (!count || count->index < reducer.best()[count->line].size())) {
      drop_counted(reducer, count, count && count->line == line ? count->index + 1 : 0,
                   [&](TokenLines& lines) -> auto& { return lines[line]; });
    }
  }
  if (tokens == 1 && !parse_integer(reducer.best()[line].front())) {
    const std::size_t length = reducer.best()[line].front().size();
    for (const auto& count : possible_counts(reducer.best(), line, length, length)) {
      drop_counted(reducer, count, 0,
                   [&](TokenLines& lines) -> auto& { return lines[line].front(); });
    }
  }
}

}  // namespace

void simplify_text(const std::string& text, const Problem::Offer& is_taken) {
  TokenLines start;
  for (const std::string_view line : lines_of(text)) {
    const std::vector<std::string_view> tokens = tokens_of(line);
    start.emplace_back(tokens.begin(), tokens.end());
  }
  Reducer<TokenLines> reducer{start,
                              [&](const TokenLines& lines) { return is_taken(text_of(lines)); }};
  for (const auto& count : possible_counts(start, 0, 1, start.size() + 1)) {
    drop_counted(reducer, count, 1, [](TokenLines& lines) -> auto& { return lines; });
  }
  for (std::size_t line = reducer.best().size(); line-- > 0;) {
    shorten_line(reducer, line);
  }
  for (std::size_t line = 0; line < reducer.best().size(); ++line) {
    for (std::size_t index = 0; index < reducer.best()[line].size(); ++index) {
      const std::optional<std::int64_t> value = parse_integer(reducer.best()[line][index]);
      if (value && *value != INT64_MIN) {
        reducer.approach(*value, 0, [&](TokenLines& lines, std::int64_t lower) {
          lines[line][index] = concat(lower);
        });
      }
    }
  }
}

}  // namespace quod::tester
