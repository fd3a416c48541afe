// AddressSanitizer, UBSan and the standard library's assertions.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace quod::tester {

inline constexpr std::string_view sanitizer_flags =
    "-O0 -g -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

[[nodiscard]] std::vector<std::string> sanitizer_environment();

/// What the program itself wrote to standard error.
[[nodiscard]] std::string_view before_sanitizer_report(std::string_view errors);

/// The fault that a report names, with the source's own line; empty if it is no such report.
[[nodiscard]] std::string sanitizer_findings(std::string_view report,
                                             const std::filesystem::path& source);

/// The sanitizers' own frames can overflow a stack that is enough without them.
[[nodiscard]] inline bool shows_a_sure_fault(std::string_view findings) {
  return !findings.empty() && findings.find("stack-overflow") == std::string_view::npos;
}

}  // namespace quod::tester
