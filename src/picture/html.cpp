#include "picture/html.hpp"

#include <algorithm>
#include <utility>

#include "core/text/text.hpp"
#include "picture/player_script.hpp"
#include "picture/svg.hpp"
#include "picture/svg_figures.hpp"

namespace quod {
namespace {

bool has_motion(const Panel& panel) {
  return !panel.trails.empty() || std::ranges::any_of(panel.sprites, [](const Sprite& sprite) {
    return !sprite.route.empty();
  });
}

/// The heading is the page's own text, which stays readable when the picture shrinks.
std::string figure_of(Panel panel, std::string_view title, Motion motion, bool has_heading) {
  // A wider one scrolls, since its labels would get too small.
  constexpr double widest_on_a_phone = 560;
  const std::string heading = std::exchange(panel.heading, "");
  return concat("<figure>",
                has_heading && !heading.empty()
                    ? concat("<figcaption>", svg::escaped(heading), "</figcaption>")
                    : "",
                motion == Motion::still && panel.size.x > widest_on_a_phone
                    ? R"(<div class="wide" tabindex="0">)"
                    : "<div>",
                render_panel_svg(panel, heading.empty() ? title : heading, motion),
                "</div></figure>\n");
}

std::string items_of(const std::vector<std::string>& notes) {
  std::string text;
  for (const std::string& note : notes) {
    append(text, "<li>", svg::escaped(note), "</li>");
  }
  return text;
}

std::string player_of(const Scene& scene) {
  const bool are_several = std::ranges::count_if(scene.panels, has_motion) > 1;
  std::string text = "<div id=\"player\">\n<div class=\"stage\">\n";
  for (const Panel& panel : scene.panels) {
    if (has_motion(panel)) {
      text += figure_of(panel, scene.title, Motion::playable, are_several);
    }
  }
  append(text, R"html(</div>
<output id="status"></output>
<input id="slider" type="range" aria-label="Step" autocomplete="off" min="0" value="0" max=")html",
         scene.steps, R"html(">
<div class="controls">
<button id="start" title="Home">Start</button>
<button id="back" title="Left arrow">Back</button>
<button id="play" title="Space">Play</button>
<button id="forward" title="Right arrow">Step</button>
<button id="end" title="End">End</button>
<select id="speed" aria-label="Speed"><option value="0.25">¼×</option><option value="0.5">½×</option><option value="1" selected>1×</option><option value="2">2×</option><option value="4">4×</option></select>
</div>
<ol id="notes" hidden>)html");
  append(text, items_of(scene.step_notes), "</ol>\n<ol id=\"undo-notes\" hidden>",
         items_of(scene.undo_notes));
  return text + "</ol>\n</div>\n";
}

/// What the terminal shows between backticks becomes code.
std::string paragraph_of(std::string_view words) {
  std::string text = "<p>";
  for (std::size_t open = words.find('`'); open != std::string_view::npos; open = words.find('`')) {
    const std::size_t close = words.find('`', open + 2);
    if (close == std::string_view::npos) {
      break;
    }
    append(text, svg::escaped(words.substr(0, open)), "<code>",
           svg::escaped(words.substr(open + 1, close - open - 1)), "</code>");
    words.remove_prefix(close + 1);
  }
  return concat(text, svg::escaped(words), "</p>\n");
}

}  // namespace

std::string html_page(std::string_view title, std::string_view style, std::string_view body,
                      std::string_view more_head) {
  return concat(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
)",
                more_head, "<title>", svg::escaped(title), "</title>\n<style>", style,
                "</style>\n</head>\n<body>\n", body, "</body>\n</html>\n");
}

std::string render_result(const Scene& scene, const Explanation& explanation) {
  std::string text = concat("<div class=\"result\">\n<h2>", svg::escaped(explanation.answer),
                            "</h2>\n", scene.steps > 0 ? player_of(scene) : "");
  text += "<ul class=\"key\" aria-label=\"Key\">\n";
  for (const LegendItem& item : scene.legend) {
    append(text, "<li>", render_swatch_svg(item), svg::escaped(item.meaning), "</li>\n");
  }
  text += "</ul>\n";
  text += "<div class=\"stills\">\n";
  for (const Panel& panel : scene.panels) {
    if (scene.steps == 0 || !has_motion(panel)) {
      text += figure_of(panel, scene.title, Motion::still, true);
    }
  }
  text += "</div>\n";
  if (!scene.reading_note.empty()) {
    text += paragraph_of(scene.reading_note);
  }
  for (const std::string& reason : explanation.reasons) {
    text += paragraph_of(reason);
  }
  return text + "</div>\n";
}

std::string render_html(const Scene& scene, const Explanation& explanation,
                        std::string_view subject, std::string_view task) {
  const std::string body = concat(
      "<main class=\"alone\">\n<h1>", svg::escaped(subject.empty() ? scene.title : subject),
      "</h1>\n",
      task.empty() ? "" : concat("<p class=\"task\">The task: ", svg::escaped(task), ".</p>\n"),
      render_result(scene, explanation), "</main>\n",
      scene.steps > 0 ? concat("<script>", player_script, "</script>\n") : "");
  return html_page(scene.title, player_style, body);
}

}  // namespace quod
