#include "search/tiles/bounded_search.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/solving/limits.hpp"
#include "core/text/text.hpp"

namespace quod::tiles {
namespace {

using Images = std::array<Spot, most_spots>;

Images same_spots() {
  Images images{};
  std::iota(images.begin(), images.end(), 0);
  return images;
}

/// A reflection that keeps the floor and the gap's goal; the same spots if there is none.
Images reflection(const Floor& floor, Spot gap_goal) {
  const int side = floor.rows();
  for (const bool is_main_diagonal : {true, false}) {
    Images images{};
    Spots covered = 0;
    for (int spot = 0; side == floor.columns() && spot < floor.area(); ++spot) {
      const int image = (spot % side * side) + (spot / side);
      images[spot] = static_cast<Spot>(is_main_diagonal ? image : floor.area() - 1 - image);
      covered |= ((floor.all() >> spot) & 1U) << images[spot];
    }
    if (covered == floor.all() && images[gap_goal] == gap_goal) {
      return images;
    }
  }
  return same_spots();
}

int entry(const char* table, std::int32_t index) {
  return static_cast<std::uint8_t>(table[index]);
}

}  // namespace

BoundedSearch::BoundedSearch(const Puzzle& puzzle, std::span<const Group> groups) : floor_{puzzle} {
  start_.gap = floor_.spot_of(puzzle.gap);
  for_each_cell(puzzle.goals, [&](Cell cell) {
    if (const std::optional<Cell> goal = puzzle.goals[cell]) {
      tiles_[floor_.spot_of(cell)] = floor_.spot_of(*goal);
      beside_[floor_.spot_of(cell)] = floor_.beside(only(floor_.spot_of(cell)));
    }
  });
  views_[0].image = same_spots();
  views_[1].image = reflection(floor_, tiles_[start_.gap]);
  for (std::size_t number = 0; number < view_count; ++number) {
    View& view = views_[number];
    for (std::uint32_t group = 0; group < groups.size(); ++group) {
      for (std::int32_t stride = 1; const Spot tile : groups[group].tiles) {
        view.digits[view.image[tile]] = {groups[group].moves.data(), stride, group};
        stride *= floor_.area();
      }
    }
    for (Spots rest = floor_.all() & ~only(start_.gap); rest != 0; rest &= rest - 1) {
      const int spot = std::countr_zero(rest);
      const Digit& digit = view.digits[tiles_[spot]];
      view.indices[digit.group] += view.image[spot] * digit.stride;
    }
    for (std::size_t group = 0; group < groups.size(); ++group) {
      start_.sums[number] += entry(groups[group].moves.data(), view.indices[group]);
    }
  }
}

int BoundedSearch::lower_bound() const {
  return std::ranges::max(start_.sums);
}

inline BoundedSearch::Sums BoundedSearch::sums_after(const Frame& frame, int from) const {
  Sums sums = frame.sums;
  for (std::size_t number = 0; number < view_count; ++number) {
    const View& view = views_[number];
    const Digit& digit = view.digits[tiles_[from]];
    const std::int32_t index = view.indices[digit.group];
    const std::int32_t moved = index + ((view.image[frame.gap] - view.image[from]) * digit.stride);
    sums[number] += entry(digit.table, moved) - entry(digit.table, index);
  }
  return sums;
}

/// All the moves are looked up without a branch on the result, so their cache misses overlap.
inline Spots BoundedSearch::moves_within(const Frame& frame, Spots moves, int most) const {
  Spots kept = 0;
  for (; moves != 0; moves &= moves - 1) {
    const int from = std::countr_zero(moves);
    const Sums sums = sums_after(frame, from);
    kept |= static_cast<Spots>(std::max(sums[0], sums[1]) <= most) << from;
  }
  return kept;
}

inline void BoundedSearch::slide(int from, int to) {
  const Spot tile = tiles_[to] = tiles_[from];
  for (View& view : views_) {
    const Digit& digit = view.digits[tile];
    view.indices[digit.group] += (view.image[to] - view.image[from]) * digit.stride;
  }
}

std::optional<std::vector<Cell>> BoundedSearch::solve_within(int moves, const Budget& budget) {
  constexpr std::uint64_t visits_between_checks = 1U << 12U;
  constexpr std::uint64_t visits_between_reports = 1U << 23U;
  std::vector<Frame> frames(static_cast<std::size_t>(moves) + 1, start_);
  Frame* frame = frames.data();
  frame->untried = moves_within(*frame, beside_[frame->gap], --moves);
  for (std::uint64_t visits = 0;; ++visits) {
    for (; frame->untried == 0; --frame, ++moves) {
      if (frame == frames.data()) {
        visits_ = visits;
        return std::nullopt;
      }
      slide((frame - 1)->gap, frame->gap);
    }
    const int from = std::countr_zero(frame->untried);
    frame->untried &= frame->untried - 1;
    const int gap = frame->gap;
    const Sums sums = sums_after(*frame, from);
    slide(from, gap);
    *++frame = {.sums = sums, .gap = from};
    if (sums[0] == 0) {
      break;
    }
    frame->untried = moves_within(*frame, beside_[from] & ~only(gap), --moves);
    if (visits % visits_between_checks == 0) [[unlikely]] {
      checkpoint(budget);
      if (visits % visits_between_reports == 0 && budget.on_progress) {
        budget.on_progress(
            concat("searching at depth ", frames.size() - 1, ", positions: ", visits));
      }
    }
  }
  std::vector<Cell> route;
  for (const Frame& each : std::span{frames.data() + 1, frame + 1}) {
    route.push_back(floor_.cell_of(each.gap));
  }
  return route;
}

}  // namespace quod::tiles
