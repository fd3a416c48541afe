// seccomp, with seccomp_unotify(2) for the calls that depend on more than their registers.
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <map>
#include <random>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "platform/host.hpp"
#include "platform/running/sandbox.hpp"

namespace quod::sandbox {

namespace {

/// These touch only the process itself, what it has open, or files under the file rules.
constexpr std::string_view harmless_calls =
    "access alarm arch_prctl brk capget chdir clock_getres clock_gettime clock_nanosleep close "
    "close_range copy_file_range dup dup2 dup3 epoll_create epoll_create1 epoll_ctl epoll_pwait "
    "epoll_pwait2 epoll_wait eventfd eventfd2 execve execveat exit exit_group faccessat faccessat2 "
    "fadvise64 fchdir fdatasync fstat fstatfs fsync ftruncate futex futex_waitv get_mempolicy "
    "getcpu getcwd getdents getdents64 getegid geteuid getgid getgroups getitimer getpeername "
    "getpgid getpgrp getpid getppid getpriority getrandom getresgid getresuid getrlimit getrusage "
    "getsid getsockname getsockopt gettid gettimeofday getuid lseek lstat madvise membarrier "
    "mincore mlock mmap mprotect mremap msync munlock munmap nanosleep newfstatat pause "
    "personality pipe pipe2 pkey_alloc pkey_free pkey_mprotect poll ppoll prctl pread64 preadv "
    "preadv2 pselect6 pwrite64 pwritev pwritev2 read readlink readlinkat readv recvfrom recvmsg "
    "restart_syscall rseq rt_sigaction rt_sigpending rt_sigprocmask rt_sigreturn rt_sigsuspend "
    "rt_sigtimedwait sched_get_priority_max sched_get_priority_min sched_getaffinity "
    "sched_getparam sched_getscheduler sched_yield select sendfile sendmsg sendto set_robust_list "
    "set_tid_address setitimer setpgid setresgid setresuid setrlimit setsid setsockopt shutdown "
    "sigaltstack signalfd signalfd4 splice stat statfs statx sysinfo time timer_create "
    "timer_delete timer_getoverrun timer_gettime timer_settime timerfd_create timerfd_gettime "
    "timerfd_settime times umask uname wait4 waitid write writev landlock_restrict_self";

/// These could reach other files and processes. `cp -p` and Mono need only hear that they worked.
constexpr std::string_view ignored_calls =
    "chown fchown fchownat lchown utime utimes utimensat futimesat flock "
    "sched_setscheduler sched_setparam setpriority";

constexpr int no_argument = -1;

/// A call that waits for an answer, and the positions of its arguments.
struct WatchedCall {
  const char* name;
  Call::Kind kind;
  int folder = no_argument;
  int path = no_argument;
  int number = no_argument;
};

constexpr auto watched_calls = std::to_array<WatchedCall>({
    {"open", Call::Kind::read, no_argument, 0, 1},
    {"openat", Call::Kind::read, 0, 1, 2},
    {"creat", Call::Kind::write, no_argument, 0},
    {"mkdir", Call::Kind::write, no_argument, 0},
    {"mkdirat", Call::Kind::write, 0, 1},
    {"mknodat", Call::Kind::write, 0, 1},
    {"rmdir", Call::Kind::write, no_argument, 0},
    {"unlink", Call::Kind::write, no_argument, 0},
    {"unlinkat", Call::Kind::write, 0, 1},
    {"rename", Call::Kind::write, no_argument, 1},
    {"renameat", Call::Kind::write, 2, 3},
    {"renameat2", Call::Kind::write, 2, 3},
    {"link", Call::Kind::write, no_argument, 1},
    {"linkat", Call::Kind::write, 2, 3},
    {"symlink", Call::Kind::write, no_argument, 1},
    {"symlinkat", Call::Kind::write, 1, 2},
    {"chmod", Call::Kind::change_mode, no_argument, 0, 1},
    {"fchmod", Call::Kind::change_mode, 0, no_argument, 1},
    {"fchmodat", Call::Kind::change_mode, 0, 1, 2},
    {"kill", Call::Kind::signal, no_argument, no_argument, 0},
    {"tkill", Call::Kind::signal, no_argument, no_argument, 0},
    {"tgkill", Call::Kind::signal, no_argument, no_argument, 0},
    {"socket", Call::Kind::network, no_argument, no_argument, 0},
    {"clone", Call::Kind::new_process, no_argument, no_argument, 0},
    {"fork", Call::Kind::new_process},
    {"vfork", Call::Kind::new_process},
});

class FilterBuilder {
 public:
  explicit FilterBuilder(std::uint32_t otherwise) : context_{seccomp_init(otherwise)} {}
  FilterBuilder(const FilterBuilder&) = delete;
  FilterBuilder& operator=(const FilterBuilder&) = delete;
  ~FilterBuilder() { seccomp_release(context_); }

