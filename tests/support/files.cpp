#include "support/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace quod::test {

std::filesystem::path build_dir() {
  return std::filesystem::canonical("/proc/self/exe").parent_path();
}

std::filesystem::path source_dir() {
  return read_text(build_dir() / "source-dir.txt");
}

std::filesystem::path shared_path(std::string_view path) {
  return source_dir().parent_path() / "shared" / path;
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            std::string_view extension) {
  std::vector<std::filesystem::path> files;
  std::error_code absent;
  for (const auto& item : std::filesystem::directory_iterator{folder, absent}) {
    if (item.path().extension() == extension) {
      files.push_back(item.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

std::string read_text(const std::filesystem::path& path) {
  const std::ifstream file{path, std::ios::binary};
  if (!file) {
    throw std::runtime_error{"cannot read " + path.string()};
  }
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

void write_text(const std::filesystem::path& path, std::string_view text) {
  std::filesystem::create_directories(path.parent_path());
  std::ofstream{path, std::ios::binary} << text;
}

ScratchDir::ScratchDir() {
  std::string pattern = std::filesystem::temp_directory_path() / "quod-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    throw std::runtime_error{"cannot make a scratch folder"};
  }
  root_ = pattern;
}

ScratchDir::~ScratchDir() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

std::string ScratchDir::path(std::string_view name) const {
  return name.empty() ? root_ : root_ / name;
}

std::string ScratchDir::file(std::string_view name, std::string_view text) const {
  write_text(path(name), text);
  return path(name);
}

}  // namespace quod::test
