#include "search/block_search/key_set.hpp"

#include <algorithm>

#include "core/solving/wide.hpp"

namespace quod::block_search {

void KeySet::reset(std::size_t keys, BudgetMeter& meter) {
  // A sparser table saves probes but takes memory, so only a small one gets much extra room.
  const std::size_t slack = std::min(keys, std::size_t{1} << 15U);
  capacity_ = (keys * 11 / 4) + (slack * 5) + 1;
  most_keys_ = (keys * 2) + slack;
  size_ = 0;
  const std::size_t words = capacity_ * width_;
  words_.clear();
  if (words > words_.capacity()) {
    meter.release(std::uint64_t{words_.capacity()} * sizeof(Word));
    words_ = std::vector<Word>{};
    meter.acquire(std::uint64_t{words} * sizeof(Word));
    words_.reserve(words);
  }
  while (words_.size() < words) {
    const std::size_t more = std::min(words - words_.size(), std::size_t{1} << 16U);
    words_.resize(words_.size() + more, vacant);
    meter.tick(more);
  }
}

template <std::size_t FixedWidth>
inline std::size_t KeySet::home_of(const Word* key) const {
  const std::size_t width = FixedWidth != 0 ? FixedWidth : width_;
  Word hash = 0;
  for (std::size_t word = 0; word < width; ++word) {
    hash = (hash ^ key[word]) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 32U;
  }
  hash *= 0xBF58476D1CE4E5B9;
  return static_cast<std::size_t>((Uint128{hash} * capacity_) >> 64U) * width;
}

template <std::size_t FixedWidth>
inline std::size_t KeySet::probe(const Word* key) const {
  const std::size_t width = FixedWidth != 0 ? FixedWidth : width_;
  std::size_t index = home_of<FixedWidth>(key);
  while (true) {
    Word difference = 0;
    for (std::size_t word = 0; word < width; ++word) {
      difference |= words_[index + word] ^ key[word];
    }
    // One test for both endings, as which it will be is hard to predict.
    if (std::min(difference, words_[index] ^ vacant) == 0) {
      return index;
    }
    index = index + width == words_.size() ? 0 : index + width;
  }
}

template <std::size_t FixedWidth, typename OnProbed>
std::span<Word> KeySet::filter_absent(std::span<Word> keys, const OnProbed& on_probed) const {
  const std::size_t width = FixedWidth != 0 ? FixedWidth : width_;
  constexpr std::size_t keys_fetched_ahead = 16;
  const std::size_t lead = keys_fetched_ahead * width;
  std::size_t kept = 0;
  for (std::size_t ahead = 0; ahead < keys.size() + lead; ahead += width) {
    if (ahead < keys.size()) {
      __builtin_prefetch(&words_[home_of<FixedWidth>(&keys[ahead])]);
    }
    if (ahead >= lead) {
      const Word* const key = &keys[ahead - lead];
      const std::size_t index = probe<FixedWidth>(key);
      const bool is_absent = words_[index] == vacant;
      for (std::size_t word = 0; word < width; ++word) {
        on_probed(index + word, key[word]);
        keys[kept + word] = key[word];
      }
      kept += static_cast<std::size_t>(is_absent) * width;
    }
  }
  return keys.first(kept);
}

std::span<Word> KeySet::insert(std::span<Word> keys) {
  with_width(width_, [&](auto width) {
    keys = filter_absent<width()>(keys,
                                  [this](std::size_t index, Word word) { words_[index] = word; });
  });
  size_ += keys.size() / width_;
  return keys;
}

std::span<Word> KeySet::keep_absent(std::span<Word> keys) const {
  with_width(width_,
             [&](auto width) { keys = filter_absent<width()>(keys, [](std::size_t, Word) {}); });
  return keys;
}

bool KeySet::contains(KeyView key) const {
  return words_[probe<0>(key.data())] != vacant;
}

}  // namespace quod::block_search
