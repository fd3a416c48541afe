#include "core/solving/parallel.hpp"

#include <gtest/gtest.h>

#include <cstddef>
#include <latch>
#include <new>
#include <set>
#include <thread>
#include <vector>

namespace quod {
namespace {

TEST(Team, RunsEachTaskOnceInEveryRound) {
  for (const unsigned threads : {0U, 1U, 2U, 3U, 8U}) {
    Team team{{.threads = threads}, 8};
    for (std::size_t count = 0; count < 40; ++count) {
      std::vector<int> runs(count);
      team.run(count, [&](std::size_t index, std::size_t /*member*/) { ++runs.at(index); });
      EXPECT_EQ(runs, std::vector(count, 1));
    }
  }
}

TEST(Team, MembersWorkSideBySideAndTheFirstIsTheCaller) {
  Team team{{.threads = 100}, 3};
  ASSERT_EQ(team.size(), 3U);
  std::vector<std::thread::id> members(3);
  std::latch all_started{3};
  team.run(3, [&](std::size_t /*index*/, std::size_t member) {
    members.at(member) = std::this_thread::get_id();
    all_started.arrive_and_wait();
  });
  EXPECT_EQ(members.front(), std::this_thread::get_id());
  EXPECT_EQ(std::set(members.begin(), members.end()).size(), 3U);
}

TEST(Team, ThrowsTheFailureOfTheLeastIndexAndCanGoOn) {
  Team team{{.threads = 3}, 3};
  std::latch all_started{3};
  std::vector<int> runs(10);
  const auto fail = [&](std::size_t index, std::size_t /*member*/) {
    ++runs[index];
    all_started.arrive_and_wait();
    if (index == 0) {
      throw OutOfBudget{"cancelled"};
    }
    throw std::bad_alloc{};
  };
  EXPECT_THROW(team.run(runs.size(), fail), OutOfBudget);
  team.run(runs.size(), [&](std::size_t index, std::size_t /*member*/) { ++runs[index]; });
  EXPECT_EQ(runs, (std::vector{2, 2, 2, 1, 1, 1, 1, 1, 1, 1}));
}

}  // namespace
}  // namespace quod
