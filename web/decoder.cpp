// The browser decodes what it is given, so the engine gets UTF-8 and needs no tables.
#include "catalog/decoder.hpp"

namespace quod {
namespace {

class BrowserText final : public Decoder {
 public:
  void decode(std::string_view block, bool /*is_last*/, std::string& out) override { out += block; }
};

}  // namespace

std::unique_ptr<Decoder> decoder_for(std::string_view /*sample*/) {
  return std::make_unique<BrowserText>();
}

}  // namespace quod
