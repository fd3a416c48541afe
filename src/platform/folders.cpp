#include "platform/folders.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "platform/files.hpp"

namespace quod {

ScratchFolder::ScratchFolder() {
  const char* chosen = std::getenv("TMPDIR");
  const std::filesystem::path parent =
      std::filesystem::absolute(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp");
  std::string pattern = parent / "quod-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    throw FileError{"make a folder in", parent.string(), errno};
  }
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  remove_tree(path_);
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
