#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "core/input/faults.hpp"
#include "core/solving/preconditions.hpp"
#include "generated/automaton_tool.hpp"
#include "problems/automaton/rules.hpp"

namespace quod::automaton {
namespace {

Range usual_moduli(const Request& request) {
  return request.by_size<Range>({2, 10}, {2, 1000}, {990, 1000});
}

Range usual_steps(const Request& request) {
  return request.by_size<Range>({1, 8}, {1, 3000}, {900'000'000, 1'000'000'000});
}

/// Random weights and cells, with the modulus and the number of steps from these ranges.
Instance random_row(Request& request, Range moduli, Range steps) {
  Instance row;
  row.cells.resize(request.choose_main<std::size_t>(
      cell_count_field, request.by_size<Range>({1, 4}, {3, 12}, {49, 50})));
  // Unless it is set too, the modulus makes room for the weights that are.
  for (const Field& weight : {left_field, centre_field, right_field}) {
    moduli.least = std::max(moduli.least, request.fixed(weight).value_or(0) + 1);
  }
  moduli.most = std::max(moduli.most, moduli.least);
  row.modulus = request.choose<std::uint64_t>(modulus_field, moduli);
  row.steps = request.choose<std::uint64_t>(steps_field, steps);
  row.rule.left = request.random.below(row.modulus);
  row.rule.centre = request.random.below(row.modulus);
  row.rule.right = request.random.below(row.modulus);
  for (Residue& cell : row.cells) {
    cell = request.random.below(row.modulus);
  }
  return row;
}

Instance any_row(Request& request) {
  return random_row(request, usual_moduli(request), usual_steps(request));
}

Instance largest_values(Request& request) {
  Instance row = random_row(request, {997, 1000}, usual_steps(request));
  const auto near_the_top = [&] {
    return row.modulus - 1 - request.random.below(std::min<std::uint64_t>(row.modulus, 2));
  };
  row.rule.left = near_the_top();
  row.rule.centre = near_the_top();
  row.rule.right = near_the_top();
  std::ranges::generate(row.cells, near_the_top);
  return row;
}

Instance few_steps(Request& request) {
  Instance row = any_row(request);
  const auto count = static_cast<std::int64_t>(row.cells.size());
  const auto steps =
      request.random.pick<std::int64_t>({0, 0, 1, 2, count - 1, count, count + 1, (2 * count) + 1});
  row.steps = request.choose<std::uint64_t>(steps_field, {steps, steps});
  return row;
}

Instance extreme_steps(Request& request) {
  const std::int64_t most = steps_field.contest.most;
  const std::int64_t power = std::int64_t{1}
                             << request.random.between(request.by_size(1, 10, 29), 29);
  const std::int64_t steps = request.random.pick({power - 1, power, power + (power / 2) - 1, most});
  return random_row(request, usual_moduli(request), {steps, steps});
}

Instance zero_weights(Request& request) {
  Instance row = any_row(request);
  const unsigned zeros = request.random.between(1U, 7U);
  if ((zeros & 1U) != 0) {
    row.rule.left = 0;
  }
  if ((zeros & 2U) != 0) {
    row.rule.centre = 0;
  }
  if ((zeros & 4U) != 0) {
    row.rule.right = 0;
  }
  return row;
}

Instance shared_factors(Request& request) {
  const auto modulus = request.random.pick<std::int64_t>({4, 6, 12, 210, 512, 720, 729, 1000});
  Instance row = random_row(request, {modulus, modulus}, usual_steps(request));
  const Residue factor = row.modulus % 2 == 0 ? 2 : 3;
  row.rule.left -= row.rule.left % factor;
  row.rule.right -= row.rule.right % factor;
  return row;
}

Instance least_moduli(Request& request) {
  return random_row(request, {1, 3}, usual_steps(request));
}

Instance shortest_rows(Request& request) {
  Instance row = any_row(request);
  row.cells.resize(request.choose_main<std::size_t>(cell_count_field, {1, 2}));
  return row;
}

Instance one_pulse(Request& request) {
  Instance row = any_row(request);
  std::ranges::fill(row.cells, 0);
  row.cells[request.random.near_ends<std::size_t>(0, row.cells.size() - 1)] = 1 % row.modulus;
  return row;
}

/// Each field is at one of its limits or anywhere, whatever the others are.
Instance mixed_limits(Request& request) {
  Random& random = request.random;
  const auto modulus = random.near_ends<std::int64_t>(1, request.by_size(4, 1000, 1000));
  const auto steps = random.near_ends<std::int64_t>(
      0, request.by_size<std::int64_t>(3, 3000, steps_field.contest.most));
  Instance row = random_row(request, {modulus, modulus}, {steps, steps});
  row.cells.resize(request.choose_main<std::size_t>(
      cell_count_field, request.by_size<Range>({1, 3}, {1, 50}, {50, 50})));
  const auto any_residue = [&] { return random.near_ends<Residue>(0, row.modulus - 1); };
  row.rule.left = any_residue();
  row.rule.centre = any_residue();
  row.rule.right = any_residue();
  if (random.one_in(3)) {
    std::ranges::fill(row.cells, any_residue());
  } else {
    std::ranges::generate(row.cells, any_residue);
  }
  return row;
}

/// The shape, with the weights that `--set` fixes.
template <Instance (*Make)(Request&)>
Instance as_set(Request& request) {
  Instance row = Make(request);
  const auto apply = [&](const Field& field, Residue& weight) {
    weight = static_cast<Residue>(request.fixed(field).value_or(weight));
    if (weight >= row.modulus) {
      throw UsageError{concat("--set: ", field.symbol, " must be less than M")};
    }
  };
  apply(left_field, row.rule.left);
  apply(centre_field, row.rule.centre);
  apply(right_field, row.rule.right);
  return row;
}

constexpr std::array<Shape<Instance>, 10> shapes{{
    {"random", "weights and cells drawn evenly", as_set<any_row>},
    {"large", "every number just below a large M, so that unreduced sums overflow",
     as_set<largest_values>},
    {"brief", "T of 0, 1, or close to N", as_set<few_steps>},
    {"long", "T of 10^9, a power of two, or nearly all ones in binary", as_set<extreme_steps>},
    {"zeros", "some or all of the weights are 0", as_set<zero_weights>},
    {"composite", "A and C share a factor with M, so they cannot be divided by",
     as_set<shared_factors>},
    {"unit", "M of 1, 2 or 3; with 1 the header looks nearly like the closing line",
     as_set<least_moduli>},
    {"lonely", "one or two cells", as_set<shortest_rows>},
    {"pulse", "a single 1, often at an end: shows swapped sides and ends that wrap",
     as_set<one_pulse>},
    {"limits", "least and largest values in any mixture, and rows of equal cells",
     as_set<mixed_limits>},
}};

constexpr std::array settable{cell_count_field, modulus_field, left_field,
                              centre_field,     right_field,   steps_field};

}  // namespace

Generator<Instance> generator() {
  return {.shapes = shapes, .main_dimension = cell_count_field, .settable = settable};
}

}  // namespace quod::automaton
