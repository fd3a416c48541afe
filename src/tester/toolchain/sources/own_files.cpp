#include "tester/toolchain/sources/own_files.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "platform/files.hpp"

namespace quod::tester {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_scanned_file = std::size_t{1} << 20U;

bool is_name_byte(char byte) {
  return is_letter(byte) || is_digit(byte) || byte == '_' || (byte & 0x80) != 0;
}

bool is_header(const fs::path& file) {
  constexpr auto extensions = std::to_array<std::string_view>(
      {".h", ".hh", ".hpp", ".hxx", ".h++", ".inc", ".inl", ".ipp", ".tcc", ".tpp"});
  return std::ranges::count(extensions, lower_case(file.extension().string())) > 0;
}

bool is_library_name(const fs::path& folder) {
  const std::string name = lower_case(folder.string());
  return name.starts_with("lib") || name.ends_with("lib") || name.ends_with("library") ||
         name == "include" || name == "common" || name == "templates";
}

/// Whether the way from the home to the file passes through a folder such as `lib`.
bool lies_in_library(const fs::path& file, const fs::path& home) {
  const fs::path way = file.parent_path().lexically_relative(home);
  return std::any_of(way.begin(), way.end(), is_library_name);
}

/// Follows the names in a program's texts. It finds more than the program uses, but never less.
class MentionScan {
 public:
  explicit MentionScan(const OwnFileQuery& query) : query_{&query}, roots_{query.home} {
    for (const fs::path& sibling : entries_of(query.home.parent_path())) {
      if (is_library_name(sibling.filename()) && is_folder(sibling)) {
        roots_.insert(sibling);
      }
    }
  }

  void read(std::string_view text, const fs::path& folder) {
    for (const auto* start = text.begin(); start != text.end();) {
      const auto* end = std::find_if_not(start, text.end(), is_name_byte);
      words_.emplace(start, end);
      start = std::find_if(end, text.end(), is_name_byte);
    }
    for (const std::string_view line : lines_of(text)) {
      if (!query_->language->is_c_or_cpp() || line.find('#') != std::string_view::npos) {
        follow_quoted_paths(line, folder);
      }
    }
  }

  Paths finish() {
    std::size_t next = 0;
    do {
      for (; next < found_.size(); ++next) {
        read(read_whole_file(found_[next], largest_scanned_file), found_[next].parent_path());
      }
      // C has no modules: a header is always named by its path.
      if (!query_->language->is_c_or_cpp()) {
        for (const fs::path& root : roots_) {
          follow_modules(root, 0);
        }
      }
    } while (next < found_.size());
    return found_;
  }

 private:
  void offer(const fs::path& file) {
    const fs::path real = real_path(file);
    if (seen_.insert(real).second && may_own(*query_, real)) {
      found_.push_back(file.lexically_normal());
    }
  }

  void follow_quoted_paths(std::string_view line, const fs::path& folder) {
    constexpr std::string_view quotes = "\"'<>";
    constexpr std::size_t longest_path = 300;
    Paths bases{folder, query_->home};
    bases.insert(bases.end(), query_->include_folders.begin(), query_->include_folders.end());
    for (std::size_t start = line.find_first_of(quotes); start != std::string_view::npos;) {
      const std::size_t end = line.find_first_of(quotes, start + 1);
      const std::string_view name = line.substr(start + 1, end - start - 1);
      start = end;
      if (end == std::string_view::npos || name.empty() || name.size() > longest_path) {
        continue;
      }
      for (const fs::path& base : bases) {
        if (is_file(base / name)) {
          offer(base / name);
        } else if (is_folder(base / name)) {
          roots_.insert(real_path(base / name));
        }
      }
    }
  }

  void follow_modules(const fs::path& folder, int depth) {
    constexpr int deepest = 8;  // A link may lead in a circle.
    for (const fs::path& path : entries_of(folder)) {
      if (!words_.contains(path.stem())) {
        continue;
      }
      if (is_file(path)) {
        offer(path);
      } else if (depth < deepest) {
        follow_modules(path, depth + 1);
      }
    }
  }

  const OwnFileQuery* query_;
  std::set<fs::path> roots_;
  /// It starts with the names that a language looks for by itself.
  std::set<std::string> words_{"__init__", "mod", "index", "package", "node_modules"};
  std::set<fs::path> seen_;
  Paths found_;
};

}  // namespace

bool mentions(std::string_view text, std::string_view word) {
  for (std::size_t at = text.find(word); at != std::string_view::npos;
       at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_name_byte(text[at - 1])) &&
        (end >= text.size() || !is_name_byte(text[end]))) {
      return true;
    }
  }
  return false;
}

bool defines_main(std::string_view text) {
  return std::ranges::any_of(lines_of(text), [](std::string_view line) {
    const std::string_view code = line.substr(0, line.find("//"));
    return (mentions(code, "main") || mentions(code, "Main")) &&
           (code.find("main(") != std::string_view::npos ||
            code.find("main (") != std::string_view::npos ||
            code.find("void Main") != std::string_view::npos);
  });
}

bool may_own(const OwnFileQuery& query, const fs::path& file) {
  const Language& language = *query.language;
  const bool is_c = language.is_c_or_cpp();
  if (is_c && is_header(file)) {
    // A judge supplies its headers from the problem's folder.
    return !is_within_any(file, query.trust->hidden) ||
           std::ranges::count(query.include_folders, file.parent_path()) > 0;
  }
  const std::string extension = lower_case(file.extension().string());
  const bool is_code =
      std::ranges::count(language.extensions, extension) > 0 ||
      (language.extensions.empty() && extension == ".py") || file.filename() == "package.json" ||
      (is_c && (extension == ".c" || (extension.empty() && file.parent_path() != query.home)));
  if (!is_code || query.trust->is_part) {
    return is_code;
  }
  // A source with a `main` is somebody's program, not a library.
  return !is_within_any(file, query.trust->hidden) &&
         (is_within(file, query.home) || lies_in_library(file, query.home)) &&
         !(is_c && defines_main(read_whole_file(file, largest_scanned_file)));
}

Paths own_files_of(const OwnFileQuery& query, const NamedTexts& texts) {
  MentionScan scan{query};
  for (const auto& [name, text] : texts) {
    scan.read(std::string_view{text}.substr(0, largest_scanned_file),
              (query.home / name).parent_path());
  }
  return scan.finish();
}

}  // namespace quod::tester
