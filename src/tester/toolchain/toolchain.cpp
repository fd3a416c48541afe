#include "tester/toolchain/toolchain.hpp"

#include <algorithm>
#include <functional>

#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "platform/files.hpp"
#include "tester/toolchain/sanitizers.hpp"
#include "tester/toolchain/shell_words.hpp"
#include "tester/toolchain/sources/source_files.hpp"
#include "tester/toolchain/tracing.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

/// `-std` for `-std=c++17`, and `-O` for `-O2`.
std::string_view setting_of(std::string_view flag) {
  return flag.substr(0, flag.starts_with("-O") ? 2 : flag.find('='));
}

/// A flag that sets what an earlier one sets takes its place.
void add_flags(std::vector<std::string>& flags, const std::vector<std::string>& more) {
  const auto usual = std::ssize(flags);
  for (const std::string& flag : more) {
    const auto same =
        std::find_if(flags.begin(), flags.begin() + usual, [&](const std::string& old) {
          return setting_of(old) != old && setting_of(old) == setting_of(flag);
        });
    if (same != flags.begin() + usual) {
      *same = flag;
    } else {
      flags.push_back(flag);
    }
  }
}

std::string names_of(const Paths& files, const fs::path& folder) {
  constexpr std::size_t most = 10;
  std::vector<std::string> names;
  for (const fs::path& file : std::span{files}.first(std::min(most, files.size()))) {
    names.push_back(printable(file.lexically_relative(folder).string()));
  }
  return concat(joined(names, ", "), files.size() > most ? " and others" : "");
}

/// Of the sources in a folder, those that are likeliest to be its program.
Paths likeliest_sources(Paths files, const Languages& languages) {
  std::erase_if(files, [&](const fs::path& file) { return languages.of_file(file) == nullptr; });
  // A generator or a script that builds it may be in another language than the solution.
  prefer(files,
         [](const fs::path& file) { return file.extension() != ".sh" && !is_helper_name(file); });
  prefer(files, has_entry_name);
  return files;
}

}  // namespace

fs::path installed_tool(const std::vector<std::string>& tools, const Language& language) {
  for (const std::string& tool : tools) {
    if (fs::path path = find_on_path(tool); !path.empty()) {
      return path;
    }
  }
  throw UsageError{concat(language.name, " needs `", tools.front(), "`, which is not on the PATH")};
}

std::vector<std::string> flags_for(const ProgramSource& source, const Language& language) {
  std::vector<std::string> flags = language.flags;
  if (language.is_c_or_cpp() && !source.standard.empty()) {
    add_flags(flags, {"-std=" + source.standard});
  }
  add_flags(flags, split_words(source.flags.value_or("")));
  if (language.is_c_or_cpp() && source.sanitized) {
    std::ranges::copy(split_words(sanitizer_flags), std::back_inserter(flags));
  }
  if (language.is_c_or_cpp() && source.traced) {
    std::ranges::copy(split_words(tracing_flags), std::back_inserter(flags));
  }
  return flags;
}

const Language* Toolchain::language_of(const ProgramSource& source) const {
  const fs::path& path = source.path;
  if (!is_folder(path)) {
    (void)read_whole_file(path, 1);  // Throws for a file that is missing.
  } else if (is_file(path / "build") || is_file(path / "run")) {
    return nullptr;
  }
  if (!source.language.empty()) {
    return &languages_.named(source.language);
  }
  const Paths files = is_folder(path) ? files_of_program(path) : Paths{path};
  if (const Paths sources = likeliest_sources(files, languages_); !sources.empty()) {
    const Language* language = languages_.of_file(sources.front());
    if (std::ranges::any_of(sources, [&](const fs::path& file) {
          const Language* other = languages_.of_file(file);
          return other->extensions != language->extensions && !other->extensions.empty() &&
                 !language->extensions.empty() &&
                 !(other->is_c_or_cpp() && language->is_c_or_cpp());
        })) {
      throw UsageError{concat(printable(path.string()), " holds programs in several languages (",
                              names_of(sources, path), "): name the one to judge")};
    }
    const bool is_cargo = language->key == "rust" && !cargo_project_of(path).empty();
    return is_cargo ? &languages_.named("cargo") : language;
  }
  if (is_folder(path)) {
    throw CompileError{concat(printable(path.string()), " holds no source in a known language",
                              files.empty() ? "" : ", only " + names_of(files, path))};
  }
  if (is_executable_program(path)) {
    return nullptr;
  }
  std::vector<std::string> known;
  for (const Language& language : languages_.all()) {
    if (!language.extensions.empty()) {
      known.insert(known.begin(), language.extensions.front());
    }
  }
  throw CompileError{concat("cannot tell the language of ", printable(path.string()), ": expected ",
                            joined(known, ", "),
                            ". To run a program as it is, put `--` before it")};
}

std::string Toolchain::describe_build(const ProgramSource& source) const {
  const Language* language = language_of(source);
  if (language == nullptr) {
    return "";
  }
  std::vector<std::string> command{installed_tool(language->tools, *language).filename()};
  std::ranges::copy(flags_for(source, *language), std::back_inserter(command));
  return concat(language->compile.empty() ? "Running with: " : "Compiling with: ",
                shell_line(command));
}

std::string Toolchain::debugger_line(const ProgramSource& source, const BuildContext& context,
                                     const fs::path& input) const {
  const Language* language = language_of(source);
  if (language == nullptr || is_folder(source.path)) {
    return "";
  }
  std::vector<std::string> flags =
      flags_for({.path = {}, .standard = source.standard, .flags = source.flags}, *language);
  std::erase_if(flags, [](const std::string& flag) { return flag.starts_with("-O"); });
  if (language->is_c_or_cpp()) {
    for (const std::string& macro : context.macros) {
      flags.push_back("-D" + macro);
    }
    for (const fs::path& folder : context.include_folders) {
      flags.push_back("-I" + folder.string());
    }
    for (const std::string& folder : language->include_paths) {
      flags.push_back("-I" + folder);
    }
  }
  const auto file = [](const fs::path& path) {
    return std::vector<std::string>{path.string().starts_with('-') ? "." / path : path};
  };
  const std::map<std::string, std::vector<std::string>> values{
      {"{tool}", {installed_tool(language->tools, *language).filename()}},
      {"{flags}", flags},
      {"{source}", file(source.path)},
      {"{input}", file(input)},
      {"{program}", file(cache_.folder() / "debugged")}};
  std::vector<std::string> words;
  for (const std::string_view word : split_at(' ', language->debug)) {
    const auto value = values.find(std::string{word});
    words.push_back(value != values.end() ? shell_line(value->second) : std::string{word});
  }
  std::erase(words, "");
  return joined(words, " ");
}

const SystemAccess& Toolchain::system() const {
  std::call_once(has_system_, [&] { system_ = std::make_unique<SystemAccess>(languages_); });
  return *system_;
}

RunRequest Toolchain::confined(const Trust& trust, const Paths& readable,
                               const Paths& writable) const {
  Paths hidden = trust.hidden;
  hidden.push_back(real_path(cache_.folder()));
  Access access{.readable = system().readable(hidden), .writable = writable};
  for (const fs::path& path : trust.granted) {
    if (!is_within_any(path, trust.hidden)) {
      add_readable(access.readable, path, trust.hidden);
    }
  }
  access.readable.insert(access.readable.end(), readable.begin(), readable.end());
  return {.command = {},
          .environment = system().environment(),
          .access = std::make_shared<const Access>(std::move(access))};
}

}  // namespace quod::tester
