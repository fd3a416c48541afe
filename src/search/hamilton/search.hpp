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

[[nodiscard]] Obstruction obstruction_of(const Graph& graph, const Budget& budget);

}  // namespace quod::hamilton
