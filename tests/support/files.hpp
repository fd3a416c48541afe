#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace quod::test {

std::filesystem::path build_dir();
std::filesystem::path source_dir();

/// A path below the `shared` folder beside the checkout. A bare clone has none: skip then.
std::filesystem::path shared_path(std::string_view path);

/// The files of a folder that end so, sorted; none if there is no such folder.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            std::string_view extension);

std::string read_text(const std::filesystem::path& path);
void write_text(const std::filesystem::path& path, std::string_view text);

/// A new folder that is removed with this object.
class ScratchDir {
 public:
  ScratchDir();
  ScratchDir(const ScratchDir&) = delete;
  ScratchDir& operator=(const ScratchDir&) = delete;
  ~ScratchDir();

  [[nodiscard]] std::string path(std::string_view name = "") const;
  /// Writes the file and returns its path.
  [[nodiscard]] std::string file(std::string_view name, std::string_view text) const;

 private:
  std::filesystem::path root_;
};

}  // namespace quod::test
