// A search that keeps the inputs which reach something new, and varies those.
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <unordered_set>
#include <vector>

#include "tester/campaign/referee.hpp"
#include "tester/toolchain/tracing.hpp"

namespace quod::tester {

/// Safe for several threads, so its inputs depend on the order in which their runs end.
class GuidedSearch {
 public:
  /// The source must outlive it.
  explicit GuidedSearch(const InputSource& source) : source_{&source} {}

  /// It has no dataset if it has been tried before.
  [[nodiscard]] Test next(std::uint64_t number);
  void learn(const Trial& trial);
  /// Nothing new has been reached for a long time.
  [[nodiscard]] bool is_exhausted() const;

  // These are for when it has ended.

  [[nodiscard]] const std::vector<Test>& kept() const { return kept_; }
  [[nodiscard]] const std::set<Feature>& solution_features() const { return own_features_; }
  /// The input on which the solution took the most steps for its size; null if none was traced.
  [[nodiscard]] const Test* costliest() const;

 private:
  struct Cost {
    std::uint64_t steps = 0;
    std::size_t member = 0;
  };

  const InputSource* source_;
  mutable std::mutex mutex_;
  std::vector<Test> kept_;
  std::set<Feature> own_features_;
  std::set<Feature> reference_features_;
  /// By the number of bits in the input's largest size.
  std::map<int, Cost> costs_;
  std::unordered_set<std::size_t> tried_;
  std::uint64_t rounds_ = 0;
  std::uint64_t last_gain_ = 0;
};

}  // namespace quod::tester
