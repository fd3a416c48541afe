// Regular expressions in RE2's syntax. Each is compiled once, and takes linear time.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quod::format {

struct Match {
  std::size_t start = 0;
  std::size_t end = 0;
  /// The whole match first.
  std::vector<std::string> groups{};

  /// The text with its `\1` to `\9` filled in.
  [[nodiscard]] std::string filled(std::string_view text) const;
};

[[nodiscard]] bool has(std::string_view text, std::string_view pattern);
[[nodiscard]] std::optional<Match> find(std::string_view text, std::string_view pattern,
                                        std::size_t from = 0);
[[nodiscard]] std::vector<Match> find_all(std::string_view text, std::string_view pattern);
[[nodiscard]] std::string rewritten(std::string text, std::string_view pattern,
                                    std::string_view replacement);
/// A pattern that matches just this text.
[[nodiscard]] std::string literally(std::string_view text);

}  // namespace quod::format
