#include <gmock/gmock.h>

#include "core/solving/random.hpp"
#include "picture/html.hpp"
#include "picture/svg.hpp"

namespace quod {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Picture, ForeignTextStaysText) {
  const std::string foreign = "</script><b a=\"&\">\x1B[31m\xFF";
  const Scene scene{.title = foreign,
                    .caption = foreign,
                    .reading_note = foreign,
                    .panels = {{.heading = foreign,
                                .size = {300, 20},
                                .figures = {Label{.at = {}, .text = foreign}}}},
                    .legend = {{.paint = {}, .meaning = foreign}},
                    .steps = 1,
                    .step_notes = {foreign},
                    .undo_notes = {foreign}};
  Explanation explanation{.answer = foreign, .reasons = {foreign, "`" + foreign + "`"}};
  explanation.picture.row(foreign);
  for (const std::string& markup : {render_svg(scene), render_html(scene, explanation, foreign)}) {
    EXPECT_THAT(markup, HasSubstr("&#60;/script&#62;&#60;b a=&#34;&#38;&#34;&#62;␛[31m\uFFFD"));
    EXPECT_THAT(markup, Not(HasSubstr("<b a")));
  }
  EXPECT_THAT(render_text(explanation, false), Not(HasSubstr("\x1B")));
}

TEST(Picture, SvgStaysSmallWhateverTheScene) {
  Random random{1};
  Grid<Ink> noise{1000, 1000};
  Stroke scribble{.spots = {}, .paint = {.stroke = Ink::dark}};
  Panel panel{.size = {700, 700}};
  for (int index = 0; index < 300'000; ++index) {
    const Cell cell{random.below(1000), random.below(1000)};
    noise[cell] = Ink::dark;
    scribble.spots.push_back({cell.column * 0.7, cell.row * 0.7});
  }
  panel.add(Raster{.corner = {}, .size = panel.size, .cells = noise});
  panel.add(scribble);
  const std::string thinned = render_svg({.title = "Noise", .panels = {panel}});
  EXPECT_LT(thinned.size(), largest_svg_bytes);
  EXPECT_THAT(thinned, Not(HasSubstr("left out")));

  panel.figures.insert(panel.figures.end(), 200'000,
                       Disc{.centre = {1, 1}, .radius = 1, .paint = {}});
  const std::string cut = render_svg({.title = "Noise", .panels = {panel}});
  EXPECT_LT(cut.size(), largest_svg_bytes);
  EXPECT_THAT(cut, HasSubstr("figures left out"));
}

TEST(Picture, StrokeKeepsItsCornersAndReversals) {
  const Stroke stroke{.spots = {{0, 0}, {1, 0}, {2, 0}, {1.5, 0}, {1.5, 3}}, .paint = {}};
  EXPECT_THAT(render_svg({.title = "", .panels = {{.size = {9, 9}, .figures = {stroke}}}}),
              HasSubstr("points=\"0,0 2,0 1.5,0 1.5,3\""));
}

TEST(Picture, TerminalTextIsWrappedAndColouredOnlyIfAsked) {
  Explanation explanation{.answer = "Yes.", .reasons = {std::string(78, 'a') + " bcd"}};
  explanation.picture.row("ab").add("c  ", Ink::alert);
  EXPECT_EQ(render_text(explanation, false),
            "Yes.\n\n" + std::string(78, 'a') + "\nbcd\n\n  abc\n");
  EXPECT_THAT(render_text(explanation, true), testing::EndsWith("  ab\x1B[0;1;31mc\x1B[0m\n"));
}

}  // namespace
}  // namespace quod
