#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace quod {

/// Owns a file descriptor. It is negative if there is none.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_{number} {}
  Descriptor(Descriptor&& other) noexcept : number_{std::exchange(other.number_, -1)} {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

  // For a regular file. None of them moves its position.

  [[nodiscard]] std::uint64_t size() const;
  [[nodiscard]] std::string contents(std::uint64_t most = UINT64_MAX) const;
  /// Throws FileError.
  void write_from_start(std::string_view text) const;

 private:
  int number_;
};

}  // namespace quod
