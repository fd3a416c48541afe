#include "platform/running/fork_server.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "platform/host.hpp"
#include "platform/streams.hpp"

namespace quod::monitor {

ForkServer::ForkServer(Spawner& spawner, Spawn server, int errors) {
  std::array<int, 2> ends{};
  if (host::open_channel(ends)) {
    const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    server.streams = {nothing, nothing, errors, ends[1]};
    id_ = spawner.spawn(server);
    channel_ = ends[0];
    close(ends[1]);
    close(nothing);
  }
}

void ForkServer::shut_down() {
  if (id_ > 0) {
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  if (channel_ >= 0) {
    close(channel_);
  }
  id_ = 0;
  channel_ = -1;
}

/// None if the server has failed, which ends it.
std::vector<long> ForkServer::read_numbers() {
  constexpr int timeout_ms = 10'000;  // A killed child takes a while to free much memory.
  std::array<char, 128> text{};
  const ssize_t length = id_ > 0 && is_ready(channel_, POLLIN, timeout_ms)
                             ? read(channel_, text.data(), text.size())
                             : 0;
  if (length <= 0) {
    shut_down();
    return {};
  }
  std::vector<long> numbers;
  for (const std::string_view word :
       split_at(' ', {text.data(), static_cast<std::size_t>(length)})) {
    numbers.push_back(parse_number<long>(word).value_or(0));
  }
  return numbers;
}

std::optional<int> ForkServer::fork_child(std::span<const std::string> arguments,
                                          std::array<int, 2> streams,
                                          const std::function<bool(int)>& await) {
  if (id_ <= 0) {
    return std::nullopt;
  }
  std::string message = "run";
  for (const std::string& argument : arguments) {
    append(message, '\0', argument);
  }
  host::send_message(channel_, message.data(), message.size(), streams);
  if (!await(channel_)) {
    shut_down();
  }
  const std::vector<long> answer = read_numbers();
  return answer.size() == 1 && answer[0] > 1 ? std::optional{static_cast<int>(answer[0])}
                                             : std::nullopt;
}

ChildStatus ForkServer::wait_for_child() {
  const std::vector<long> answer = read_numbers();
  if (answer.size() != 3) {
    return {.status = SIGKILL};
  }
  return {.status = static_cast<int>(answer[0]),
          .cpu = std::chrono::microseconds{answer[1]},
          .peak_memory_bytes = static_cast<std::size_t>(answer[2]) << 10U};
}

}  // namespace quod::monitor
