#include "tester/folder/stored_text.hpp"

#include <algorithm>

#include "catalog/decoded_source.hpp"
#include "core/text/numbers.hpp"
#include "core/text/utf8.hpp"
#include "platform/files.hpp"
#include "tester/documents/documents.hpp"

namespace quod::tester {

namespace {

/// In place, since a test may be very large.
void drop_carriage_returns(std::string& text) {
  std::size_t kept = text.find("\r\n");
  if (kept == std::string::npos) {
    return;
  }
  for (std::size_t index = kept; index < text.size(); ++index) {
    if (text[index] != '\r' || text[index + 1] != '\n') {
      text[kept++] = text[index];
    }
  }
  text.resize(kept);
}

}  // namespace

std::string read_test_file(const std::filesystem::path& path, Repair repair) {
  std::string bytes = read_whole_file(path);
  if (repair == Repair::pasted) {
    return text_of_file(std::move(bytes), path);
  }
  if (repair == Repair::line_ends) {
    drop_carriage_returns(bytes);
  }
  return bytes;
}

bool has_typography(std::string_view text) {
  return !is_ascii(text) && is_ascii(fold_lookalikes(text));
}

std::string with_plain_numbers(std::string_view text) {
  const std::string spaced = decoded_text(text, Folding::spacing);
  std::string plain;
  for (std::string_view rest = spaced; !rest.empty();) {
    const std::string_view token =
        rest.substr(0, std::max<std::size_t>(rest.find_first_of(" \t\n"), 1));
    const std::string folded = fold_lookalikes(token);
    if (is_numeral(folded) || parse_real(folded)) {
      plain += folded;
    } else {
      plain += token;
    }
    rest.remove_prefix(token.size());
  }
  return plain;
}

}  // namespace quod::tester
