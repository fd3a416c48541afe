#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "quod/budget.hpp"
#include "search/hamilton/hamilton.hpp"

namespace quod::hamilton {

using Vertex = std::int32_t;
inline constexpr Vertex nowhere = -1;

/// Directions index Graph::beside.
inline constexpr std::size_t up = 0;
inline constexpr std::size_t right = 1;
inline constexpr std::size_t down = 2;
inline constexpr std::size_t left = 3;

struct Edge {
  Vertex from = nowhere;
  Vertex to = nowhere;
};

/// Some cells of a board, in reading order, and where a path through them must start and end.
struct Part {
  std::vector<Cell> cells;
  std::optional<Cell> from{};
  std::optional<Cell> to{};
  bool cycle = false;
};

/// A part as a bipartite graph in which a cycle through every vertex is wanted. For a path, two
/// terminals close it: they are linked to each other, and each adjoins the cells where its end may
/// lie.
class Graph {
 public:
  explicit Graph(Part part, const Budget& budget = {});

  /// The cells are the vertices below this, and the terminals come after them.
  [[nodiscard]] Vertex cells() const { return static_cast<Vertex>(part_.cells.size()); }
  [[nodiscard]] Vertex vertices() const { return cells() + terminals(); }
  [[nodiscard]] int terminals() const { return part_.cycle ? 0 : 2; }
  [[nodiscard]] Vertex terminal(int end) const { return cells() + end; }
  [[nodiscard]] bool is_terminal(Vertex vertex) const { return vertex >= cells(); }
  [[nodiscard]] const Part& part() const { return part_; }

  [[nodiscard]] Cell cell(Vertex vertex) const { return part_.cells[vertex]; }
  [[nodiscard]] const std::array<Vertex, 4>& beside(Vertex vertex) const { return beside_[vertex]; }
  [[nodiscard]] bool is_dark(Vertex vertex) const {
    return is_terminal(vertex) ? !end_is_dark_[vertex - cells()] : is_dark(cell(vertex));
  }

  /// Whether the chessboard colours allow a solution at all.
  [[nodiscard]] bool colours_fit() const { return colours_fit_; }
  [[nodiscard]] bool is_fixed(int end) const { return fixed_end(end).has_value(); }
  [[nodiscard]] bool may_end_at(int end, Vertex vertex) const {
    return is_fixed(end) ? cell(vertex) == *fixed_end(end) : is_dark(vertex) == end_is_dark_[end];
  }

  /// In reading order.
  [[nodiscard]] std::vector<Vertex> inside(const Window& window) const;

 private:
  static bool is_dark(Cell cell) { return ((cell.row + cell.column) & 1) == 0; }
  [[nodiscard]] const std::optional<Cell>& fixed_end(int end) const {
    return end == 0 ? part_.from : part_.to;
  }
  void link_neighbours(const Budget& budget);
  void colour_the_ends();

  Part part_;
  std::vector<std::array<Vertex, 4>> beside_;
  std::array<bool, 2> end_is_dark_{};
  bool colours_fit_ = false;
};

/// Splits a board at its cut cells. A path can pass a cut cell only once, so the parts must form a
/// chain, each starting where the one before it ends. Empty if they do not, or if the board is in
/// pieces, since there is then no solution.
[[nodiscard]] std::optional<std::vector<Part>> split_at_cuts(const Graph& board,
                                                             const Budget& budget);

}  // namespace quod::hamilton
