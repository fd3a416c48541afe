// The one way in which inputs are made valid. Generating repairs an empty tree; shrinking and
// mutating repair one that they have edited.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tester/tree/shapes.hpp"
#include "tester/tree/walk.hpp"

namespace quod::format {

/// Takes the place of chance, for a search through all inputs.
struct Choices {
  /// For each value in turn, how many simpler ones are passed over; 0 past the end.
  std::vector<Integer> ranks{};
  std::size_t taken = 0;
  /// Some value had fewer to choose from.
  bool is_past_range = false;

  Integer take() { return taken++ < ranks.size() ? ranks[taken - 1] : 0; }
};

/// How missing values are chosen. The same recipe gives the same bytes on every machine.
struct Recipe {
  std::uint64_t seed = 0;
  /// No size is larger, unless its bounds demand it.
  Integer scale = unbounded;
  /// Whether each size is as large as it may be, rather than random.
  bool fills_scale = false;
  Shape shape = Shape::random;
  bool has_small_values = false;
  /// With `fills_scale`, some sizes are small after all, and values are spread in any way.
  bool varies_sizes = false;
  /// Values near these, and near their multiples, are chosen often.
  std::span<const std::int64_t> constants{};
  Choices* choices = nullptr;
};

/// What may be spent on values that are refused, so that no repair spins; and where it last stuck.
struct Patience {
  std::int64_t left = 0;
  std::optional<VariableId> stuck_at{};
  /// The clause that could not be met, and why.
  std::string fault{};
};

/// Keeps each value that its rules allow, moves the others to the nearest that they do, and chooses
/// those that are missing. Returns whether the tree is valid now. Throws FormatError if the input
/// would be huge.
[[nodiscard]] bool repair(const Schema& schema, Tree& tree, const Recipe& recipe, Random& random,
                          Patience& patience);

/// What a property works with while it makes or repairs its values.
class Workshop : public Subject {
 public:
  using Subject::Subject;
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  virtual ~Workshop() = default;

  [[nodiscard]] virtual Random& random() const = 0;
  [[nodiscard]] virtual Shape shape() const = 0;
  /// What all the variable's values here lie in.
  [[nodiscard]] virtual Interval range_of(VariableId id) const = 0;
  /// As this input's values of the variable are spread. Each `widening` reaches twice as far.
  [[nodiscard]] virtual Integer draw(VariableId id, Interval range, int widening = 0) const = 0;
  /// Repairs one row of the list, which has failed `tries` times. False if that is hopeless.
  [[nodiscard]] virtual bool repair_row(std::size_t row, int tries) = 0;
};

/// Positions that a size loses, and what becomes of an edge or a query that names one.
struct Removal {
  enum class Orphans : std::uint8_t { redirect, drop };

  VariableId size{};
  std::size_t first = 0;
  std::size_t length = 0;
  Orphans orphans = Orphans::drop;
};

}  // namespace quod::format
