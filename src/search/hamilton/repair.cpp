#include "search/hamilton/repair.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace quod::hamilton {
namespace {

// The constants in this file affect speed and which path is found.

// A reach is the number of vertices that a search for a ring may visit. It starts small, and may
// double at each level, that is, after so many steps without progress. Long rings fix harder spots,
// but are slow to find and leave many loops.
constexpr int steps_per_level = 20;
constexpr int most_doublings = 20;
constexpr std::size_t least_reach = 150;
constexpr std::size_t reach_for_alternatives = 400;  // Once the step has a move.
constexpr std::size_t reach_for_a_near_end = 60;     // To move an end, if that is cheap.
constexpr std::size_t reach_for_a_change = 2000;     // To perturb a solution.

// Moving an end from far away searches the whole graph, so it is done late and seldom. It is rarer
// still if the end is needed where it is.
constexpr int steps_before_ends_move = 150;
constexpr int steps_per_end_move = 10;
constexpr int steps_per_needed_end_move = 100;

/// More pins prevent more repeated states, but block more short rings.
constexpr std::size_t most_pins = 32;
/// At a hard spot, one step in so many takes the first move found and not the best.
constexpr int steps_per_first_move = 3;

}  // namespace

Repair::Repair(const Graph& graph, Cover& cover, const Budget& budget)
    : graph_{&graph},
      cover_{&cover},
      pacer_{budget},
      tracker_{graph, cover},
      rings_{graph, cover, random_} {
  for (Vertex vertex = 0; vertex < graph.vertices(); ++vertex) {
    if (tracker_.loops().is_root(vertex)) {
      strays_.push_back(vertex);
    }
  }
}

std::vector<Cell> Repair::sweep(int step_limit) {
  std::vector<Cell> spots;
  std::vector<Vertex> unjoined;
  while (const std::optional<std::size_t> first = join_strays(step_limit)) {
    // The loops that the failed steps made wait too, so that one spot does not delay the others.
    const auto leftovers = strays_.begin() + static_cast<std::ptrdiff_t>(*first);
    spots.push_back(spot_);
    unjoined.insert(unjoined.end(), leftovers, strays_.end());
    strays_.erase(leftovers, strays_.end());
  }
  std::erase_if(unjoined, [&](Vertex root) { return !tracker_.loops().is_root(root); });
  std::ranges::sort(unjoined);
  std::ranges::unique_copy(unjoined, std::back_inserter(strays_));
  random_.shuffle(strays_);
  return spots;
}

/// Empty once strays_ is. At the step limit, returns the lowest index of strays_ that it worked on.
/// Each call thus uses up one of a sweep's first strays, so the sweep ends.
std::optional<std::size_t> Repair::join_strays(int step_limit) {
  int fewest = tracker_.count();
  std::size_t first = strays_.size();
  for (int stall = 0; next_stray() != nowhere; ++stall) {
    first = std::min(first, strays_.size() - 1);
    if (stall == 0) {
      rings_.keep_pins(0);
    } else if (stall > step_limit) {
      return first;
    }
    step(strays_.back(), stall);
    if (tracker_.count() < fewest) {
      fewest = tracker_.count();
      stall = -1;
    }
  }
  return std::nullopt;
}

Vertex Repair::next_stray() {
  const Sequences& loops = tracker_.loops();
  while (!strays_.empty() && (!loops.is_root(strays_.back()) ||
                              2 * loops.length(strays_.back()) > graph_->vertices())) {
    strays_.pop_back();
  }
  return strays_.empty() ? nowhere : strays_.back();
}

std::vector<Edge> Repair::exits_of(Vertex root) {
  // More exits give a better move, but each costs a search. A short loop is walked whole, and a
  // long one is only sampled.
  constexpr std::size_t enough = 6;
  constexpr Vertex most_samples = 200;
  constexpr Vertex short_loop = 48;
  const Sequences& loops = tracker_.loops();
  const Vertex length = loops.length(root);
  std::vector<Edge> exits;
  const auto gather = [&](Vertex vertex) {
    for (const Vertex neighbour : graph_->beside(vertex)) {
      if (neighbour != nowhere && !cover_->links(vertex, neighbour) &&
          loops.root_of(neighbour) != root) {
        exits.push_back({vertex, neighbour});
      }
    }
    steps_ += 4;
  };
  if (length <= short_loop) {
    cover_->walk_loop(root, gather);
  } else {
    for (Vertex tries = 0;
         tries < length && (exits.empty() || (exits.size() < enough && tries < most_samples));
         ++tries) {
      gather(loops.member(root, random_.below(length)));
    }
  }
  random_.shuffle(exits);
  exits.resize(std::min(exits.size(), enough));
  return exits;
}

