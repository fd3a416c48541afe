#include "problems/stylish/styles.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "problems/stylish/rules.hpp"

namespace quod::stylish {
namespace {

std::int64_t dot(PerBracket left, PerBracket right) {
  return (left.round * right.round) + (left.curly * right.curly) + (left.square * right.square);
}

bool parallel(PerBracket left, PerBracket right) {
  return left.round * right.curly == left.curly * right.round &&
         left.round * right.square == left.square * right.round &&
         left.curly * right.square == left.square * right.curly;
}

/// Tries each first width. As the second then rises, the third can only fall.
std::vector<PerBracket> all_styles_fitting(PerBracket open, std::int64_t periods) {
  std::vector<PerBracket> styles;
  styles.reserve(widest_step);
  const std::int64_t most_rest = widest_step * (open.curly + open.square);
  for (std::int64_t round = 1; round <= widest_step; ++round) {
    const std::int64_t rest = periods - (round * open.round);
    if (rest < open.curly + open.square || rest > most_rest) {
      continue;
    }
    for (std::int64_t curly = 1, square = widest_step; curly <= widest_step && square >= 1;) {
      const std::int64_t sum = dot(open, {0, curly, square});
      if (sum == rest) [[unlikely]] {
        for (std::int64_t each = open.square == 0 ? 1 : square; each <= square; ++each) {
          styles.push_back({round, curly, each});
        }
      }
      // No branch, since it could not be predicted.
      square -= sum > rest ? 1 : 0;
      curly += sum > rest ? 0 : 1;
    }
  }
  return styles;
}

}  // namespace

std::optional<std::int64_t> Styles::indentation(PerBracket open) const {
  const bool agreed = std::ranges::all_of(
      directions_, [&](PerBracket direction) { return dot(open, direction) == 0; });
  return agreed ? std::optional{dot(open, example_)} : std::nullopt;
}

bool Styles::keep_fitting(PerBracket open, std::int64_t periods) {
  if (const std::optional<std::int64_t> agreed = indentation(open)) {
    return *agreed == periods;
  }
  std::vector<PerBracket> fitting;
  if (listed_.empty()) {
    fitting = all_styles_fitting(open, periods);
  } else {
    std::ranges::copy_if(listed_, std::back_inserter(fitting),
                         [&](PerBracket style) { return dot(open, style) == periods; });
  }
  if (fitting.empty()) {
    return false;
  }
  listed_ = std::move(fitting);
  example_ = listed_.front();
  find_directions();
  return true;
}

// Listed styles obey one equation at least, so they lie in a plane and two directions are enough.
void Styles::find_directions() {
  directions_.clear();
  for (const PerBracket& style : listed_) {
    const PerBracket change{style.round - example_.round, style.curly - example_.curly,
                            style.square - example_.square};
    if (directions_.empty() ? style != example_ : !parallel(directions_.front(), change)) {
      directions_.push_back(change);
    }
    if (directions_.size() == 2) {
      break;
    }
  }
}

}  // namespace quod::stylish
