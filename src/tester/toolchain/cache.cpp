#include "tester/toolchain/cache.hpp"

#include <xxhash.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <vector>

#include "core/text/numbers.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace quod::tester {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t hash_length = 32;

std::uint64_t cache_size() {
  constexpr std::uint32_t usual_mib = 1024;  // A precompiled header takes about 100.
  const char* chosen = std::getenv("QUOD_CACHE_MIB");
  return std::uint64_t{
             parse_number<std::uint32_t>(chosen != nullptr ? chosen : "").value_or(usual_mib)}
         << 20U;
}

}  // namespace

std::string hash_of(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  std::string text;
  for (std::uint64_t half : {hash.high64, hash.low64}) {
    for (std::size_t count = 0; count < hash_length / 2; ++count, half >>= 4U) {
      text += std::string_view{"0123456789abcdef"}[half & 15U];
    }
  }
  return text;
}

Cache::Cache() : folder_{user_folder("XDG_CACHE_HOME", ".cache")}, most_bytes_{cache_size()} {
  if (!folder_.empty()) {
    folder_ /= "programs";
  }
}

Cache::~Cache() {
  if (bytes_since_trim_ > 0) {
    trim();
  }
}

bool Cache::is_writable() const {
  std::error_code error;
  fs::create_directories(folder_, error);
  return !error && most_bytes_ > 0 && can_write_in(folder_);
}

fs::path Cache::find_file(const std::string& name) const {
  if (folder_.empty() || !is_file(folder_ / name)) {
    return {};
  }
  std::error_code read_only;
  fs::last_write_time(folder_ / name, fs::file_time_type::clock::now(), read_only);
  return folder_ / name;
}

void Cache::store_file(const std::string& name, std::string_view bytes) {
  try {
    if (is_writable()) {
      write_whole_file(folder_ / name, bytes);
    }
  } catch (const FileError&) {
    return;
  }
  bytes_since_trim_ += bytes.size() + 1;
  if (bytes_since_trim_ > most_bytes_ / 4) {
    bytes_since_trim_ = 0;
    trim();
  }
}

std::optional<std::string> Cache::load(std::string_view key) const {
  try {
    const fs::path path = find_file(hash_of(key));
    std::string bytes = path.empty() ? "" : read_whole_file(path);
    const std::string checksum = bytes.substr(bytes.size() - std::min(bytes.size(), hash_length));
    bytes.resize(bytes.size() - checksum.size());
    return checksum == hash_of(bytes) ? std::optional{std::move(bytes)} : std::nullopt;
  } catch (const FileError&) {
    return std::nullopt;
  }
}

void Cache::store(std::string_view key, std::string_view bytes) {
  store_file(hash_of(key), concat(bytes, hash_of(bytes)));
}

// Each file is its name, `x` or `-`, and its size, each with a NUL after it, and then its bytes.
void Cache::store_folder(std::string_view key, const fs::path& folder) {
  std::string packed;
  for (const fs::directory_entry& item : fs::recursive_directory_iterator{folder}) {
    if (is_file(item)) {
      const std::string bytes = read_whole_file(item.path());
      append(packed, item.path().lexically_relative(folder).string(), '\0',
             is_executable(item) ? 'x' : '-', '\0', bytes.size(), '\0', bytes);
    }
  }
  store(key, packed);
}

bool Cache::load_folder(std::string_view key, const fs::path& folder) const {
  const std::optional<std::string> packed = load(key);
  std::string_view rest = packed ? *packed : std::string_view{};
  const auto take = [&](std::size_t length, std::size_t gap) {
    const std::string_view field = rest.substr(0, length);
    rest.remove_prefix(std::min(rest.size(), field.size() + gap));
    return field;
  };
  while (!rest.empty()) {
    const fs::path path = folder / take(rest.find('\0'), 1);
    const bool runs = take(1, 1) == "x";
    const auto size = parse_number<std::size_t>(take(rest.find('\0'), 1));
    make_folder(path.parent_path());
    write_whole_file(path, take(size.value_or(0), 0));
    fs::permissions(path, runs ? fs::perms::owner_exec : fs::perms::none, fs::perm_options::add);
  }
  return packed.has_value();
}

void Cache::trim() const {
  std::vector<std::tuple<fs::file_time_type, std::uint64_t, fs::path>> files;
  std::error_code gone;
  for (const fs::path& path : entries_of(folder_)) {
    if (const std::uint64_t size = fs::file_size(path, gone); !gone) {
      files.emplace_back(fs::last_write_time(path, gone), size, path);
    }
  }
  std::ranges::sort(files, std::greater{});
  std::uint64_t total = 0;
  for (const auto& [time, size, path] : files) {
    total += size;
    if (total > most_bytes_) {
      fs::remove(path, gone);
    }
  }
}

}  // namespace quod::tester
