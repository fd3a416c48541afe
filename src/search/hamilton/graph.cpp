#include "search/hamilton/graph.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/solving/limits.hpp"

namespace quod::hamilton {

Graph::Graph(Part part, const Budget& budget) : part_{std::move(part)} {
  link_neighbours(budget);
  colour_the_ends();
}

void Graph::link_neighbours(const Budget& budget) {
  constexpr std::array alone{nowhere, nowhere, nowhere, nowhere};
  Pacer pacer{budget};
  beside_.reserve(static_cast<std::size_t>(vertices()));
  Vertex above = 0;
  for (Vertex vertex = 0; vertex < cells(); ++vertex) {
    pacer.tick();
    beside_.push_back(alone);
    const Cell here = cell(vertex);
    if (vertex > 0 && cell(vertex - 1) == Cell{here.row, here.column - 1}) {
      beside_[vertex][left] = vertex - 1;
      beside_[vertex - 1][right] = vertex;
    }
    const Cell wanted{here.row - 1, here.column};
    while (cell(above) < wanted) {
      ++above;
    }
    if (cell(above) == wanted) {
      beside_[vertex][up] = above;
      beside_[above][down] = vertex;
    }
  }
  beside_.resize(static_cast<std::size_t>(vertices()), alone);
}

// A path alternates colours, so their counts decide the colours of its ends.
void Graph::colour_the_ends() {
  std::int64_t surplus = 0;
  for (const Cell here : part_.cells) {
    surplus += is_dark(here) ? 1 : -1;
  }
  if (part_.cycle) {
    colours_fit_ = surplus == 0;
    return;
  }
  if (surplus != 0) {
    end_is_dark_.fill(surplus > 0);
  } else {
    end_is_dark_[0] = part_.from ? is_dark(*part_.from) : !part_.to || !is_dark(*part_.to);
    end_is_dark_[1] = !end_is_dark_[0];
  }
  colours_fit_ = std::abs(surplus) <= 1 &&
                 (!part_.from || is_dark(*part_.from) == end_is_dark_[0]) &&
                 (!part_.to || is_dark(*part_.to) == end_is_dark_[1]);
}

std::vector<Vertex> Graph::inside(const Window& window) const {
  std::vector<Vertex> found;
  for (int row = window.first.row; row <= window.last.row; ++row) {
    auto next = std::ranges::lower_bound(part_.cells, Cell{row, window.first.column});
    for (; next != part_.cells.end() && *next <= Cell{row, window.last.column}; ++next) {
      found.push_back(static_cast<Vertex>(next - part_.cells.begin()));
    }
  }
  return found;
}

}  // namespace quod::hamilton
