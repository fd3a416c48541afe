#include "picture/wrap.hpp"

#include "core/text/utf8.hpp"

namespace quod {

std::vector<std::string> wrap(std::string_view text,
                              const std::function<bool(const std::string&)>& fits) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t length = first_character(text).length;
    while (length < text.size()) {
      const std::size_t longer = length + first_character(text.substr(length)).length;
      if (!fits(std::string{text.substr(0, longer)})) {
        const std::size_t space = text.rfind(' ', length);
        if (space != std::string_view::npos && space > 0) {
          length = space;
        }
        break;
      }
      length = longer;
    }
    lines.emplace_back(text.substr(0, length));
    text.remove_prefix(length);
    if (text.starts_with(' ')) {
      text.remove_prefix(1);
    }
  }
  return lines;
}

}  // namespace quod
