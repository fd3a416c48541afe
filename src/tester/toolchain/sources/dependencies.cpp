#include "tester/toolchain/sources/dependencies.hpp"

#include "core/text/text.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "tester/toolchain/cache.hpp"

namespace quod::tester {

std::vector<std::string> prerequisites_in(std::string_view makefile) {
  std::vector<std::string> words{""};
  for (std::size_t at = std::min(makefile.find(": "), makefile.size()) + 1;
       at < makefile.size() && makefile[at] != '\n'; ++at) {
    const std::string_view pair = makefile.substr(at, 2);
    if (pair == "\\ " || pair == "\\#" || pair == "$$") {
      words.back() += makefile[++at];
    } else if (pair == "\\\n") {
      ++at;
      words.emplace_back();
    } else if (makefile[at] == ' ') {
      words.emplace_back();
    } else {
      words.back() += makefile[at];
    }
  }
  std::erase(words, "");
  return words;
}

bool is_system_file(std::string_view path) {
  return path.starts_with("/usr/include/") || path.starts_with("/usr/lib/");
}

std::string fingerprint_of(const std::vector<std::string>& files,
                           const std::filesystem::path& search_first) {
  std::string all;
  for (const std::string& file : files) {
    // Reading the hundreds of system headers would take longer than the rest of a cached build.
    if (is_system_file(file) || !is_file(file)) {
      append(all, file, stamp_of(file));
    } else {
      append(all, file, hash_of(read_whole_file(file)),
             is_file(search_first / std::filesystem::path{file}.filename()) ? '+' : '-');
    }
  }
  return hash_of(all);
}

}  // namespace quod::tester
