#include "lab/toolchain/toolchain.hpp"

#include <algorithm>
#include <cstdlib>

#include "catalog/decoded_source.hpp"
#include "catalog/embedded.hpp"
#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "lab/excerpt.hpp"
#include "lab/toolchain/dependencies.hpp"
#include "lab/toolchain/java.hpp"
#include "lab/toolchain/sanitizers.hpp"
#include "lab/toolchain/shell_words.hpp"
#include "platform/files.hpp"

namespace quod::lab {

namespace {

namespace fs = std::filesystem;

using Words = std::vector<std::string>;

void add(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

fs::path installed_tool(const Words& tools, const Language& language) {
  for (const std::string& tool : tools) {
    if (fs::path path = find_on_path(tool); !path.empty()) {
      return path;
    }
  }
  throw UsageError{concat(language.name, " needs `", tools.front(), "`, which is not on the PATH")};
}

bool has_own_scripts(const fs::path& folder) {
  return is_file(folder / "build") || is_file(folder / "run");
}

Words flags_for(const ProgramSource& source, const Language& language) {
  Words flags = source.flags ? split_words(*source.flags) : language.flags;
  if (language.is_c_or_cpp() && !source.flags && !source.standard.empty()) {
    std::erase_if(flags, [](const std::string& flag) { return flag.starts_with("-std="); });
    flags.insert(flags.begin(), "-std=" + source.standard);
  }
  add(flags, split_words(language.is_c_or_cpp() && source.sanitized ? sanitizer_flags : ""));
  return flags;
}

}  // namespace

/// The building of one program, in a scratch folder of its own.
class Build {
 public:
  Build(Toolchain& toolchain, const ProgramSource& source, const BuildContext& context)
      : toolchain_{&toolchain},
        source_{&source},
        context_{&context},
        language_{toolchain.language_of(source)},
        folder_{toolchain.scratch_.file(concat(++toolchain.builds_))},
        home_{is_folder(source.path) ? fs::absolute(source.path)
                                     : fs::absolute(source.path).parent_path()} {}

  Program run() {
    if (language_ == nullptr && !is_folder(source_->path)) {
      const fs::path path = fs::absolute(source_->path);
      return {.command = {path},
              .identity = concat(path.string(), stamp_of(path)),
              .dependencies = {path}};
    }
    gather_sources();
    const std::string key = cache_key();
    Cache& cache = toolchain_->cache_;
    const std::string known = cache.load(key).value_or("");
    for (const std::string_view file : split_at('\0', known)) {
      dependencies_.emplace_back(file);
    }
    make_folder(folder_);
    std::string identity = key + fingerprint_of(dependencies_, home_);
    if (!cache.load_folder(identity, folder_)) {
      const std::string stamp = stamp_of(source_->path);
      compile();
      identity = key + fingerprint_of(dependencies_, home_);
      // A source that was saved again meanwhile may not be the one that the compiler read.
      if (stamp == stamp_of(source_->path)) {
        cache.store(key, joined(dependencies_, std::string_view{"\0", 1}));
        cache.store_folder(identity, folder_);
      }
    }
    return finished(hash_of(identity));
  }

 private:
  [[nodiscard]] bool has_style(Language::Style style) const {
    return language_ != nullptr && language_->style == style;
  }

