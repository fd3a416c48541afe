#include "support/every_problem.hpp"

#include <vector>

namespace quod::test {
namespace {

std::vector<std::string_view> edition_names() {
  std::vector<std::string_view> names;
  for (const Entry* entry : all_entries()) {
    for (; entry != nullptr; entry = entry->facts().other_edition) {
      names.push_back(name_of(*entry));
    }
  }
  return names;
}

INSTANTIATE_TEST_SUITE_P(Catalog, EveryProblem, testing::ValuesIn(edition_names()),
                         [](const auto& test) { return std::string{test.param}; });

}  // namespace
}  // namespace quod::test
