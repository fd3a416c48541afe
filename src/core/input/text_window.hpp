#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "core/input/byte_source.hpp"
#include "core/input/faults.hpp"

namespace quod {

/// The part of a stream that is in memory. Lines are counted only when a place is asked for or
/// text is dropped, which keeps that work out of the Scanner's loops.
class TextWindow {
 public:
  /// This many zero bytes follow the text, so that a reader may load whole vectors at its end.
  static constexpr std::size_t padding = 80;

  explicit TextWindow(ByteSource& source) : source_{&source}, buffer_(padding, '\0') {}

  [[nodiscard]] const char* begin() const { return buffer_.data(); }
  [[nodiscard]] const char* end() const { return buffer_.data() + buffer_.size() - padding; }
  [[nodiscard]] ByteSource& source() const { return *source_; }

  [[nodiscard]] std::uint64_t offset_of(const char* point) const {
    return start_.offset + static_cast<std::uint64_t>(point - begin());
  }

  /// The start of the window if the offset has been dropped.
  [[nodiscard]] const char* point_at(std::uint64_t offset) const {
    return offset < start_.offset ? begin() : begin() + (offset - start_.offset);
  }

  /// Reads more text and drops what lies well before `needed`. All pointers are then stale.
  /// Returns false at the end of the stream.
  bool extend(const char* needed);

  [[nodiscard]] Place place_of(const char* point);
  /// The place of this one point can still be asked for when its text has been dropped.
  void set_bookmark(const char* point) { bookmark_ = offset_of(point); }
  [[nodiscard]] Place bookmarked_place() {
    return bookmark_ < start_.offset ? dropped_bookmark_ : place_of(point_at(bookmark_));
  }
  [[nodiscard]] Place line_after(Place place, std::uint64_t lines) const;

  /// The excerpt is left out if the place's text has been dropped.
  [[nodiscard]] Diagnostic diagnose(Place place, std::string message) const;

 private:
  ByteSource* source_;
  std::string buffer_;
  Place start_;
  Place latest_;  // Counting resumes here, so that asking in order costs one pass in all.
  std::uint64_t bookmark_ = 0;
  Place dropped_bookmark_;
  std::size_t block_size_ = 2048;
  bool exhausted_ = false;
};

}  // namespace quod
