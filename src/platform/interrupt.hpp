#pragma once

#include <exception>
#include <vector>

namespace quod {

/// Thrown where work stops because of Ctrl-C or a like signal.
class Interrupted : public std::exception {};

/// From now on such a signal is noted, so that children and scratch files can be cleared away.
/// It ends the process a few seconds later at the latest.
void defer_interrupts();
[[nodiscard]] bool is_interrupted();

/// Ends the process by the noted signal, as it would have ended at once. Returns if there is none.
void exit_if_interrupted();

/// While it lives, a signal that would end the process waits; it is obeyed afterwards.
class InterruptPause {
 public:
  InterruptPause();
  InterruptPause(const InterruptPause&) = delete;
  InterruptPause& operator=(const InterruptPause&) = delete;
  ~InterruptPause();

 private:
  std::vector<int> paused_;
};

}  // namespace quod
