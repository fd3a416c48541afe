#include "platform/folders.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "platform/files.hpp"

namespace quod {

namespace {

/// Tells a scratch folder from any other whose name starts alike.
constexpr const char* scratch_mark = ".quod-scratch";

std::filesystem::path scratch_parent() {
  const char* chosen = std::getenv("TMPDIR");
  return real_path(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp");
}

/// Empty if another process holds the lock.
Descriptor locked_folder(const std::filesystem::path& path) {
  Descriptor folder{open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)};
  if (flock(folder.number(), LOCK_EX | LOCK_NB) != 0) {
    return Descriptor{};
  }
  return folder;
}

}  // namespace

ScratchFolder::ScratchFolder() {
  const std::filesystem::path parent = scratch_parent();
  std::string pattern = parent / "quod-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    throw FileError{"make a folder in", parent.string(), errno};
  }
  path_ = pattern;
  lock_ = locked_folder(path_);
  if (lock_) {
    mkdirat(lock_.number(), scratch_mark, S_IRWXU);
  }
}

ScratchFolder::~ScratchFolder() {
  remove_tree(path_);
}

void remove_abandoned_scratch_folders() {
  std::error_code error;
  for (std::filesystem::directory_iterator item{scratch_parent(), error}, end; item != end;
       item.increment(error)) {
    struct stat mark{};
    if (!item->path().filename().string().starts_with("quod-") ||
        lstat((item->path() / scratch_mark).c_str(), &mark) != 0 || mark.st_uid != geteuid()) {
      continue;
    }
    if (const Descriptor lock = locked_folder(*item)) {
      remove_tree(*item);
    }
  }
}

std::filesystem::path real_path(const std::filesystem::path& path) {
  const std::filesystem::path absolute = std::filesystem::absolute(path.empty() ? "." : path);
  std::error_code unknown;
  std::filesystem::path real = std::filesystem::weakly_canonical(absolute, unknown);
  if (unknown) {
    real = absolute.lexically_normal();
  }
  return real.has_filename() ? real : real.parent_path();
}

bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
  const std::string& inner = path.native();
  const std::string& outer = folder.native();
  return !outer.empty() && inner.starts_with(outer) &&
         (inner.size() == outer.size() || outer.back() == '/' || inner[outer.size()] == '/');
}

bool is_within_any(const std::filesystem::path& path, const Paths& folders) {
  return std::ranges::any_of(
      folders, [&](const std::filesystem::path& folder) { return is_within(path, folder); });
}

std::uint64_t disk_use(const std::filesystem::path& folder, std::uint64_t most) {
  constexpr std::uint64_t block = 512;
  constexpr std::uint64_t least_file = 4096;
  std::uint64_t bytes = 0;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator item{folder, error}, end;
       item != end && bytes <= most; item.increment(error)) {
    if (struct stat status{}; lstat(item->path().c_str(), &status) == 0) {
      bytes += std::max(least_file, static_cast<std::uint64_t>(status.st_blocks) * block);
    } else if (errno == ENAMETOOLONG) {
      return most + 1;
    }
  }
  // A file may vanish during the count.
  const bool is_whole = !error || error == std::errc::no_such_file_or_directory ||
                        error == std::errc::not_a_directory;
  return is_whole ? bytes : most + 1;
}

bool holds_something(const std::filesystem::path& path) {
  std::error_code unknown;
  return std::filesystem::exists(path, unknown) && !(std::filesystem::is_directory(path, unknown) &&
                                                     std::filesystem::is_empty(path, unknown));
}

void make_folder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) {
    throw FileError{"make the folder", path.string(), error.value()};
  }
}

void remove_tree(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  fs::remove_all(path, error);
  if (!error) {
    return;
  }
  fs::permissions(path, fs::perms::owner_all, error);
  for (fs::recursive_directory_iterator item{path, error}, end; item != end;
       item.increment(error)) {
    if (!item->is_symlink(error) && item->is_directory(error)) {
      fs::permissions(*item, fs::perms::owner_all, error);
    }
  }
  fs::remove_all(path, error);
}

std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator item{folder.empty() ? "." : folder, error}, end;
       item != end; item.increment(error)) {
    if (const std::string name = item->path().filename(); !name.starts_with('.')) {
      entries.push_back(folder / name);
    }
  }
  std::ranges::sort(entries);
  return entries;
}

bool is_file(const std::filesystem::path& path) {
  std::error_code absent;
  return std::filesystem::is_regular_file(path, absent);
}

bool is_folder(const std::filesystem::path& path) {
  std::error_code absent;
  return std::filesystem::is_directory(path, absent);
}

bool can_write_in(const std::filesystem::path& folder) {
  return access(folder.c_str(), W_OK) == 0;
}

bool is_executable(const std::filesystem::path& path) {
  return is_file(path) && access(path.c_str(), X_OK) == 0;
}

std::string stamp_of(const std::filesystem::path& path) {
  struct stat status{};
  return stat(path.c_str(), &status) != 0
             ? ""
             : concat(status.st_size, ' ', status.st_ctim.tv_sec, '.', status.st_ctim.tv_nsec);
}

std::filesystem::path find_on_path(std::string_view command) {
  const char* listed = std::getenv("PATH");
  for (const std::string_view folder :
       split_at(':', listed != nullptr ? listed : "/bin:/usr/bin")) {
    if (const auto path = std::filesystem::path{folder} / command; is_executable(path)) {
      return std::filesystem::absolute(path);
    }
  }
  return {};
}

std::filesystem::path user_folder(const char* variable, std::string_view in_home) {
  if (const char* chosen = std::getenv(variable); chosen != nullptr && *chosen != '\0') {
    return std::filesystem::absolute(chosen) / "quod";
  }
  const char* home = std::getenv("HOME");
  return home != nullptr && *home == '/' ? std::filesystem::path{home} / in_home / "quod" : "";
}

}  // namespace quod
