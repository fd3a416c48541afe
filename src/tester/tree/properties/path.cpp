// `(u, v) has a path from 1 to N`, or paths to each of a range of vertices.
#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

struct Arc {
  std::int64_t from = 0;
  std::int64_t to = 0;
  std::size_t row = 0;
};

struct Reach {
  /// In the order of the search.
  std::vector<std::int64_t> vertices{};
  std::unordered_set<std::int64_t> known{};
  /// For each edge, whether the search used it.
  std::vector<bool> is_used{};

  bool add(std::int64_t vertex) {
    const bool is_new = known.insert(vertex).second;
    if (is_new) {
      vertices.push_back(vertex);
    }
    return is_new;
  }
};

class Paths final : public Property {
 public:
  Paths(Term start, Term first, Term last, bool is_directed)
      : start_{std::move(start)},
        first_{std::move(first)},
        last_{std::move(last)},
        is_directed_{is_directed} {}

  [[nodiscard]] std::string fault(const Subject& subject) const override {
    const Reach reach = search(subject);
    const Integer last = subject.evaluate(last_);
    for (Integer end = subject.evaluate(first_); end <= last; ++end) {
      if (!reach.known.contains(static_cast<std::int64_t>(end))) {
        return concat("no path leads to ", spelled(end));
      }
    }
    return "";
  }

  /// An edge that no path needs is moved to each vertex that lacks one.
  void repair(Workshop& workshop) const override {
    Reach reach = search(workshop);
    std::vector<std::size_t> spare(workshop.table().rows);
    std::iota(spare.begin(), spare.end(), 0);
    std::erase_if(spare, [&](std::size_t row) { return reach.is_used[row]; });
    workshop.random().shuffle(spare);
    const Comparison order = order_between(workshop.schema(), variables[0], variables[1]);
    const Integer last = workshop.evaluate(last_);
    for (Integer end = workshop.evaluate(first_); end <= last && !spare.empty(); ++end) {
      std::int64_t from = workshop.random().pick(reach.vertices);
      if (is_upper_limit(order) && from > end) {
        from = reach.vertices.front();
      }
      if (reach.add(static_cast<std::int64_t>(end))) {
        workshop.column(variables[0])[spare.back()] = from;
        workshop.column(variables[1])[spare.back()] = end;
        spare.pop_back();
      }
    }
  }

  [[nodiscard]] std::vector<Test> implied(const Schema& schema) const override {
    return limit_on_length(schema, *this, Comparison::at_least,
                           combined(Expression::Kind::subtract, last_, first_));
  }

 private:
  [[nodiscard]] Reach search(const Subject& subject) const {
    std::vector<Arc> arcs;
    for (std::size_t row = 0; row < subject.table().rows; ++row) {
      const auto from = static_cast<std::int64_t>(subject.column(variables[0])[row]);
      const auto to = static_cast<std::int64_t>(subject.column(variables[1])[row]);
      arcs.push_back({from, to, row});
      if (!is_directed_) {
        arcs.push_back({to, from, row});
      }
    }
    std::ranges::stable_sort(arcs, {}, &Arc::from);
    Reach reach{.is_used = std::vector<bool>(subject.table().rows)};
    reach.add(static_cast<std::int64_t>(subject.evaluate(start_)));
    for (std::size_t next = 0; next < reach.vertices.size(); ++next) {
      for (const Arc& arc : std::ranges::equal_range(arcs, reach.vertices[next], {}, &Arc::from)) {
        if (reach.add(arc.to)) {
          reach.is_used[arc.row] = true;
        }
      }
    }
    return reach;
  }

  Term start_;
  Term first_;
  Term last_;
  bool is_directed_;
};

void bind_paths(const PropertyUse& use, PropertyBinder& binder) {
  for (const std::vector<VariableId>& ends : binder.numbers(use, 2)) {
    if (binder.schema().variables[ends[0]].is_in_branch || binder.schema().is_single(ends[0])) {
      throw NotUnderstood{"the edges must be a list of their own"};
    }
    binder.add(std::make_shared<Paths>(binder.term_before(use.numbers[0], ends[0]),
                                       binder.term_before(use.numbers[1], ends[0]),
                                       binder.term_before(use.numbers.back(), ends[0]),
                                       !use.words.front().empty()),
               ends, Extent::row);
  }
}

const PropertyForms path_forms{
    {"$names has a [directed] path from $number to each of $number .. $number", bind_paths},
    {"$names has a [directed] path from $number to $number", bind_paths}};

}  // namespace

}  // namespace quod::format
