// What the sentences say of a graph, as lines of the notation.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "tester/infer/guessing.hpp"
#include "tester/statement/subjects.hpp"

namespace quod::format {

/// Each word for the graph, with the place of the sentence that has it.
using GraphTraits = std::multimap<std::string, std::size_t>;

[[nodiscard]] std::vector<std::string> graph_lines(const GraphTraits& traits, const Edges& edges,
                                                   std::span<const ReadSentence> sentences,
                                                   const Draft& draft);

}  // namespace quod::format
