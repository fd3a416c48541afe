// Reading how one of a problem's programs ended, and blaming it.
#pragma once

#include "tester/folder/parts.hpp"

namespace quod::tester {

inline constexpr int icpc_accepts = 42;

/// "the checker check.cpp".
[[nodiscard]] std::string part_name(std::string_view role, const Part& part);
[[nodiscard]] std::string last_line(std::string_view text);
/// The start of a text under a heading, for the end of a message.
[[nodiscard]] std::string quoted_block(std::string_view heading, std::string_view text);
/// The name of the exception that ended a Python or Java program; empty if none did.
[[nodiscard]] std::string uncaught_exception(const ProcessRun& run);
/// Many checkers and validators say no by an assertion.
[[nodiscard]] bool failed_an_assertion(const ProcessRun& run);
/// Throws PartFailure.
[[noreturn]] void blame(const std::string& who, const ProcessRun& run, const RunLimits& limits,
                        const std::string& context);

/// The message that `blame` throws.
[[nodiscard]] std::string describe_failure(const std::string& who, const ProcessRun& run,
                                           const RunLimits& limits, const std::string& context);

}  // namespace quod::tester
