#include <array>
#include <cstdint>
#include <string_view>

#include "generated/ginkgo_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/ginkgo/tool/format.hpp"

namespace quod::ginkgo {

// Users store these names; certificate.md describes them.
void fields(auto& visit, Instance& factor) {
  visit("real", factor.real);
  visit("imaginary", factor.imaginary);
}

void fields(auto& visit, Witness& witness) {
  visit("factors", witness.factors);
  visit("failed_base", witness.failed_base);
  visit("passed_bases", witness.passed_bases);
}

enum class Letter : std::uint8_t { composite, prime };

constexpr std::array<std::string_view, 2> words(Letter /*letter*/) {
  return {"C", "P"};
}

void fields(auto& visit, Solution& solution) {
  const Letter held = solution.prime ? Letter::prime : Letter::composite;
  Letter visited = held;
  visit("answer", visited);
  // A solution that is being encoded must not be written to.
  if (visited != held) {
    solution.prime = visited == Letter::prime;
  }
  visit("witness", solution.witness);
}

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "ginkgo",
       .title = "Ginkgo Numbers",
       .summary = "Decide whether a Gaussian integer is prime",
       .origin = "ICPC Asia Tokyo 2012, problem A",
       .judge_ids = {"tokyo2012-a", "aoj1325", "boj3825", "uvalive6182"},
       .datasets_per_file = {.tiny = 100, .small = 200, .max = 300},
       .brute_force_reach = Size::small},
      generator()};
  return problem;
}

}  // namespace quod::ginkgo