  void add_file(const fs::path& path, std::string name) {
    const std::string bytes = read_whole_file(path);
    const bool is_source = language_ != nullptr && toolchain_->languages_.of_file(path) != nullptr;
    // Most compilers refuse UTF-16, and javac refuses any byte-order mark.
    const bool needs_decoding =
        is_source && (language_->compiles_copy || bytes.starts_with("\xFF\xFE") ||
                      bytes.starts_with("\xFE\xFF"));
    std::string text = needs_decoding ? decoded_text(bytes, Folding::line_ends) : bytes;
    if (!context_->constants.empty() && !fs::weakly_canonical(path)
                                             .lexically_relative(context_->package)
                                             .string()
                                             .starts_with("..")) {
      text = with_constants(std::move(text), context_->constants);
    }
    if (is_source && has_style(Language::Style::java)) {
      name = java::file_name_for(
          text, files_.empty() && !is_folder(source_->path) ? "Main" : path.stem().string());
    } else if (is_source && language_->compiles_copy) {
      name = concat("source", files_.size(), language_->extensions.front());
    }
    is_copied_ = is_copied_ || text != bytes;
    if (language_ != nullptr &&
        (path == source_->path || toolchain_->languages_.of_file(path) == language_)) {
      sources_.push_back(name);
    }
    files_[name] = std::move(text);
  }

  /// A single file is built where it lies. Anything else is built from copies.
  void gather_sources() {
    is_copied_ =
        is_folder(source_->path) || !source_->companions.empty() || language_->compiles_copy;
    if (!is_folder(source_->path)) {
      add_file(source_->path, source_->path.filename());
    }
    std::error_code no_folder;
    for (const fs::directory_entry& item :
         fs::recursive_directory_iterator{source_->path, no_folder}) {
      if (is_file(item)) {
        add_file(item, item.path().lexically_relative(source_->path));
      }
    }
    for (const fs::path& companion : source_->companions) {
      add_file(companion, companion.filename());
    }
    if (language_ != nullptr && sources_.empty()) {
      throw CompileError{
          concat(printable(source_->path.string()), " holds no source in ", language_->name)};
    }
    // The first source is where the program starts.
    if (is_folder(source_->path)) {
      std::ranges::sort(sources_);
    }
    std::ranges::stable_partition(sources_, [](const fs::path& name) {
      return name.stem() == "__main__" || lower_case(name.stem().string()) == "main";
    });
    sources_.erase(std::ranges::unique(sources_).begin(), sources_.end());
  }

  [[nodiscard]] std::vector<fs::path> include_folders() const {
    std::vector<fs::path> folders{home_};
    for (const fs::path& folder : context_->include_folders) {
      folders.push_back(fs::absolute(folder));
    }
    folders.insert(folders.end(), language_->include_paths.begin(), language_->include_paths.end());
    return folders;
  }

  [[nodiscard]] std::string cache_key() const {
    std::string key = concat(source_->path.string(), '\n', home_.string(), '\n');
    for (const NamedTexts* texts : {&files_, &context_->headers}) {
      for (const auto& [name, text] : *texts) {
        append(key, name, hash_of(text));
      }
    }
    if (language_ != nullptr) {
      const fs::path tool = installed_tool(language_->tools, *language_);
      append(key, tool.string(), stamp_of(tool), shell_line(language_->compile),
             shell_line(language_->check), shell_line(flags_for(*source_, *language_)),
             source_->flags ? fs::current_path().string() : "");
      for (const fs::path& folder : include_folders()) {
        append(key, folder.string(), '\n');
      }
    }
    for (const char* variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}) {
      const char* value = std::getenv(variable);
      append(key, value != nullptr ? value : "", '\n');
    }
    return key;
  }

  /// `for_compiler` keeps the user's own spelling of the path, which messages repeat.
  [[nodiscard]] std::string path_of(const std::string& name, bool for_compiler) const {
    const std::string path = is_copied_ ? name : source_->path.string();
    if (for_compiler) {
      return path.starts_with('-') ? "./" + path : path;
    }
    return is_copied_ ? folder_ / "source" / name : fs::absolute(path);
  }

