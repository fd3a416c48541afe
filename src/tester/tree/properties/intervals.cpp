// `(l, r) are disjoint intervals`, perhaps `in order`, and perhaps `that may touch`.
#include <algorithm>
#include <numeric>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

class DisjointIntervals final : public Property {
 public:
  DisjointIntervals(bool is_in_order, bool may_touch)
      : is_in_order_{is_in_order}, gap_{may_touch ? 0 : 1} {}

  [[nodiscard]] std::string fault(const Subject& subject) const override {
    const std::vector<std::size_t> rows = is_in_order_ ? all_rows(subject) : rows_by_start(subject);
    for (std::size_t at = 1; at < rows.size(); ++at) {
      if (subject.column(variables[0])[rows[at]] <
          subject.column(variables[1])[rows[at - 1]] + gap_) {
        return concat("interval ", rows[at] + 1, " does not come after interval ",
                      rows[at - 1] + 1);
      }
    }
    return "";
  }

  /// The same ends, paired up in their order.
  void repair(Workshop& workshop) const override {
    std::vector<Integer> ends = workshop.column(variables[0]);
    std::ranges::copy(workshop.column(variables[1]), std::back_inserter(ends));
    std::ranges::sort(ends);
    const Integer least_length = length_at_least(workshop.schema());
    // Without the gaps that must lie between them, the ends need only be in order.
    const auto reserved = [&](std::size_t end) {
      return (static_cast<Integer>((end + 1) / 2) * least_length) +
             (static_cast<Integer>(end / 2) * gap_);
    };
    for (std::size_t end = 0; end < ends.size(); ++end) {
      ends[end] -= reserved(end);
    }
    spread_apart(ends,
                 {workshop.range_of(variables[0]).least,
                  workshop.range_of(variables[1]).most - reserved(ends.size() - 1)},
                 0);
    const std::vector<std::size_t> rows =
        is_in_order_ ? all_rows(workshop) : rows_by_start(workshop);
    for (std::size_t end = 0; end < ends.size(); ++end) {
      workshop.column(variables[end % 2])[rows[end / 2]] = ends[end] + reserved(end);
    }
  }

  [[nodiscard]] std::vector<Test> implied(const Schema& schema) const override {
    const Integer stride = gap_ + length_at_least(schema);
    if (stride == 0) {
      return {};
    }
    const Term room = combined(Expression::Kind::add, choices_for(schema, variables[1]), {stride});
    return limit_on_length(schema, *this, Comparison::at_most,
                           combined(Expression::Kind::divide, room, {stride}));
  }

 private:
  static std::vector<std::size_t> all_rows(const Subject& subject) {
    std::vector<std::size_t> rows(subject.table().rows);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
  }

  [[nodiscard]] std::vector<std::size_t> rows_by_start(const Subject& subject) const {
    std::vector<std::size_t> rows = all_rows(subject);
    std::ranges::stable_sort(rows, {}, [&](std::size_t row) {
      return std::pair{subject.column(variables[0])[row], subject.column(variables[1])[row]};
    });
    return rows;
  }

  [[nodiscard]] Integer length_at_least(const Schema& schema) const {
    const bool is_strict = std::ranges::any_of(schema.rules, [&](const Rule& rule) {
      const auto* test = std::get_if<Test>(&rule.condition.what);
      return test != nullptr && test->comparison == Comparison::less &&
             test->left.is(variables[0]) && test->right.is(variables[1]);
    });
    return is_strict ? 1 : 0;
  }

  bool is_in_order_;
  Integer gap_;
};

void bind_intervals(const PropertyUse& use, PropertyBinder& binder) {
  for (const std::vector<VariableId>& place : binder.numbers(use, 2)) {
    if (!binder.schema().variables[place[0]].is_in_branch) {
      binder.add(std::make_shared<DisjointIntervals>(!use.words[0].empty(), !use.words[1].empty()),
                 place, Extent::row);
    }
  }
  binder.require(comparing(use.names[0], Comparison::at_most, use.names[1]));
}

const PropertyForms interval_forms{
    {"$names are disjoint intervals [in_order] [that_may_touch]", bind_intervals}};

}  // namespace

}  // namespace quod::format
