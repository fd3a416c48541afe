#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/input/byte_source.hpp"
#include "core/input/fold_lookalikes.hpp"

struct UConverter;

namespace quod {

/// A file as people save it, read as plain UTF-8 with LF line ends. The encoding is UTF-8 unless a
/// byte-order mark names another.
class DecodedSource final : public ByteSource {
 public:
  /// The bytes must outlive it.
  explicit DecodedSource(ByteSource& bytes, Folding folding = Folding::all)
      : ByteSource{bytes.name()}, bytes_{&bytes}, folder_{folding} {}

  /// The first kilobytes, decoded but not folded, to tell the format by. Call it before `read`.
  [[nodiscard]] std::string start();
  /// Leaves every character but NUL as it is, and bytes that are not valid UTF-8 too.
  void stop_folding() { folds_ = false; }

  std::size_t read(std::span<char> room) override;
  [[nodiscard]] std::uint64_t known_size() const override { return bytes_->known_size(); }
  [[nodiscard]] bool would_wait() const override;
  [[nodiscard]] bool is_typed() const override { return bytes_->is_typed(); }

 private:
  struct CloseConverter {
    void operator()(UConverter* converter) const;
  };
  using Converter = std::unique_ptr<UConverter, CloseConverter>;

  void load(std::size_t least, std::size_t most);
  void open_converters();
  void convert();

  ByteSource* bytes_;
  LookalikeFolder folder_;
  bool folds_ = true;
  Converter from_;
  Converter to_;
  std::string raw_;
  bool ended_ = false;
  bool flushed_ = false;
  std::string text_;
  std::string_view unread_;  // Of text_.
};

/// All of a text at once; the bytes as they are if it cannot be read.
[[nodiscard]] std::string decoded_text(std::string_view bytes, Folding folding = Folding::all);

}  // namespace quod
