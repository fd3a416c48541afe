// `(u, v) is a tree on N`, a forest, or a graph with any adjectives. The bounds of the ends say
// whether vertices count from 0 or 1.
#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

using Edge = std::pair<std::uint64_t, std::uint64_t>;
using Edges = std::vector<Edge>;

/// Union-find that also knows on which side of a bipartition each vertex is.
class Components {
 public:
  explicit Components(std::size_t vertices)
      : leaders_(vertices), differs_(vertices), count_{vertices} {
    std::iota(leaders_.begin(), leaders_.end(), 0);
  }

  [[nodiscard]] std::size_t count() const { return count_; }

  /// Its component's leader, and whether it is on the other side from that.
  std::pair<std::uint64_t, bool> find(std::uint64_t vertex) {
    bool differs = false;
    while (leaders_[vertex] != vertex) {
      const std::uint64_t above = leaders_[vertex];
      differs_[vertex] = differs_[vertex] != differs_[above];
      leaders_[vertex] = leaders_[above];
      differs = differs != differs_[vertex];
      vertex = leaders_[vertex];
    }
    return {vertex, differs};
  }

  /// False if they were joined already.
  bool join(Edge edge) {
    const auto [one, one_differs] = find(edge.first);
    const auto [other, other_differs] = find(edge.second);
    if (one == other) {
      return false;
    }
    leaders_[one] = other;
    differs_[one] = one_differs == other_differs;
    --count_;
    return true;
  }

 private:
  std::vector<std::uint64_t> leaders_;
  std::vector<bool> differs_;
  std::size_t count_;
};

bool has_directed_cycle(Edges edges, std::size_t vertices) {
  std::ranges::sort(edges);
  std::vector<std::size_t> entering(vertices);
  for (const auto& [from, to] : edges) {
    ++entering[to];
  }
  std::vector<std::uint64_t> done;
  for (std::uint64_t vertex = 0; vertex < vertices; ++vertex) {
    if (entering[vertex] == 0) {
      done.push_back(vertex);
    }
  }
  for (std::size_t next = 0; next < done.size(); ++next) {
    for (const auto& [from, to] : std::ranges::equal_range(edges, done[next], {}, &Edge::first)) {
      if (--entering[to] == 0) {
        done.push_back(to);
      }
    }
  }
  return done.size() < vertices;
}

struct GraphKind {
  bool is_simple = false;
  bool is_connected = false;
  bool is_directed = false;
  bool is_acyclic = false;
  bool is_bipartite = false;
  /// If there is one, each edge goes from a parent to its child.
  std::optional<Term> root{};

  [[nodiscard]] bool is_forest() const { return is_acyclic && !is_directed; }

  /// Takes over what another line says of the same edges, where that means the same here.
  void include(const GraphKind& other) {
    is_connected = is_connected || other.is_connected;
    is_bipartite = is_bipartite || other.is_bipartite;
    if (!is_simple && !is_acyclic) {
      is_directed = other.is_directed;
    }
    if (is_directed == other.is_directed) {
      is_simple = is_simple || other.is_simple;
      is_acyclic = is_acyclic || other.is_acyclic;
    }
    if (!root) {
      root = other.root;
    }
  }
};

class Graph final : public Property {
 public:
  explicit Graph(GraphKind kind) : kind_{std::move(kind)} {}

  [[nodiscard]] const GraphKind& kind() const { return kind_; }

  [[nodiscard]] std::string fault(const Subject& subject) const override {
    Integer vertices = subject.evaluate(*size);
    const Interval numbers{first_vertex(subject.schema()),
                           first_vertex(subject.schema()) + vertices - 1};
    for (const VariableId end : variables) {
      if (!std::ranges::all_of(subject.column(end),
                               [&](Integer vertex) { return numbers.contains(vertex); })) {
        return "an edge ends at no vertex";
      }
    }
    Edges edges = edges_of(subject);
    if (kind_.root && !leads_from_root(edges, subject.evaluate(*kind_.root) - numbers.least)) {
      return "an edge does not lead away from the root";
    }
    // Where there are far more vertices than ends, only those that are ends count.
    if (vertices > (4 * static_cast<Integer>(edges.size())) + 4) {
      vertices = static_cast<Integer>(renumber(edges)) + 2;
    }
    return structure_fault(edges, static_cast<std::size_t>(std::max<Integer>(vertices, 0)));
  }

