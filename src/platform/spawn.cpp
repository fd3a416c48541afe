#include "platform/spawn.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "platform/pipe.hpp"

namespace quod::monitor {

namespace {

void set_limit(int resource, std::size_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min<rlim_t>(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

/// Returns only if it fails.
void become(Spawn program) {
  // The monitor checks the output's size only now and then. This stops any file from filling the
  // disk, yet leaves room for a command that compiles before it runs.
  constexpr std::size_t largest_file = std::size_t{1} << 30U;
  setpgid(0, 0);
  for (const int signal : ignored_signals) {
    std::signal(signal, SIG_DFL);
  }
  sigset_t none{};
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  set_limit(RLIMIT_STACK, program.limits.stack_bytes);
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_FSIZE, largest_file);
  for (std::size_t number = 0; number < program.streams.size(); ++number) {
    dup2(program.streams[number], static_cast<int>(number));
  }
  for (std::string& setting : program.environment) {
    putenv(setting.data());
  }
  std::vector<char*> arguments;
  arguments.reserve(program.command.size() + 1);
  for (std::string& word : program.command) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  if (chdir(program.folder.c_str()) == 0) {
    execvp(arguments.front(), arguments.data());
  }
}

}  // namespace

int spawn(const Spawn& program) {
  Pipe failure;
  const pid_t child = fork();
  if (child == 0) {
    become(program);
    const char error = static_cast<char>(errno);
    _exit(static_cast<int>(write(failure.write_end(), &error, 1)));
  }
  if (child < 0) {
    return -errno;
  }
  failure.stop_writing();
  if (std::string error; failure.read_into(error) > 0) {
    waitpid(child, nullptr, 0);
    return -static_cast<unsigned char>(error.front());
  }
  return child;
}

}  // namespace quod::monitor
