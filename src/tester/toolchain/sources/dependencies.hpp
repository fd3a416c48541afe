// The files that a compiler read, so that a cached program can be told from a stale one.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace quod::tester {

/// The prerequisites of the first rule of a Makefile, as compilers write it.
[[nodiscard]] std::vector<std::string> prerequisites_in(std::string_view makefile);

[[nodiscard]] bool is_system_file(std::string_view path);

/// Changes when one of the files does, or when a file in `search_first` comes to hide one.
[[nodiscard]] std::string fingerprint_of(const std::vector<std::string>& files,
                                         const std::filesystem::path& search_first);

}  // namespace quod::tester
