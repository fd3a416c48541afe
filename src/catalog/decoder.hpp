// The one place where bytes become text. `encodings/` implements it with uchardet and ICU, and the
// web page, whose browser has decoded already, in `web/decoder.cpp`.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace quod {

class Decoder {
 public:
  Decoder() = default;
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  virtual ~Decoder() = default;

  /// Appends the next block as UTF-8. At bytes that are no text, it appends what precedes them and
  /// throws UnreadableText.
  virtual void decode(std::string_view block, bool is_last, std::string& out) = 0;
};

/// For a file that has this sample, in which no character may be cut. Throws UnreadableText.
[[nodiscard]] std::unique_ptr<Decoder> decoder_for(std::string_view sample);

}  // namespace quod
