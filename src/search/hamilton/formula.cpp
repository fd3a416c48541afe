#include "search/hamilton/formula.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/solving/limits.hpp"
#include "search/hamilton/cover.hpp"

namespace quod::hamilton {

Formula::Formula(const Graph& graph, std::vector<Vertex> region, const Budget& budget)
    : graph_{&graph}, region_{std::move(region)}, solver_{budget}, variables_(region_.size()) {
  Pacer pacer{budget};
  for (std::size_t place = 0; place < region_.size(); ++place) {
    describe_cell(place);
    pacer.tick(500);
  }
  for (int end = 0; end < graph.terminals(); ++end) {
    describe_end(end);
  }
}

Vertex Formula::place_of(Vertex vertex) const {
  if (std::ssize(region_) == graph_->cells()) {
    return vertex;
  }
  const auto found = std::ranges::lower_bound(region_, vertex);
  return found != region_.end() && *found == vertex ? static_cast<Vertex>(found - region_.begin())
                                                    : nowhere;
}

void Formula::describe_cell(std::size_t place) {
  const Vertex cell = region_[place];
  Variables& own = variables_[place];
  std::vector<sat::Literal> mates;
  for (std::size_t direction = 0; direction < 4; ++direction) {
    if (const Vertex neighbour = graph_->beside(cell)[direction]; neighbour != nowhere) {
      const Vertex described = neighbour < cell ? place_of(neighbour) : nowhere;
      own.edges[direction] = described != nowhere ? variables_[described].edges[direction ^ 2U]
                                                  : solver_.new_variable();
      mates.push_back(own.edges[direction]);
    }
  }
  for (int end = 0; end < graph_->terminals(); ++end) {
    if (graph_->may_end_at(end, cell)) {
      mates.push_back(own.ends[end] = solver_.new_variable());
    }
  }
  solver_.require_exactly_two(mates);

  // Unit squares are by far the commonest closed loops, so they are ruled out at once.
  const Vertex above = own.edges[up] != 0 ? place_of(graph_->beside(cell)[up]) : nowhere;
  const Vertex before = own.edges[left] != 0 ? place_of(graph_->beside(cell)[left]) : nowhere;
  if (above != nowhere && before != nowhere && variables_[above].edges[left] != 0 &&
      graph_->cells() > 4) {
    solver_.require_any({-own.edges[up], -own.edges[left], -variables_[above].edges[left],
                         -variables_[before].edges[up]});
  }
}

void Formula::describe_end(int end) {
  holds_end_[end] = solver_.new_variable();
  std::vector<sat::Literal> places;
  for (const Variables& cell : variables_) {
    if (cell.ends[end] != 0) {
      places.push_back(cell.ends[end]);
      solver_.require_any({-cell.ends[end], holds_end_[end]});
    }
  }
  solver_.require_at_most_one(places);
  if (std::ssize(region_) == graph_->cells() || (graph_->is_fixed(end) && !places.empty())) {
    solver_.require_any({holds_end_[end]});
  }
  places.push_back(-holds_end_[end]);
  solver_.require_any(places);
}

void Formula::prefer(const Cover& cover) {
  for (std::size_t place = 0; place < region_.size(); ++place) {
    const Vertex cell = region_[place];
    const auto prefer_link = [&](sat::Literal literal, Vertex mate) {
      if (literal != 0) {
        solver_.prefer(cover.links(cell, mate) ? literal : -literal);
      }
    };
    for (std::size_t direction = 0; direction < 4; ++direction) {
      prefer_link(variables_[place].edges[direction], graph_->beside(cell)[direction]);
    }
    for (int end = 0; end < graph_->terminals(); ++end) {
      prefer_link(variables_[place].ends[end], graph_->terminal(end));
    }
  }
}

void Formula::forbid(const Cover& solution) {
  std::vector<sat::Literal> changes;
  for (Vertex cell = 0; cell < graph_->cells(); ++cell) {
    for (const std::size_t direction : {right, down}) {
      if (solution.links(cell, graph_->beside(cell)[direction])) {
        changes.push_back(-variables_[cell].edges[direction]);
      }
    }
  }
  solver_.require_any(changes);
  forbids_any_ = true;
}

void Formula::confine_an_end_to(std::span<const Vertex> cells) {
  std::vector<sat::Literal> places;
  for (const Vertex cell : cells) {
    std::ranges::remove_copy(variables_[place_of(cell)].ends, std::back_inserter(places), 0);
  }
  solver_.require_any(places);
}

sat::Outcome Formula::solve(std::span<const sat::Literal> assumptions, std::uint64_t& effort) {
  // A call, and each conflict, cost about as much as this many of Repair's steps. These are
  // estimates.
  const std::uint64_t call_cost = 200 + (16 * region_.size());
  const std::uint64_t conflict_cost = 200 + (region_.size() / 4);
  constexpr std::uint64_t most_conflicts = 1'000'000'000;
  const std::uint64_t before = solver_.conflicts();
  const sat::Outcome outcome = solver_.solve(
      assumptions, static_cast<int>(std::min(most_conflicts, 1 + (effort / conflict_cost))));
  effort -= std::min(effort, call_cost + (conflict_cost * (solver_.conflicts() - before)));
  return outcome;
}

void Formula::require_exits(std::span<const Vertex> group_of_place, Vertex groups, Vertex exempt) {
  std::vector<std::vector<sat::Literal>> exits(static_cast<std::size_t>(groups));
  for (std::size_t place = 0; place < region_.size(); ++place) {
    for (std::size_t direction = 0; direction < 4; ++direction) {
      if (const sat::Literal edge = variables_[place].edges[direction]; edge != 0) {
        const Vertex other = place_of(graph_->beside(region_[place])[direction]);
        if (other == nowhere || group_of_place[other] != group_of_place[place]) {
          exits[group_of_place[place]].push_back(edge);
        }
      }
    }
  }
  for (Vertex group = 0; group < groups; ++group) {
    if (group != exempt) {
      solver_.require_any(exits[group]);
    }
  }
}

bool Formula::rule_out_closed_pieces() {
  constexpr Vertex open_pieces = 0;
  std::vector<Vertex> group(region_.size(), nowhere);
  Vertex groups = 1;
  for (Vertex start = 0; start < std::ssize(region_); ++start) {
    if (group[start] != nowhere) {
      continue;
    }
    std::vector<Vertex> piece{start};
    group[start] = open_pieces;
    bool leaves = false;
    for (std::size_t next = 0; next < piece.size(); ++next) {
      for (std::size_t direction = 0; direction < 4; ++direction) {
        const sat::Literal edge = variables_[piece[next]].edges[direction];
        const bool chosen = edge != 0 && solver_.holds(edge);
        const Vertex other =
            chosen ? place_of(graph_->beside(region_[piece[next]])[direction]) : nowhere;
        leaves = leaves || (chosen && other == nowhere);
        if (other != nowhere && group[other] == nowhere) {
          group[other] = open_pieces;
          piece.push_back(other);
        }
      }
    }
    for (const Vertex place : piece) {
      group[place] = leaves ? open_pieces : groups;
    }
    if (!leaves) {
      ++groups;
    }
  }
  require_exits(group, groups, open_pieces);
  return groups > 1;
}

sat::Outcome Formula::fill(Ends free_ends, std::uint64_t effort) {
  std::vector<sat::Literal> assumptions;
  for (int end = 0; end < graph_->terminals(); ++end) {
    if (!graph_->is_fixed(end)) {
      assumptions.push_back(free_ends[end] ? holds_end_[end] : -holds_end_[end]);
    }
  }
  while (effort > 0) {
    const sat::Outcome outcome = solve(assumptions, effort);
    if (outcome != sat::Outcome::satisfied || !rule_out_closed_pieces()) {
      return outcome;
    }
  }
  return sat::Outcome::undecided;
}

Cover Formula::model() const {
  Cover cover{*graph_};
  for (Vertex cell = 0; cell < graph_->cells(); ++cell) {
    const auto link_if = [&](sat::Literal literal, Vertex mate) {
      if (literal != 0 && solver_.holds(literal)) {
        cover.link(cell, mate);
      }
    };
    for (const std::size_t direction : {right, down}) {
      link_if(variables_[cell].edges[direction], graph_->beside(cell)[direction]);
    }
    for (int end = 0; end < graph_->terminals(); ++end) {
      link_if(variables_[cell].ends[end], graph_->terminal(end));
    }
  }
  return cover;
}

sat::Outcome Formula::complete(Cover& found, std::uint64_t effort) {
  while (effort > 0) {
    if (const sat::Outcome outcome = solve({}, effort); outcome != sat::Outcome::satisfied) {
      return outcome;
    }
    found = model();
    // Joining could rebuild the very solution that was forbidden.
    const Loops loops =
        forbids_any_ ? number_loops(*graph_, found) : join_at_squares(*graph_, found);
    if (loops.count == 1) {
      return sat::Outcome::satisfied;
    }
    require_exits(loops.of_vertex, loops.count, nowhere);
  }
  return sat::Outcome::undecided;
}

}  // namespace quod::hamilton
