#include "tester/statement/graphs.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::format {

namespace {

/// What the trait says of reaching vertices; empty if nothing.
std::string paths_line(const std::string& trait, const Sentence& sentence, const Edges& edges,
                       bool is_directed, const Draft& draft) {
  if (trait.starts_with("path ")) {
    return concat(edges.ends, is_directed ? " has a directed " : " has a ",
                  replaced(trait, "$last", edges.vertices));
  }
  // To get from any vertex to any other along directed edges, all must reach 1, and 1 all.
  const std::string to_all = " has a directed path from 1 to each of 1.." + edges.vertices;
  const std::string both_ways = concat(edges.ends, to_all, " and (", draft.name_of(edges.to), ", ",
                                       draft.name_of(edges.from), ')', to_all);
  const bool is_strong =
      trait == "connected" &&
      (has(sentence.skeleton, " strongly |強連結") ||
       (is_directed && has(sentence.skeleton, " from |から") && draft.allows(both_ways)));
  return is_strong ? both_ways : "";
}

}  // namespace

std::vector<std::string> graph_lines(const GraphTraits& traits, const Edges& edges,
                                     std::span<const ReadSentence> sentences, const Draft& draft) {
  const auto is = [&](const std::string& trait) { return traits.contains(trait); };
  if (is("tree") || is("forest") || (is("connected") && edges.are_as_many_as_in_a_tree)) {
    return {concat(edges.ends, " is a ", is("forest") ? "forest" : "tree", " on ", edges.vertices,
                   is("rooted") ? " rooted at 1" : "")};
  }
  const bool is_directed =
      is("directed") || std::ranges::any_of(sentences, [](const ReadSentence& one) {
        return has(one.sentence->skeleton,
                   " (directed|one-way|unidirectional|oriented|dag) "
                   "|有向|单向|[^무양]방향(그래프|간선)|단방향|일방");
      });
  const std::string loopless = concat(draft.name_of(edges.from), " != ", draft.name_of(edges.to));
  const bool is_simple =
      is("simple") ||
      (is("single") && (is("loopless") || (!draft.examples().empty() && draft.allows(loopless))));
  std::string adjectives = concat(is_simple ? "simple " : "", is("connected") ? "connected " : "",
                                  is_directed ? "directed " : "", is("acyclic") ? "acyclic " : "",
                                  is("bipartite") ? "bipartite " : "");
  std::vector<std::string> lines;
  if (!adjectives.empty() && adjectives != "directed ") {
    lines.push_back(concat(edges.ends, " is a ", adjectives, "graph on ", edges.vertices));
  }
  if (!is_simple && is("loopless")) {
    lines.push_back(loopless);
  }
  if (!is_simple && is("single")) {
    lines.push_back(edges.ends + " is distinct");
  }
  for (const auto& [trait, index] : traits) {
    // An edge "between" two vertices may go either way.
    if (const std::string unordered =
            concat('{', draft.name_of(edges.from), ", ", draft.name_of(edges.to), "} is distinct");
        trait == "single" && (is_directed || !is_simple) &&
        has(sentences[index].sentence->skeleton, " (between|unordered|connect\\w*) ") &&
        draft.allows(unordered)) {
      lines.push_back(unordered);
    }
    if (std::string paths =
            paths_line(trait, *sentences[index].sentence, edges, is_directed, draft);
        !paths.empty()) {
      lines.push_back(std::move(paths));
    }
  }
  return lines;
}

}  // namespace quod::format
