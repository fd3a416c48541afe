#include "core/input/text_window.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/solving/vectorised.hpp"
#include "core/text/byte_marks.hpp"
#include "core/text/utf8.hpp"

namespace quod {
namespace {

/// Moves the line and the column.
QUOD_VECTORISED Place after_text(Place place, std::string_view text) {
  std::size_t line_start = 0;
  for (std::size_t start = 0; start < text.size(); start += marked_at_once) {
    const Marks line_ends = mark_bytes(text, start, [](Bytes bytes) { return bytes == '\n'; });
    place.line += static_cast<unsigned>(std::popcount(line_ends));
    line_start = line_ends != 0 ? start + std::bit_width(line_ends) : line_start;
  }
  place.column = (line_start > 0 ? 1 : place.column) + count_characters(text.substr(line_start));
  return place;
}

}  // namespace

bool TextWindow::extend(const char* needed) {
  constexpr std::ptrdiff_t history = 512;
  constexpr std::size_t largest_block = std::size_t{1} << 16U;
  if (exhausted_) {
    return false;
  }
  if (const std::ptrdiff_t dropped = needed - begin() - history; dropped > 0) {
    if (bookmark_ < offset_of(begin() + dropped)) {
      dropped_bookmark_ = bookmarked_place();
    }
    start_ = place_of(begin() + dropped);
    buffer_.erase(0, static_cast<std::size_t>(dropped));
  }
  const std::size_t kept = buffer_.size() - padding;
  const auto keep = [&](std::size_t count) {
    buffer_.resize(kept + count);
    buffer_.append(padding, '\0');
  };
  std::size_t count = 0;
  try {
    buffer_.resize(kept + block_size_);
    count = source_->read({buffer_.data() + kept, block_size_});
  } catch (const UnreadableText& fault) {
    keep(0);
    throw InputError{diagnose(place_of(end()), fault.what())};
  }
  keep(count);
  // Blocks start small because touching fresh memory is most of a small input's cost.
  if (2 * count > block_size_) {
    block_size_ = std::min(4 * block_size_, largest_block);
  }
  exhausted_ = count == 0;
  return !exhausted_;
}

Place TextWindow::place_of(const char* point) {
  if (offset_of(point) < latest_.offset) {
    latest_ = start_;
  }
  const std::string_view passed{point_at(latest_.offset), point};
  latest_.offset += passed.size();
  latest_ = after_text(latest_, passed);
  return latest_;
}

Place TextWindow::line_after(Place place, std::uint64_t lines) const {
  Place found{.line = place.line + lines, .column = 1, .offset = 0};
  const char* point = begin();
  for (std::uint64_t line = start_.line; line < found.line && point != end(); ++point) {
    if (*point == '\n') {
      ++line;
    }
  }
  // A line that has been dropped keeps an offset before the window, and so gets no excerpt.
  found.offset = point == begin() ? 0 : offset_of(point);
  return found;
}

Diagnostic TextWindow::diagnose(Place place, std::string message) const {
  constexpr std::size_t reach = 36;
  Diagnostic diagnostic{.source = source_->name(), .place = place, .message = std::move(message)};
  if (place.offset < start_.offset || place.offset > offset_of(end())) {
    return diagnostic;
  }
  std::string_view before{begin(), point_at(place.offset)};
  std::string_view after{point_at(place.offset), end()};
  before.remove_prefix(before.rfind('\n') + 1);
  after = after.substr(0, after.find('\n'));
  if (before.size() > reach) {
    diagnostic.excerpt = "...";
    before = whole_characters(before.substr(before.size() - reach));
  }
  diagnostic.excerpt += printable(before);
  diagnostic.caret = count_characters(diagnostic.excerpt);
  append(diagnostic.excerpt, printable(whole_characters(after.substr(0, reach))),
         after.size() > reach ? "..." : "");
  return diagnostic;
}

}  // namespace quod
