#include "platform/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace quod {
namespace {

std::atomic<int> noted_signal = 0;

}  // namespace

void defer_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    // nohup and its kind have asked for the signal to be ignored.
    if (std::signal(signal, [](int number) { noted_signal = number; }) == SIG_IGN &&
        signal != SIGINT) {
      std::signal(signal, SIG_IGN);
    }
  }
}

bool is_interrupted() {
  return noted_signal != 0;
}

void obey_interrupt() {
  if (is_interrupted()) {
    std::signal(noted_signal, SIG_DFL);
    std::raise(noted_signal);
  }
}

}  // namespace quod
