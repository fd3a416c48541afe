#include "generated/weights_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/weights/tool/format.hpp"

namespace quod::weights {

// Users store these names; certificate.md describes them.
void fields(auto& visit, Witness& witness) {
  visit("forest", witness.forest, from_one);
}

constexpr Spelling or_unknown{.absent = "UNKNOWN"};

void fields(const FieldDecoder& visit, Solution& solution) {
  visit("answer", solution.differences, or_unknown);
  visit("witness", solution.witness);
}

// Only a chain of millions of measurements passes 2^53, so only such a difference is quoted.
void fields(FieldEncoder& visit, const Solution& solution) {
  constexpr std::int64_t exact_in_json = std::int64_t{1} << 53;
  std::string answers = "[";
  for (const std::optional<std::int64_t>& difference : solution.differences) {
    if (answers.size() > 1) {
      answers += ',';
    }
    if (!difference) {
      append(answers, '"', or_unknown.absent, '"');
    } else if (*difference > exact_in_json || *difference < -exact_in_json) {
      append(answers, '"', *difference, '"');
    } else {
      append(answers, *difference);
    }
  }
  answers += ']';
  visit.members.push_back({"answer", Value{Value::Written{std::move(answers)}}});
  visit("witness", solution.witness);
}

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "weights",
       .title = "Never Wait for Weights",
       .summary = "Deduce differences in weight from the measurements so far",
       .origin = "ICPC Asia Tokyo 2012, problem F",
       .judge_ids = {"tokyo2012-f", "aoj1330", "boj3830", "uvalive6187"},
       .time_limit = std::chrono::seconds{2},
       .limits_source = "from BOJ",
       .datasets_per_file = {.tiny = 100, .small = 60, .max = 1},
       .brute_force_reach = Size::small},
      generator()};
  return problem;
}

}  // namespace quod::weights
