#include "problems/stylish/styles.hpp"

#include <algorithm>
#include <cstddef>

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

/// Tries every two widths of the brackets that are open least. The third follows from them.
std::vector<SmallStyle> all_styles_fitting(PerBracket open, std::int64_t periods) {
  const std::array counts{open.round, open.curly, open.square};
  const auto third = static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
  const std::size_t first = (third + 1) % counts.size();
  const std::size_t second = (third + 2) % counts.size();
  const std::int64_t step = counts[second];
  const std::int64_t divisor = counts[third];
  std::vector<SmallStyle> styles((widest_step * widest_step) + 1);
  std::size_t kept = 0;
  for (std::uint8_t one = 1; one <= widest_step; ++one) {
    const std::int64_t rest = periods - (one * counts[first]);
    if (rest < step + divisor || rest > widest_step * (step + divisor)) {
      continue;
    }
    std::int64_t width = (rest - step) / divisor;
    std::int64_t remainder = (rest - step) % divisor;
    for (std::uint8_t other = 1; other <= widest_step; ++other) {
      // Each is written and then kept or not, since a branch could not be predicted.
      SmallStyle& style = styles[kept];
      style[first] = one;
      style[second] = other;
      style[third] = static_cast<std::uint8_t>(width);
      kept += static_cast<std::size_t>(remainder == 0) &
              static_cast<std::size_t>(static_cast<std::uint64_t>(width - 1) < widest_step);
      const std::int64_t borrow = remainder < step ? 1 : 0;
      remainder += (-borrow & divisor) - step;
      width -= borrow;
    }
  }
  styles.resize(kept);
  return styles;
}

PerBracket widths_of(SmallStyle style) {
  return {style[0], style[1], style[2]};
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
  if (listed_.empty()) {
    listed_ = all_styles_fitting(open, periods);
  } else {
    std::erase_if(listed_,
                  [&](SmallStyle style) { return dot(open, widths_of(style)) != periods; });
  }
  if (listed_.empty()) {
    return false;
  }
  example_ = widths_of(listed_.front());
  find_directions();
  return true;
}

// Listed styles obey one equation at least, so they lie in a plane and two directions are enough.
void Styles::find_directions() {
  directions_.clear();
  for (const SmallStyle listed : listed_) {
    const PerBracket style = widths_of(listed);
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
