#include "platform/folders.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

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
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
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

bool is_on_path(std::string_view command) {
  const char* listed = std::getenv("PATH");
  for (std::string_view rest = listed != nullptr ? listed : "/bin:/usr/bin"; !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    if (access((std::filesystem::path{folder} / command).c_str(), X_OK) == 0) {
      return true;
    }
    rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
  }
  return false;
}

}  // namespace quod