  /// A call that this processor lacks is passed over.
  void add(std::uint32_t action, std::string_view names,
           std::initializer_list<scmp_arg_cmp> conditions = {}) {
    for (const std::string_view name : split_at(' ', names)) {
      if (const int call = seccomp_syscall_resolve_name(std::string{name}.c_str()); call >= 0) {
        seccomp_rule_add_array(context_, action, call, static_cast<unsigned>(conditions.size()),
                               conditions.begin());
      }
    }
  }

  [[nodiscard]] std::string program() const {
    const Descriptor file = host::memory_file();
    seccomp_export_bpf(context_, file.number());
    return file.contents();
  }

 private:
  scmp_filter_ctx context_;
};

scmp_arg_cmp has_bits(unsigned argument, std::uint64_t mask, std::uint64_t bits) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, bits};
}

void add_open_rules(FilterBuilder& filter, const WatchedCall& call) {
  // Before Linux 6.2 the file rules let O_TRUNC empty a file that may only be read.
  const auto flags = static_cast<unsigned>(call.number);
  filter.add(SCMP_ACT_NOTIFY, call.name, {has_bits(flags, O_TRUNC, 0)});
  for (const unsigned mode : {O_WRONLY, O_RDWR}) {
    filter.add(SCMP_ACT_NOTIFY, call.name, {has_bits(flags, O_TRUNC | O_ACCMODE, O_TRUNC | mode)});
  }
}

std::string confining_program(std::uint64_t cookie) {
  constexpr std::uint64_t low_half = UINT32_MAX;
  constexpr std::uint64_t socket_type_mask = 0xF;
  // To this error, libraries answer by trying an older call.
  FilterBuilder filter{SCMP_ACT_ERRNO(ENOSYS)};
  filter.add(SCMP_ACT_ALLOW, harmless_calls);
  filter.add(SCMP_ACT_ERRNO(0), ignored_calls);
  filter.add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate");
  filter.add(SCMP_ACT_ALLOW, "prlimit64 sched_setaffinity", {has_bits(0, low_half, 0)});
  // A datagram socket could send to any address, and the owner of a descriptor gets signals.
  for (const unsigned type : {SOCK_STREAM, SOCK_SEQPACKET}) {
    filter.add(SCMP_ACT_ALLOW, "socketpair", {has_bits(1, socket_type_mask, type)});
  }
  for (const unsigned command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL,
                                 F_GETLK, F_SETLK, F_SETLKW, F_GETPIPE_SZ}) {
    filter.add(SCMP_ACT_ALLOW, "fcntl", {has_bits(1, low_half, command)});
  }
  for (const unsigned command :
       {TCGETS, TIOCGWINSZ, TIOCGPGRP, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    filter.add(SCMP_ACT_ALLOW, "ioctl", {has_bits(1, low_half, command)});
  }
  for (const WatchedCall& call : watched_calls) {
    if (call.kind == Call::Kind::read) {
      add_open_rules(filter, call);
    } else if (std::string_view{call.name} == "clone") {
      filter.add(SCMP_ACT_ALLOW, call.name, {{2, SCMP_CMP_EQ, cookie, 0}});
      filter.add(SCMP_ACT_NOTIFY, call.name, {{2, SCMP_CMP_NE, cookie, 0}});
    } else {
      filter.add(SCMP_ACT_NOTIFY, call.name);
    }
  }
  return filter.program();
}

std::string watching_program() {
  FilterBuilder filter{SCMP_ACT_ALLOW};
  filter.add(SCMP_ACT_NOTIFY, "open openat");
  return filter.program();
}

/// Root keeps only the right to pass by a file's mode, which the file rules bound.
bool drop_privileges() {
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3, .pid = 0};
  std::array<__user_cap_data_struct, 2> sets{};
  if (syscall(SYS_capget, &header, sets.data()) != 0) {
    return false;
  }
  const std::uint32_t kept = sets[0].permitted & (1U << CAP_DAC_OVERRIDE);
  sets = {{{.effective = kept, .permitted = kept, .inheritable = 0}, {}}};
  return syscall(SYS_capset, &header, sets.data()) == 0;
}

const WatchedCall& watched_call(int number) {
  static const std::map<int, const WatchedCall*> by_number = [] {
    std::map<int, const WatchedCall*> calls;
    for (const WatchedCall& call : watched_calls) {
      calls[seccomp_syscall_resolve_name(call.name)] = &call;
    }
    return calls;
  }();
  return *by_number.at(number);
}

