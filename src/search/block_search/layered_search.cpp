#include "search/block_search/layered_search.hpp"

#include <algorithm>
#include <stdexcept>

namespace quod::block_search {
namespace {

// These sizes affect only speed and memory.

/// Neighbours gathered before they are looked up: enough to fetch ahead, few enough to stay cached.
constexpr std::size_t batch_words = 512;
/// For a smaller layer, waking the threads would cost more than they save.
constexpr std::size_t least_shared_layer = 4096;
/// A thread stops early in a round once it has this many words of neighbours.
constexpr std::size_t share_words = std::size_t{1} << 17U;

}  // namespace

LayeredSearch::LayeredSearch(const Layout& layout, SearchPlan plan, std::vector<Word> sources,
                             BudgetMeter& meter)
    : layout_{&layout}, plan_{plan}, meter_{&meter}, width_{layout.width}, recent_{layout.width} {
  add_workers(1);
  store_new(sources);
}

void LayeredSearch::add_workers(std::size_t count) {
  while (workers_.size() < count) {
    // The buffer may double just as it gets full.
    const std::uint64_t buffer_words = workers_.empty() ? batch_words : 2 * share_words;
    meter_->acquire(Expander::bytes_for(*layout_) +
                    (2 * (buffer_words + (layout_->most_moves * width_)) * sizeof(Word)));
    workers_.push_back({Expander{*layout_, plan_.metric, plan_.symmetry}});
  }
}

std::size_t LayeredSearch::first_recent() const {
  return layer_starts_[depth() < 2 ? 0 : depth() - 2];
}

void LayeredSearch::rebuild_recent(std::size_t more) {
  recent_.reset(size_ - first_recent() + more, *meter_);
  for (std::size_t index = first_recent(); index < size_;) {
    // All are absent, so the page is left as it is.
    const auto keys = std::span{pages_[index / page_keys]}.subspan(index % page_keys * width_);
    recent_.insert(keys);
    meter_->tick(keys.size());
    index += keys.size() / width_;
  }
}

void LayeredSearch::store_new(std::span<Word> keys) {
  if (!recent_.has_room_for(keys.size() / width_)) {
    rebuild_recent(keys.size() / width_);
  }
  meter_->tick(keys.size());
  std::span<const Word> fresh = recent_.insert(keys);
  meter_->count_positions(fresh.size() / width_);
  const std::size_t page_words = page_keys * width_;
  while (!fresh.empty()) {
    if (size_ % page_keys == 0) {
      // With the page's entry in a list that doubles.
      meter_->acquire((page_words * sizeof(Word)) + (3 * sizeof(std::vector<Word>)));
      pages_.emplace_back().reserve(page_words);
    }
    std::vector<Word>& page = pages_.back();
    const auto part = fresh.first(std::min(fresh.size(), page_words - page.size()));
    page.insert(page.end(), part.begin(), part.end());
    size_ += part.size() / width_;
    fresh = fresh.subspan(part.size());
  }
}

std::size_t LayeredSearch::expand_alone(std::size_t first, std::size_t end) {
  Worker& worker = workers_.front();
  for (; first < end && worker.found.words().size() < batch_words; ++first) {
    worker.expander.expand(key(first), worker.found);
    meter_->tick(layout_->slots.size());
  }
  return first;
}

/// Threads only read the set, to discard what is known; the caller inserts the rest in order. If
/// one runs out of buffer, the shares after its own are thrown away and the next round's are
/// smaller.
std::size_t LayeredSearch::expand_together(std::size_t first, std::size_t end) {
  const std::size_t count = workers_.size();
  const std::size_t share = std::min(share_, (end - first + count - 1) / count);
  const auto start_of = [&](std::size_t index) { return std::min(end, first + (index * share)); };
  meter_->team().run(count, [&](std::size_t index, std::size_t /*member*/) {
    Worker& worker = workers_[index];
    std::size_t next = start_of(index);
    const std::size_t stop = start_of(index + 1);
    for (; next < stop && worker.found.words().size() < share_words; ++next) {
      worker.expander.expand(key(next), worker.found);
    }
    worker.found.truncate(recent_.keep_absent(worker.found.words()).size());
    worker.stopped = next;
  });
  std::size_t reached = first;
  for (std::size_t index = 0; index < count; ++index) {
    if (reached == start_of(index)) {
      reached = workers_[index].stopped;
    } else {
      workers_[index].found.truncate(0);
    }
  }
  if (reached != start_of(count)) {
    share_ = (share + 1) / 2;
  }
  meter_->tick(share * layout_->slots.size());
  return reached;
}

std::optional<Key> LayeredSearch::advance(const Visitor& visitor) {
  std::size_t next = layer_starts_.back();
  const std::size_t end = size_;
  layer_starts_.push_back(end);
  for (; plan_.history == History::dropped && dropped_pages_ < first_recent() / page_keys;
       ++dropped_pages_) {
    pages_[dropped_pages_] = std::vector<Word>{};
    meter_->release(page_keys * width_ * sizeof(Word));
  }
  const bool is_shared = meter_->team().size() > 1 && end - next >= least_shared_layer;
  if (is_shared) {
    add_workers(meter_->team().size());
  }
  while (next < end) {
    meter_->report();
    next = is_shared ? expand_together(next, end) : expand_alone(next, end);
    std::size_t unseen = size_;
    for (Worker& worker : workers_) {
      store_new(worker.found.words());
      worker.found.truncate(0);
    }
    for (; visitor && unseen < size_; ++unseen) {
      if (const KeyView position = key(unseen); visitor(position)) {
        return Key(position.begin(), position.end());
      }
    }
  }
  meter_->count_layer();
  return std::nullopt;
}

Key LayeredSearch::neighbour_in_layer(const Key& position, std::size_t layer) {
  KeyBuffer neighbours;
  workers_.front().expander.expand(position, neighbours);
  recent_.reset(std::max(neighbours.words().size() / width_, batch_words / 8), *meter_);
  recent_.insert(neighbours.words());
  for (std::size_t index = layer_starts_[layer]; index < layer_starts_[layer + 1]; ++index) {
    meter_->tick(width_);
    if (const KeyView candidate = key(index); recent_.contains(candidate)) {
      return {candidate.begin(), candidate.end()};
    }
  }
  throw std::logic_error{"a position has no neighbour in the layer before its own"};
}

std::vector<Key> LayeredSearch::path_to(const Key& end) {
  std::vector<Key> path(depth() + 1, end);
  for (std::size_t layer = depth(); layer > 0; --layer) {
    path[layer - 1] = neighbour_in_layer(path[layer], layer - 1);
  }
  return path;
}

}  // namespace quod::block_search
