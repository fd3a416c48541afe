#include "tester/toolchain/sanitizers.hpp"

#include <algorithm>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::tester {

std::vector<std::string> sanitizer_environment() {
  // The short frames keep a deep stack's first lines inside the tail that is kept.
  const std::string frames = "stack_trace_format='    #%n %S'";
  return {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:" + frames,
          "UBSAN_OPTIONS=print_stacktrace=1:" + frames};
}

std::string_view before_sanitizer_report(std::string_view errors) {
  const std::optional<format::Match> report = format::find(
      errors,
      R"((?m)^AddressSanitizer:DEADLYSIGNAL|^=+\n==\d+==ERROR: Addr|^.*:\d+:\d+: runtime error: )");
  return errors.substr(0, report ? report->start : errors.size());
}

std::string sanitizer_findings(std::string_view report, const std::filesystem::path& source) {
  const std::string place = source.filename().string() + ':';
  // An editor needs the path as the user gave it.
  const std::string folder = source.parent_path() / "";
  std::string cause;
  for (const std::string_view line : lines_of(report)) {
    const auto from = [&](std::string_view mark) {
      return line.substr(std::min(line.find(mark), line.size()));
    };
    if (!from("runtime error: ").empty() && !from(place).empty()) {
      return printable(concat(folder, from(place)));
    }
    if (cause.empty()) {
      const std::string_view address_fault = from("AddressSanitizer: ");
      cause = concat(from("runtime error: "), from("Assertion "),
                     address_fault.substr(0, address_fault.find(" on ")));
    }
    if (!cause.empty() && !from("    #").empty() && !from(place).empty()) {
      return printable(concat(folder, from(place), ": ", cause));
    }
  }
  return printable(cause);
}

}  // namespace quod::tester
