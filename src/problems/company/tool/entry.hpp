// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "quod/company.hpp"

namespace quod::company {

const Entry& entry();

/// Works over the 2^n regions of a Venn diagram, so it refuses more than 20 groups.
Solution brute(const Instance& company);

Generator<Instance> generator();
void shrink(Reducer<Instance>& reducer);

Explanation explain(const Instance& company, const Solution& solution);
Scene draw(const Instance& company, const Solution& solution);

}  // namespace quod::company
