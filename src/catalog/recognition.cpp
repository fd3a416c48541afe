#include "catalog/recognition.hpp"

#include <array>
#include <string>
#include <utility>

#include "catalog/catalog.hpp"
#include "catalog/decoded_source.hpp"
#include "core/input/framing.hpp"

namespace quod {
namespace {

/// The start of a file may end inside a character, or be no text at all.
std::string readable_part(std::string_view bytes) {
  TextSource source{bytes};
  DecodedSource decoded{source};
  std::string text;
  std::array<char, 4096> room{};
  try {
    while (const std::size_t count = decoded.read(room)) {
      text.append(room.data(), count);
    }
  } catch (const UnreadableText&) {
    return text;
  }
  return text;
}

/// With single spaces between tokens, none around them, and one line end at the end.
std::string tidied(std::string_view bytes) {
  std::string tidy;
  bool after_space = false;
  for (const char character : readable_part(bytes)) {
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

std::string_view unread_format_of(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> by_start{{
      {"\x89PNG", "a picture"},
      {"\xFF\xD8\xFF", "a picture"},
      {"GIF8", "a picture"},
      {"%PDF", "a PDF file"},
      {"PK\x03\x04", "a ZIP archive or an office document"},
      {"\\HS", "a Tygem game (GIB)"},
      {"<?xml", "XML"},
      {"<!", "a web page"},
  }};
  const std::string text = tidied(bytes);
  for (const auto& [start, name] : by_start) {
    if (bytes.starts_with(start) || text.starts_with(start)) {
      return name;
    }
  }
  const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
  if ((text.starts_with('{') || text.starts_with('[')) && (has("\":") || has("\" :"))) {
    return "JSON with named fields";
  }
  return has("\nPMAB") ? "a WBaduk game (NGF)" : "";
}

}  // namespace

std::string note_on_unread_format(const Entry& entry, FileStart file) {
  const std::string_view format = unread_format_of(file.bytes);
  if (format.empty()) {
    return "";
  }
  constexpr std::string_view opening = "```input\n";
  const std::string_view statement = problem_file(entry, "statement.md");
  const std::string_view example = statement.substr(statement.find(opening) + opening.size());
  const Facts& facts = entry.facts();
  return concat(" looks like ", format, ", which quod does not read. `", facts.slug, "` reads ",
                facts.reads.empty() ? "the judge's format" : facts.reads, ". For example:\n",
                example.substr(0, example.find("\n```")));
}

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
