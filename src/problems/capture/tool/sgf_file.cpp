// Tells whether a file is SGF, and in which encoding.
#include <algorithm>
#include <array>
#include <tuple>

#include "core/input/fold_lookalikes.hpp"
#include "problems/capture/tool/sgf.hpp"
#include "problems/capture/tool/sgf_syntax.hpp"

namespace quod::capture {

namespace {

std::optional<Encoding> declared_encoding(const SgfReading& reading) {
  const auto& properties = reading.line.properties;
  const auto charset = std::ranges::find(properties, "CA", &SgfProperty::name);
  return charset == properties.end() ? std::nullopt : encoding_named(charset->values.front().text);
}

// Files are often converted with their `CA` left as it was, so valid UTF-8 outranks it. With
// neither to go by: a wrong encoding either ends a value early, which breaks the grammar, or runs
// past its `]`, which swallows the next value.
SgfReading likeliest_reading(std::string_view text) {
  SgfReading plain = parse_sgf(text, Encoding::plain);
  if (is_utf8(text) && (!plain.fault || !declared_encoding(plain))) {
    return plain;
  }
  std::array readings{std::move(plain), parse_sgf(text, Encoding::shift_jis),
                      parse_sgf(text, Encoding::gbk_or_big5)};
  const auto merit = [](const SgfReading& reading) {
    const bool is_declared = declared_encoding(reading) == reading.encoding;
    return std::tuple{is_declared, !reading.fault, reading.values};
  };
  SgfReading& best = *std::ranges::max_element(readings, {}, merit);
  // Some writers escape byte by byte, even the second byte of a character. That is the plain
  // reading.
  SgfReading& bytewise = readings.front();
  const bool has_escaped_byte =
      std::ranges::any_of(std::array{"\\\\", "\\]"}, [&](const char* pair) {
        for (std::size_t at = text.find(pair, 1); at < text.size(); at = text.find(pair, at + 1)) {
          if ((text[at - 1] & 0x80) != 0) {
            return true;
          }
        }
        return false;
      });
  const bool is_better = !bytewise.fault && (best.fault || bytewise.values > best.values);
  return std::move(has_escaped_byte && is_better ? bytewise : best);
}

}  // namespace

bool looks_like_sgf(std::string_view start) {
  // A mail's header may hide the game's start, and no board has so many letters before it.
  constexpr std::ptrdiff_t letters_of_prose = 800;
  if (has_game_tree(start)) {
    return true;
  }
  if (std::ranges::count_if(start, is_letter) <= letters_of_prose) {
    return false;
  }
  const std::string plain = fold_lookalikes(start);
  return !is_digit(*std::ranges::find_if_not(plain, is_blank));
}

SgfLine read_main_line(Scanner& in) {
  SgfReading reading = likeliest_reading(in.rest());
  if (reading.fault) {
    in.fail_at(in.place(reading.fault->offset), reading.fault->cause);
  }
  if (reading.games > 1) {
    in.warn_at(in.place(reading.second_game_offset),
               concat("the file has ", reading.games, " games, and only the first is solved"));
  }
  return std::move(reading.line);
}

}  // namespace quod::capture
