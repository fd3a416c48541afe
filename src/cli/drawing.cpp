#include "cli/drawing.hpp"

#include <array>
#include <utility>

#include "cli/output_paths.hpp"
#include "core/text/strings.hpp"
#include "picture/html.hpp"
#include "picture/svg.hpp"
#include "platform/files.hpp"

namespace quod::cli {

Drawing::Drawing(std::string path, const std::string& input) : path_{std::move(path)} {
  const std::string lower = lower_case(path_);
  is_page_ = lower.ends_with(".html") || lower.ends_with(".htm");
  if (!is_page_ && !lower.ends_with(".svg")) {
    throw UsageError{concat("--draw: expected a file name that ends in .svg or .html, found ",
                            in_quotes(path_))};
  }
  const std::filesystem::path source = input == "-" ? "/dev/stdin" : input;
  require_distinct_outputs(
      std::array{OutputPath{"standard output", "/dev/stdout"}, OutputPath{"--draw", path_}},
      {&source, 1});
}

void Drawing::write_sheet(const Dataset& dataset) const {
  const Scene sheet = dataset.draw_sheet();
  write_whole_file(
      path_, is_page_ ? render_html(sheet, {.answer = sheet.caption}, "") : render_svg(sheet));
}

void Drawing::write(const Claim& claim, std::string_view subject, std::string_view task) const {
  write_whole_file(path_, is_page_ ? render_html(claim.draw(), claim.explain(), subject, task)
                                   : render_svg(claim.draw()));
}

}  // namespace quod::cli
