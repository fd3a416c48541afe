#include "core/input/text_window.hpp"

#include <algorithm>
#include <utility>

#include "core/text/eight_bytes.hpp"
#include "core/text/utf8.hpp"

namespace quod {
namespace {

// Byte-sized counters let the compiler count a whole vector at a time.
std::uint64_t count_line_ends(std::string_view text) {
  constexpr std::size_t most_per_counter = 240;
  std::uint64_t total = 0;
  for (std::size_t start = 0; start < text.size(); start += most_per_counter) {
    std::uint8_t count = 0;
    for (const char byte : text.substr(start, most_per_counter)) {
      count = static_cast<std::uint8_t>(count + (byte == '\n' ? 1 : 0));
    }
    total += count;
  }
  return total;
}

/// Moves the place over the text's first few bytes, if they are ASCII. The text lies in the window.
bool pass_ascii(std::string_view& text, Place& place) {
  const std::size_t count = std::min<std::size_t>(text.size(), EightBytes::size - 1);
  EightBytes bytes{text.data()};
  bytes.keep_front(count);
  if (!bytes.is_ascii()) {
    return false;
  }
  const auto [line_ends, reach] = bytes.line_ends();
  place.line += line_ends;
  place.column = (line_ends > 0 ? 1 : place.column) + count - reach;
  text.remove_prefix(count);
  return true;
}

}  // namespace

bool TextWindow::extend(const char* needed) {
  constexpr std::ptrdiff_t history = 512;
  constexpr std::size_t largest_block = std::size_t{1} << 16U;
  if (exhausted_) {
    return false;
  }
  if (const std::ptrdiff_t dropped = needed - begin() - history; dropped > 0) {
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
  std::string_view passed{point_at(latest_.offset), point};
  Place place = latest_;
  place.offset += passed.size();
  // Between short datasets, setting up the vector loops would cost more than they save.
  if (constexpr std::size_t short_step = 48; passed.size() < short_step) {
    while (!passed.empty() && pass_ascii(passed, place)) {
    }
  }
  if (!passed.empty()) {
    if (const std::uint64_t line_ends = count_line_ends(passed); line_ends > 0) {
      place.line += line_ends;
      place.column = 1;
      passed.remove_prefix(passed.rfind('\n') + 1);
    }
    place.column += count_characters(passed);
  }
  latest_ = place;
  return place;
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
