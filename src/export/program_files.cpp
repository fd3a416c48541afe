#include "export/program_files.hpp"

#include <algorithm>

#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "core/text/tokens.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "tester/documents/documents.hpp"
#include "tester/toolchain/sources/java.hpp"

namespace quod {
namespace {

namespace fs = std::filesystem;

/// `"NAME"` or `<NAME>`, within the line; empty if it is no #include.
std::string_view included_by(std::string_view line) {
  for (const std::string_view word : {"#", "include", ""}) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    if (!line.starts_with(word)) {
      return {};
    }
    line.remove_prefix(word.size());
  }
  const std::size_t end = line.find_first_of("\">", 1);
  return line.find_first_of("\"<") == 0 && end != std::string_view::npos ? line.substr(0, end + 1)
                                                                         : std::string_view{};
}

/// The top-level modules that a Python source imports. A word of a comment, or a name after `as`,
/// may be another solution's name, and must not bring that file along.
std::vector<std::string> imported_by(std::string_view text) {
  std::vector<std::string> modules;
  const auto add = [&](std::string_view name) {
    modules.emplace_back(name.substr(0, name.find('.')));
  };
  for (const std::string_view line : lines_of(text)) {
    for (const std::string_view statement : split_at(';', line.substr(0, line.find('#')))) {
      const std::string spaced = replaced(std::string{statement}, ",", " , ");
      const std::vector<std::string_view> words = tokens_of(spaced);
      if (words.size() > 2 && words[0] == "from" && words[2].starts_with("import")) {
        add(words[1]);
      }
      for (std::size_t index = 1; index < words.size() && words[0] == "import"; ++index) {
        if (index == 1 || words[index - 1] == ",") {
          add(words[index]);
        }
      }
    }
  }
  return modules;
}

}  // namespace

std::string fit_name(std::string_view name) {
  constexpr std::size_t longest = 60;
  std::string fit;
  for (const char character : name.substr(0, longest)) {
    if (is_letter(character) || is_digit(character)) {
      fit += character;
    } else if (!fit.empty() && fit.back() != '_') {
      fit += '_';
    }
  }
  fit.resize(fit.find_last_not_of('_') + 1);
  return fit.empty() ? "unnamed" : fit;
}

std::vector<fs::path> files_below(const fs::path& folder) {
  std::vector<fs::path> files;
  if (folder.empty()) {
    return files;
  }
  for (const fs::path& path : entries_of(folder)) {
    if (is_file(path)) {
      files.push_back(path.filename());
    } else if (!fs::is_symlink(path) && path.filename() != "__pycache__") {
      for (const fs::path& inner : files_below(path)) {
        files.push_back(path.filename() / inner);
      }
    }
  }
  return files;
}

std::vector<std::string> ProgramFiles::add(const tester::ProgramSource& source,
                                           const tester::Language* language) {
  std::vector<std::pair<fs::path, std::string>> own;
  if (!is_folder(source.path)) {
    std::string name = fit_name(source.path.stem().string());
    if (language != nullptr && language->style == tester::Language::Style::java) {
      name = tester::java::file_name_for(tester::read_text_file(source.path), "Main");
    } else if (language == nullptr) {
      name += ".script";  // It must not be taken for `build` or `run`.
    } else {
      const std::string extension = source.path.extension();
      const bool fits =
          language->extensions.empty() || std::ranges::count(language->extensions, extension) > 0;
      name += fits ? extension : language->extensions.front();
    }
    own.emplace_back(source.path, name);
  }
  for (const fs::path& file : files_below(source.path)) {
    own.emplace_back(source.path / file, file);
  }
  for (const fs::path& companion : source.companions) {
    own.emplace_back(companion, companion.filename());
  }
  // All are named first, since one may include another.
  std::vector<std::string> names;
  names.reserve(own.size());
  for (auto& [path, name] : own) {
    names.push_back(name = reserve(path, name));
  }
  for (const auto& [path, name] : own) {
    fill(path, name, language);
  }
  return names;
}

std::string ProgramFiles::reserve(const fs::path& path, std::string name) {
  while (!files_.emplace(name, "").second) {
    name.insert(name.rfind('/') + 1, "other_");
  }
  return names_[fs::weakly_canonical(path)] = name;
}

void ProgramFiles::fill(const fs::path& path, const std::string& name,
                        const tester::Language* language) {
  // A single source may be UTF-16, or have the line ends of Windows. Data must keep its bytes.
  const bool is_source =
      language != nullptr &&
      (language->extensions.empty() || path.extension() == ".h" || path.extension() == ".hpp" ||
       std::ranges::count(language->extensions, fs::path{name}.extension().string()) > 0);
  std::string text = tester::with_constants(
      is_source ? tester::read_text_file(path) : read_whole_file(path), context_->constants);
  if (language != nullptr && language->is_c_or_cpp()) {
    text = with_local_includes(text, path, name, *language);
  } else if (language != nullptr && name.ends_with(".py")) {
    add_modules(text, path.parent_path() / ".", *language);
  }
  files_[name] = text.starts_with("#! /") ? text.erase(2, 1) : text;
}

std::string ProgramFiles::add_header(const std::string& wanted, const fs::path& beside,
                                     const tester::Language& language) {
  std::vector<fs::path> folders = context_->include_folders;
  folders.insert(folders.begin(), beside);
  folders.insert(folders.end(), language.include_paths.begin(), language.include_paths.end());
  for (const fs::path& folder : folders) {
    const fs::path path = folder / wanted;
    if (folder.empty() || !is_file(path)) {
      continue;
    }
    if (const auto known = names_.find(fs::weakly_canonical(path)); known != names_.end()) {
      return known->second;
    }
    // All lie in one folder, as DOMjudge wants, and none looks like a source to compile.
    std::string name = reserve(path, fit_name(path.stem().string()) + ".h");
    fill(path, name, &language);
    return name;
  }
  const auto made = context_->headers.find(fs::path{wanted}.filename());
  if (made == context_->headers.end()) {
    return "";
  }
  files_.insert(*made);
  return made->first;
}

std::string ProgramFiles::with_local_includes(std::string_view text, const fs::path& path,
                                              const std::string& name,
                                              const tester::Language& language) {
  std::string result;
  std::string_view::const_iterator copied = text.begin();
  for (const std::string_view line : lines_of(text)) {
    const std::string_view target = included_by(line);
    if (target.empty()) {
      continue;
    }
    const std::string wanted{target.substr(1, target.size() - 2)};
    // A program named `queue` beside the source is not <queue>.
    const bool may_be_beside = target.starts_with('"') || wanted == "testlib.h";
    const fs::path header =
        add_header(wanted, may_be_beside ? path.parent_path() / "." : "", language);
    if (!header.empty()) {
      append(result, std::string_view{copied, target.begin()}, '"',
             header.lexically_relative(fs::path{name}.parent_path()).string(), '"');
      copied = target.end();
    }
  }
  return result.append(copied, text.end());
}

void ProgramFiles::add_modules(std::string_view text, const fs::path& folder,
                               const tester::Language& language) {
  for (const std::string& module : imported_by(text)) {
    std::vector<fs::path> files{module + ".py"};
    if (!module.empty() && is_file(folder / module / "__init__.py")) {
      std::ranges::transform(files_below(folder / module), std::back_inserter(files),
                             [&](const fs::path& file) { return module / file; });
    }
    for (const fs::path& file : files) {
      if (is_file(folder / file) && !names_.contains(fs::weakly_canonical(folder / file))) {
        fill(folder / file, reserve(folder / file, file), &language);
      }
    }
  }
}

}  // namespace quod
