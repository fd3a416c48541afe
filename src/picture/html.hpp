#pragma once

#include <string>
#include <string_view>

#include "picture/explanation.hpp"
#include "picture/scene.hpp"

namespace quod {

/// A whole document. `title` is plain text; `body` and `more_head` are HTML.
[[nodiscard]] std::string html_page(std::string_view title, std::string_view style,
                                    std::string_view body, std::string_view more_head = "");

/// The answer, its pictures and its reasons, as a part of a page. If the scene has steps, it has
/// the controls that web/src/player.ts drives.
[[nodiscard]] std::string render_result(const Scene& scene, const Explanation& explanation);

/// That result as one page that needs no network. `subject` says which input it is about, and
/// `task` what was asked.
[[nodiscard]] std::string render_html(const Scene& scene, const Explanation& explanation,
                                      std::string_view subject, std::string_view task = "");

}  // namespace quod
