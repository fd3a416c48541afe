// Problems as the Competitive Companion extension describes them. cph saves the same fields.
#pragma once

#include "tester/documents/documents.hpp"
#include "tester/layouts/layouts.hpp"

namespace quod::tester {

struct ReceivedProblem {
  std::filesystem::path source;
  std::size_t samples = 0;
  bool is_interactive = false;
};

/// Gives the problem a folder in `parent`, with a copy of `source_text` named `source_name`. No
/// file is replaced. Throws UsageError or FileError.
[[nodiscard]] ReceivedProblem save_received(const Node& problem,
                                            const std::filesystem::path& parent,
                                            const std::filesystem::path& source_name,
                                            std::string_view source_text);

/// The source that `save_received` started in the folder, in any language; empty if there is none.
[[nodiscard]] std::filesystem::path received_source(const std::filesystem::path& folder,
                                                    const Languages& languages);

/// Reads what `save_received` wrote beside the samples.
void read_received(const FolderQuery& query, Parts& parts);

/// The title, the limits and the files that take the place of the streams.
void read_companion_fields(const FolderQuery& query, const Node& problem,
                           const std::filesystem::path& file, Parts& parts);

}  // namespace quod::tester
