// Single figures as SVG elements.
#pragma once

#include <string>
#include <string_view>

#include "picture/scene.hpp"

namespace quod::svg {

/// Foreign text made safe for an element's content or an attribute's value.
[[nodiscard]] std::string escaped(std::string_view text);

/// A length, to a hundredth of a pixel and with no needless zeros.
[[nodiscard]] std::string number(double length);

/// The attributes for the paint, each after a space.
[[nodiscard]] std::string attributes(const Paint& paint);

void append_figure(std::string& out, const Figure& figure);

}  // namespace quod::svg
