// The time of a hunt, which its stages share.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <utility>

#include "platform/running/process.hpp"

namespace quod::tester {

class TimeBudget {
 public:
  /// With no total, nothing is ever late. `building` gives all the time that compiling has taken,
  /// which does not count.
  TimeBudget(std::optional<double> seconds, std::function<Seconds()> building)
      : total_{seconds}, building_{std::move(building)}, start_{now()} {}

  [[nodiscard]] Seconds spent() const { return now() - start_; }
  [[nodiscard]] std::optional<Seconds> left() const {
    return total_ ? std::optional{*total_ - spent()} : std::nullopt;
  }
  /// What `spent` will be when that part of what is left is gone.
  [[nodiscard]] Seconds end_of_share(double part) const {
    return total_ ? spent() + (part * (*total_ - spent())) : Seconds::max();
  }
  void give_back(Seconds time) { start_ += time; }

 private:
  [[nodiscard]] Seconds now() const {
    return std::chrono::steady_clock::now().time_since_epoch() -
           (building_ ? building_() : Seconds{});
  }

  std::optional<Seconds> total_;
  std::function<Seconds()> building_;
  Seconds start_;
};

}  // namespace quod::tester