  /// Replaces the edges that break it, and joins the parts with them.
  void repair(Workshop& workshop) const override {
    const Integer vertices = workshop.evaluate(*size);
    Edges edges = edges_of(workshop);
    if (kind_.root || kind_.is_bipartite || (kind_.is_directed && kind_.is_acyclic) ||
        vertices < 2 || vertices > (4 * static_cast<Integer>(edges.size())) + 4) {
      make(workshop);
      return;
    }
    const auto count = static_cast<std::uint64_t>(vertices);
    Components components{count};
    std::set<Edge> present;
    std::vector<Edge*> spare;
    std::vector<Edge*> broken;
    for (Edge& edge : edges) {
      edge = {std::min(edge.first, count - 1), std::min(edge.second, count - 1)};
      const bool is_new = present.insert(key_of(edge)).second;
      if (!components.join(edge)) {
        const bool is_allowed =
            !kind_.is_forest() && (!kind_.is_simple || (is_new && edge.first != edge.second));
        (is_allowed ? spare : broken).push_back(&edge);
      }
    }
    while (kind_.is_connected && broken.size() + 1 < components.count() && !spare.empty()) {
      broken.push_back(spare.back());
      spare.pop_back();
    }
    std::uint64_t next = 1;
    for (Edge* edge : broken) {
      while (next < count && components.find(next).first == components.find(0).first) {
        ++next;
      }
      if (next == count) {
        make(workshop);
        return;
      }
      *edge = {workshop.random().below(next), next};
      components.join(*edge);
    }
    store(workshop, edges);
  }

  bool make(Workshop& workshop) const override {
    // The last line about these edges includes the others.
    for (const auto& other : workshop.schema().properties) {
      if (other->clause > clause && other->variables == variables &&
          dynamic_cast<const Graph*>(other.get()) != nullptr) {
        other->make(workshop);
        return false;
      }
    }
    const auto vertices =
        static_cast<std::uint64_t>(Interval{0, INT64_MAX}.nearest(workshop.evaluate(*size)));
    std::optional<Edges> edges = random_edges(workshop, vertices);
    if (!edges) {
      return false;
    }
    disguise(workshop, *edges, vertices);
    store(workshop, *edges);
    return !kind_.root && (!kind_.is_directed || !kind_.is_acyclic ||
                           order_of_ends(workshop.schema()) == Comparison::equal);
  }

  /// To redirect is to merge each vertex into a neighbour, which keeps a tree a tree.
  bool remove(const Schema& schema, Table& table, const Removal& removal) const override {
    if (!mentions(schema, *size, removal.size)) {
      return false;
    }
    std::vector<Integer>& from = table.numbers[schema.variables[variables[0]].column];
    std::vector<Integer>& to = table.numbers[schema.variables[variables[1]].column];
    const Integer first = first_vertex(schema) + static_cast<Integer>(removal.first);
    const Interval removed{first, first + static_cast<Integer>(removal.length) - 1};
    std::map<Integer, Integer> merged_into;
    const auto survivor = [&](Integer vertex) {
      for (auto next = merged_into.find(vertex); next != merged_into.end();
           next = merged_into.find(vertex)) {
        if (merged_into.contains(next->second)) {
          next->second = merged_into.at(next->second);
        }
        vertex = next->second;
      }
      return vertex;
    };
    std::vector<bool> is_dropped(table.rows);
    for (std::size_t row = 0; row < table.rows; ++row) {
      const Integer one = survivor(from[row]);
      const Integer other = survivor(to[row]);
      is_dropped[row] = removed.contains(one) || removed.contains(other);
      if (is_dropped[row] && one != other && removal.orphans == Removal::Orphans::redirect) {
        merged_into.insert(removed.contains(other) ? std::pair{other, one} : std::pair{one, other});
      }
    }
    const Comparison order = order_of_ends(schema);
    std::set<Edge> present;
    std::size_t kept = 0;
    for (std::size_t row = 0; row < table.rows; ++row) {
      for (Integer* end : {&from[row], &to[row]}) {
        *end = survivor(*end);
        if (*end > removed.most) {
          *end -= removal.length;
        }
      }
      orient(order, from[row], to[row]);
      if (!is_dropped[row] && (allows_loops(schema) || from[row] != to[row]) &&
          (present.insert(key_of(Edge(from[row], to[row]))).second || !kind_.is_simple)) {
        table.swap_rows(kept++, row);
      }
    }
    table.resize(kept);
    return true;
  }

