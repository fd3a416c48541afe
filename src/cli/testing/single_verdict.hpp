// What `judge` shows of one solution.
#pragma once

#include "cli/testing/chosen_problem.hpp"
#include "tester/campaign/referee.hpp"

namespace quod::cli {

[[nodiscard]] Exit judge_one(const Arguments& arguments, const ChosenProblem& chosen,
                             const tester::Solution& solution, tester::Cache& cache);

}  // namespace quod::cli
