#include "platform/running/interaction.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <optional>
#include <utility>

#include "platform/interrupt.hpp"
#include "platform/running/pipe.hpp"

namespace quod {

namespace {

using Time = std::chrono::steady_clock::time_point;

constexpr std::chrono::milliseconds relay_tick{50};

class Transcript {
 public:
  void add(char speaker, std::string_view text) {
    constexpr std::size_t longest = std::size_t{1} << 20U;
    for (const char byte : text.substr(0, longest - std::min(longest, text_.size()))) {
      const bool mid_line = !text_.empty() && text_.back() != '\n';
      if (!mid_line || speaker != speaker_) {
        if (mid_line) {
          text_ += '\n';
        }
        text_ += {speaker, ' '};
      }
      text_ += byte;
      speaker_ = speaker;
    }
  }

  std::string take() { return std::move(text_); }

 private:
  std::string text_;
  char speaker_ = 0;
};

/// One of the two programs.
struct Party {
  Party(LauncherPool& pool, const RunRequest& what, char mark)
      : launcher{pool.borrow()}, request{&what}, speaker{mark} {
    // The input's reading end stays open here too, so that writing to it never raises SIGPIPE.
    fcntl(input.write_end(), F_SETFL, O_NONBLOCK);
    launcher->start(what, std::array{input.read_end(), output.write_end()});
    output.stop_writing();
  }

  void read_output(Party& listener, Transcript& transcript) {
    std::string text;
    if (output.read_into(text) == 0) {
      closed_at = std::chrono::steady_clock::now();
    }
    bytes_written += text.size();
    transcript.add(speaker, text);
    if (!listener.run && !floods()) {
      listener.unsent += text;
    }
  }

  void write_input(const Party& other) {
    if (const ssize_t count =
            unsent.empty() ? 0 : write(input.write_end(), unsent.data(), unsent.size());
        count > 0) {
      unsent.erase(0, static_cast<std::size_t>(count));
    }
    // The end of the input waits a moment for the other's exit, so that a crash is seen before
    // the verdict that it causes.
    if (unsent.empty() && other.closed_at &&
        (other.run || std::chrono::steady_clock::now() - *other.closed_at > 4 * relay_tick)) {
      input.stop_writing();
    }
  }

  [[nodiscard]] bool floods() const { return bytes_written > request->limits.output_bytes; }

  std::unique_ptr<Launcher, LauncherPool::GiveBack> launcher;
  const RunRequest* request;
  char speaker;
  Pipe input;
  Pipe output;
  std::string unsent;
  std::size_t bytes_written = 0;
  std::optional<Time> closed_at;
  std::optional<ProcessRun> run;
};

/// Waits a moment for either party, and moves what there is to move.
void relay(Party& first, Party& second, Transcript& transcript) {
  const std::array parties{&first, &second};
  std::array<pollfd, 6> sources{};
  for (std::size_t index = 0; index < 2; ++index) {
    const Party& party = *parties[index];
    sources[index] = {party.output.read_end(), POLLIN, 0};
    sources[2 + index] = {party.run ? -1 : party.launcher->channel(), POLLIN, 0};
    sources[4 + index] = {party.unsent.empty() || party.run ? -1 : party.input.write_end(), POLLOUT,
                          0};
  }
  poll(sources.data(), sources.size(), relay_tick.count());
  for (std::size_t index = 0; index < 2; ++index) {
    Party& party = *parties[index];
    Party& other = *parties[1 - index];
    if (sources[index].revents != 0) {
      party.read_output(other, transcript);
    } else if (sources[2 + index].revents != 0) {
      party.run = party.launcher->finish(*party.request);
    }
    other.write_input(party);
    if (party.floods() && !party.run) {
      party.launcher->stop();
    }
  }
}

}  // namespace

Interaction interact(LauncherPool& pool, const RunRequest& solution, const RunRequest& interactor,
                     int success, const CancelTest& is_cancelled) {
  Party judge{pool, interactor, '<'};
  Party player{pool, solution, '>'};
  Transcript transcript;
  bool judge_ended_first = false;
  std::size_t bytes_at_tick = 0;
  for (Time tick = std::chrono::steady_clock::now(); !judge.run || !player.run;) {
    relay(player, judge, transcript);
    judge_ended_first = judge_ended_first || (judge.run && !player.run);
    if (judge.run && !judge.run->exited_with(success)) {
      player.launcher->stop();
    }
    if (std::chrono::steady_clock::now() - tick < relay_tick) {
      continue;
    }
    tick = std::chrono::steady_clock::now();
    if (is_interrupted() || (is_cancelled && is_cancelled())) {
      player.launcher->stop();
      judge.launcher->stop();
    } else if (!player.run) {
      judge.launcher->restart_wall_clock();
      const std::size_t bytes = player.bytes_written + judge.bytes_written;
      if (std::exchange(bytes_at_tick, bytes) != bytes && !judge.run) {
        player.launcher->restart_wall_clock();
      }
    }
  }
  for (Party* party : {&player, &judge}) {
    if (party->floods()) {
      party->run->end.ending = Ending::output_limit;
    }
  }
  return {.solution = std::move(*player.run),
          .interactor = std::move(*judge.run),
          .interactor_ended_first = judge_ended_first,
          .transcript = transcript.take()};
}

}  // namespace quod
