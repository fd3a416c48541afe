#include "tester/toolchain/sources/java.hpp"

#include <algorithm>
#include <vector>

#include "platform/files.hpp"
#include "tester/toolchain/toolchain.hpp"

namespace quod::tester::java {
namespace {

/// The length of the comment or literal that starts the text, or 0.
std::size_t opaque_length(std::string_view text) {
  const auto through = [&](std::string_view closing, std::size_t from) {
    return std::min(text.find(closing, from), text.size() - closing.size()) + closing.size();
  };
  if (text.starts_with("//") || text.starts_with("/*")) {
    return through(text[1] == '/' ? "\n" : "*/", 2);
  }
  if (text.front() != '"' && text.front() != '\'') {
    return 0;
  }
  std::size_t end = 1;
  while (end < text.size() && text[end] != text.front()) {
    end += text[end] == '\\' ? 2 : 1;
  }
  return std::min(end + 1, text.size());
}

std::vector<std::string_view> words_outside_braces(std::string_view source) {
  const auto is_in_name = [](char byte) {
    return is_letter(byte) || is_digit(byte) || byte == '_' || byte == '$' || (byte & 0x80) != 0;
  };
  std::vector<std::string_view> words;
  for (int depth = 0; !source.empty();) {
    const std::string_view word{source.begin(), std::ranges::find_if_not(source, is_in_name)};
    if (depth == 0 && !word.empty()) {
      words.push_back(word);
    }
    depth += static_cast<int>(source.front() == '{') - static_cast<int>(source.front() == '}');
    source.remove_prefix(std::max({word.size(), opaque_length(source), std::size_t{1}}));
  }
  return words;
}

}  // namespace

std::string file_name_for(std::string_view source, std::string_view otherwise) {
  const std::vector<std::string_view> words = words_outside_braces(source);
  const auto kind =
      std::find_if(std::ranges::find(words, "public"), words.end(), [](std::string_view word) {
        return word == "class" || word == "interface" || word == "enum" || word == "record";
      });
  return concat(words.end() - kind >= 2 ? kind[1] : otherwise, ".java");
}

std::string main_class(const std::filesystem::path& classes, std::string_view file_name) {
  // A class file with `main` contains both of these strings.
  constexpr std::string_view method_name{"\1\0\4main", 7};
  constexpr std::string_view method_type = "([Ljava/lang/String;)V";
  std::vector<std::filesystem::path> found;
  std::error_code no_classes;
  for (const auto& item : std::filesystem::recursive_directory_iterator{classes, no_classes}) {
    const std::string bytes =
        item.path().extension() == ".class" ? read_whole_file(item.path()) : "";
    if (bytes.find(method_name) != std::string::npos &&
        bytes.find(method_type) != std::string::npos) {
      found.push_back(item.path().lexically_relative(classes).replace_extension());
    }
  }
  if (found.empty()) {
    throw CompileError{"no class of the source has a `main` method"};
  }
  const auto rank = [&](const std::filesystem::path& name) {
    return std::pair{name.filename().string() + ".java" != file_name, name.string()};
  };
  std::string name = std::ranges::min(found, {}, rank);
  std::ranges::replace(name, '/', '.');
  return name;
}

}  // namespace quod::tester::java
