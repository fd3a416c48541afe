// One hunt for several solutions, and few tests that together fail all that it can.
#pragma once

#include "tester/campaign/campaign.hpp"
#include "tester/campaign/marking/marks.hpp"

namespace quod::tester {

inline constexpr std::string_view survives = "survives";

/// What became of one solution.
struct Quarry {
  std::string submission;
  /// A failed run's, or one of marks.hpp, or `survives`.
  std::string_view verdict = survives;
  /// One line on what went wrong.
  std::string detail{};
  /// It fails this one of the problem's own tests, and so was not hunted.
  std::string stored_test{};
  /// The new test that it fails, counted from 1; 0 if none.
  std::size_t new_test = 0;
};

struct JointResult {
  std::vector<Quarry> quarries{};
  /// All are valid. Each has its answer, unless the reference gave none.
  std::vector<Test> new_tests{};
};

/// A new test that fails one of the `accepted` is in doubt, and is not taken. The plan's seconds
/// are for all the submissions together. Throws what Campaign does.
[[nodiscard]] JointResult hunt_all(const Problem& problem,
                                   const std::vector<Submission>& submissions,
                                   const std::vector<Submission>& accepted,
                                   const CampaignPlan& plan, const Listener& listener);

}  // namespace quod::tester
