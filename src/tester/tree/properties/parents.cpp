// `p is a parent array`. Item i is the parent of vertex i. The root has no item, or one that is no
// vertex, such as 0 or -1.
#include <algorithm>
#include <numeric>
#include <span>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

class ParentArray final : public Property {
 public:
  [[nodiscard]] std::string fault(const Subject& subject) const override {
    const std::vector<std::size_t> tops = tops_of(subject);
    if (tops.size() == 1 && is_root(subject, tops[0])) {
      return "";
    }
    for (const std::size_t top : tops) {
      if (!is_root(subject, top)) {
        return concat("vertex ", spelled(first_vertex(subject) + static_cast<Integer>(top)),
                      " is its own ancestor");
      }
    }
    return tops.empty() ? "" : "it has two roots";
  }

  /// Each other root, and one vertex of each cycle, gets the first root as its parent.
  void repair(Workshop& workshop) const override {
    std::vector<std::size_t> tops = tops_of(workshop);
    std::ranges::stable_partition(tops, [&](std::size_t top) { return is_root(workshop, top); });
    for (const std::size_t top : tops) {
      if (top != tops[0]) {
        parent(workshop, top) = first_vertex(workshop) + static_cast<Integer>(tops[0]);
      } else if (!is_root(workshop, top)) {
        parent(workshop, top) = workshop.range_of(variables[0]).least;
      }
    }
  }

  bool make(Workshop& workshop) const override {
    const std::size_t skipped = implicit_roots(workshop);
    std::vector<std::size_t> labels(workshop.table().rows + skipped);
    std::iota(labels.begin(), labels.end(), 0);
    if (workshop.schema().variables[variables[0]].is_steady && !workshop.random().one_in(4)) {
      std::span others = std::span{labels}.subspan(skipped);
      workshop.random().shuffle(others);
    }
    if (skipped == 0) {
      parent(workshop, labels[0]) = workshop.range_of(variables[0]).least;
    }
    for (std::size_t vertex = 1; vertex < labels.size(); ++vertex) {
      parent(workshop, labels[vertex]) =
          first_vertex(workshop) +
          static_cast<Integer>(labels[parent_of(workshop.random(), vertex, workshop.shape())]);
    }
    return false;
  }

 private:
  /// 1 if the list starts after the root, as `p_2 ... p_N` does, or if no value marks a root.
  [[nodiscard]] std::size_t implicit_roots(const Subject& subject) const {
    const Integer first = subject.schema().lists[*list].first;
    const Integer least = subject.schema().variables[variables[0]].range.least;
    const auto* count = subject.schema().lists[*list].count->as<Operation>();
    const bool is_one_short = count != nullptr && count->kind == Expression::Kind::subtract;
    return is_one_short || least >= first ? 1 : 0;
  }

  [[nodiscard]] Integer first_vertex(const Subject& subject) const {
    if (implicit_roots(subject) == 0) {
      return subject.schema().lists[*list].first;
    }
    return subject.schema().variables[variables[0]].range.least <= 0 ? 0 : 1;
  }

  // The vertices count from 0 here.

  [[nodiscard]] Integer& parent(const Subject& subject, std::size_t vertex) const {
    return subject.column(variables[0])[vertex - implicit_roots(subject)];
  }

  [[nodiscard]] bool is_root(const Subject& subject, std::size_t vertex) const {
    const std::size_t skipped = implicit_roots(subject);
    return skipped > 0 ? vertex == 0 : parent(subject, vertex) < first_vertex(subject);
  }

  /// For each tree its root, and for each cycle one vertex.
  [[nodiscard]] std::vector<std::size_t> tops_of(const Subject& subject) const {
    const std::size_t count = subject.table().rows + implicit_roots(subject);
    const Integer first = first_vertex(subject);
    std::vector<std::size_t> walk_at(count);
    std::vector<std::size_t> tops;
    for (std::size_t start = 0; start < count; ++start) {
      for (std::size_t vertex = start; walk_at[vertex] == 0;) {
        walk_at[vertex] = start + 1;
        const Integer above = is_root(subject, vertex) ? -1 : parent(subject, vertex) - first;
        if (above < 0 || above >= static_cast<Integer>(count) ||
            walk_at[static_cast<std::size_t>(above)] == start + 1) {
          tops.push_back(vertex);
          break;
        }
        vertex = static_cast<std::size_t>(above);
      }
    }
    return tops;
  }
};

void bind_parents(const PropertyUse& use, PropertyBinder& binder) {
  for (const std::vector<VariableId>& place : binder.numbers(use, 1)) {
    if (!binder.schema().variables[place[0]].is_in_branch) {
      binder.add(std::make_shared<ParentArray>(), place, Extent::row);
    }
  }
}

const PropertyForms parent_forms{{"$names is a parent array", bind_parents}};

}  // namespace

}  // namespace quod::format
