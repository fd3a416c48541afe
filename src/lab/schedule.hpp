#pragma once

#include <cstdint>
#include <string>

#include "lab/test_file.hpp"

namespace quod {

/// Turns each seed into a test file, with no regard to any other seed. Seeds from 1 on form rounds,
/// and a round goes from tiny to max through every shape.
class Schedule {
 public:
  explicit Schedule(const Entry& entry);

  [[nodiscard]] std::uint64_t round_length() const;
  /// The seeds from 1 to this one are the offline judge's tests.
  [[nodiscard]] std::uint64_t suite_length() const;
  /// How many seeds a short hunt takes.
  [[nodiscard]] std::uint64_t default_runs() const;

  [[nodiscard]] Size size_of(std::uint64_t seed) const;
  /// The shape's name, or "mixed".
  [[nodiscard]] std::string_view shape_of(std::uint64_t seed) const;
  [[nodiscard]] TestFile file_for(std::uint64_t seed) const;

  /// A file of that size, with each dataset of any shape.
  [[nodiscard]] TestFile mixed_file(std::uint64_t seed, Size size) const;

 private:
  [[nodiscard]] std::optional<std::size_t> shape_index(std::uint64_t seed) const;

  const Entry* entry_;
  std::vector<ShapeFacts> shapes_;
};

}  // namespace quod
