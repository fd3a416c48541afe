// A clean text as editors, shells and web pages pass it on.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/byte_source.hpp"

namespace quod::test {

std::string replacing(std::string_view text, char old, std::string_view replacement);

/// Other encodings, line ends, blanks and look-alike characters. The text must be ASCII and end
/// with a line end. No form adds a line between two others.
std::vector<std::string> saved_forms(const std::string& clean);

/// The text inside a code fence, and then under each of some headings.
std::string fenced(const std::string& clean);
std::vector<std::string> headed_forms(const std::string& clean);

/// A slow pipe: it gives a few bytes at a time of a text that outlives it.
class SlowPipe final : public ByteSource {
 public:
  SlowPipe(std::string_view text, std::size_t step)
      : ByteSource{"<pipe>"}, rest_{text}, step_{step} {}

  std::size_t read(std::span<char> room) override;

 private:
  std::string_view rest_;
  std::size_t step_;
};

}  // namespace quod::test
