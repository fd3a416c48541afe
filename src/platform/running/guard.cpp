#include "platform/running/guard.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "core/text/text.hpp"
#include "platform/host.hpp"
#include "platform/running/process_tree.hpp"

namespace quod::monitor {

namespace {

using sandbox::Call;

bool may_signal(const Call& call, const std::vector<int>& servers) {
  if (call.number > 0 && host::is_thread_of(call.thread, call.number)) {
    return true;
  }
  // A process group bears the id of the process that made it.
  const int target = call.number == 0 ? getpgid(call.thread) : call.number;
  return std::ranges::any_of(process_tree::members(servers), [&](const host::Process& member) {
    return member.id == target || -member.id == target;
  });
}

}  // namespace

void Guard::answer_call(const std::vector<int>& servers) {
  const std::optional<Call> received = filter_->receive();
  if (!received) {
    return;
  }
  const Call& call = *received;
  switch (call.kind) {
    case Call::Kind::read:
    case Call::Kind::write:
      if (std::ranges::count(servers, call.thread) == 0) {
        note_file(call);
      }
      filter_->let_through(call);
      return;
    case Call::Kind::change_mode:
      if (sandbox::change_mode_within(call.path, call.number, rules_.access->writable)) {
        filter_->answer(call, 0);
      } else {
        refuse(call, concat("change the mode of ", call.path.string()));
      }
      return;
    case Call::Kind::signal:
      if (may_signal(call, servers)) {
        filter_->let_through(call);
      } else if (call.number > 0 && getpgid(call.number) < 0) {
        filter_->answer(call, ESRCH);
      } else {
        refuse(call, "signal a process outside its run");
      }
      return;
    case Call::Kind::network:
      refuse(call, "use the network");
      return;
    case Call::Kind::local_socket:
    case Call::Kind::new_namespace:
      filter_->answer(call, EACCES);
      return;
    case Call::Kind::new_process:
    case Call::Kind::new_thread:
      if (may_start(call, servers)) {
        filter_->let_through(call);
      } else {
        has_too_many_tasks_ = true;
        filter_->answer(call, EAGAIN);
      }
      return;
  }
}

void Guard::refuse(const Call& call, std::string attempt) {
  attempt_ = std::move(attempt);
  filter_->answer(call, EACCES);
}

void Guard::note_file(const Call& call) {
  if (call.path.empty() || sandbox::is_routine(call)) {
    return;
  }
  const bool reads = call.kind == Call::Kind::read;
  if (reads) {
    note_input(call.path.lexically_normal());
  }
  if (rules_.access == nullptr || (reads && !is_file(call.path))) {
    return;
  }
  std::error_code unknown;
  const std::filesystem::path real = std::filesystem::weakly_canonical(call.path, unknown);
  if (unknown || is_within_any(real, rules_.access->writable) ||
      (reads && is_within_any(real, rules_.access->readable))) {
    return;
  }
  attempt_ = concat(reads ? "read " : "change ", real.string());
}

void Guard::note_input(const std::filesystem::path& path) {
  if (!input_file_.empty() || path.parent_path() != rules_.work || !is_input_file_name(path) ||
      is_file(path)) {
    return;
  }
  input_file_ = path.filename();
  if (rules_.input != nullptr) {
    if (const Descriptor file{open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)}) {
      host::copy_file(*rules_.input, file);
    }
  }
}

bool Guard::may_start(const Call& call, const std::vector<int>& servers) {
  if (std::ranges::count(servers, call.thread) > 0) {
    return true;
  }
  const auto has_room = [&] {
    return threads_ < rules_.limits.threads &&
           (call.kind == Call::Kind::new_thread || processes_ < rules_.limits.processes);
  };
  if (!has_room()) {
    const std::vector<host::Process> members = process_tree::members(servers);
    processes_ = members.size();
    threads_ = 0;
    for (const host::Process& member : members) {
      threads_ += member.threads;
    }
  }
  if (!has_room()) {
    return false;
  }
  ++threads_;
  if (call.kind == Call::Kind::new_process) {
    ++processes_;
  }
  return true;
}

}  // namespace quod::monitor
