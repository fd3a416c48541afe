#include "search/block_search/a_star.hpp"

#include <algorithm>
#include <limits>
#include <new>
#include <utility>

namespace quod::block_search {
namespace {

Word hash_of(KeyView key) {
  Word hash = 0;
  for (const Word word : key) {
    hash = (hash * 0x9E3779B97F4A7C15) + word;
  }
  return hash;
}

}  // namespace

AStar::AStar(const Layout& layout, Metric metric, BudgetMeter& meter)
    : layout_{&layout},
      meter_{&meter},
      expander_{layout, metric, Symmetry::none},
      lower_bound_{layout, metric} {
  meter.acquire(Expander::bytes_for(layout));
  const Key start = layout.pack(layout.start);
  const Estimate estimate =
      lower_bound_.estimate(start, std::numeric_limits<int>::max()).value_or(Estimate{});
  bound_ = estimate.moves;
  meter.rule_out(static_cast<std::size_t>(std::max(bound_, 1)) - 1);
  due_.push_back(store(start, {.estimate = estimate}));
}

bool AStar::is_known(KeyView key, int moves) const {
  const auto latest = latest_by_hash_.find(hash_of(key));
  if (latest == latest_by_hash_.end()) {
    return false;
  }
  NodeId node = latest->second;
  for (; !std::ranges::equal(key_of(node), key); node = nodes_[node].same_hash) {
    if (nodes_[node].same_hash == node) {
      return false;
    }
  }
  return nodes_[node].moves <= moves;
}

AStar::NodeId AStar::store(KeyView key, Node node) {
  constexpr std::uint64_t bytes_in_map = 48;
  if (nodes_.size() == std::numeric_limits<NodeId>::max()) {
    throw std::bad_alloc{};
  }
  // Twice, since the lists double.
  meter_->acquire((2 * (sizeof(Node) + sizeof(NodeId) + key.size_bytes())) + bytes_in_map);
  meter_->count_positions(1);
  const auto id = static_cast<NodeId>(nodes_.size());
  node.same_hash = std::exchange(latest_by_hash_.try_emplace(hash_of(key), id).first->second, id);
  nodes_.push_back(node);
  keys_.insert(keys_.end(), key.begin(), key.end());
  return id;
}

void AStar::postpone(NodeId node) {
  if (!std::exchange(nodes_[node].is_postponed, true)) {
    postponed_.push_back(node);
  }
}

void AStar::expand(NodeId node) {
  const Node& from = nodes_[node];
  const bool has_spare_move = from.moves + from.estimate.moves < bound_;
  const std::size_t width = layout_->width;
  neighbours_.truncate(0);
  expander_.expand(key_of(node), neighbours_);
  const std::span<const Word> words = neighbours_.words();
  // The moves that may lower the bound are stacked last, and so tried first.
  for (const bool lowers : {false, true}) {
    for (std::size_t index = words.size() / width; index-- > 0;) {
      if (lower_bound_.may_lower(from.estimate, expander_.moved_slot(index)) != lowers) {
        continue;
      }
      if (lowers || has_spare_move) {
        const KeyView key = words.subspan(index * width, width);
        candidates_.insert(candidates_.end(), key.begin(), key.end());
        candidates_.push_back(node);
      } else {
        postpone(node);
      }
    }
  }
  work_ += (3 * words.size()) + (4 * layout_->slots.size());
}

std::optional<AStar::NodeId> AStar::admit_candidate() {
  const std::size_t rest = candidates_.size() - layout_->width - 1;
  const KeyView key = KeyView{candidates_}.subspan(rest, layout_->width);
  const auto parent = static_cast<NodeId>(candidates_.back());
  const int moves = nodes_[parent].moves + 1;
  std::optional<NodeId> node;
  if (!is_known(key, moves)) {
    if (const std::optional<Estimate> estimate = lower_bound_.estimate(key, bound_ - moves)) {
      node = store(key, {.parent = parent, .moves = moves, .estimate = *estimate});
    } else {
      postpone(parent);
    }
  }
  candidates_.resize(rest);
  work_ += 16 + lower_bound_.take_work();
  return node;
}

std::vector<Key> AStar::path_to(NodeId node) const {
  std::vector<Key> path(static_cast<std::size_t>(nodes_[node].moves) + 1);
  for (auto step = path.rbegin(); step != path.rend(); ++step, node = nodes_[node].parent) {
    step->assign(key_of(node).begin(), key_of(node).end());
  }
  return path;
}

std::optional<std::vector<Key>> AStar::run(std::uint64_t steps) {
  for (std::uint64_t spent = 0; spent < steps; spent += std::exchange(work_, 0)) {
    if (!candidates_.empty()) {
      if (const std::optional<NodeId> node = admit_candidate()) {
        if (nodes_[*node].estimate.moves == 0) {
          return path_to(*node);
        }
        expand(*node);
      }
    } else if (!due_.empty()) {
      meter_->report();
      const NodeId node = due_.back();
      due_.pop_back();
      expand(node);
    } else if (!postponed_.empty()) {
      meter_->rule_out(static_cast<std::size_t>(bound_++));
      due_.swap(postponed_);
      for (const NodeId node : due_) {
        nodes_[node].is_postponed = false;
      }
    } else {
      return std::vector<Key>{};
    }
    meter_->tick(work_);
  }
  return std::nullopt;
}

}  // namespace quod::block_search
