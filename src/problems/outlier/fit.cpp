#include "problems/outlier/fit.hpp"

#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"

namespace quod::outlier {

void refuse_fits(std::span<const std::size_t> fitting, std::size_t count) {
  if (fitting.empty()) {
    throw InvalidInstance{
        "more than one value is wrong: whichever is left out, the rest fit no polynomial of this "
        "degree"};
  }
  if (fitting.size() == count) {
    throw InvalidInstance{
        "no outlier stands out: whichever value is left out, the rest fit a polynomial of this "
        "degree"};
  }
  constexpr std::size_t most_listed = 20;
  const std::size_t listed = std::min(fitting.size(), most_listed);
  throw InvalidInstance{
      concat("the outlier is ambiguous: it may be at any of the indices ",
             joined(fitting.first(listed), ", "),
             listed < fitting.size() ? concat(" and ", fitting.size() - listed, " more") : "")};
}

}  // namespace quod::outlier
