#include "catalog/recognition.hpp"

#include <string>

#include "catalog/decoded_source.hpp"
#include "core/input/framing.hpp"

namespace quod {
namespace {

/// With single spaces between tokens, none around them, and one line end at the end.
std::string tidied(std::string_view bytes) {
  std::string tidy;
  bool after_space = false;
  for (const char character : decoded_text(bytes)) {
    const bool is_space = is_blank(character) && character != '\n';
    if (!is_blank(character) && after_space && !tidy.empty() && tidy.back() != '\n') {
      tidy += ' ';
    }
    if (!is_space && (character != '\n' || !tidy.empty())) {
      tidy += character;
    }
    after_space = is_space;
  }
  tidy.resize(tidy.find_last_not_of('\n') + 1);
  return tidy + '\n';
}

}  // namespace

bool looks_like_input(const Entry& entry, FileStart file) {
  // The test also passes any long prose, which a game may follow; here the game must be in sight.
  if (const OtherFormat* other = entry.other_format();
      other != nullptr && other->recognises(file.bytes) &&
      file.bytes.find("(;") != std::string_view::npos) {
    return true;
  }
  const std::string text =
      tidied(file.is_whole ? file.bytes : file.bytes.substr(0, file.bytes.find_last_of(" \r\n")));
  TextSource source{text};
  Scanner in{source, Rules::strict};
  try {
    for (FrameReader frame{in, entry.framing()}; frame.begin_dataset(); frame.end_dataset()) {
      (void)entry.read(in, {});
    }
    return true;
  } catch (const InputError& fault) {
    return !file.is_whole && fault.diagnostic().place.offset + 1 >= text.size();
  }
}

bool looks_like_certificates(FileStart file) {
  const std::string text = tidied(file.bytes);
  return text.starts_with('{') && text.find("\"format\"") != std::string::npos;
}

}  // namespace quod
