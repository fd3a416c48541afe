#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace quod {

/// The most blanks, invisible characters or skipped text that a reader passes over in a row, so
/// that no stream can keep it busy for ever.
inline constexpr std::size_t longest_gap = std::size_t{1} << 20U;

/// A source cannot go on. The reader adds the place to the message.
class UnreadableText : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Where a Scanner's bytes come from.
class ByteSource {
 public:
  explicit ByteSource(std::string name) : name_{std::move(name)} {}
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  /// What messages call it.
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Fills the start of the room, waiting for at least one byte. Returns 0 at the end.
  virtual std::size_t read(std::span<char> room) = 0;

  /// Bytes that are known to be there in all; 0 for a stream.
  [[nodiscard]] virtual std::uint64_t known_size() const { return 0; }

  /// Whether `read` would have to wait for a writer.
  [[nodiscard]] virtual bool would_wait() const { return false; }

  /// Whether quod works the text out when it is first read. It is then right, but may cost much.
  [[nodiscard]] virtual bool is_computed() const { return false; }

  /// Whether a person types it, and so should not have to end it by hand.
  [[nodiscard]] virtual bool is_typed() const { return false; }

 private:
  std::string name_;
};

/// Stops soon after `most` bytes.
inline std::string read_all(ByteSource& source, std::size_t most = SIZE_MAX) {
  std::string text;
  text.reserve(std::min<std::uint64_t>(source.known_size(), most));
  std::array<char, 1U << 14U> block;  // NOLINT(*-member-init): most texts are far shorter.
  while (const std::size_t count = text.size() < most ? source.read(block) : 0) {
    text.append(block.data(), count);
  }
  return text;
}

/// Reads a text that outlives it.
class TextSource final : public ByteSource {
 public:
  explicit TextSource(std::string_view text, std::string name = "<input>")
      : ByteSource{std::move(name)}, rest_{text}, size_{text.size()} {}

  std::size_t read(std::span<char> room) override {
    const std::size_t count = rest_.copy(room.data(), room.size());
    rest_.remove_prefix(count);
    return count;
  }

  [[nodiscard]] std::uint64_t known_size() const override { return size_; }

 private:
  std::string_view rest_;
  std::uint64_t size_;
};

}  // namespace quod
