#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "picture/scene.hpp"

namespace quod {

/// Figures past this size are left out, and the picture says so.
inline constexpr std::size_t largest_svg_bytes = 4'900'000;

enum class Motion : std::uint8_t {
  still,
  playable,  // Sprites and trails carry their routes, in `data-route`, for the page's player.
};

[[nodiscard]] std::string render_svg(const Scene& scene, Motion motion = Motion::still);

/// One panel under its heading, for a page that sets the other text itself.
[[nodiscard]] std::string render_panel_svg(const Panel& panel, std::string_view title,
                                           Motion motion = Motion::still);

[[nodiscard]] std::string render_swatch_svg(const LegendItem& item);

}  // namespace quod
