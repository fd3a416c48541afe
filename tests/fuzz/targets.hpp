// What the fuzzer does with its bytes. A refusal or a limit is fine; any other exception, a hang or
// a sanitizer's report is a finding.
#pragma once

#include <string_view>

#include "core/contract/entry.hpp"

namespace quod::fuzz {

/// Reads an input both ways; solves, certifies, verifies, explains and draws what is accepted.
void input(const Entry& entry, std::string_view bytes);

/// Parses a format or a statement; prints it, and makes and checks inputs of it.
void notation(std::string_view bytes);

/// These two take the name of a problem on the first line, and a file after it. It is checked
/// against `quod gen PROBLEM --seed N --size tiny` for a few N from 1.
void certificates(std::string_view bytes);
void output(std::string_view bytes);

}  // namespace quod::fuzz
