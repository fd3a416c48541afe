// uchardet names the encoding, and ICU converts from it.
#include "catalog/decoder.hpp"

#include <uchardet/uchardet.h>
#include <unicode/ucnv.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <utility>

#include "core/input/byte_source.hpp"
#include "core/text/lines.hpp"
#include "core/text/text.hpp"

namespace quod {
namespace {

constexpr std::string_view advice = "; save the file as UTF-8";

/// The detector is made for pages of prose: one comment among code or numbers is too little for it.
/// So it is shown only the words that are not ASCII, over and over.
std::string evidence_in(std::string_view sample) {
  constexpr std::size_t enough = 1024;
  std::string words;
  for (const std::string_view line : lines_of(sample)) {
    for (const std::string_view word : split_at(' ', line)) {
      if (std::ranges::any_of(word, [](char byte) { return (byte & 0x80) != 0; })) {
        append(words, word, ' ');
      }
    }
  }
  std::string evidence;
  while (evidence.size() < enough) {
    append(evidence, words, ' ');
  }
  return evidence;
}

bool is_valid_utf8(std::string_view sample) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, sample.data(), static_cast<std::int32_t>(sample.size()),
                &status);
  return status != U_INVALID_CHAR_FOUND;
}

/// Empty if the detector cannot tell.
std::string encoding_of(std::string_view sample) {
  // uchardet 0.0.7 does not know UTF-8 that has an emoji.
  if (is_valid_utf8(sample)) {
    return "UTF-8";
  }
  const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector{uchardet_new(),
                                                                       uchardet_delete};
  const std::string evidence = evidence_in(sample);
  uchardet_handle_data(detector.get(), evidence.data(), evidence.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

/// The two libraries spell a few names differently.
std::string name_for_icu(const std::string& encoding) {
  const std::map<std::string, std::string> names{{"UHC", "windows-949"},
                                                 {"MAC-CENTRALEUROPE", "x-mac-ce"},
                                                 {"MAC-CYRILLIC", "x-mac-cyrillic"}};
  return names.contains(encoding) ? names.at(encoding) : encoding;
}

class IcuDecoder final : public Decoder {
 public:
  explicit IcuDecoder(std::string encoding) : encoding_{std::move(encoding)} {
    UErrorCode status = U_ZERO_ERROR;
    from_.reset(ucnv_open(name_for_icu(encoding_).c_str(), &status));
    to_.reset(ucnv_open("UTF-8", &status));
    ucnv_setToUCallBack(from_.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    if (U_FAILURE(status) != 0) {
      throw UnreadableText{concat("expected text, found an unknown encoding", advice)};
    }
  }

  void decode(std::string_view block, bool is_last, std::string& out) override {
    // A byte becomes at most three, and the converter may hold a few from the last block.
    constexpr std::size_t longest_character = 4;
    const std::size_t kept = out.size();
    out.resize(kept + (3 * (block.size() + longest_character)));
    std::array<UChar, 1024> pivot;  // NOLINT(*-member-init): ICU fills it.
    UChar* pivot_start = pivot.data();
    UChar* pivot_end = pivot.data();
    char* target = out.data() + kept;
    const char* source = block.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(to_.get(), from_.get(), &target, out.data() + out.size(), &source,
                   source + block.size(), pivot.data(), &pivot_start, &pivot_end,
                   pivot.data() + pivot.size(), 0, static_cast<UBool>(is_last), &status);
    out.resize(static_cast<std::size_t>(target - out.data()));
    if (const std::size_t nul = out.find('\0', kept); nul != std::string::npos) {
      out.resize(nul);
      throw UnreadableText{concat(
          "expected text, found a NUL byte, as in UTF-16 without a byte-order mark", advice)};
    }
    if (U_FAILURE(status) != 0) {
      throw UnreadableText{concat("expected text in one encoding, found bytes that are not valid ",
                                  encoding_, advice)};
    }
  }

 private:
  using Converter = std::unique_ptr<UConverter, decltype(&ucnv_close)>;

  std::string encoding_;
  Converter from_{nullptr, ucnv_close};
  Converter to_{nullptr, ucnv_close};
};

}  // namespace

std::unique_ptr<Decoder> decoder_for(std::string_view sample) {
  std::string encoding = encoding_of(sample);
  if (encoding.empty()) {
    throw UnreadableText{concat("expected text, found an unknown encoding", advice)};
  }
  return std::make_unique<IcuDecoder>(std::move(encoding));
}

}  // namespace quod
