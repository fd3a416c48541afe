#include "tester/toolchain/sources/source_files.hpp"

#include <algorithm>
#include <array>

#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "platform/files.hpp"
#include "tester/documents/documents.hpp"
#include "tester/toolchain/sources/java.hpp"
#include "tester/toolchain/sources/own_files.hpp"

namespace quod::tester {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_program = std::size_t{64} << 20U;
constexpr std::size_t most_program_files = 10'000;

void add_program_files(const fs::path& folder, Paths& files) {
  constexpr auto leftovers =
      std::to_array<std::string_view>({"__MACOSX", "__pycache__", "target", "cmake-build-debug"});
  for (const fs::path& path : entries_of(folder)) {
    const std::string name = path.filename();
    std::error_code unknown;
    if (files.size() > most_program_files) {
      throw UsageError{concat(printable(folder.string()), ": expected a program of at most ",
                              most_program_files, " files")};
    }
    if (is_file(path) && !name.ends_with('~')) {
      files.push_back(path);
    } else if (!fs::is_symlink(path, unknown) && std::ranges::count(leftovers, name) == 0) {
      add_program_files(path, files);
    }
  }
}

/// Python decodes such a source itself.
bool declares_encoding(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, bytes.find('\n', bytes.find('\n') + 1));
  return start.starts_with('#') && (start.find("coding:") != std::string_view::npos ||
                                    start.find("coding=") != std::string_view::npos);
}

std::string without_returns(std::string_view bytes) {
  std::string text{bytes};
  std::erase(text, '\r');
  return text;
}

class SourceGatherer {
 public:
  SourceGatherer(const ProgramSource& source, const Language* language, const Languages& languages,
                 const BuildContext& context, const Trust& trust)
      : source_{&source},
        language_{language},
        languages_{&languages},
        context_{&context},
        query_{.language = language, .trust = &trust, .home = {}} {
    for (const fs::path& folder : context.include_folders) {
      query_.include_folders.push_back(real_path(folder));
    }
  }

  SourceFiles run() {
    const fs::path& path = source_->path;
    const bool is_cargo = language_ != nullptr && language_->style == Language::Style::cargo;
    const fs::path folder = is_cargo ? cargo_project_of(path) : path;
    query_.home = files_.home = real_path(is_folder(folder) ? folder : path.parent_path());
    files_.differs_from_disk = is_folder(folder);
    if (is_folder(folder)) {
      add_folder(folder);
    } else {
      add_file(path, path.filename(), true);
    }
    if (is_cargo && !is_folder(path)) {
      files_.sources = {real_path(path).lexically_relative(files_.home)};
    } else if (is_folder(folder) && language_ != nullptr) {
      choose_entry();
    }
    add_included_files();
    if (is_cargo) {
      // The project may have many programs, under names of its own.
      append(files_.texts.at("Cargo.toml"), "\n[[bin]]\nname = 'quod-solution'\npath = '",
             files_.sources.front(), "'\n");
    } else if (language_ != nullptr) {
      add_own_files();
    }
    return std::move(files_);
  }

 private:
  [[nodiscard]] bool is_in_language(const fs::path& path) const {
    const Language* own = languages_->of_file(path);
    if (language_ == nullptr || own == nullptr) {
      return false;
    }
    // PyPy and Cargo have no extensions of their own.
    if (language_->extensions.empty()) {
      return own->key == (language_->style == Language::Style::cargo ? "rust" : "python3") ||
             own == language_;
    }
    return own == language_;
  }

  [[nodiscard]] std::string text_of_source(const fs::path& path, const std::string& bytes) const {
    if (path.extension() == ".py" && declares_encoding(bytes) && !bytes.starts_with('\xFF')) {
      return bytes;
    }
    std::string text = read_text_file(path);
    // Compilers of C take any line ends, and can then name the user's own file.
    if (language_->is_c_or_cpp() && text == without_returns(bytes)) {
      return bytes;
    }
    return text;
  }

  void add_file(const fs::path& path, fs::path name, bool is_source) {
    const std::string bytes = read_whole_file(path, largest_program);
    size_ += bytes.size();
    if (size_ > largest_program) {
      throw UsageError{concat(printable(source_->path.string()), ": expected a program of at most ",
                              largest_program >> 20U, " MiB")};
    }
    std::string text = is_source || is_in_language(path) ? text_of_source(path, bytes) : bytes;
    if (is_within(real_path(path), context_->package)) {
      text = with_constants(std::move(text), context_->constants);
    }
    if (is_source && language_->style == Language::Style::c && name.extension() == ".C") {
      name.replace_extension(".c");
      files_.differs_from_disk = true;
    } else if (is_source && language_->style == Language::Style::java) {
      // A driver that is added later may be Main.java itself.
      const bool is_alone =
          path == source_->path && source_->included_folder.empty() && source_->companions.empty();
      name.replace_filename(java::file_name_for(text, is_alone ? "Main" : path.stem().string()));
    } else if (is_source && language_->compiles_copy && !language_->extensions.empty()) {
      name.replace_filename(concat("source", files_.texts.size(), language_->extensions.front()));
    }
    if (text != bytes) {
      files_.differs_from_disk = true;
    }
    if (is_source && std::ranges::count(files_.sources, name.string()) == 0) {
      files_.sources.push_back(name);
    }
    origins_[name] = path.filename();
    files_.texts[name] = std::move(text);
  }

