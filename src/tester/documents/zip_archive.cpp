#include "tester/documents/zip_archive.hpp"

#include <minizip/unzip.h>

#include <algorithm>
#include <memory>

#include "core/input/faults.hpp"
#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "tester/documents/documents.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

struct ZipEntry {
  std::string name;
  unz_file_info64 info{};
  unz64_file_pos position{};

  [[nodiscard]] bool is_encrypted() const { return (info.flag & 1U) != 0; }
  [[nodiscard]] bool has_utf8_name() const { return (info.flag & (1U << 11U)) != 0; }
  [[nodiscard]] bool is_link() const { return (info.external_fa >> 28U) == 0xAU; }
};

[[noreturn]] void refuse_zip(const fs::path& archive, const std::string& cause) {
  throw UsageError{concat(printable(archive.string()), ": ", cause)};
}

std::vector<ZipEntry> zip_entries(unzFile zip, const fs::path& archive) {
  constexpr std::size_t longest_name = 1024;
  std::vector<ZipEntry> entries;
  for (int status = unzGoToFirstFile(zip); status != UNZ_END_OF_LIST_OF_FILE;
       status = unzGoToNextFile(zip)) {
    ZipEntry entry{.name = std::string(longest_name, '\0')};
    if (status != UNZ_OK || unzGetFilePos64(zip, &entry.position) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip, &entry.info, entry.name.data(), longest_name, nullptr, 0,
                                nullptr, 0) != UNZ_OK) {
      refuse_zip(archive, "the zip archive is empty or damaged");
    }
    if (entries.size() == most_zipped_files) {
      refuse_zip(archive, concat("it holds more than ", most_zipped_files, " files"));
    }
    entry.name.resize(std::min<std::size_t>(entry.info.size_filename, longest_name));
    std::ranges::replace_if(
        entry.name, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
    entries.push_back(std::move(entry));
  }
  return entries;
}

/// Windows writes names in its own code page. All of them together tell which.
void decode_names(std::vector<ZipEntry>& entries, const fs::path& archive) {
  std::string names;
  for (const ZipEntry& entry : entries) {
    append(names, entry.has_utf8_name() ? "" : entry.name, '\n');
  }
  try {
    names = text_of_file(std::move(names), archive);
  } catch (const UsageError&) {
    return;  // The bytes still tell the students apart.
  }
  const std::vector<std::string_view> lines = lines_of(names);
  for (std::size_t index = 0; index < entries.size() && lines.size() == entries.size(); ++index) {
    if (!entries[index].has_utf8_name()) {
      entries[index].name = lines[index];
    }
  }
}

bool leads_out(const fs::path& path) {
  return path.is_absolute() || std::ranges::count(path, "..") > 0;
}

bool is_wanted(const fs::path& path) {
  return path.has_filename() && std::ranges::none_of(path, [](const fs::path& part) {
           return part == "__MACOSX" ||
                  (part.string().starts_with('.') && part != "." && part != "..");
         });
}

/// Why it cannot be read; empty if it was.
std::string extract(unzFile zip, ZipEntry& entry, const fs::path& target) {
  if (entry.is_link() || entry.is_encrypted()) {
    return entry.is_link() ? "it is a link" : "it is encrypted";
  }
  if (entry.info.uncompressed_size > largest_zipped_file) {
    return concat("it is larger than ", largest_zipped_file >> 20U, " MiB");
  }
  // The library gives no more than the size that the archive states.
  std::string bytes(entry.info.uncompressed_size, '\0');
  if (unzGoToFilePos64(zip, &entry.position) != UNZ_OK || unzOpenCurrentFile(zip) != UNZ_OK ||
      unzReadCurrentFile(zip, bytes.data(), static_cast<unsigned>(bytes.size())) !=
          std::ssize(bytes) ||
      unzCloseCurrentFile(zip) != UNZ_OK) {
    return "it is damaged, or packed by an unusual method";
  }
  if (holds_something(target)) {
    return "another file has its name";
  }
  write_whole_file(target, bytes);
  return "";
}

}  // namespace

Unzipped unzip(const fs::path& archive, const fs::path& folder, std::uint64_t most_bytes) {
  constexpr std::uint64_t bytes_of_a_name = 4096;
  constexpr std::ptrdiff_t deepest = 32;
  (void)read_whole_file(archive, 1);  // Throws for a file that is missing.
  const std::unique_ptr<void, int (*)(unzFile)> zip{unzOpen64(archive.c_str()), unzClose};
  if (!zip) {
    refuse_zip(archive, "it is no zip archive, or only a part of one");
  }
  std::vector<ZipEntry> entries = zip_entries(zip.get(), archive);
  decode_names(entries, archive);
  for (ZipEntry& entry : entries) {
    std::ranges::replace(entry.name, '\\', '/');
  }
  std::erase_if(entries, [](const ZipEntry& entry) { return !is_wanted(entry.name); });
  Unzipped result;
  for (const ZipEntry& entry : entries) {
    const std::uint64_t size = entry.info.uncompressed_size;
    result.bytes += bytes_of_a_name + (size <= largest_zipped_file ? size : 0);
  }
  if (result.bytes > most_bytes) {
    refuse_zip(archive, concat("it unpacks to more than ", most_bytes >> 20U, " MiB"));
  }
  for (ZipEntry& entry : entries) {
    const fs::path path = entry.name;
    std::string fault = "its path leads out of the archive, or is too deep";
    try {
      if (!leads_out(path) && std::ranges::distance(path) <= deepest) {
        make_folder((folder / path).parent_path());
        fault = extract(zip.get(), entry, folder / path);
        if (!fault.empty()) {
          write_whole_file((folder / path).string() + ".unreadable", "");
        }
      }
    } catch (const FileError& error) {
      fault = replaced(error.what(), (folder / "").string(), "");
    }
    if (!fault.empty()) {
      result.notes.push_back(concat(printable(entry.name), " is left out: ", fault));
    }
  }
  return result;
}

}  // namespace quod::tester
