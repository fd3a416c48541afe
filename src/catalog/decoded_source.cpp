#include "catalog/decoded_source.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "core/text/byte_marks.hpp"
#include "core/text/text.hpp"

namespace quod {
namespace {

bool is_ascii_text(std::string_view block) {
  const auto unusual_among = [](Bytes bytes) { return (bytes == 0) | (bytes > 0x7F); };
  return first_marked(block, unusual_among) == block.size();
}

/// Up to its last ASCII byte, after which a character may have been cut.
std::string_view uncut_part(std::string_view bytes) {
  const auto last = std::find_if(bytes.rbegin(), bytes.rend(),
                                 [](char byte) { return static_cast<std::int8_t>(byte) >= 0; });
  const std::string_view part{bytes.begin(), last.base()};
  return is_ascii_text(part) ? bytes : part;
}

}  // namespace

std::string_view DecodedSource::next_block(std::span<char> room) {
  const std::size_t count = bytes_->read(room);
  ended_ = count == 0;
  return {room.data(), count};
}

/// The block and what follows it. A writer is waited for only until the end of a line.
std::string DecodedSource::sample_from(std::string_view block) {
  constexpr std::size_t further_bytes = std::size_t{1} << 16U;
  std::string sample{block};
  std::array<char, 4096> room{};
  while (!ended_ && sample.size() < block.size() + further_bytes &&
         !(sample.ends_with('\n') && bytes_->would_wait())) {
    sample += next_block(room);
  }
  return sample;
}

void DecodedSource::decode(std::string_view block) {
  try {
    if (decoder_) {
      decoder_->decode(block, ended_, decoded_);
    } else if (is_ascii_text(block)) {
      decoded_ += block;
    } else {
      const std::string sample = sample_from(block);
      decoder_ = decoder_for(ended_ ? sample : uncut_part(sample));
      decoder_->decode(sample, ended_, decoded_);
    }
  } catch (const UnreadableText& fault) {
    fault_ = fault.what();
    ended_ = true;
  }
}

void DecodedSource::fold() {
  folded_.clear();
  if (folds_ && !folder_.would_keep(decoded_)) {
    folder_.fold(decoded_, ended_, folded_);
  } else {
    std::swap(folded_, decoded_);
  }
  decoded_.clear();
  unread_ = folded_;
}

std::string DecodedSource::start() {
  std::array<char, 2048> room{};
  while (!ended_ && decoded_.size() < room.size() && (decoded_.empty() || !is_typed())) {
    decode(next_block(room));
  }
  return decoded_.substr(0, room.size());
}

std::size_t DecodedSource::read(std::span<char> room) {
  for (std::size_t passed = 0; unread_.empty() && (!ended_ || !decoded_.empty());) {
    if (passed > longest_gap) {
      throw UnreadableText{concat("expected a run of invisible characters of at most ", longest_gap,
                                  " bytes, found a longer one")};
    }
    if (decoded_.empty()) {
      const std::string_view block = next_block(room);
      if (!decoder_ && folder_.would_keep(block)) {
        return block.size();  // Large inputs are plain ASCII, and are not even copied.
      }
      decode(block);
    }
    passed += decoded_.size();
    fold();
  }
  if (unread_.empty() && fault_) {
    throw UnreadableText{*fault_};
  }
  const std::size_t count = unread_.copy(room.data(), room.size());
  unread_.remove_prefix(count);
  return count;
}

bool DecodedSource::would_wait() const {
  return !ended_ && decoded_.empty() && unread_.empty() && bytes_->would_wait();
}

std::string decoded_text(std::string_view bytes, Folding folding) {
  TextSource source{bytes};
  DecodedSource decoded{source, folding};
  return read_all(decoded);
}

}  // namespace quod
