// Telling what a file is, so that a refusal can name a mix-up.
#pragma once

#include <string>
#include <string_view>

#include "core/contract/entry.hpp"

namespace quod {

/// The first bytes of a file.
struct FileStart {
  std::string_view bytes;
  bool is_whole = false;
};

/// Whether it is laid out as the contest's inputs are, however it was saved. Almost any list of
/// numbers passes some tolerant reader, so that would not tell the problems apart.
[[nodiscard]] bool looks_like_input(const Entry& entry, FileStart file);

[[nodiscard]] bool looks_like_certificates(FileStart file);

/// If the file is of a known kind that quod does not read: says so, and what the problem reads.
[[nodiscard]] std::string note_on_unread_format(const Entry& entry, FileStart file);

}  // namespace quod
