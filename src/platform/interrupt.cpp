#include "platform/interrupt.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace quod {
namespace {

std::atomic<int> noted_signal = 0;

void note_signal(int number) {
  noted_signal = number;
}

/// Work that has not stopped by then is ended, and the monitors clean up.
void note_signal_and_wait_briefly(int number) {
  constexpr unsigned grace_seconds = 3;
  if (noted_signal.exchange(number) == 0) {
    std::signal(SIGALRM, [](int) { exit_if_interrupted(); });
    alarm(grace_seconds);
  }
}

}  // namespace

void defer_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    // nohup and its kind have asked for the signal to be ignored.
    if (std::signal(signal, note_signal_and_wait_briefly) == SIG_IGN && signal != SIGINT) {
      std::signal(signal, SIG_IGN);
    }
  }
}

bool is_interrupted() {
  return noted_signal != 0;
}

void exit_if_interrupted() {
  if (is_interrupted()) {
    std::signal(noted_signal, SIG_DFL);
    std::raise(noted_signal);
  }
}

InterruptPause::InterruptPause() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction current{};
    if (sigaction(signal, nullptr, &current) == 0 && current.sa_handler == SIG_DFL) {
      paused_.push_back(signal);
      std::signal(signal, note_signal);
    }
  }
}

InterruptPause::~InterruptPause() {
  for (const int signal : paused_) {
    std::signal(signal, SIG_DFL);
  }
  if (!paused_.empty()) {
    exit_if_interrupted();
  }
}

}  // namespace quod
