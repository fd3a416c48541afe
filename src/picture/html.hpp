#pragma once

#include <string>
#include <string_view>

#include "picture/explanation.hpp"
#include "picture/scene.hpp"

namespace quod {

/// One page that needs no network, with a player if the scene has steps. `subject` says which
/// input it is about.
[[nodiscard]] std::string render_html(const Scene& scene, const Explanation& explanation,
                                      std::string_view subject);

}  // namespace quod
