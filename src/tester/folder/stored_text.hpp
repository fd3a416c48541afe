// The text that a program gets from a stored test.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace quod::tester {

enum class Repair : std::uint8_t {
  none,       // The judge gives the bytes as they are.
  line_ends,  // CRLF becomes LF.
  pasted,     // A person saved it: it is decoded, and a web page's typography is undone.
};

/// Makes the repairs that need no more than the file. Throws FileError or UsageError.
[[nodiscard]] std::string read_test_file(const std::filesystem::path& path, Repair repair);

/// Whether it is ASCII but for look-alikes, such as U+2212 or a no-break space, and has some.
/// In a text with other characters, they may be meant.
[[nodiscard]] bool has_typography(std::string_view text);

/// With plain spaces and numbers. Other look-alikes stay, since a solution may have to print them.
[[nodiscard]] std::string with_plain_numbers(std::string_view text);

[[nodiscard]] inline std::string with_last_line_end(std::string text) {
  if (!text.empty() && !text.ends_with('\n')) {
    text += '\n';
  }
  return text;
}

}  // namespace quod::tester
