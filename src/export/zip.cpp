#include "export/zip.hpp"

#include <minizip/zip.h>

#include <algorithm>
#include <cerrno>

#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace quod {
namespace {

bool add_to_zip(zipFile archive, const std::string& name, const std::string& text) {
  zip_fileinfo info{};
  info.tmz_date.tm_year = 1980;  // The format's first day, for every file.
  info.tmz_date.tm_mday = 1;
  // The upper half holds a Unix mode, which readers use only if the entry says it is from Unix.
  info.external_fa = (is_script(text) ? 0100755UL : 0100644UL) << 16U;
  constexpr unsigned made_on_unix = 3U << 8U;
  return zipOpenNewFileInZip4(archive, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                              Z_DEFLATED, Z_BEST_SPEED, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                              Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix, 0) == ZIP_OK &&
         zipWriteInFileInZip(archive, text.data(), static_cast<unsigned>(text.size())) == ZIP_OK &&
         zipCloseFileInZip(archive) == ZIP_OK;
}

}  // namespace

std::string zipped(const FileTree& files) {
  const ScratchFolder scratch;
  const std::string path = scratch.file("package.zip");
  zipFile archive = zipOpen(path.c_str(), APPEND_STATUS_CREATE);
  if (archive == nullptr) {
    throw FileError{"write", path, errno};
  }
  const bool added = std::ranges::all_of(
      files, [&](const auto& file) { return add_to_zip(archive, file.first, file.second); });
  if (zipClose(archive, nullptr) != ZIP_OK || !added) {
    throw FileError{"write", path, errno};
  }
  return read_whole_file(path);
}

}  // namespace quod
