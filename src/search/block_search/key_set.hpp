// A flat hash set of keys that works on batches, so that it can fetch memory ahead.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "search/block_search/budget_meter.hpp"
#include "search/block_search/layout.hpp"

namespace quod::block_search {

/// It never grows: when it is full, its owner resets it and puts back what still matters.
class KeySet {
 public:
  explicit KeySet(std::size_t width) : width_{width} {}

  [[nodiscard]] bool has_room_for(std::size_t keys) const { return size_ + keys <= most_keys_; }

  /// Becomes empty, with room for at least twice as many keys as given.
  void reset(std::size_t keys, BudgetMeter& meter);

  // Both move the keys that were absent to the front, in order, and return those.
  std::span<Word> insert(std::span<Word> keys);
  [[nodiscard]] std::span<Word> keep_absent(std::span<Word> keys) const;

  [[nodiscard]] bool contains(KeyView key) const;

 private:
  static constexpr Word vacant = ~Word{0};

  // A FixedWidth of 0 stands for any width. Both return an index into `words_`.
  template <std::size_t FixedWidth>
  [[nodiscard]] std::size_t home_of(const Word* key) const;
  /// Where the key is, or else the vacancy where it belongs.
  template <std::size_t FixedWidth>
  [[nodiscard]] std::size_t probe(const Word* key) const;

  /// Gives `on_probed` each word of each key, with the index at which it belongs.
  template <std::size_t FixedWidth, typename OnProbed>
  [[nodiscard]] std::span<Word> filter_absent(std::span<Word> keys,
                                              const OnProbed& on_probed) const;

  std::size_t width_;
  std::size_t capacity_ = 0;
  std::size_t most_keys_ = 0;
  std::size_t size_ = 0;
  std::vector<Word> words_;
};

}  // namespace quod::block_search
