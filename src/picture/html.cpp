#include "picture/html.hpp"

#include "core/text/text.hpp"
#include "picture/player_script.hpp"
#include "picture/svg.hpp"
#include "picture/svg_figures.hpp"

namespace quod {
namespace {

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #23272d; background: #fff; margin: 0; }
main { max-width: 1010px; margin: 0 auto; padding: 16px; }
h1 { font-size: 1.25rem; margin: 0; }
h1, p { max-width: 48em; overflow-wrap: anywhere; }
.subject { color: #68707a; margin: 0; }
svg { display: block; max-width: 100%; height: auto; border: 1px solid #cdd1d6; border-radius: 6px; }
#player { position: sticky; top: 0; display: flex; flex-wrap: wrap; gap: 8px; align-items: center;
          padding: 8px 0; background: #fff; }
#player + svg { max-height: calc(100vh - 110px); width: auto; }
button { font: inherit; min-width: 4.5em; padding: 4px 10px; }
#slider { flex: 1 1 12em; }
#status { flex: 1 0 100%; font-variant-numeric: tabular-nums; }
</style>
)";

std::string player_controls(const Scene& scene) {
  return concat(R"html(<div id="player">
<button id="back" title="Left arrow">Back</button>
<button id="play" title="Space">Play</button>
<button id="forward" title="Right arrow">Step</button>
<input id="slider" type="range" aria-label="Step" min="0" value="0" max=")html",
                scene.steps, "\">\n<output id=\"status\"></output>\n</div>\n");
}

std::string player_program(const Scene& scene) {
  std::string text = "<ol id=\"notes\" hidden>";
  for (const std::string& note : scene.step_notes) {
    append(text, "<li>", svg::escaped(note), "</li>");
  }
  return concat(text, "</ol>\n<script>", player_script, "</script>\n");
}

}  // namespace

std::string render_html(const Scene& scene, const Explanation& explanation,
                        std::string_view subject) {
  std::string page =
      concat(page_head, "<title>", svg::escaped(scene.title), "</title>\n</head>\n<body>\n<main>\n",
             "<p class=\"subject\">", svg::escaped(subject), "</p>\n<h1>",
             svg::escaped(explanation.answer), "</h1>\n");
  for (const std::string& reason : explanation.reasons) {
    append(page, "<p>", svg::escaped(reason), "</p>\n");
  }
  if (scene.steps == 0) {
    page += render_svg(scene);
  } else {
    append(page, player_controls(scene), render_svg(scene, Motion::playable),
           player_program(scene));
  }
  return page + "</main>\n</body>\n</html>\n";
}

}  // namespace quod