  void add_folder(const fs::path& folder) {
    for (const fs::path& path : files_of_program(folder)) {
      // A link may lead to what the program must not read.
      const fs::path real = real_path(path);
      if (query_.trust->is_part || is_within(real, files_.home) ||
          (language_ != nullptr && may_own(query_, real))) {
        add_file(path, path.lexically_relative(folder), is_in_language(path));
      }
    }
    if (language_ != nullptr && files_.sources.empty()) {
      throw CompileError{
          concat(printable(source_->path.string()), " holds no source in ", language_->name)};
    }
  }

  /// A compiled source with a `main`, or a script that no other names.
  [[nodiscard]] bool can_start(const std::string& name) const {
    if (!language_->compile.empty()) {
      return defines_main(files_.texts.at(name));
    }
    const std::string stem = fs::path{name}.stem();
    return stem != "__init__" &&
           std::ranges::none_of(files_.sources, [&](const std::string& other) {
             return other != name && !is_helper_name(other) &&
                    mentions(files_.texts.at(other), stem) && !has_entry_name(name);
           });
  }

  /// Puts the source at which the program starts first, and leaves the folder's other programs out.
  void choose_entry() {
    std::vector<std::string> programs;
    std::ranges::copy_if(files_.sources, std::back_inserter(programs),
                         [&](const std::string& name) { return can_start(name); });
    std::vector<std::string> best = programs;
    const auto prefer_origin = [&](const auto& is_likely) {
      prefer(best, [&](const std::string& name) { return is_likely(origins_.at(name)); });
    };
    prefer_origin([](const fs::path& name) { return name.stem() == "__main__"; });
    prefer_origin([](const fs::path& name) { return lower_case(name.stem().string()) == "main"; });
    prefer_origin(has_entry_name);
    prefer_origin([](const fs::path& name) { return !is_helper_name(name); });
    if (best.empty() && language_->compile.empty()) {
      best = files_.sources;
    }
    if (best.size() > 1) {
      throw UsageError{concat(printable(source_->path.string()), " holds several programs (",
                              printable(joined(best, ", ")), "): name the one to judge")};
    }
    if (best.empty()) {
      return;
    }
    // Java's classes may each have a `main`, and use one another.
    std::erase_if(files_.sources, [&](const std::string& name) {
      return name == best.front() ||
             (std::ranges::count(programs, name) > 0 &&
              !(language_->style == Language::Style::java &&
                mentions(files_.texts.at(best.front()), fs::path{name}.stem().string())));
    });
    files_.sources.insert(files_.sources.begin(), best.front());
  }

  void add_included_files() {
    const auto add = [&](const fs::path& path, const fs::path& name) {
      add_file(path, name, is_in_language(path));
      files_.differs_from_disk = true;
    };
    for (const fs::path& companion : source_->companions) {
      add(companion, companion.filename());
    }
    if (source_->included_folder.empty()) {
      return;
    }
    for (const fs::path& path : files_of_program(source_->included_folder)) {
      const std::string name = path.lexically_relative(source_->included_folder);
      add(path, name);
      // The package's driver takes the place of the submission's own start.
      const std::string stem = lower_case(fs::path{name}.replace_extension().string());
      if (stem == "__main__" || stem == "main") {
        std::ranges::stable_partition(files_.sources,
                                      [&](const std::string& other) { return other == name; });
      }
    }
  }

  /// A compiler of C finds headers where they lie. Other languages get copies beside the source.
  void add_own_files() {
    files_.own_files = own_files_of(query_, files_.texts);
    if (language_->is_c_or_cpp()) {
      return;
    }
    for (const fs::path& path : files_.own_files) {
      const std::string name = path.lexically_relative(files_.home);
      if (!files_.texts.contains(name) && real_path(path) != real_path(source_->path)) {
        const std::string bytes = read_whole_file(path, largest_program);
        files_.texts[name] = language_->compiles_copy ? read_text_file(path) : bytes;
      }
    }
  }

  const ProgramSource* source_;
  const Language* language_;
  const Languages* languages_;
  const BuildContext* context_;
  OwnFileQuery query_;
  SourceFiles files_;
  /// The name on disk of each text.
  std::map<std::string, fs::path> origins_;
  std::size_t size_ = 0;
};

}  // namespace

Paths files_of_program(const fs::path& folder) {
  Paths files;
  add_program_files(folder, files);
  return files;
}

bool has_entry_name(const fs::path& name) {
  constexpr auto stems = std::to_array<std::string_view>({"main", "sol", "solution", "solve"});
  return std::ranges::count(stems, lower_case(name.stem().string())) > 0;
}

bool is_helper_name(const fs::path& file) {
  constexpr auto words = std::to_array<std::string_view>(
      {"gen", "generator", "generate", "brute", "bruteforce", "naive", "slow", "check", "checker",
       "valid", "validator", "stress", "test", "tests", "tester", "setup", "build", "run",
       "template"});
  const std::string stem = lower_case(file.stem().string());
  return std::ranges::count(words, stem.substr(0, stem.find_first_of("_-.0123456789"))) > 0;
}

fs::path cargo_project_of(const fs::path& path) {
  fs::path folder = real_path(is_folder(path) ? path : path.parent_path());
  while (folder.filename() == "src" || folder.filename() == "bin") {
    folder = folder.parent_path();
  }
  return read_toml(folder / "Cargo.toml")["dependencies"].children().empty() ? "" : folder;
}

SourceFiles gather_sources(const ProgramSource& source, const Language* language,
                           const Languages& languages, const BuildContext& context,
                           const Trust& trust) {
  return SourceGatherer{source, language, languages, context, trust}.run();
}

}  // namespace quod::tester
