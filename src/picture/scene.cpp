#include "picture/scene.hpp"

#include <string_view>
#include <utility>

#include "core/text/utf8.hpp"

namespace quod {
namespace {

// In units of the font size, for DejaVu Sans, the widest of the fonts that the renderer names.
double advance_of(char32_t code, bool monospace) {
  constexpr char32_t first_wide_script = 0x2E80;
  if (code >= first_wide_script) {
    return 1;
  }
  if (monospace) {
    return 0.603;
  }
  if (code >= 0x80) {
    return 0.84;
  }
  const auto is_among = [&](std::string_view set) {
    return set.find(static_cast<char>(code)) != std::string_view::npos;
  };
  if (is_among(" .,:;'|!ijlftrI()[]-/")) {
    return 0.37;
  }
  if (is_among("mwMW%@#+=<>^~")) {
    return 0.94;
  }
  return code >= 'A' && code <= 'Z' ? 0.74 : 0.636;
}

}  // namespace

void Panel::add(Figure figure) {
  figures.push_back(std::move(figure));
}

double width_of(const Label& label) {
  double total = 0;
  for (std::string_view rest = label.text; !rest.empty();) {
    const Utf8Character next = first_character(rest);
    total += advance_of(next.code, label.monospace);
    rest.remove_prefix(next.length);
  }
  return total * label.size * (label.bold && !label.monospace ? 1.13 : 1);
}

}  // namespace quod
