// Landlock, as Documentation/userspace-api/landlock.rst of the kernel describes it.
#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "core/text/text.hpp"
#include "platform/files.hpp"
#include "platform/running/sandbox.hpp"

namespace quod::sandbox {

namespace {

// Debian 12's header is older than these two.
constexpr std::uint64_t right_to_move = std::uint64_t{1} << 13U;
constexpr std::uint64_t right_to_truncate = std::uint64_t{1} << 14U;

constexpr std::uint64_t rights_to_read =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t rights_of_a_file = LANDLOCK_ACCESS_FS_EXECUTE |
                                           LANDLOCK_ACCESS_FS_READ_FILE |
                                           LANDLOCK_ACCESS_FS_WRITE_FILE | right_to_truncate;

long landlock_version() {
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

std::uint64_t known_rights() {
  static const long version = landlock_version();
  std::uint64_t rights = right_to_move - 1;
  if (version >= 2) {
    rights |= right_to_move;
  }
  if (version >= 3) {
    rights |= right_to_truncate;
  }
  return rights;
}

void add_rule(const Descriptor& rules, const std::filesystem::path& path, std::uint64_t rights) {
  const Descriptor place{open(path.c_str(), O_PATH | O_CLOEXEC)};
  struct stat status{};
  if (fstat(place.number(), &status) != 0) {
    return;
  }
  if (!S_ISDIR(status.st_mode)) {
    rights &= rights_of_a_file;
  }
  const landlock_path_beneath_attr rule{.allowed_access = rights, .parent_fd = place.number()};
  syscall(SYS_landlock_add_rule, rules.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

}  // namespace

std::string missing_support() {
  if (landlock_version() >= 1) {
    return "";
  }
  return concat("it needs Landlock, which Linux has from 5.13 on (", std::strerror(errno), ')');
}

Descriptor make_file_rules(const Access& access) {
  const landlock_ruleset_attr handled{.handled_access_fs = known_rights()};
  Descriptor rules{
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0))};
  if (!rules) {
    throw FileError{"confine", "a program", errno};
  }
  for (const std::filesystem::path& path : access.readable) {
    add_rule(rules, path, rights_to_read);
  }
  for (const std::filesystem::path& path : access.writable) {
    add_rule(rules, path,
             known_rights() & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
  }
  for (const std::filesystem::path& path : access.listable) {
    add_rule(rules, path, LANDLOCK_ACCESS_FS_READ_DIR);
  }
  add_rule(rules, "/dev/null", known_rights());
  return rules;
}

bool obey_file_rules(int rules) {
  return syscall(SYS_landlock_restrict_self, rules, 0) == 0;
}

bool is_routine(const Call& call) {
  constexpr auto places = std::to_array<std::string_view>(
      {"/proc/", "/sys/", "/dev/", "/tmp/hsperfdata_", "/tmp/.java_pid"});
  constexpr auto settings = std::to_array<std::string_view>(
      {"package.json", ".python-version", ".tool-versions", "pyvenv.cfg", ".hotspotrc"});
  const std::string& path = call.path.native();
  if (std::ranges::any_of(places,
                          [&](std::string_view place) { return path.starts_with(place); })) {
    return true;
  }
  return call.kind == Call::Kind::read &&
         (path.starts_with("/usr/") || path.starts_with("/lib") || path.starts_with("/etc/") ||
          std::ranges::count(settings, call.path.filename().native()) > 0);
}

bool change_mode_within(const std::filesystem::path& path, int mode, const Paths& folders) {
  // The open file is both checked and changed, so the program cannot swap it in between.
  const Descriptor file{open(path.c_str(), O_PATH | O_CLOEXEC)};
  const std::string link = concat("/proc/self/fd/", file.number());
  std::error_code absent;
  const std::filesystem::path real = std::filesystem::read_symlink(link, absent);
  return is_within_any(real, folders) &&
         chmod(link.c_str(), (static_cast<mode_t>(mode) & ACCESSPERMS) |
                                 (is_folder(link) ? S_IRWXU : S_IRUSR)) == 0;
}

}  // namespace quod::sandbox
