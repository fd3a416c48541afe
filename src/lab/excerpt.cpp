#include "lab/excerpt.hpp"

#include <algorithm>
#include <span>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "core/text/utf8.hpp"

namespace quod::lab {
namespace {

std::string shown_lines(std::span<const std::string_view> lines) {
  constexpr std::size_t longest = 240;
  std::string text;
  for (const std::string_view line : lines) {
    append(text, printable(whole_characters(line.substr(0, longest))),
           line.size() > longest
               ? concat(" [and ", counted(line.size() - longest, "more byte"), ']')
               : "",
           '\n');
  }
  return text;
}

}  // namespace

std::string first_lines(std::string_view text, std::size_t count) {
  const std::vector<std::string_view> lines = lines_of(text);
  count = std::min(count, lines.size());
  return shown_lines(std::span{lines}.first(count)) +
         (count < lines.size() ? concat("[and ", counted(lines.size() - count, "more line"), "]\n")
                               : "");
}

std::string last_lines(std::string_view text, std::size_t count) {
  const std::vector<std::string_view> lines = lines_of(text);
  count = std::min(count, lines.size());
  return (count < lines.size() ? "[...]\n" : "") + shown_lines(std::span{lines}.last(count));
}

}  // namespace quod::lab
