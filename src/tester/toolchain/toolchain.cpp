#include "tester/toolchain/toolchain.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "platform/files.hpp"
#include "tester/toolchain/sanitizers.hpp"
#include "tester/toolchain/shell_words.hpp"
#include "tester/toolchain/source_files.hpp"
#include "tester/toolchain/tracing.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

fs::path installed_tool(const std::vector<std::string>& tools, const Language& language) {
  for (const std::string& tool : tools) {
    if (fs::path path = find_on_path(tool); !path.empty()) {
      return path;
    }
  }
  throw UsageError{concat(language.name, " needs `", tools.front(), "`, which is not on the PATH")};
}

std::vector<std::string> flags_for(const ProgramSource& source, const Language& language) {
  std::vector<std::string> flags = source.flags ? split_words(*source.flags) : language.flags;
  if (language.is_c_or_cpp() && !source.flags && !source.standard.empty()) {
    std::erase_if(flags, [](const std::string& flag) { return flag.starts_with("-std="); });
    flags.insert(flags.begin(), "-std=" + source.standard);
  }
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
  Paths files = is_folder(path) ? files_of_program(path) : Paths{path};
  // A generator or a script that builds it may be in another language than the solution.
  std::ranges::stable_partition(files, [](const fs::path& file) {
    return file.extension() != ".sh" && !is_helper_name(file);
  });
  for (const fs::path& file : files) {
    const Language* language = languages_.of_file(file);
    if (language != nullptr && language->key == "rust" && !cargo_project_of(path).empty()) {
      return &languages_.named("cargo");
    }
    if (language != nullptr) {
      return language;
    }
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