  [[nodiscard]] std::vector<Test> implied(const Schema& schema) const override {
    using Kind = Expression::Kind;
    const Term fewer = combined(Kind::subtract, *size, {Integer{1}});
    std::vector<Test> tests;
    const auto imply = [&](Comparison comparison, const Term& limit) {
      std::ranges::move(limit_on_length(schema, *this, comparison, limit),
                        std::back_inserter(tests));
    };
    if (kind_.is_connected) {
      imply(Comparison::at_least, fewer);
    }
    if (kind_.is_forest()) {
      imply(Comparison::at_most, fewer);
    } else if (kind_.is_simple && kind_.is_bipartite) {
      imply(Comparison::at_most,
            combined(Kind::divide, combined(Kind::multiply, *size, *size), {Integer{4}}));
    } else if (kind_.is_simple) {
      imply(Comparison::at_most, combined(Kind::divide, combined(Kind::multiply, *size, fewer),
                                          {Integer{goes_any_way(schema) ? 1 : 2}}));
    }
    return tests;
  }

 private:
  [[nodiscard]] Integer first_vertex(const Schema& schema) const {
    return std::min(schema.variables[variables[0]].range.least,
                    schema.variables[variables[1]].range.least) <= 0
               ? 0
               : 1;
  }

  [[nodiscard]] Comparison order_of_ends(const Schema& schema) const {
    return order_between(schema, variables[0], variables[1]);
  }

  template <typename Vertex>
  static void orient(Comparison order, Vertex& from, Vertex& to) {
    if ((is_upper_limit(order) && from > to) || (is_lower_limit(order) && from < to)) {
      std::swap(from, to);
    }
  }

  [[nodiscard]] bool allows_loops(const Schema& schema) const {
    return !kind_.is_simple && !kind_.is_acyclic && !kind_.is_bipartite &&
           compares(0, order_of_ends(schema), 0);
  }

  [[nodiscard]] bool goes_any_way(const Schema& schema) const {
    const Comparison order = order_of_ends(schema);
    return kind_.is_directed && !kind_.is_acyclic && !is_upper_limit(order) &&
           !is_lower_limit(order);
  }

  [[nodiscard]] Edge key_of(Edge edge) const {
    return kind_.is_directed || edge.first < edge.second ? edge : Edge{edge.second, edge.first};
  }

  /// With the vertices numbered from 0.
  [[nodiscard]] Edges edges_of(const Subject& subject) const {
    const Integer first = first_vertex(subject.schema());
    const std::vector<Integer>& from = subject.column(variables[0]);
    const std::vector<Integer>& to = subject.column(variables[1]);
    Edges edges(from.size());
    for (std::size_t row = 0; row < edges.size(); ++row) {
      edges[row] = {static_cast<std::uint64_t>(from[row] - first),
                    static_cast<std::uint64_t>(to[row] - first)};
    }
    return edges;
  }

  void store(const Workshop& workshop, const Edges& edges) const {
    const Integer first = first_vertex(workshop.schema());
    const Comparison order = order_of_ends(workshop.schema());
    std::vector<Integer>& from = workshop.column(variables[0]);
    std::vector<Integer>& to = workshop.column(variables[1]);
    for (std::size_t row = 0; row < edges.size(); ++row) {
      from[row] = first + edges[row].first;
      to[row] = first + edges[row].second;
      orient(order, from[row], to[row]);
    }
  }

  /// Returns how many vertices are ends.
  static std::size_t renumber(Edges& edges) {
    std::map<std::uint64_t, std::uint64_t> numbers;
    for (Edge& edge : edges) {
      for (std::uint64_t* end : {&edge.first, &edge.second}) {
        *end = numbers.emplace(*end, numbers.size()).first->second;
      }
    }
    return numbers.size();
  }

