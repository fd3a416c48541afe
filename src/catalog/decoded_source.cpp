#include "catalog/decoded_source.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/input/byte_source.hpp"
#include "core/text/text.hpp"

// The Unicode converters need none of ICU's 31 MB of tables, so this replaces libicudata.
extern "C" const std::array<std::uint64_t, 8> U_ICUDATA_ENTRY_POINT{};  // NOLINT(*-naming)

namespace quod {

namespace {

static_assert(U_CHARSET_IS_UTF8, "a file with no byte-order mark must open as UTF-8");

constexpr std::size_t longest_mark = 4;

void replace_bad_bytes(const void* /*context*/, UConverterToUnicodeArgs* arguments,
                       const char* bytes, std::int32_t length, UConverterCallbackReason reason,
                       UErrorCode* status) {
  if (reason <= UCNV_IRREGULAR) {
    // A lone A0 is the no-break space of Windows-1252.
    const UChar replacement = length == 1 && *bytes == '\xA0' ? u' ' : u'\uFFFD';
    *status = U_ZERO_ERROR;
    ucnv_cbToUWriteUChars(arguments, &replacement, 1, 0, status);
  }
}

}  // namespace

void DecodedSource::CloseConverter::operator()(UConverter* converter) const {
  ucnv_close(converter);
}

void DecodedSource::load(std::size_t least, std::size_t most) {
  while (!ended_ && raw_.size() < least && (raw_.empty() || !is_typed())) {
    const std::size_t kept = raw_.size();
    raw_.resize(std::max(least, most));
    raw_.resize(kept + bytes_->read(std::span{raw_}.subspan(kept)));
    ended_ = raw_.size() == kept;
  }
}

void DecodedSource::open_converters() {
  UErrorCode status = U_ZERO_ERROR;
  const char* encoding = ucnv_detectUnicodeSignature(
      raw_.data(), static_cast<std::int32_t>(raw_.size()), nullptr, &status);
  from_.reset(ucnv_open(encoding, &status));
  to_.reset(ucnv_open(nullptr, &status));
  ucnv_setToUCallBack(from_.get(), replace_bad_bytes, nullptr, nullptr, nullptr, &status);
  if (U_FAILURE(status) != 0) {
    throw UnreadableText{
        concat("expected UTF-8 or UTF-16, found ", encoding ? encoding : "neither")};
  }
}

/// Moves raw_ into text_.
void DecodedSource::convert() {
  // Shift-JIS, GBK and Big5 have no mark. SGF, which is often in them, tells them apart itself.
  if ((!folds_ || folder_.folding() == Folding::line_ends) &&
      ucnv_getType(from_.get()) == UCNV_UTF8) {
    unread_ = text_ = raw_;
  } else {
    // A bad byte becomes three, and the converter may hold a few bytes from the last block.
    text_.resize(std::max(text_.size(), 3 * (raw_.size() + longest_mark)));
    std::array<UChar, 1024> pivot;  // NOLINT(*-member-init): ICU fills it.
    UChar* pivot_start = pivot.data();
    UChar* pivot_end = pivot.data();
    char* target = text_.data();
    const char* source = raw_.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(to_.get(), from_.get(), &target, target + text_.size(), &source,
                   source + raw_.size(), pivot.data(), &pivot_start, &pivot_end,
                   pivot.data() + pivot.size(), 0, static_cast<UBool>(ended_), &status);
    unread_ = {text_.data(), target};
  }
  raw_.clear();
  flushed_ = ended_;
  if (!folds_) {
    text_.resize(unread_.size());
    std::erase(text_, '\0');
    unread_ = text_;
  } else if (!folder_.would_keep(unread_)) {
    std::string folded;
    folder_.fold(unread_, ended_, folded);
    unread_ = text_ = std::move(folded);
  }
}

std::string DecodedSource::start() {
  constexpr std::size_t start_size = 2048;
  load(start_size, start_size);
  TextSource copy{raw_};
  DecodedSource decoded{copy};
  decoded.stop_folding();
  decoded.load(start_size, start_size);
  try {
    decoded.open_converters();
  } catch (const UnreadableText&) {
    return "";  // `read` reports it, with the place.
  }
  decoded.convert();
  return std::string{decoded.unread_};
}

std::size_t DecodedSource::read(std::span<char> room) {
  // Plain ASCII would come out as it went in, and converting it makes `spacing` a quarter slower.
  UErrorCode status = U_ZERO_ERROR;
  if (from_ && !ended_ && raw_.empty() && unread_.empty() &&
      ucnv_getType(from_.get()) == UCNV_UTF8 && ucnv_toUCountPending(from_.get(), &status) == 0) {
    const std::string_view block{room.data(), bytes_->read(room)};
    if (!block.empty() && folder_.would_keep(block)) {
      return block.size();
    }
    raw_ = block;
    ended_ = block.empty();
  }
  for (std::size_t passed = 0; unread_.empty() && !flushed_;) {
    if (passed > longest_gap) {
      throw UnreadableText{concat("expected a run of invisible characters of at most ", longest_gap,
                                  " bytes, found a longer one")};
    }
    load(from_ ? 1 : longest_mark, room.size());
    if (!from_) {
      open_converters();
    }
    passed += raw_.size();
    convert();
  }
  const std::size_t count = unread_.copy(room.data(), room.size());
  unread_.remove_prefix(count);
  return count;
}

bool DecodedSource::would_wait() const {
  return !ended_ && raw_.empty() && unread_.empty() && bytes_->would_wait();
}

std::string decoded_text(std::string_view bytes, Folding folding) {
  TextSource source{bytes};
  DecodedSource decoded{source, folding};
  try {
    return read_all(decoded);
  } catch (const UnreadableText&) {
    return std::string{bytes};
  }
}

}  // namespace quod
