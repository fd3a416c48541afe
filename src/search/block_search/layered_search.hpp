// Breadth-first search, a layer at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "search/block_search/budget_meter.hpp"
#include "search/block_search/expander.hpp"
#include "search/block_search/key_set.hpp"
#include "search/block_search/layout.hpp"

namespace quod::block_search {

enum class History : std::uint8_t { kept, dropped };

struct SearchPlan {
  Metric metric = Metric::step;
  Symmetry symmetry = Symmetry::none;
  History history = History::kept;
};

/// Every move can be undone, so a layer's neighbours lie in it or next to it, and only three layers
/// need be in the hash set. Older ones are kept as plain keys, in the order found, which does not
/// depend on the number of threads. The layout and the meter must outlive the search.
class LayeredSearch {
 public:
  /// Sees each new position once, and returns true to stop at it.
  using Visitor = std::function<bool(KeyView)>;

  /// `sources`, end to end, become layer 0.
  LayeredSearch(const Layout& layout, SearchPlan plan, std::vector<Word> sources,
                BudgetMeter& meter);

  /// Adds a layer. If the visitor stops it, returns that position; the search cannot then go on.
  std::optional<Key> advance(const Visitor& visitor);

  /// Of the last layer.
  [[nodiscard]] std::size_t depth() const { return layer_starts_.size() - 1; }
  [[nodiscard]] std::size_t layer_size() const { return size_ - layer_starts_.back(); }
  [[nodiscard]] std::size_t size() const { return size_; }
  /// The size of the last layer over that of the one before.
  [[nodiscard]] double growth() const {
    const std::size_t before = depth() == 0 ? 1 : layer_starts_.back() - layer_starts_[depth() - 1];
    return static_cast<double>(layer_size()) / static_cast<double>(before);
  }

  /// Positions are numbered in the order found.
  [[nodiscard]] KeyView key(std::size_t index) const {
    return {&pages_[index / page_keys][index % page_keys * width_], width_};
  }

  /// True for all of the last layer, and false for whatever has not been found.
  [[nodiscard]] bool found_recently(KeyView position) const { return recent_.contains(position); }

  /// A shortest path from layer 0 to a position of the last layer. Needs History::kept, and ends
  /// the search.
  [[nodiscard]] std::vector<Key> path_to(const Key& end);

 private:
  static constexpr std::size_t page_keys = 1024;

  /// Aligned so that threads share no cache line.
  struct alignas(64) Worker {
    Expander expander;
    KeyBuffer found{};
    std::size_t stopped = 0;  // The first position of its share that it did not expand.
  };

  void add_workers(std::size_t count);
  // Both fill the workers' buffers from the positions `first` on, and return where they stopped.
  std::size_t expand_alone(std::size_t first, std::size_t end);
  std::size_t expand_together(std::size_t first, std::size_t end);
  void store_new(std::span<Word> keys);
  void rebuild_recent(std::size_t more);
  [[nodiscard]] std::size_t first_recent() const;
  [[nodiscard]] Key neighbour_in_layer(const Key& position, std::size_t layer);

  const Layout* layout_;
  SearchPlan plan_;
  BudgetMeter* meter_;
  std::size_t width_;
  std::vector<Worker> workers_;
  std::size_t share_ = 8192;  // Positions for each thread in a round.
  KeySet recent_;
  std::vector<std::vector<Word>> pages_;
  std::size_t dropped_pages_ = 0;
  std::size_t size_ = 0;
  std::vector<std::size_t> layer_starts_{0};
};

}  // namespace quod::block_search