  [[nodiscard]] Words expand(const Words& pattern, const Words& flags, bool for_compiler) const {
    Words command;
    for (std::string word : pattern) {
      if (word == "{flags}") {
        add(command, flags);
      } else if (word == "{sources}" || word == "{source}") {
        for (const std::string& name :
             std::span{sources_}.first(word == "{source}" ? 1 : sources_.size())) {
          command.push_back(path_of(name, for_compiler));
        }
      } else if (word == "{main_class}") {
        command.push_back(java::main_class(folder_ / "classes", sources_.front()));
      } else {
        word = replaced(std::move(word), "{tool}",
                        installed_tool(language_->tools, *language_).string());
        word = replaced(std::move(word), "{dependencies}", (folder_ / "dependencies").string());
        command.push_back(replaced(std::move(word), "{folder}", folder_.string()));
      }
    }
    return command;
  }

  ProcessRun run_compiler(Words command) {
    return toolchain_->launchers_.run(
        {.command = std::move(command), .folder = working_folder(), .merges_errors = true});
  }

  [[nodiscard]] fs::path working_folder() const {
    return is_copied_ ? folder_ / "source" : fs::current_path();
  }

  ProcessRun run_c_compiler() {
    const std::string& text = files_.at(sources_.front());
    const bool is_single_cpp = has_style(Language::Style::cpp) && sources_.size() == 1;
    Words flags = flags_for(*source_, *language_);
    // Not compiling the unused part of testlib saves most of the time.
    if (is_single_cpp && !source_->flags && text.find("testlib.h") != std::string::npos &&
        installed_tool(language_->tools, *language_).filename() == "g++") {
      flags.emplace_back("-fwhole-program");
    }
    const Words precompiled =
        is_single_cpp ? toolchain_->precompiled_header_flags(
                            text, expand({"{tool}", "{flags}"}, flags, true), include_folders())
                      : Words{};
    for (const fs::path& folder : include_folders()) {
      // A file beside the source, such as a program named `queue`, must not hide a system header.
      add(flags, {folder == home_ ? "-idirafter" : "-I", folder});
    }
    add(flags, {"-I", folder_ / "include", "-I", folder_ / "include/sub"});
    // Loading the C++ library takes most of a short run. Judges link it in too.
    Words quick = flags;
    if (has_style(Language::Style::cpp) && !source_->flags && !source_->sanitized) {
      add(quick, {"-static-libstdc++", "-static-libgcc"});
    }
    add(quick, precompiled);
    if (quick != flags) {
      ProcessRun run = run_compiler(expand(language_->compile, quick, true));
      const auto says = [&](std::string_view word) {
        return run.output.find(word) != std::string::npos;
      };
      const bool header_is_damaged =
          !precompiled.empty() && (says("PCH") || says("precompiled") || says("internal compiler"));
      // A fault that may come from these flags is tried again without them.
      if (run.exited_with(0) ||
          (says(": error: ") && !header_is_damaged && !says("ld returned") && !says("linker") &&
           !says(toolchain_->cache_.folder().string() + '/'))) {
        return run;
      }
      if (header_is_damaged) {
        remove_tree(precompiled.back() + ".gch");
      }
    }
    return run_compiler(expand(language_->compile, flags, true));
  }

  void write_sources() const {
    make_folder(folder_ / "include/sub");
    for (const auto& [name, text] : context_->headers) {
      write_whole_file(folder_ / "include" / name, text);
    }
    for (const auto& [name, text] : is_copied_ ? files_ : NamedTexts{}) {
      const fs::path path = folder_ / "source" / name;
      make_folder(path.parent_path());
      write_whole_file(path, text);
      fs::permissions(path, fs::perms::owner_all);
    }
  }

  void compile() {
    write_sources();
    ProcessRun run;
    if (language_ == nullptr) {
      run = files_.contains("build") ? run_compiler({"./build"}) : run;
    } else if (language_->is_c_or_cpp()) {
      run = run_c_compiler();
    } else if (const Words& pattern =
                   language_->compile.empty() ? language_->check : language_->compile;
               !pattern.empty()) {
      run = run_compiler(expand(pattern, flags_for(*source_, *language_), true));
    }
    if (!run.exited_with(0)) {
      refuse(run);
    }
    dependencies_.clear();
    const fs::path list = folder_ / "dependencies";
    for (const std::string& file : prerequisites_in(is_file(list) ? read_whole_file(list) : "")) {
      // The key already has the copies, and the text of a precompiled header.
      const fs::path path = working_folder() / file;
      if (!path.string().starts_with(folder_.string() + '/') &&
          path.parent_path() != toolchain_->cache_.folder()) {
        dependencies_.push_back(path);
      }
    }
  }

