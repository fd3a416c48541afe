#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "catalog/decoder.hpp"
#include "core/input/byte_source.hpp"
#include "core/input/fold_lookalikes.hpp"

namespace quod {

/// A file as people save it, read as plain UTF-8 with LF line ends. `read` gives all that can be
/// decoded, and then throws UnreadableText.
class DecodedSource final : public ByteSource {
 public:
  /// The bytes must outlive it.
  explicit DecodedSource(ByteSource& bytes, Folding folding = Folding::all)
      : ByteSource{bytes.name()}, bytes_{&bytes}, folder_{folding} {}

  /// The first kilobytes, decoded but not folded, to tell the format by. Call it before `read`.
  [[nodiscard]] std::string start();
  /// Leaves every character as it is.
  void stop_folding() { folds_ = false; }

  std::size_t read(std::span<char> room) override;
  [[nodiscard]] std::uint64_t known_size() const override { return bytes_->known_size(); }
  [[nodiscard]] bool would_wait() const override;
  [[nodiscard]] bool is_typed() const override { return bytes_->is_typed(); }

 private:
  std::string_view next_block(std::span<char> room);
  std::string sample_from(std::string_view block);
  void decode(std::string_view block);
  void fold();

  ByteSource* bytes_;
  LookalikeFolder folder_;
  bool folds_ = true;
  bool ended_ = false;
  std::unique_ptr<Decoder> decoder_;  // Null while all has been ASCII, which tells no encoding.
  std::optional<std::string> fault_;  // What ended the text early.
  std::string decoded_;               // Not yet folded.
  std::string folded_;
  std::string_view unread_;  // Of folded_.
};

/// All of a text at once. Throws UnreadableText, whose message names the cause but not the file.
[[nodiscard]] std::string decoded_text(std::string_view bytes, Folding folding = Folding::all);

}  // namespace quod