std::string text_in_memory(int thread, std::uint64_t address) {
  std::array<char, PATH_MAX> text;  // NOLINT(*-member-init): only what is read is used.
  const iovec here{.iov_base = text.data(), .iov_len = text.size()};
  // NOLINTNEXTLINE(performance-no-int-to-ptr): an address in the other process.
  const iovec there{.iov_base = reinterpret_cast<void*>(address), .iov_len = text.size()};
  const ssize_t count = process_vm_readv(thread, &here, 1, &there, 1, 0);
  const std::string_view bytes{text.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
  return std::string{bytes.substr(0, bytes.find('\0'))};
}

std::filesystem::path path_in(const seccomp_notif& notice, const WatchedCall& call) {
  const auto thread = static_cast<int>(notice.pid);
  std::filesystem::path path;
  if (call.path != no_argument) {
    path = text_in_memory(thread, notice.data.args[call.path]);
    if (path.empty() || path.is_absolute()) {
      return path;
    }
  }
  const int folder =
      call.folder == no_argument ? AT_FDCWD : static_cast<int>(notice.data.args[call.folder]);
  std::error_code gone;
  const std::filesystem::path base = std::filesystem::read_symlink(
      concat("/proc/", thread, folder == AT_FDCWD ? "/cwd" : concat("/fd/", folder)), gone);
  return path.empty() || base.empty() ? base : base / path;
}

Call::Kind exact_kind(Call::Kind kind, int flags) {
  constexpr int namespaces = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC |
                             CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;
  if (kind == Call::Kind::read && (flags & (O_ACCMODE | O_CREAT)) != O_RDONLY) {
    return Call::Kind::write;
  }
  if (kind == Call::Kind::network && flags != AF_INET && flags != AF_INET6 && flags != AF_PACKET) {
    return Call::Kind::local_socket;
  }
  if (kind == Call::Kind::new_process && (flags & namespaces) != 0) {
    return Call::Kind::new_namespace;
  }
  if (kind == Call::Kind::new_process && (flags & CLONE_THREAD) != 0) {
    return Call::Kind::new_thread;
  }
  return kind;
}

std::uint64_t random_cookie() {
  std::random_device device;
  return (std::uint64_t{device()} << 32U) | device();
}

}  // namespace

CallFilter::CallFilter(bool confines)
    : confines_{confines},
      cookie_{random_cookie()},
      program_{confines ? confining_program(cookie_) : watching_program()} {}

int CallFilter::install() {
  const sock_fprog program{
      .len = static_cast<unsigned short>(program_.size() / sizeof(sock_filter)),
      .filter = reinterpret_cast<sock_filter*>(program_.data())};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || (confines_ && !drop_privileges())) {
    return errno;
  }
  // Without the first flag some kernels slow a filtered program down against Spectre. Without the
  // second, of Linux 5.19, a signal could make a waiting call fail.
  constexpr unsigned wait_killable = 1U << 5U;
  constexpr unsigned flags = SECCOMP_FILTER_FLAG_SPEC_ALLOW | SECCOMP_FILTER_FLAG_NEW_LISTENER;
  long listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | wait_killable, &program);
  if (listener < 0 && errno == EINVAL) {
    listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program);
  }
  if (listener < 0) {
    return errno;
  }
  listener_ = Descriptor{static_cast<int>(listener)};
  return 0;
}

int CallFilter::start_child(int (*function)(void*), void* argument) const {
  alignas(64) std::array<char, 1U << 16U> stack;  // NOLINT(*-member-init)
  // NOLINTNEXTLINE(performance-no-int-to-ptr): no flag makes the kernel use this pointer.
  auto* mark = reinterpret_cast<void*>(cookie_);
  return clone(function, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, argument,
               mark);
}

std::optional<Call> CallFilter::receive() const {
  seccomp_notif notice{};
  if (ioctl(listener(), SECCOMP_IOCTL_NOTIF_RECV, &notice) != 0) {
    return std::nullopt;
  }
  const WatchedCall& watched = watched_call(notice.data.nr);
  Call call{.id = notice.id, .thread = static_cast<int>(notice.pid)};
  if (watched.number != no_argument) {
    call.number = static_cast<int>(notice.data.args[watched.number]);
  }
  if (watched.path != no_argument || watched.folder != no_argument) {
    call.path = path_in(notice, watched);
  }
  call.kind = exact_kind(watched.kind, call.number);
  return call;
}

void CallFilter::let_through(const Call& call) const {
  seccomp_notif_resp response{.id = call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  ioctl(listener(), SECCOMP_IOCTL_NOTIF_SEND, &response);
}

void CallFilter::answer(const Call& call, int error) const {
  seccomp_notif_resp response{.id = call.id, .error = -error};
  ioctl(listener(), SECCOMP_IOCTL_NOTIF_SEND, &response);
}

}  // namespace quod::sandbox
