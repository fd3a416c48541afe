// The two halves of the picture, and the look that they share.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "picture/scene.hpp"
#include "problems/cubic/tool/unfolding.hpp"
#include "quod/cubic.hpp"

namespace quod::cubic {

inline constexpr double panel_height = 470;
inline constexpr Paint path_paint{.stroke = Ink::answer, .width = 4};
inline constexpr Paint hidden_paint{.stroke = Ink::answer, .width = 2, .dashed = true};
inline constexpr Paint start_paint{.fill = Ink::good, .stroke = Ink::paper, .width = 2};
inline constexpr Paint goal_paint{.fill = Ink::alert, .stroke = Ink::paper, .width = 2};

/// A larger box is too fine to draw square by square.
inline constexpr int largest_outlined_side = 20;

/// Shaded by the axis that it faces along, so that it looks the same on the solid and unfolded.
void add_square(Panel& panel, const std::vector<Spot>& corners, std::size_t normal, bool crossed);

/// Marks the corner at which this many of all the runs are done, unless a mark is in the way.
void add_stop(Panel& panel, Spot spot, std::size_t done, std::size_t runs);

/// `shown` lists the runs whose ends are marked, and which are unfolded.
[[nodiscard]] Panel solid_panel(const Instance& colony, std::span<const RationalPoint> path,
                                std::span<const Run> runs, std::span<const std::size_t> shown);
[[nodiscard]] Panel unfolded_panel(std::span<const Run> runs, std::span<const std::size_t> shown);

}  // namespace quod::cubic
