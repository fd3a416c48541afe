#include "export/file_tree.hpp"

#include <zlib.h>

#include <cerrno>
#include <string_view>
#include <system_error>
#include <vector>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/interrupt.hpp"

namespace quod {
namespace {

namespace fs = std::filesystem;

/// Has a line "CHECKSUM PATH" for each file that was written with it.
constexpr std::string_view manifest_name = "quod-files.txt";

std::string manifest_line(std::string_view path, std::string_view text) {
  return concat(crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()), ' ', path);
}

/// A new folder that is removed with this object. It is made in `parent`, on the same file
/// system as the target, so that its contents can be renamed into place.
class DraftFolder {
 public:
  explicit DraftFolder(const fs::path& parent) {
    make_folder(parent);
    std::error_code error;
    for (unsigned attempt = 0; !error; ++attempt) {
      path_ = parent / concat(".quod-draft-", attempt);
      if (fs::create_directory(path_, error)) {
        return;
      }
    }
    throw FileError{"write in", parent.string(), error.value()};
  }
  DraftFolder(const DraftFolder&) = delete;
  DraftFolder& operator=(const DraftFolder&) = delete;
  ~DraftFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

void make_executable(const fs::path& path) {
  using enum fs::perms;
  std::error_code error;
  fs::permissions(path, owner_exec | group_exec | others_exec, fs::perm_options::add, error);
  if (error) {
    throw FileError{"write", path.string(), error.value()};
  }
}

void write_files(const fs::path& folder, const FileTree& files) {
  for (const auto& [name, text] : files) {
    make_folder((folder / name).parent_path());
    write_whole_file(folder / name, text);
    if (is_script(text)) {
      make_executable(folder / name);
    }
    if (is_interrupted()) {
      throw Interrupted{};
    }
  }
}

void move_into_place(const fs::path& draft, const fs::path& target) {
  std::error_code error;
  fs::rename(draft, target, error);
  if (error) {
    throw FileError{"write", target.string(), error.value()};
  }
}

/// The errno value if the name is a folder's, or leads through a file or a link; else 0.
int obstacle_to(fs::path place, const fs::path& name) {
  std::error_code absent;
  fs::file_status status = fs::status(place, absent);
  for (const fs::path& part : name) {
    if (part == ".." || part.is_absolute() || (fs::exists(status) && !fs::is_directory(status))) {
      return ENOTDIR;
    }
    place /= part;
    status = fs::symlink_status(place, absent);
  }
  return fs::is_directory(status) ? EISDIR : 0;
}

/// The files of the folder's manifest that are still as they were written, and no longer wanted.
std::vector<fs::path> stale_files(const fs::path& folder, const FileTree& wanted) {
  std::error_code absent;
  const fs::path manifest_path = folder / manifest_name;
  const std::string manifest =
      fs::is_regular_file(manifest_path, absent) ? read_whole_file(manifest_path) : "";
  std::vector<fs::path> stale;
  for (const std::string_view line : lines_of(manifest)) {
    const std::string name{line.substr(line.find(' ') + 1)};
    const fs::path path = folder / name;
    if (!wanted.contains(name) && obstacle_to(folder, name) == 0 &&
        fs::is_regular_file(path, absent) && manifest_line(name, read_whole_file(path)) == line) {
      stale.push_back(name);
    }
  }
  return stale;
}

void update_folder(const fs::path& folder, const FileTree& files) {
  for (const auto& [name, text] : files) {
    if (const int error = obstacle_to(folder, name); error != 0) {
      throw FileError{"write", (folder / name).string(), error};
    }
  }
  const std::vector<fs::path> stale = stale_files(folder, files);
  const DraftFolder draft{folder};
  write_files(draft.path(), files);
  for (const auto& [name, text] : files) {
    make_folder((folder / name).parent_path());
    move_into_place(draft.path() / name, folder / name);
  }
  for (fs::path name : stale) {
    // Removes the file, and then each folder that this leaves empty.
    std::error_code not_empty;
    while (!name.empty() && fs::remove(folder / name, not_empty)) {
      name = name.parent_path();
    }
  }
}

}  // namespace

bool was_written_as_tree(const fs::path& folder) {
  return is_file(folder / manifest_name);
}

void write_tree(const fs::path& folder, FileTree files) {
  std::string manifest;
  for (const auto& [name, text] : files) {
    append(manifest, manifest_line(name, text), '\n');
  }
  files.emplace(manifest_name, manifest);
  std::error_code absent;
  if (fs::exists(folder, absent)) {
    update_folder(folder, files);
    return;
  }
  const fs::path target = (fs::absolute(folder) / "").lexically_normal().parent_path();
  const DraftFolder draft{target.parent_path()};
  write_files(draft.path() / "new", files);
  move_into_place(draft.path() / "new", target);
}

}  // namespace quod
