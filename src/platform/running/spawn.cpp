#include "platform/running/spawn.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <set>
#include <thread>

#include "platform/host.hpp"

namespace quod::monitor {

namespace {

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) {
    pointers.push_back(const_cast<char*>(word.c_str()));
  }
  return pointers;
}

/// Programs differ in which of two settings they take, so only the first of each name stays.
std::vector<char*> first_settings(const std::vector<std::string>& environment) {
  std::vector<char*> settings;
  std::set<std::string_view> names;
  for (char* setting : pointers_to(environment)) {
    const std::string_view text = setting;
    if (names.insert(text.substr(0, text.find('='))).second) {
      settings.push_back(setting);
    }
  }
  return settings;
}

rlimit lowered_limit(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(most, limit.rlim_max);
  return limit;
}

}  // namespace

/// All that the child needs, made beforehand, since it shares this process's memory.
struct Spawner::Job {
  explicit Job(const Spawn& program)
      : folder{program.folder.c_str()},
        file_rules{program.file_rules},
        streams{program.streams.data()},
        stream_count{static_cast<int>(program.streams.size())},
        argument_list{pointers_to(program.command)},
        setting_list{first_settings(program.environment)},
        file_size{lowered_limit(RLIMIT_FSIZE, program.limits.largest_file())} {
    argument_list.push_back(nullptr);
    setting_list.push_back(nullptr);
    arguments = argument_list.data();
    settings = setting_list.data();
    // Solutions often raise their own stack limit, so the hard one stays.
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min<rlim_t>(program.limits.stack_bytes, stack.rlim_max);
  }

  /// Returns only if it fails. The sanitizer's marks on this stack would outlive the exec.
  [[gnu::no_sanitize_address]] static int become(void* argument) {
    Job& job = *static_cast<Job*>(argument);
    setpgid(0, 0);
    for (const int signal : ignored_signals) {
      sigaction(signal, &job.default_action, nullptr);
    }
    setrlimit(RLIMIT_STACK, &job.stack);
    setrlimit(RLIMIT_CORE, &job.core_size);
    setrlimit(RLIMIT_FSIZE, &job.file_size);
    if (chdir(job.folder) == 0 &&
        (job.file_rules < 0 || sandbox::obey_file_rules(job.file_rules))) {
      for (int number = 0; number < job.stream_count; ++number) {
        dup2(job.streams[number], number);
      }
      sigprocmask(SIG_SETMASK, &job.no_signals, nullptr);
      execvpe(job.arguments[0], job.arguments, job.settings);
    }
    job.error = errno;
    return 1;
  }

  const char* folder;
  int file_rules;
  const int* streams;
  int stream_count;
  std::vector<char*> argument_list;
  std::vector<char*> setting_list;
  char** arguments = nullptr;
  char** settings = nullptr;
  rlimit file_size;
  rlimit stack{};
  rlimit core_size{};
  struct sigaction default_action{};
  sigset_t no_signals{};
  int child = -1;
  int error = 0;
};

Spawner::Spawner(bool confines)
    : filter_{confines}, job_posted_{host::open_counter()}, job_done_{host::open_counter()} {
  std::thread{[this] {
    sigset_t all{};
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, nullptr);
    filter_error_ = filter_.install();
    while (true) {
      host::raise_counter(job_done_);
      host::await_counter(job_posted_);
      job_->child = filter_.start_child(Job::become, job_);
      if (job_->child < 0) {
        job_->error = errno;
      }
    }
  }}.detach();
  host::await_counter(job_done_);
}

int Spawner::spawn(const Spawn& program) {
  Job job{program};
  job_ = &job;
  host::raise_counter(job_posted_);
  host::await_counter(job_done_);
  job_ = nullptr;
  if (job.error == 0) {
    return job.child;
  }
  if (job.child > 0) {
    waitpid(job.child, nullptr, 0);
  }
  return -job.error;
}

}  // namespace quod::monitor