void Repair::step(Vertex root, int stall) {
  const std::uint64_t work_before = work();
  const int level = stall / steps_per_level;
  const std::size_t reach = least_reach << std::min(random_.below(level + 1), most_doublings);
  // Always taking the best move can cycle for ever among a few states.
  const bool takes_any = level > 0 && random_.one_in(steps_per_first_move);
  std::optional<Move> best;
  for (const Edge exit : exits_of(root)) {
    spot_ = graph_->cell(exit.from);
    consider(exit, best ? std::min(reach, reach_for_alternatives) : reach, best);
    if (best && (best->forecast.more_loops < 0 || takes_any)) {
      break;
    }
  }
  if (!best || best->forecast.more_loops >= 0) {
    consider_moving_an_end(root, stall, best);
  }
  // A move that leaves several more loops is worth making only at a spot that has failed for many
  // steps.
  if (best && (best->forecast.more_loops <= 1 || random_.below(level + 1) >= 2)) {
    make(*best);
  } else {
    rings_.keep_pins(random_.below(most_pins / 4));
  }
  pacer_.tick(100 + (8 * (work() - work_before)));
}

void Repair::consider(Edge edge, std::size_t reach, std::optional<Move>& best) {
  Ring ring = rings_.through(edge, reach);
  if (ring.empty()) {
    return;
  }
  steps_ += 4 * ring.size();
  const LoopTracker::Forecast forecast = tracker_.forecast(ring);
  const auto rank = [](LoopTracker::Forecast outcome) {
    return std::pair{outcome.more_loops, -outcome.shortest};
  };
  if (!best || rank(forecast) < rank(best->forecast)) {
    best = Move{.edge = edge, .ring = std::move(ring), .forecast = forecast};
  }
}

void Repair::consider_moving_an_end(Vertex root, int stall, std::optional<Move>& best) {
  const Vertex target = tracker_.loops().member(root, random_.below(tracker_.loops().length(root)));
  const int end = random_.below(2);
  if (graph_->terminals() == 0 || graph_->is_terminal(target) || !graph_->may_end_at(end, target) ||
      cover_->links(target, graph_->terminal(end))) {
    return;
  }
  const bool is_needed_there = window_wants(end, cover_->mates(graph_->terminal(end))[1]);
  const bool urgent = window_wants(end, target) && !is_needed_there;
  const bool is_stuck =
      stall > steps_before_ends_move &&
      random_.one_in(is_needed_there ? steps_per_needed_end_move : steps_per_end_move);
  if (urgent || is_stuck) {
    std::optional<Move> move;
    consider({graph_->terminal(end), target}, static_cast<std::size_t>(graph_->vertices()), move);
    if (move) {
      best = move;
    }
  } else if (!is_needed_there) {
    consider({graph_->terminal(end), target}, reach_for_a_near_end, best);
  }
}

void Repair::extend_ends() {
  for (int end = 0; end < graph_->terminals(); ++end) {
    while (!is_done() && !graph_->is_fixed(end) && extend(end)) {
      pacer_.tick(1000);
    }
  }
}

bool Repair::extend(int end) {
  constexpr int radius = 6;
  const Vertex terminal = graph_->terminal(end);
  const Vertex tip = cover_->mates(terminal)[1];
  if (window_wants(end, tip)) {
    return false;
  }
  rings_.keep_pins(0);
  const auto [row, column] = graph_->cell(tip);
  const Sequences& loops = tracker_.loops();
  for (const Vertex target :
       graph_->inside({{row - radius, column - radius}, {row + radius, column + radius}})) {
    std::optional<Move> move;
    if (graph_->may_end_at(end, target) && loops.root_of(target) != loops.root_of(tip)) {
      consider({terminal, target}, least_reach, move);
    }
    if (move && move->forecast.more_loops < 0) {
      make(*move);
      return true;
    }
  }
  return false;
}

bool Repair::window_wants(int end, Vertex vertex) const {
  return std::ranges::any_of(end_windows_, [&](const EndWindow& end_window) {
    return end_window.window.contains(graph_->cell(vertex)) && end_window.wants(end);
  });
}

void Repair::make(const Move& move) {
  std::vector<Vertex> roots = tracker_.flip(move.ring);
  steps_ += 16 * move.ring.size();
  // The shortest loop is the hardest to join, so it comes next, while the pins near it hold.
  std::ranges::sort(roots, {},
                    [&](Vertex root) { return std::pair{-tracker_.loops().length(root), root}; });
  strays_.insert(strays_.end(), roots.begin(), roots.end());
  rings_.pin(move.edge);
  rings_.keep_pins(most_pins);
}

bool Repair::perturb() {
  const Vertex from = random_.below(graph_->cells());
  const int end = random_.below(8);
  const bool moves_end = end < graph_->terminals() && graph_->may_end_at(end, from);
  const Vertex to = moves_end ? graph_->terminal(end) : random_.pick(graph_->beside(from));
  std::optional<Move> move;
  if (to != nowhere && !cover_->links(from, to)) {
    consider({to, from}, reach_for_a_change, move);
  }
  if (move) {
    make(*move);
  }
  return move.has_value();
}

}  // namespace quod::hamilton
