// What quod has compiled, generated or tabulated, kept under XDG_CACHE_HOME.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "quod/table_store.hpp"

namespace quod::tester {

/// 128 bits, as hexadecimal digits.
[[nodiscard]] std::string hash_of(std::string_view bytes);

/// A damaged or unwritable cache only costs time. Several threads and processes may share it.
/// Past its size, the files that were used longest ago are removed.
class Cache final : public TableStore {
 public:
  Cache();
  Cache(const Cache&) = delete;
  Cache& operator=(const Cache&) = delete;
  ~Cache() override;

  [[nodiscard]] std::optional<std::string> load(std::string_view key) const override;
  void store(std::string_view key, std::string_view bytes) override;

  /// Both keep a folder's files, with their execute bits.
  bool load_folder(std::string_view key, const std::filesystem::path& folder) const;
  void store_folder(std::string_view key, const std::filesystem::path& folder);

  // For a file that another program reads in place, and so has no checksum.

  /// Empty if it is not there.
  [[nodiscard]] std::filesystem::path find_file(const std::string& name) const;
  void store_file(const std::string& name, std::string_view bytes);
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] bool is_writable() const;

 private:
  void trim() const;

  std::filesystem::path folder_;
  std::uint64_t most_bytes_;
  std::atomic<std::uint64_t> bytes_since_trim_ = 0;
};

}  // namespace quod::tester
