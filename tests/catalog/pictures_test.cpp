// What every problem's explanation and picture keep to, at every size.
#include <gmock/gmock.h>

#include "catalog/generation.hpp"
#include "picture/explanation.hpp"
#include "picture/svg.hpp"
#include "support/every_problem.hpp"

namespace quod::test {
namespace {

struct Extent {
  Spot low;
  Spot high;
};

Extent extent_of(const Box& box) {
  return {box.corner, box.corner + box.size};
}
Extent extent_of(const Raster& raster) {
  return {raster.corner, raster.corner + raster.size};
}
Extent extent_of(const Disc& disc) {
  return {disc.centre - Spot{disc.radius, disc.radius},
          disc.centre + Spot{disc.radius, disc.radius}};
}
Extent extent_of(const Stroke& stroke) {
  Extent extent{};
  for (const Spot spot : stroke.spots) {
    // Written so that a NaN is kept, and fails.
    extent.low = {std::min(spot.x, extent.low.x), std::min(spot.y, extent.low.y)};
    extent.high = {std::max(spot.x, extent.high.x), std::max(spot.y, extent.high.y)};
  }
  return extent;
}
Extent extent_of(const Label& label) {
  const Spot size{width_of(label), 0.8 * label.size};
  const Spot low = label.at - Spot{size.x * static_cast<int>(label.align) / 2, size.y / 2};
  return {low, low + size};
}

void expect_tidy(const Panel& panel) {
  constexpr double slack = 4;
  std::vector<Figure> figures = panel.figures;
  figures.insert(figures.end(), panel.overlay.begin(), panel.overlay.end());
  for (const Sprite& sprite : panel.sprites) {
    figures.insert(figures.end(), sprite.figures.begin(), sprite.figures.end());
  }
  std::vector<std::pair<Extent, std::string>> labels;
  for (const Figure& figure : figures) {
    const Extent extent = std::visit([](const auto& kind) { return extent_of(kind); }, figure);
    const auto* label = std::get_if<Label>(&figure);
    ASSERT_TRUE(extent.low.x >= -slack && extent.low.y >= -slack &&
                extent.high.x <= panel.size.x + slack && extent.high.y <= panel.size.y + slack)
        << "a figure of kind " << figure.index()
        << " leaves its panel: " << (label != nullptr ? label->text : "");
    if (label != nullptr && !label->text.empty()) {
      for (const auto& [other, text] : labels) {
        ASSERT_FALSE(extent.low.x + 1 < other.high.x && other.low.x + 1 < extent.high.x &&
                     extent.low.y < other.high.y && other.low.y < extent.high.y)
            << "labels overlap: " << label->text << " and " << text;
      }
      labels.emplace_back(extent, label->text);
    }
  }
}

void expect_readable(const Claim& claim) {
  const Explanation explanation = claim.explain();
  EXPECT_NE(explanation.answer, "");
  EXPECT_FALSE(explanation.reasons.empty());
  EXPECT_FALSE(explanation.picture.rows().empty());
  EXPECT_LE(explanation.picture.rows().size(), TextPicture::most_rows);
  for (const auto& row : explanation.picture.rows()) {
    ASSERT_LE(row.size(), TextPicture::most_columns);
  }
  EXPECT_LE(joined(explanation.reasons, " ").size(), 2500U);

  const Scene scene = claim.draw();
  EXPECT_NE(scene.title, "");
  EXPECT_FALSE(scene.legend.empty());
  for (const Panel& panel : scene.panels) {
    EXPECT_LE(panel.size.x, Scene::row_width);
    EXPECT_LE(panel.size.y, 1400);
    expect_tidy(panel);
  }
  EXPECT_EQ(render_svg(scene).find("left out, to keep the file small"), std::string::npos);
}

TEST_P(EveryProblem, PicturesAreReadableAtEverySize) {
  const GeneratorFacts generator = entry().generator();
  for (std::size_t shape = 0; shape < generator.shapes.size(); ++shape) {
    for (const auto& [size, seeds] :
         {std::pair{Size::tiny, 10U}, {Size::small, 6U}, {Size::max, 1U}}) {
      for (std::uint64_t seed = 0; seed < seeds && !HasFailure(); ++seed) {
        SCOPED_TRACE(concat("--shape ", generator.shapes[shape].name, " --size ", name_of(size),
                            " --seed ", seed));
        expect_readable(*generate_dataset(entry(), {.seed = seed, .size = size, .shape = shape}, 0)
                             ->solve_with_witness({}));
      }
    }
  }
}

}  // namespace
}  // namespace quod::test
