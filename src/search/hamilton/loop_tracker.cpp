#include "search/hamilton/loop_tracker.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace quod::hamilton {

LoopTracker::LoopTracker(const Graph& graph, Cover& cover)
    : cover_{&cover}, loops_{graph.vertices()} {
  std::vector<Vertex> order;
  for (Vertex start = 0; start < graph.vertices(); ++start) {
    if (loops_.is_root(start) && loops_.length(start) == 1) {
      order.clear();
      cover.walk_loop(start, [&](Vertex vertex) { order.push_back(vertex); });
      loops_.make(order);
      ++count_;
    }
  }
}

template <typename Visit>
void LoopTracker::for_each_old_loop(const Visit& visit) const {
  for (auto first = gaps_.begin(); first != gaps_.end();) {
    const auto end =
        std::find_if(first, gaps_.end(), [&](const Gap& gap) { return gap.root != first->root; });
    visit(std::span{first, end});
    first = end;
  }
}

template <typename Follow, typename Close>
void LoopTracker::trace_new_loops(const Follow& follow, const Close& close) {
  const std::size_t ports = arcs_.size();
  for (std::size_t start = 0; start < ports; ++start) {
    if (arcs_[start].visited) {
      continue;
    }
    for (std::size_t port = start; !arcs_[port].visited;) {
      const std::size_t far = arcs_[port].far_port;
      arcs_[port].visited = arcs_[far].visited = true;
      follow(arcs_[port]);
      port = (far % 2 == 1 ? far + 1 : far + ports - 1) % ports;
    }
    close();
  }
}

int LoopTracker::find_arcs(const Ring& ring) {
  gaps_.clear();
  for (std::size_t port = 0; port < ring.size(); port += 2) {
    const auto [root, first] = loops_.find(ring[port]);
    const Vertex second = loops_.find(ring[port + 1]).index;
    const bool forward = second == (first + 1) % loops_.length(root);
    gaps_.push_back({.root = root,
                     .index = forward ? second : first,
                     .port_before = forward ? port : port + 1,
                     .port_after = forward ? port + 1 : port});
  }
  std::ranges::sort(gaps_, {}, [](const Gap& gap) { return std::pair{gap.root, gap.index}; });
  arcs_.resize(ring.size());
  int old_loops = 0;
  for_each_old_loop([&](std::span<const Gap> gaps) {
    for (std::size_t index = 0; index < gaps.size(); ++index) {
      const Gap& opening = gaps[index];
      const Gap& closing = gaps[(index + 1) % gaps.size()];
      const Vertex length = closing.index - opening.index +
                            (index + 1 == gaps.size() ? loops_.length(opening.root) : 0);
      arcs_[opening.port_after] = {
          .far_port = closing.port_before, .length = length, .starts_here = true};
      arcs_[closing.port_before] = {.far_port = opening.port_after, .length = length};
    }
    ++old_loops;
  });
  return old_loops;
}

LoopTracker::Forecast LoopTracker::forecast(const Ring& ring) {
  Forecast result{.more_loops = -find_arcs(ring), .shortest = std::numeric_limits<Vertex>::max()};
  Vertex length = 0;
  trace_new_loops([&](const Arc& arc) { length += arc.length; },
                  [&] {
                    ++result.more_loops;
                    result.shortest = std::min(result.shortest, std::exchange(length, 0));
                  });
  return result;
}

std::vector<Vertex> LoopTracker::flip(const Ring& ring) {
  count_ -= find_arcs(ring);
  for_each_old_loop([&](std::span<const Gap> gaps) {
    const auto [front, back] = loops_.cut(gaps.front().root, gaps.front().index);
    Vertex rest = loops_.join(back, front);
    for (const Gap& gap : gaps) {
      Arc& arc = arcs_[gap.port_after];
      const Sequences::Halves halves = loops_.cut(rest, arc.length);
      arc.root = arcs_[arc.far_port].root = halves.front;
      rest = halves.back;
    }
  });
  std::vector<Vertex> roots;
  Vertex growing = nowhere;
  trace_new_loops(
      [&](const Arc& arc) {
        if (!arc.starts_here) {
          loops_.reverse(arc.root);
        }
        growing = loops_.join(growing, arc.root);
      },
      [&] { roots.push_back(std::exchange(growing, nowhere)); });
  count_ += static_cast<int>(roots.size());
  cover_->flip(ring);
  return roots;
}

}  // namespace quod::hamilton
