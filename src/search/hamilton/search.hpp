#pragma once

#include <optional>

#include "search/hamilton/cover.hpp"
#include "search/hamilton/hamilton.hpp"

namespace quod::hamilton {

/// A cover that is one loop, if there is any. Local repair takes turns with the exact methods.
[[nodiscard]] std::optional<Cover> find_loop(const Graph& graph, const Budget& budget);

/// Another such cover: by a few local changes, which may miss it, or by an exact search.
[[nodiscard]] std::optional<Cover> find_nearby_loop(const Graph& graph, const Cover& known,
                                                    const Budget& budget);
[[nodiscard]] std::optional<Cover> find_other_loop(const Graph& graph, const Cover& known,
                                                   const Budget& budget);

[[nodiscard]] Impasse impasse_of(const Graph& graph, const Budget& budget);

/// From the first end to the second, or once round a cycle.
[[nodiscard]] Path path_of(const Graph& graph, const Cover& loop, const Budget& budget);
[[nodiscard]] Cover cover_of(const Graph& graph, std::span<const Cell> path);

}  // namespace quod::hamilton
