#include "tester/statement/text/pattern.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <stdexcept>

#include "core/text/text.hpp"

namespace quod::format {

namespace {

const RE2& compiled(std::string_view pattern) {
  static std::mutex guard;
  static std::map<std::string, RE2, std::less<>> known;
  const std::scoped_lock lock{guard};
  auto found = known.find(pattern);
  if (found == known.end()) {
    found = known.try_emplace(std::string{pattern}, std::string{pattern}).first;
  }
  if (!found->second.ok()) {
    throw std::logic_error{found->second.error()};
  }
  return found->second;
}

}  // namespace

std::string Match::filled(std::string_view text) const {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\\' && at + 1 < text.size()) {
      result += groups.at(static_cast<std::size_t>(text[++at] - '0'));
    } else {
      result += text[at];
    }
  }
  return result;
}

bool has(std::string_view text, std::string_view pattern) {
  return RE2::PartialMatch(text, compiled(pattern));
}

std::optional<Match> find(std::string_view text, std::string_view pattern, std::size_t from) {
  const RE2& expression = compiled(pattern);
  std::vector<re2::StringPiece> groups(
      static_cast<std::size_t>(expression.NumberOfCapturingGroups()) + 1);
  if (from > text.size() || !expression.Match(text, from, text.size(), RE2::UNANCHORED,
                                              groups.data(), static_cast<int>(groups.size()))) {
    return std::nullopt;
  }
  const auto start = static_cast<std::size_t>(groups.front().data() - text.data());
  return Match{start, start + groups.front().size(), {groups.begin(), groups.end()}};
}

std::vector<Match> find_all(std::string_view text, std::string_view pattern) {
  std::vector<Match> all;
  std::size_t from = 0;
  while (std::optional<Match> match = find(text, pattern, from)) {
    from = std::max(match->end, match->start + 1);
    all.push_back(std::move(*match));
  }
  return all;
}

std::string rewritten(std::string text, std::string_view pattern, std::string_view replacement) {
  RE2::GlobalReplace(&text, compiled(pattern), replacement);
  return text;
}

std::string literally(std::string_view text) {
  return RE2::QuoteMeta(text);
}

}  // namespace quod::format