  /// In a tree, it is enough that no vertex is entered twice, and the root never.
  static bool leads_from_root(const Edges& edges, Integer root) {
    std::vector<std::uint64_t> entered{static_cast<std::uint64_t>(root)};
    std::ranges::transform(edges, std::back_inserter(entered), &Edge::second);
    std::ranges::sort(entered);
    return std::ranges::adjacent_find(entered) == entered.end();
  }

  [[nodiscard]] std::string structure_fault(Edges& edges, std::size_t vertices) const {
    Components components{vertices};
    for (std::size_t index = 0; index < edges.size(); ++index) {
      const auto [one, other] = edges[index];
      if (components.join(edges[index])) {
        continue;
      }
      if ((kind_.is_simple && one == other) || kind_.is_forest()) {
        return concat("edge ", index + 1, one == other ? " is a loop" : " closes a cycle");
      }
      if (kind_.is_bipartite && components.find(one) == components.find(other)) {
        return concat("edge ", index + 1, " closes an odd cycle");
      }
    }
    if (kind_.is_connected && components.count() > 1) {
      return "it is not connected";
    }
    if (kind_.is_directed && kind_.is_acyclic && has_directed_cycle(edges, vertices)) {
      return "it has a cycle";
    }
    // A graph without cycles has no edge twice.
    if (!kind_.is_simple || components.count() + edges.size() == vertices) {
      return "";
    }
    std::ranges::transform(edges, edges.begin(), [&](Edge edge) { return key_of(edge); });
    std::ranges::sort(edges);
    return std::ranges::adjacent_find(edges) != edges.end() ? "it has an edge twice" : "";
  }

  /// In a bipartite graph the even vertices are one side.
  [[nodiscard]] Edges spanning_edges(const Workshop& workshop, std::uint64_t vertices) const {
    const std::size_t count = workshop.table().rows;
    Random& random = workshop.random();
    Edges edges;
    edges.reserve(count);
    for (std::uint64_t vertex = 1; vertex < vertices && edges.size() < count; ++vertex) {
      // A forest has its missing edges anywhere.
      if (kind_.is_forest() && count - edges.size() < vertices - vertex && random.one_in(2)) {
        ++vertex;
      }
      std::uint64_t parent = parent_of(random, vertex, workshop.shape());
      if (kind_.is_bipartite && parent % 2 == vertex % 2) {
        ++parent;
      }
      edges.emplace_back(parent, vertex);
    }
    return edges;
  }

  [[nodiscard]] Edges possible_edges(std::uint64_t vertices, bool any_way) const {
    Edges edges;
    for (std::uint64_t one = 0; one < vertices; ++one) {
      for (std::uint64_t other = any_way ? 0 : one; other < vertices; ++other) {
        if (kind_.is_bipartite ? one % 2 != other % 2 : one != other) {
          edges.emplace_back(one, other);
        }
      }
    }
    return edges;
  }

  /// Unless it `goes_any_way`, each goes to the higher number. Empty if there are too few or many.
  [[nodiscard]] std::optional<Edges> random_edges(const Workshop& workshop,
                                                  std::uint64_t vertices) const {
    const std::size_t count = workshop.table().rows;
    const bool any_way = goes_any_way(workshop.schema());
    const bool loops = allows_loops(workshop.schema());
    const Integer pairs = kind_.is_bipartite
                              ? Integer{vertices} * vertices / 4
                              : Integer{vertices} * (Integer{vertices} - 1) / (any_way ? 1 : 2);
    if (vertices < (loops ? 1U : 2U) || (kind_.is_simple && count > pairs) ||
        (kind_.is_forest() && count >= vertices) || (kind_.is_connected && count + 1 < vertices)) {
      return std::nullopt;
    }
    Edges edges;
    if (kind_.is_connected || kind_.is_forest() || workshop.shape() != Shape::random) {
      edges = spanning_edges(workshop, vertices);
    }
    std::set<Edge> present;
    if (kind_.is_simple && edges.size() < count) {
      present.insert(edges.begin(), edges.end());
    }
    // Drawing the last few edges of a complete graph would take too long.
    if (kind_.is_simple && edges.size() < count && 2 * Integer{count} > pairs) {
      Edges absent = possible_edges(vertices, any_way);
      std::erase_if(absent, [&](Edge edge) { return present.contains(edge); });
      workshop.random().shuffle(absent);
      absent.resize(count - edges.size());
      edges.insert(edges.end(), absent.begin(), absent.end());
    }
    while (edges.size() < count) {
      const std::uint64_t one = workshop.random().below(vertices);
      const std::uint64_t other = workshop.random().below(vertices);
      const Edge edge = any_way || one < other ? Edge{one, other} : Edge{other, one};
      if ((loops || one != other) && (!kind_.is_bipartite || one % 2 != other % 2) &&
          (!kind_.is_simple || present.insert(edge).second)) {
        edges.push_back(edge);
      }
    }
    return edges;
  }

