#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "search/hamilton/cover.hpp"
#include "search/sat/sat.hpp"

namespace quod::hamilton {

/// Which of the path's two ends.
using Ends = std::bitset<2>;

/// What a solution must look like on some of the cells, as a SAT problem. Edges that leave those
/// cells are free. The first clauses give each cell two mates. Closed loops are ruled out as they
/// are found.
class Formula {
 public:
  /// The region is in reading order. The graph and the budget must outlive the formula.
  Formula(const Graph& graph, std::vector<Vertex> region, const Budget& budget);

  /// For a region smaller than the graph: whether it can be filled with just these free ends in it.
  sat::Outcome fill(Ends free_ends, std::uint64_t effort);

  /// For the whole graph: looks for one loop, and leaves it in `found`. A later call goes on from
  /// where this one ran out of effort. Effort is counted like Repair's work.
  sat::Outcome complete(Cover& found, std::uint64_t effort);

  void prefer(const Cover& cover);
  void forbid(const Cover& solution);
  void confine_an_end_to(std::span<const Vertex> cells);

 private:
  struct Variables {
    std::array<sat::Literal, 4> edges{};
    std::array<sat::Literal, 2> ends{};
  };

  /// The vertex's place in the region, or `nowhere`.
  [[nodiscard]] Vertex place_of(Vertex vertex) const;
  void describe_cell(std::size_t place);
  void describe_end(int end);
  sat::Outcome solve(std::span<const sat::Literal> assumptions, std::uint64_t& effort);
  [[nodiscard]] Cover model() const;
  /// Requires an edge out of each group of places but `exempt`.
  void require_exits(std::span<const Vertex> group_of_place, Vertex groups, Vertex exempt);
  bool rule_out_closed_pieces();

  const Graph* graph_;
  std::vector<Vertex> region_;
  sat::Solver solver_;
  std::vector<Variables> variables_;
  std::array<sat::Literal, 2> holds_end_{};
  bool forbids_any_ = false;
};

}  // namespace quod::hamilton
