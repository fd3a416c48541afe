#include <gmock/gmock.h>

#include <cstddef>
#include <string>
#include <vector>

#include "core/solving/random.hpp"
#include "generated/company_tool.hpp"
#include "quod/company.hpp"
#include "support/certificates.hpp"

namespace quod::company {
namespace {

using testing::HasSubstr;
using enum Relation;

Instance random_list(Random& random) {
  Instance company{.group_count = random.between(2, 8), .constraints = {}};
  for (int count = random.between(1, 25); count > 0; --count) {
    const Group first = random.below(company.group_count);
    const Group second = (first + random.between(1, company.group_count - 1)) % company.group_count;
    company.constraints.push_back({random.pick({subset, subset, subset, subset, equal, unequal,
                                                unequal, disjoint, overlapping}),
                                   first, second});
  }
  return company;
}

std::string objection(const Instance& company, std::size_t answer, const Witness& witness) {
  return verify(company, {.longest_prefix = answer, .witness = witness}).reason;
}

TEST(CompanyCertificate, ConflictsAreMinimal) {
  Random random{1};
  for (int round = 0; round < 3000; ++round) {
    const Instance company = random_list(random);
    const Solution solution = solve_with_witness(company);
    ASSERT_EQ(verify(company, solution).proof, Proof::complete);
    const std::vector<std::size_t>& conflict = solution.witness->conflict;
    for (const std::size_t dropped : conflict) {
      Instance rest{.group_count = company.group_count, .constraints = {}};
      for (const std::size_t index : conflict) {
        if (index != dropped) {
          rest.constraints.push_back(company.constraints[index]);
        }
      }
      ASSERT_EQ(brute(rest).longest_prefix, rest.constraints.size());
    }
  }
}

TEST(CompanyCertificate, ShorterPrefixWithRealSetsIsRejectedWhateverTheConflict) {
  Random random{2};
  for (int round = 0; round < 300; ++round) {
    const Instance company = random_list(random);
    for (std::size_t held = solve(company).longest_prefix - 1; held > 0; --held) {
      Instance head = company;
      head.constraints.resize(held);
      Solution claim = solve_with_witness(head);
      ASSERT_EQ(verify(head, claim).proof, Proof::complete);
      for (std::size_t index = 0; index <= held; ++index) {
        if (index == held || random.one_in(2)) {
          claim.witness->conflict.push_back(index);
        }
      }
      ASSERT_THAT(verify(company, claim).reason, HasSubstr("the conflict"));
    }
  }
}

TEST(CompanyCertificate, ForgedEmployeesAreRejected) {
  const Instance company{3,
                         {{subset, 0, 1}, {unequal, 0, 1}, {disjoint, 1, 2}, {overlapping, 0, 2}}};
  EXPECT_EQ(objection(company, 3, {{{1}}, {0, 2, 3}}), "");
  EXPECT_THAT(objection(company, 5, {}), HasSubstr("from 1 to 4, not 5"));
  EXPECT_THAT(objection(company, 3, {}), HasSubstr("need 1 employees, not 0"));
  EXPECT_THAT(objection(company, 3, {{{-7}}, {}}), HasSubstr("one of X1 and X2"));
  EXPECT_THAT(objection(company, 3, {{{0}}, {}}), HasSubstr("joins both X1 and X2"));
  EXPECT_THAT(objection(company, 4, {{{1}, {0, 0}}, {}}), HasSubstr("both of X1 and X3"));
  EXPECT_THAT(objection(company, 4, {{{1}, {0, 2}}, {}}), HasSubstr("must be disjoint"));
  EXPECT_EQ(verify(company, {.longest_prefix = 2}).proof, Proof::none);
}

TEST(CompanyCertificate, ForgedConflictsAreRejected) {
  const Instance company{3,
                         {{subset, 0, 1}, {unequal, 0, 1}, {disjoint, 1, 2}, {overlapping, 0, 2}}};
  EXPECT_THAT(objection(company, 3, {{{1}}, {0, 2}}), HasSubstr("end with constraint 4"));
  EXPECT_THAT(objection(company, 3, {{{1}}, {99, 3}}), HasSubstr("must rise"));
  EXPECT_THAT(objection(company, 3, {{{1}}, {0, 1, 2, 3}}), HasSubstr("exactly one"));
  EXPECT_THAT(objection(company, 3, {{{1}}, {2, 3}}), HasSubstr("lets X1 and X3 overlap"));
  EXPECT_THAT(objection(company, 1, {{}, {0, 1}}), HasSubstr("X2 have an employee that X1 lacks"));
  EXPECT_THAT(objection({2, {{subset, 0, 1}}}, 1, {{}, {0}}), HasSubstr("no conflict"));
}

TEST(CompanyCertificate, LongChainIsCheckedAcrossBatches) {
  constexpr Group top = 3000;
  Instance company{.group_count = 1'000'000'000, .constraints = {{overlapping, 0, 999'999'999}}};
  for (Group group = 0; group < top; ++group) {
    company.constraints.push_back({subset, group, group + 1});
  }
  company.constraints.push_back({disjoint, 999'999'999, top});
  const Solution solution = solve_with_witness(company);
  EXPECT_EQ(solution.witness->conflict.size(), company.constraints.size());
  EXPECT_EQ(verify(company, solution).proof, Proof::complete);
  EXPECT_THAT(objection(company, top + 2, {solution.witness->employees, {}}),
              HasSubstr("must be disjoint"));
}

TEST(CompanyCertificate, ExplainsEachKindOfAnswer) {
  const auto said = [](const std::string& input) {
    return test::explained("company", input + " 0 0\n");
  };
  EXPECT_THAT(said("3 3 5 1 2 1 1 3 4 3 2"),
              HasSubstr("X1 lies within X3, and constraint 3 keeps X3 and X2 disjoint."));
  EXPECT_THAT(said("2 3 3 1 2 1 1 2 1 2 1"), HasSubstr("X1 and X2 must be equal, as each"));
  EXPECT_THAT(said("3 4 3 1 2 2 1 3 4 1 3 1 2 3"), HasSubstr("Two empty groups are equal."));
  EXPECT_THAT(said("2 2 5 1 2 3 1 2"), HasSubstr("hire 2 employees"));
}

}  // namespace
}  // namespace quod::company
