#include "platform/running/warm_server.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/text/numbers.hpp"
#include "core/text/text.hpp"
#include "platform/host.hpp"

namespace quod::monitor {

namespace {

bool make_empty(const Descriptor& file) {
  return ftruncate(file.number(), 0) == 0 && lseek(file.number(), 0, SEEK_SET) == 0;
}

}  // namespace

void WarmServer::start() {
  std::array<int, 2> ends{};
  if (!host::open_channel(ends)) {
    return;
  }
  channel_ = Descriptor{ends[0]};
  const Descriptor other_end{ends[1]};
  const Descriptor nothing{open("/dev/null", O_WRONLY | O_CLOEXEC)};
  input_ = host::memory_file();
  output_ = host::memory_file();
  server_.streams = {input_.number(), output_.number(), nothing.number(), other_end.number()};
  id_ = spawner_->spawn(server_);
}

void WarmServer::shut_down() {
  if (id_ > 0) {
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  id_ = 0;
}

std::optional<Seconds> WarmServer::run(std::span<const std::string> arguments,
                                       const Descriptor& input, const Descriptor& output,
                                       const RunLimits& limits, const Await& await) {
  // Compiled code stays from run to run, so a run that is long or near its limit would be
  // flattered.
  constexpr std::uint64_t largest_input = 1U << 16U;
  constexpr Seconds longest{0.5};
  // A failure costs a start of the runtime, which takes about this many warm runs.
  constexpr int runs_per_start = 20;
  constexpr int first_failures = 2;
  if (input.size() > largest_input || failures_ > first_failures + (successes_ / runs_per_start)) {
    return std::nullopt;
  }
  if (id_ <= 0) {
    start();
  }
  std::array<char, 32> answer{};
  ssize_t length = 0;
  if (id_ > 0 && make_empty(input_) && make_empty(output_)) {
    input_.write_from_start(input.contents());
    std::string message = "run";
    for (const std::string& argument : arguments) {
      append(message, '\0', argument);
    }
    host::send_message(channel_.number(), message.data(), message.size());
    if (await(channel_.number(), 2 * longest)) {
      length = read(channel_.number(), answer.data(), answer.size());
    }
  }
  if (length <= 0) {
    ++failures_;
    shut_down();
    return std::nullopt;
  }
  const Seconds time = std::chrono::microseconds{
      parse_number<long>({answer.data(), static_cast<std::size_t>(length)}).value_or(0)};
  if (time > std::min(longest, limits.cpu / 4) || output_.size() > limits.output_bytes) {
    ++failures_;
    return std::nullopt;
  }
  ++successes_;
  output.write_from_start(output_.contents());
  return time;
}

}  // namespace quod::monitor
