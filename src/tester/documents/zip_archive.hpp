// Unpacking a zip archive whose paths and sizes are not trusted.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace quod::tester {

inline constexpr std::uint64_t largest_zipped_file = std::uint64_t{64} << 20U;
inline constexpr std::uint64_t most_zipped_files = 100'000;

struct Unzipped {
  std::uint64_t bytes = 0;
  /// A sentence for each file that was left out. An empty NAME.unreadable stands for it, unless its
  /// path leads out of the folder.
  std::vector<std::string> notes{};
};

/// Writes plain files alone, all below `folder`, and no hidden ones. Throws UsageError, before it
/// writes any, if the archive is damaged or would take more than `most_bytes`.
Unzipped unzip(const std::filesystem::path& archive, const std::filesystem::path& folder,
               std::uint64_t most_bytes);

}  // namespace quod::tester
