// What follows `--` on a command line.
#include <algorithm>
#include <array>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "platform/files.hpp"
#include "tester/toolchain/sources/own_files.hpp"
#include "tester/toolchain/toolchain.hpp"

namespace quod::tester {

namespace {

namespace fs = std::filesystem;

bool is_built_file(const fs::path& path) {
  constexpr auto kinds =
      std::to_array<std::string_view>({".class", ".jar", ".dll", ".so", ".toml"});
  return std::ranges::count(kinds, path.extension().string()) > 0 || is_executable_program(path);
}

/// The files and folders that the words name, also inside a line for a shell or a class path.
Paths paths_named_in(const std::vector<std::string>& words) {
  Paths paths;
  for (std::string word : words) {
    std::vector<std::string> names{word};
    std::ranges::replace_if(
        word,
        [](char mark) {
          return std::string_view{":;=<>|&()'\""}.find(mark) != std::string_view::npos;
        },
        ' ');
    for (const std::string_view piece : split_at(' ', word)) {
      names.emplace_back(piece);
    }
    for (const std::string& name : names) {
      if (is_file(name) || (is_folder(name) && !is_within(real_path(""), real_path(name)))) {
        paths.push_back(real_path(name));
      }
    }
  }
  return paths;
}

/// A script's modules, or the libraries beside a compiled program.
Paths companions_of(const fs::path& file, const Languages& languages, const Trust& trust) {
  if (const Language* language = languages.of_file(file)) {
    return own_files_of({.language = language, .trust = &trust, .home = file.parent_path()},
                        {{file.filename(), read_whole_file(file, 1U << 20U)}});
  }
  Paths libraries;
  for (const fs::path& other : is_built_file(file) ? entries_of(file.parent_path()) : Paths{}) {
    if (other.extension() == ".dll" || other.extension() == ".so" ||
        other.filename().string().ends_with(".runtimeconfig.json")) {
      libraries.push_back(other);
    }
  }
  return libraries;
}

}  // namespace

Program Toolchain::command(std::vector<std::string> words, const Trust& trust) const {
  constexpr std::uintmax_t largest_copy = std::uintmax_t{1} << 20U;
  const fs::path here = real_path("");
  const std::string text = joined(words, " ");
  Trust own = trust;
  Paths named_files;
  Paths modules;
  for (const fs::path& path : paths_named_in(words)) {
    if (is_folder(path)) {
      own.granted.push_back(path);
    } else {
      named_files.push_back(path);
      std::ranges::transform(companions_of(path, languages_, trust), std::back_inserter(modules),
                             real_path);
    }
  }
  std::ranges::copy(modules, std::back_inserter(own.granted));
  if (const fs::path tool = find_on_path(words.front());
      !tool.empty() && words.front().find('/') == std::string::npos) {
    std::ranges::copy(folders_of_tool(tool), std::back_inserter(own.granted));
  }
  Program program;
  Paths links;
  for (const fs::path& path : entries_of(here)) {
    const bool is_named = mentions(text, path.filename().string());
    const bool is_program =
        !is_folder(path) && (is_built_file(path) || languages_.of_file(path) != nullptr);
    if (is_program || (is_folder(path) && is_named)) {
      own.granted.push_back(real_path(path));
    }
    if (is_program || is_folder(path) ||
        (is_named && is_file(path) && fs::file_size(path) > largest_copy)) {
      links.push_back(path);
    } else if (is_named && is_file(path)) {
      program.copied_files[path.filename()] = read_whole_file(path);
    }
  }
  // Links do not reach the parent folder, or hidden names.
  for (std::string& word : words) {
    const fs::path first = *fs::path{word + "/"}.lexically_normal().begin();
    if (first != "." && first.string().starts_with('.') && (is_file(word) || is_folder(word))) {
      word = here / word;
    }
  }
  program.command = std::move(words);
  program.settings = confined(own, named_files);
  // An interpreter lists a folder to find the modules in it.
  Access access = *program.settings.access;
  for (const fs::path& file : modules) {
    access.listable.push_back(file.parent_path());
  }
  program.settings.access = std::make_shared<const Access>(std::move(access));
  program.settings.links = std::move(links);
  return program;
}

}  // namespace quod::tester
