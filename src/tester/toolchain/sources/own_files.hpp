// The headers and modules that belong to a source.
#pragma once

#include <string_view>

#include "tester/toolchain/program.hpp"

namespace quod::tester {

struct OwnFileQuery {
  const Language* language;
  const Trust* trust;
  /// The real path of the folder that the source lies in.
  std::filesystem::path home;
  Paths include_folders{};
};

/// Whether the program may have that file, which is a real path: a header or a source of its
/// language that is not hidden, and lies below its folder or in a library.
[[nodiscard]] bool may_own(const OwnFileQuery& query, const std::filesystem::path& file);

/// The files that the texts name, directly or through others, and that the program may own. They
/// are spelled as the texts reach them.
[[nodiscard]] Paths own_files_of(const OwnFileQuery& query, const NamedTexts& texts);

/// Whether a source in a compiled language has a function at which a program starts.
[[nodiscard]] bool defines_main(std::string_view text);

/// Whether the text has that word, not as a part of a longer name.
[[nodiscard]] bool mentions(std::string_view text, std::string_view word);

}  // namespace quod::tester
