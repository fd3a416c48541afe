// Results go to standard output, through a buffer; all else goes to standard error at once.
// Every function is safe to call from any thread.
#pragma once

#include <string_view>

#include "core/input/faults.hpp"

namespace quod::cli {

/// The text is printed whole or not at all, even if the program gives up. Throws FileError.
void print(std::string_view text);
void flush();

/// Prints a line on standard error, after the results so far.
void tell(std::string_view line);
void warn(const Diagnostic& warning);

/// Shows a passing status line, if standard error is a terminal. Any other printing wipes it.
void show_progress(std::string_view status);

/// Prints the results so far and the reason, and exits with Exit::gave_up. Allocates nothing.
[[noreturn]] void give_up(std::string_view reason);

}  // namespace quod::cli
