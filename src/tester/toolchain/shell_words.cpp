#include "tester/toolchain/shell_words.hpp"

#include <algorithm>

#include "core/text/text.hpp"

namespace quod::tester {

std::string shell_line(std::span<const std::string> words) {
  const auto is_harmless = [](char character) {
    return is_letter(character) || is_digit(character) ||
           std::string_view{"+-_=./,:@%"}.find(character) != std::string_view::npos;
  };
  std::string line;
  for (const std::string& word : words) {
    if (!line.empty()) {
      line += ' ';
    }
    if (!word.empty() && std::ranges::all_of(word, is_harmless)) {
      line += word;
      continue;
    }
    line += '\'';
    for (const char character : word) {
      line += character == '\'' ? std::string_view{"'\\''"} : std::string_view{&character, 1};
    }
    line += '\'';
  }
  return line;
}

std::vector<std::string> split_words(std::string_view line) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (const char character : line) {
    if (quote == 0 && is_blank(character)) {
      in_word = false;
      continue;
    }
    if (!in_word) {
      words.emplace_back();
      in_word = true;
    }
    if (quote == 0 && (character == '\'' || character == '"')) {
      quote = character;
    } else if (character == quote) {
      quote = 0;
    } else {
      words.back() += character;
    }
  }
  return words;
}

}  // namespace quod::tester
