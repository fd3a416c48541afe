#include "cli/console.hpp"

#include <chrono>
#include <cstdlib>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

#include "cli/command.hpp"
#include "platform/files.hpp"

namespace quod::cli {
namespace {

bool try_write(Stream stream, std::string_view text) {
  try {
    write_to(stream, text);
    return true;
  } catch (const FileError&) {
    return false;
  }
}

struct PendingResults {
  std::mutex mutex;
  std::string text;
  bool progress_shown = false;
  std::chrono::steady_clock::time_point progress_time;

  void wipe_progress() {
    if (std::exchange(progress_shown, false)) {
      try_write(Stream::error, "\r\x1B[K");
    }
  }

  void write() {
    wipe_progress();
    // Text that could not be written is not tried again.
    try {
      write_to(Stream::output, text);
    } catch (const FileError&) {
      text.clear();
      throw;
    }
    text.clear();
  }
};

PendingResults& pending_results() {
  static PendingResults results;
  return results;
}

}  // namespace

void print(std::string_view text) {
  constexpr std::size_t buffer_size = std::size_t{1} << 15U;
  PendingResults& results = pending_results();
  const std::scoped_lock lock{results.mutex};
  if (results.text.size() + text.size() < buffer_size) {
    results.text += text;
    return;
  }
  results.write();
  write_to(Stream::output, text);
}

void flush() {
  PendingResults& results = pending_results();
  const std::scoped_lock lock{results.mutex};
  results.write();
}

void tell(std::string_view line) {
  flush();
  try_write(Stream::error, concat(line, '\n'));
}

void warn(const Diagnostic& warning) {
  tell(warning.text());
}

void show_progress(std::string_view status) {
  constexpr std::chrono::milliseconds least_interval{100};
  PendingResults& results = pending_results();
  const std::scoped_lock lock{results.mutex};
  const auto now = std::chrono::steady_clock::now();
  if (now - results.progress_time >= least_interval && is_terminal(Stream::error)) {
    results.write();
    results.progress_time = now;
    results.progress_shown = try_write(Stream::error, status);
  }
}

void give_up(std::string_view reason) {
  // A second thread that gives up waits here for the first to end the program.
  abandon_unfinished_files();
  PendingResults& results = pending_results();
  // The lock may be held for good, by a write to a pipe that nobody reads.
  for (int attempt = 0; attempt < 100; ++attempt) {
    if (results.mutex.try_lock()) {
      results.wipe_progress();
      try_write(Stream::output, results.text);
      break;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  for (const std::string_view part : {std::string_view{"quod: "}, reason, std::string_view{"\n"}}) {
    try_write(Stream::error, part);
  }
  std::_Exit(static_cast<int>(Exit::gave_up));
}

}  // namespace quod::cli
