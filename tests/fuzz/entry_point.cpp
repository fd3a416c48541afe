// QUOD_FUZZ names the target: a problem, `sgf`, `notation`, `certificates` or `output`.
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "catalog/catalog.hpp"
#include "fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const chosen = std::getenv("QUOD_FUZZ");
  const std::string_view target = chosen == nullptr ? "" : chosen;
  const std::string_view bytes{reinterpret_cast<const char*>(data), size};
  if (target == "certificates") {
    quod::fuzz::certificates(bytes);
  } else if (target == "notation") {
    quod::fuzz::notation(bytes);
  } else if (target == "output") {
    quod::fuzz::output(bytes);
  } else if (target == "sgf") {
    const quod::Entry& entry = quod::find_entry("capture");
    if (bytes.find('(') == std::string_view::npos) {
      return -1;  // Keeps plain boards out of this corpus.
    }
    quod::fuzz::input(entry, bytes);
  } else {
    quod::fuzz::input(quod::find_entry(target), bytes);
  }
  return 0;
}
