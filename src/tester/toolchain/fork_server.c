/* Linked into a C or C++ program. If descriptor 3 is a channel, the program starts once and forks
   for each run, before any of its own code. platform/running/fork_server.hpp has the protocol. */
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

/* By number, since a contestant's program may have a function called `read`, `fork` or `close`. */
long syscall(long number, ...);
int __fork(void) __attribute__((weak));

enum { channel = 3, stream_count = 2 };

static char request[1 << 16];

static long receive(int* streams) {
  union {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(stream_count * sizeof(int))];
  } rights;
  struct iovec text = {request, sizeof request - 1};
  struct msghdr message = {0};
  message.msg_iov = &text;
  message.msg_iovlen = 1;
  message.msg_control = &rights;
  message.msg_controllen = sizeof rights;
  const long length = syscall(SYS_recvmsg, channel, &message, 0);
  if (length > 0) {
    request[length] = '\0';
    memcpy(streams, CMSG_DATA(&rights.header), stream_count * sizeof(int));
  }
  return length;
}

static void become_run(const int* streams, int count, char** arguments) {
  syscall(SYS_setpgid, 0, 0);
  syscall(SYS_close, channel);
  for (int number = 0; number < stream_count; ++number) {
    syscall(SYS_dup3, streams[number], number, 0);
    syscall(SYS_close, streams[number]);
  }
  /* A server serves only runs with as many arguments as it has itself. */
  char* word = request;
  for (int index = 1; index < count; ++index) {
    word += strlen(word) + 1;
    arguments[index] = word;
  }
}

static void report(long child) {
  char text[96];
  int status = 0;
  struct rusage used;
  syscall(SYS_write, channel, text, snprintf(text, sizeof text, "%ld", child));
  syscall(SYS_wait4, child, &status, 0, &used);
  const long micros = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000L +
                      used.ru_utime.tv_usec + used.ru_stime.tv_usec;
  syscall(SYS_write, channel, text,
          snprintf(text, sizeof text, "%d %ld %ld", status, micros, used.ru_maxrss));
}

__attribute__((constructor(101))) static void serve(int count, char** arguments) {
  int type = 0;
  socklen_t size = sizeof type;
  if (syscall(SYS_getsockopt, channel, SOL_SOCKET, SO_TYPE, &type, &size) != 0 ||
      type != SOCK_SEQPACKET) {
    return;
  }
  int streams[stream_count];
  while (__fork != NULL && receive(streams) > 0) {
    const long child = __fork();
    if (child == 0) {
      become_run(streams, count, arguments);
      return;
    }
    syscall(SYS_close, streams[0]);
    syscall(SYS_close, streams[1]);
    report(child);
  }
  syscall(SYS_exit_group, 0);
}
