// What the validators share: reading a stream, dataset by dataset.
#pragma once

#include <cstddef>
#include <cstdio>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>

#include "core/input/byte_source.hpp"
#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "core/text/text.hpp"

namespace quod {

class StreamSource final : public ByteSource {
 public:
  /// A null stream stands for a file that could not be opened.
  StreamSource(std::FILE* stream, std::string name)
      : ByteSource{std::move(name)}, stream_{stream} {}

  std::size_t read(std::span<char> room) override {
    const std::size_t count =
        stream_ == nullptr ? 0 : std::fread(room.data(), 1, room.size(), stream_);
    if (stream_ == nullptr || std::ferror(stream_) != 0) {
      throw std::runtime_error{concat("cannot read ", name())};
    }
    return count;
  }

 private:
  std::FILE* stream_;
};

/// Throws InputError, also where `visit` finds an instance invalid.
template <typename Format, typename Visit>
void for_each_instance(ByteSource& source, Rules rules, const Visit& visit) {
  Scanner in{source, rules};
  FrameReader frame{in, Format::framing};
  while (frame.begin_dataset()) {
    const typename Format::Instance instance = Format::read(in);
    frame.end_dataset();
    try {
      visit(instance);
    } catch (const InvalidInstance& fault) {
      in.fail_at(frame.start(), fault.what());
    }
  }
}

}  // namespace quod