  [[noreturn]] void refuse(const ProcessRun& run) const {
    constexpr std::size_t lines_shown = 40;
    std::string messages = run.end.ending == Ending::exited
                               ? first_lines(run.output, lines_shown)
                               : concat("the compiler ", describe_ending(run, {}), '\n');
    if (run.output.find("testlib.h: No such file") != std::string::npos ||
        run.output.find("'testlib.h' file not found") != std::string::npos) {
      messages +=
          "Get testlib.h from github.com/MikeMirzayanov/testlib. Put it beside the source, or name "
          "its folder with --include DIR.\n";
    }
    messages.resize(messages.size() - (messages.empty() ? 0 : 1));
    throw CompileError{concat(printable(source_->path.string()), " does not compile:\n", messages)};
  }

  [[nodiscard]] Program finished(std::string identity) const {
    Program program{.command = {folder_ / "source/run"},
                    .language = language_,
                    .identity = std::move(identity),
                    .dependencies = {source_->path}};
    std::ranges::remove_copy_if(dependencies_, std::back_inserter(program.dependencies),
                                is_system_file);
    if (language_ == nullptr) {
      return program;
    }
    const Words flags = flags_for(*source_, *language_);
    program.command = expand(language_->run, flags, false);
    if (program.command.front().find('/') == std::string::npos) {
      program.command.front() = installed_tool({program.command.front()}, *language_);
    }
    if (source_->sanitized) {
      program.settings.environment = sanitizer_environment();
    }
    if (has_style(Language::Style::cpython)) {
      // The identity makes an edited script get a new server.
      program.settings.server = expand({"{tool}", "{flags}", "-c"}, flags, false);
      add(program.settings.server,
          {std::string{embedded_file("lab/toolchain/fork_server.py").value()},
           path_of(sources_.front(), false), program.identity});
      program.settings.words_served = program.command.size();
    }
    return program;
  }

  Toolchain* toolchain_;
  const ProgramSource* source_;
  const BuildContext* context_;
  const Language* language_;
  fs::path folder_;
  fs::path home_;
  NamedTexts files_;
  Words sources_;
  bool is_copied_ = false;
  Words dependencies_;
};

const Language* Toolchain::language_of(const ProgramSource& source) const {
  const fs::path& path = source.path;
  if (!is_folder(path)) {
    (void)read_whole_file(path, 1);  // Throws for a file that is missing.
  } else if (has_own_scripts(path)) {
    return nullptr;
  }
  if (!source.language.empty()) {
    return &languages_.named(source.language);
  }
  std::vector<fs::path> files = is_folder(path) ? entries_of(path) : std::vector{path};
  std::ranges::stable_partition(files,
                                [](const fs::path& file) { return file.extension() != ".sh"; });
  for (const fs::path& file : files) {
    if (const Language* language = languages_.of_file(file)) {
      return language;
    }
  }
  if (is_executable_program(path)) {
    return nullptr;
  }
  Words known;
  for (const Language& language : languages_.all()) {
    known.insert(known.begin(), language.extensions.begin(),
                 language.extensions.begin() + (language.extensions.empty() ? 0 : 1));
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
  Words command{installed_tool(language->tools, *language).filename()};
  add(command, flags_for(source, *language));
  return concat(language->compile.empty() ? "Running with: " : "Compiling with: ",
                shell_line(command));
}

Program Toolchain::build(const ProgramSource& source, const BuildContext& context) {
  return Build{*this, source, context}.run();
}

}  // namespace quod::lab
