#include "search/hamilton/ring_finder.hpp"

#include <algorithm>
#include <limits>

namespace quod::hamilton {

RingFinder::RingFinder(const Graph& graph, const Cover& cover, Random& random)
    : graph_{&graph},
      cover_{&cover},
      random_{&random},
      visits_(static_cast<std::size_t>(graph.vertices())),
      pins_at_(visits_.size()) {}

void RingFinder::pin(Edge edge) {
  pins_.push_back(edge);
  ++pins_at_[edge.from];
  ++pins_at_[edge.to];
}

void RingFinder::keep_pins(std::size_t count) {
  for (; pins_.size() > count; pins_.pop_front()) {
    --pins_at_[pins_.front().from];
    --pins_at_[pins_.front().to];
  }
}

bool RingFinder::is_pinned(Edge edge) const {
  return pins_at_[edge.from] > 0 && pins_at_[edge.to] > 0 &&
         std::ranges::any_of(pins_, [&](Edge pin) {
           return std::minmax(pin.from, pin.to) == std::minmax(edge.from, edge.to);
         });
}

Edge RingFinder::advance(Front& front, std::uint32_t other_stamp) {
  next_layer_.clear();
  const auto turn = static_cast<std::size_t>(random_->bits());
  for (const Vertex from : front.layer) {
    const std::span<const Vertex> choices =
        front.by_chosen ? std::span<const Vertex>{cover_->mates(from)} : graph_->beside(from);
    for (std::size_t count = 0; count < choices.size(); ++count) {
      const Vertex to = choices[(count + (turn >> (from & 31))) & (choices.size() - 1)];
      if (to == nowhere || visits_[to].stamp == front.stamp ||
          (front.by_chosen ? is_pinned({from, to}) : cover_->links(from, to))) {
        continue;
      }
      if (visits_[to].stamp == other_stamp) {
        return {from, to};
      }
      if (!graph_->is_terminal(to)) {
        visits_[to] = {.stamp = front.stamp, .parent = from};
        next_layer_.push_back(to);
      }
    }
  }
  work_ += front.layer.size();
  front.layer.swap(next_layer_);
  front.by_chosen = !front.by_chosen;
  return {};
}

Ring RingFinder::through(Edge wanted, std::size_t reach) {
  if (stamps_ > std::numeric_limits<std::uint32_t>::max() - 2) {
    std::ranges::fill(visits_, Visit{});
    stamps_ = 0;
  }
  for (std::size_t side = 0; side < 2; ++side) {
    const Vertex start = side == 0 ? wanted.from : wanted.to;
    fronts_[side].stamp = ++stamps_;
    fronts_[side].layer.assign(1, start);
    fronts_[side].by_chosen = true;
    visits_[start] = {.stamp = stamps_, .parent = nowhere};
  }
  for (const std::uint64_t last = work_ + reach; work_ < last;) {
    const std::size_t side = fronts_[0].layer.size() <= fronts_[1].layer.size() ? 0 : 1;
    if (fronts_[side].layer.empty()) {
      break;
    }
    if (const Edge meeting = advance(fronts_[side], fronts_[1 - side].stamp);
        meeting.from != nowhere) {
      Ring ring;
      for (const Vertex half : {meeting.from, meeting.to}) {
        std::ranges::reverse(ring);
        for (Vertex vertex = half; vertex != nowhere; vertex = visits_[vertex].parent) {
          ring.push_back(vertex);
        }
      }
      return ring;
    }
  }
  return {};
}

}  // namespace quod::hamilton
