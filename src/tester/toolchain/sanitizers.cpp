#include "tester/toolchain/sanitizers.hpp"

#include <algorithm>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"

namespace quod::tester {

std::vector<std::string> sanitizer_environment() {
  // The short frames keep a deep stack's first lines inside the tail that is kept.
  const std::string frames = "stack_trace_format='    #%n %S'";
  return {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:" + frames,
          "UBSAN_OPTIONS=print_stacktrace=1:" + frames};
}

std::string sanitizer_findings(std::string_view report, const std::filesystem::path& source) {
  const std::string place = source.filename().string() + ':';
  std::string cause;
  for (const std::string_view line : lines_of(report)) {
    const auto from = [&](std::string_view mark) {
      return line.substr(std::min(line.find(mark), line.size()));
    };
    if (!from("runtime error: ").empty() && !from(place).empty()) {
      return printable(from(place));
    }
    if (cause.empty()) {
      const std::string_view address_fault = from("AddressSanitizer: ");
      cause = concat(from("runtime error: "), from("Assertion "),
                     address_fault.substr(0, address_fault.find(" on ")));
    }
    if (!cause.empty() && !from("    #").empty() && !from(place).empty()) {
      return printable(concat(from(place), ": ", cause));
    }
  }
  return printable(cause);
}

}  // namespace quod::tester