  /// In order, a path is the worst case of a careless union-find; shuffled, it is the usual one.
  void disguise(const Workshop& workshop, Edges& edges, std::uint64_t vertices) const {
    Random& random = workshop.random();
    if (vertices > 16 * (edges.size() + 1)) {
      return;
    }
    const bool is_oriented = kind_.root && order_of_ends(workshop.schema()) != Comparison::equal &&
                             order_of_ends(workshop.schema()) != Comparison::unequal;
    const bool keeps_order = random.one_in(4) || is_oriented;
    std::vector<std::uint64_t> labels(vertices);
    std::iota(labels.begin(), labels.end(), 0);
    if (!keeps_order) {
      random.shuffle(labels);
      random.shuffle(edges);
    }
    if (kind_.root) {
      const auto root = std::ranges::find(
          labels, workshop.evaluate(*kind_.root) - first_vertex(workshop.schema()));
      std::iter_swap(labels.begin(), root != labels.end() ? root : labels.begin());
    }
    const bool may_turn = !keeps_order && !kind_.is_directed && !kind_.root;
    for (Edge& edge : edges) {
      // An index, since a branch on a random bit would stall the loads from `labels`.
      const std::array<std::uint64_t, 2> ends{labels[edge.first], labels[edge.second]};
      const std::size_t first = may_turn && random.one_in(2) ? 1 : 0;
      edge = {ends[first], ends[1 - first]};
    }
  }

  GraphKind kind_;
};

void add_graph(const PropertyUse& use, PropertyBinder& binder, GraphKind kind) {
  bool is_added = false;
  for (const std::vector<VariableId>& ends : binder.numbers(use, 2)) {
    if (binder.schema().variables[ends[0]].is_in_branch || binder.schema().is_single(ends[0])) {
      continue;
    }
    if (use.numbers.size() == 2) {
      kind.root = binder.term_before(use.numbers[1], ends[0]);
    }
    GraphKind whole = kind;
    for (const auto& earlier : binder.earlier()) {
      const auto* other = dynamic_cast<const Graph*>(earlier.get());
      if (other != nullptr && other->variables == ends) {
        whole.include(other->kind());
      }
    }
    const auto graph = std::make_shared<Graph>(std::move(whole));
    graph->size = binder.term_before(use.numbers[0], ends[0]);
    binder.add(graph, ends, Extent::row);
    is_added = true;
  }
  if (!is_added) {
    throw NotUnderstood{"the edges must be a list of their own"};
  }
}

void bind_tree(const PropertyUse& use, PropertyBinder& binder) {
  add_graph(use, binder, {.is_simple = true, .is_connected = true, .is_acyclic = true});
}

void bind_forest(const PropertyUse& use, PropertyBinder& binder) {
  add_graph(use, binder, {.is_simple = true, .is_acyclic = true});
}

void bind_graph(const PropertyUse& use, PropertyBinder& binder) {
  const auto says = [&](std::string_view word) { return std::ranges::count(use.words, word) > 0; };
  add_graph(use, binder,
            {.is_simple = says("simple"),
             .is_connected = says("connected"),
             .is_directed = says("directed"),
             .is_acyclic = says("acyclic"),
             .is_bipartite = says("bipartite")});
}

const PropertyForms graph_forms{
    {"$names is a tree on $number", bind_tree},
    {"$names is a tree on $number rooted at $number", bind_tree},
    {"$names is a forest on $number", bind_forest},
    {"$names is a [simple] [connected] [directed] [acyclic] [bipartite] graph on $number",
     bind_graph}};

}  // namespace

}  // namespace quod::format
