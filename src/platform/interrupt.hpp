#pragma once

#include <exception>

namespace quod {

/// Thrown where work stops because of Ctrl-C or a like signal.
class Interrupted : public std::exception {};

/// From now on such a signal is only noted, so that children and scratch files can be cleared away.
void defer_interrupts();
[[nodiscard]] bool is_interrupted();

/// Ends the process by the noted signal, as it would have ended at once. Returns if there is none.
void obey_interrupt();

}  // namespace quod
