// From a source to a program, through the cache.
#include <algorithm>

#include "catalog/embedded.hpp"
#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "platform/files.hpp"
#include "tester/campaign/excerpt.hpp"
#include "tester/statement/text/pattern.hpp"
#include "tester/toolchain/sanitizers.hpp"
#include "tester/toolchain/shell_words.hpp"
#include "tester/toolchain/sources/dependencies.hpp"
#include "tester/toolchain/sources/java.hpp"
#include "tester/toolchain/sources/source_files.hpp"
#include "tester/toolchain/toolchain.hpp"
#include "tester/toolchain/tracing.hpp"

namespace quod::tester {

namespace {

namespace fs = std::filesystem;

using Words = std::vector<std::string>;

void add(Words& words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
}

/// The files and folders that flags such as `-Ilib` and `-include debug.h` name.
Paths paths_in_flags(const Words& flags) {
  Paths paths;
  for (const std::string& flag : flags) {
    for (const std::string& name : {flag, flag.substr(std::min<std::size_t>(2, flag.size())),
                                    flag.substr(flag.find('=') + 1)}) {
      if (is_file(name) || is_folder(name)) {
        paths.push_back(real_path(name));
      }
    }
  }
  return paths;
}

/// Changes whenever a file does that goes into a user's program.
const std::string& support_version() {
  static const std::string version = [] {
    std::string texts;
    for (const std::string_view name :
         {"fork_server.c", "tracer.c", "tracer.py", "WarmServer.java"}) {
      texts += embedded_file(concat("tester/toolchain/", name)).value();
    }
    return hash_of(texts);
  }();
  return version;
}

RunLimits compiler_limits(const Language* language) {
  // Judges allow about this much. The compilers that run on a JVM take long to start.
  const Seconds time{language != nullptr && language->is_c_or_cpp() ? 30 : 90};
  return {.cpu = time,
          .wall = 2 * time,
          .memory_bytes = std::size_t{2} << 30U,
          .disk_bytes = std::size_t{1} << 30U,
          .processes = 256};
}

}  // namespace

/// The building of one program, in a scratch folder of its own.
class Build {
 public:
  Build(Toolchain& toolchain, const ProgramSource& source, const BuildContext& context, Trust trust)
      : toolchain_{&toolchain},
        source_{&source},
        context_{&context},
        trust_{std::move(trust)},
        language_{toolchain.language_of(source)},
        folder_{toolchain.scratch_.file(concat(++toolchain.builds_))} {}

  Program run() {
    if (language_ == nullptr && !is_folder(source_->path)) {
      const fs::path path = fs::absolute(source_->path);
      return {.command = {path},
              .identity = concat(path.string(), stamp_of(path)),
              .dependencies = {path},
              .settings = toolchain_->confined(trust_, {real_path(path)})};
    }
    files_ = gather_sources(*source_, language_, toolchain_->languages_, *context_, trust_);
    is_copied_ = needs_copies();
    if (language_ != nullptr) {
      grant_named_folders();
    }
    const std::string key = cache_key();
    Cache& cache = toolchain_->cache_;
    const std::string known = cache.load(key).value_or("");
    for (const std::string_view file : split_at('\0', known)) {
      dependencies_.emplace_back(file);
    }
    make_folder(folder_);
    std::string identity = key + fingerprint_of(dependencies_, files_.home);
    if (!cache.load_folder(identity, folder_)) {
      const std::string stamp = stamp_of(source_->path);
      const auto start = std::chrono::steady_clock::now();
      compile();
      toolchain_->building_nanoseconds_ +=
          std::chrono::nanoseconds{std::chrono::steady_clock::now() - start}.count();
      identity = key + fingerprint_of(dependencies_, files_.home);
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

  [[nodiscard]] bool is_traced_script() const {
    return source_->traced && has_style(Language::Style::cpython);
  }

  /// Where a file of quod's own is built.
  [[nodiscard]] fs::path support_folder(std::string_view name) const {
    return folder_ / "support" / fs::path{name}.stem();
  }

  /// The object's path; empty if it does not compile.
  std::optional<std::string> support_object(const std::string& name) {
    const Words compiler{installed_tool(language_->tools, *language_),
                         "-O2",
                         "-fPIC",
                         "-c",
                         "-o",
                         "object.o",
                         "-xc"};
    if (!toolchain_->build_support_file(name, compiler, support_folder(name))) {
      return std::nullopt;
    }
    return support_folder(name) / "object.o";
  }

  /// A script runs from a copy, so that it cannot see what lies beside it, and may be saved again
  /// meanwhile. A problem's own script may need the files around it.
  [[nodiscard]] bool needs_copies() const {
    if (files_.differs_from_disk || language_->compiles_copy || is_traced_script()) {
      return true;
    }
    return language_->compile.empty() && !is_within_any(real_path(source_->path), trust_.granted);
  }

  void grant_named_folders() {
    Paths folders = paths_in_flags(flags_for(*source_, *language_));
    std::ranges::transform(language_->include_paths, std::back_inserter(folders), real_path);
    std::ranges::copy(folders, std::back_inserter(trust_.granted));
  }

  [[nodiscard]] Paths include_folders() const {
    Paths folders{files_.home};
    for (const fs::path& folder : context_->include_folders) {
      folders.push_back(fs::absolute(folder));
    }
    folders.insert(folders.end(), language_->include_paths.begin(), language_->include_paths.end());
    return folders;
  }

  [[nodiscard]] std::string cache_key() const {
    std::string key =
        concat(source_->path.string(), '\n', files_.home.string(), '\n', is_copied_ ? "copy" : "",
               source_->traced ? "traced" : "", support_version(), joined(files_.sources, "\n"),
               joined(context_->macros, " "));
    for (const NamedTexts* texts : {&files_.texts, &context_->headers}) {
      for (const auto& [name, text] : *texts) {
        append(key, name, hash_of(text));
      }
    }
    // A program that was built from a file that is hidden now must be built again.
    for (const fs::path& file : files_.own_files) {
      append(key, file.string(), '\n');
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
    append(key, joined(toolchain_->system().environment(), "\n"),
           toolchain_->confines_ ? "confined" : "");
    return key;
  }

  /// The copies lie under their real paths, so that `../lib` leads where it did.
  [[nodiscard]] fs::path copies() const { return folder_ / "source" / files_.home.relative_path(); }

  [[nodiscard]] Paths own_paths() const {
    Paths paths{folder_};
    std::ranges::transform(files_.own_files, std::back_inserter(paths), real_path);
    if (!is_copied_) {
      paths.push_back(real_path(source_->path));
    }
    return paths;
  }

  /// `for_compiler` keeps the user's own spelling of the path, which messages repeat.
  [[nodiscard]] std::string path_of(const std::string& name, bool for_compiler) const {
    const std::string path = is_copied_ ? name : source_->path.string();
    if (for_compiler) {
      return path.starts_with('-') ? "./" + path : path;
    }
    return is_copied_ ? (copies() / name).lexically_normal() : fs::absolute(path);
  }

  [[nodiscard]] Words expand(const Words& pattern, const Words& flags, bool for_compiler) const {
    Words command;
    for (std::string word : pattern) {
      if (word == "{flags}") {
        add(command, flags);
      } else if (word == "{sources}" || word == "{source}") {
        for (const std::string& name :
             std::span{files_.sources}.first(word == "{source}" ? 1 : files_.sources.size())) {
          command.push_back(path_of(name, for_compiler));
        }
      } else if (word == "{main_class}") {
        command.push_back(java::main_class(folder_ / "classes", files_.sources.front()));
      } else {
        word = replaced(std::move(word), "{tool}",
                        installed_tool(language_->tools, *language_).string());
        word = replaced(std::move(word), "{dependencies}", (folder_ / "dependencies").string());
        command.push_back(replaced(std::move(word), "{folder}", folder_.string()));
      }
    }
    return command;
  }

  /// It may also read `header` and its precompiled form.
  ProcessRun run_compiler(Words command, const std::string& header = "") {
    Paths readable = own_paths();
    if (!header.empty()) {
      readable.insert(readable.end(), {real_path(header), real_path(header + ".gch")});
    }
    RunRequest request = toolchain_->confined(trust_, readable, {folder_});
    request.command = std::move(command);
    request.limits = compiler_limits(language_);
    request.folder = working_folder();
    request.merges_errors = true;
    return toolchain_->launchers_.run(request);
  }

  [[nodiscard]] fs::path working_folder() const {
    return is_copied_ ? copies() : fs::current_path();
  }

  ProcessRun run_c_compiler() {
    const std::string& text = files_.texts.at(files_.sources.front());
    const bool is_single_cpp = has_style(Language::Style::cpp) && files_.sources.size() == 1;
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
    for (const std::string& macro : context_->macros) {
      flags.push_back("-D" + macro);
    }
    for (const fs::path& folder : include_folders()) {
      // A file beside the source, such as a program named `queue`, must not hide a system header.
      add(flags, {folder == files_.home ? "-idirafter" : "-I", folder});
    }
    add(flags, {"-I", folder_ / "include", "-I", folder_ / "include/sub"});
    if (source_->traced) {
      flags.push_back(support_object("tracer.c").value_or(""));
    }
    // Loading the C++ library takes most of a short run. Judges link it in too.
    Words quick = flags;
    if (has_style(Language::Style::cpp) && !source_->flags && !source_->sanitized &&
        !source_->traced) {
      add(quick, {"-static-libstdc++", "-static-libgcc"});
    }
    if (const auto server = source_->sanitized ? std::nullopt : support_object("fork_server.c")) {
      quick.push_back(*server);
    }
    add(quick, precompiled);
    if (quick != flags) {
      ProcessRun run = run_compiler(expand(language_->compile, quick, true),
                                    precompiled.empty() ? "" : precompiled.back());
      const auto says = [&](std::string_view word) {
        return run.output.find(word) != std::string::npos;
      };
      const bool header_is_damaged =
          !precompiled.empty() && (says("PCH") || says("precompiled") || says("internal compiler"));
      // A fault that may come from these flags is tried again without them.
      if (run.exited_with(0) || run.end.ending != Ending::exited || !run.attempt.empty() ||
          (says(": error: ") && !header_is_damaged && !says("ld returned") && !says("linker") &&
           !says(toolchain_->cache_.folder().string() + '/'))) {
        return run;
      }
      if (header_is_damaged) {
        remove_tree(precompiled.back() + ".gch");
      }
    }
    remove_tree(support_folder("fork_server.c"));
    return run_compiler(expand(language_->compile, flags, true));
  }

  void write_sources() const {
    make_folder(folder_ / "include/sub");
    for (const auto& [name, text] : context_->headers) {
      write_whole_file(folder_ / "include" / name, text);
    }
    if (!is_copied_) {
      return;
    }
    for (const auto& [name, text] : files_.texts) {
      const fs::path path = (copies() / name).lexically_normal();
      make_folder(path.parent_path());
      write_whole_file(path, text);
      fs::permissions(path, fs::perms::owner_all);
    }
  }

  ProcessRun run_build_step() {
    if (language_ == nullptr) {
      return files_.texts.contains("build") ? run_compiler({"./build"}) : ProcessRun{};
    }
    if (language_->is_c_or_cpp()) {
      return run_c_compiler();
    }
    if (is_traced_script()) {
      return run_compiler({installed_tool(language_->tools, *language_), "-I", "-c",
                           std::string{embedded_file("tester/toolchain/tracer.py").value()},
                           path_of(files_.sources.front(), true)});
    }
    if (has_style(Language::Style::java)) {
      toolchain_->build_support_file("WarmServer.java",
                                     {installed_tool(language_->tools, *language_)},
                                     support_folder("WarmServer.java"));
    }
    const Words& pattern = language_->compile.empty() ? language_->check : language_->compile;
    if (pattern.empty()) {
      return {};
    }
    return run_compiler(expand(pattern, flags_for(*source_, *language_), true));
  }

  void compile() {
    write_sources();
    const ProcessRun run = run_build_step();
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
    require_sound_machine(run, run.output);
    if (run.end.ending == Ending::not_started) {
      throw UsageError{concat("the compiler ", describe_ending(run, {}))};
    }
    std::string messages =
        run.end.ending == Ending::exited
            ? first_lines(replaced(run.output, (folder_ / "source").string(), ""), lines_shown)
            : concat("error: the compiler ", describe_ending(run, compiler_limits(language_)),
                     '\n');
    // Only a refused file explains an error: javac asks for a socket whenever it starts.
    if (!run.attempt.empty() && run.attempt != "use the network") {
      append(messages, "Note: ", describe_attempt(run), ". --include DIR lets it read a folder.\n");
    }
    if (run.output.find("testlib.h: No such file") != std::string::npos ||
        run.output.find("'testlib.h' file not found") != std::string::npos) {
      messages +=
          "Get testlib.h from github.com/MikeMirzayanov/testlib. Put it beside the source, or name "
          "its folder with --include DIR.\n";
    }
    if (!messages.empty()) {
      messages.pop_back();
    }
    throw CompileError{concat(printable(source_->path.string()), " does not compile:\n", messages)};
  }

  /// A program runs among the files of its folder, and those that the package includes.
  [[nodiscard]] Paths data_files() const {
    Paths files;
    if (is_folder(source_->path) || !source_->included_folder.empty()) {
      files = entries_of(copies());
    }
    // A left-over input.txt must not take the place of the test.
    std::erase_if(files, [&](const fs::path& file) {
      return !trust_.is_part && (is_input_file_name(file) || is_output_file_name(file));
    });
    return files;
  }

  [[nodiscard]] Program finished(std::string identity) const {
    Program program{.command = {copies() / "run"},
                    .language = language_,
                    .identity = std::move(identity),
                    .dependencies = files_.own_files,
                    .settings = toolchain_->confined(trust_, own_paths()),
                    .copy_prefix = folder_ / "source"};
    program.dependencies.push_back(source_->path);
    program.settings.links = data_files();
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
      add(program.settings.environment, sanitizer_environment());
    }
    if (source_->traced) {
      program.settings.result_files = {std::string{trace_file}};
    }
    add_server(program, flags);
    return program;
  }

  void add_server(Program& program, const Words& flags) const {
    Words& server = program.settings.server;
    program.settings.words_served = program.command.size();
    program.is_own_server = is_file(support_folder("fork_server.c") / "object.o") &&
                            program.command == Words{folder_ / "solution"};
    if (has_style(Language::Style::cpython)) {
      // With names of its own, the server leaves `__main__` to the script.
      server = expand({"{tool}", "{flags}", "-c"}, flags, false);
      add(server, {"exec(__import__('sys').argv[1], {})",
                   std::string{embedded_file("tester/toolchain/fork_server.py").value()},
                   path_of(files_.sources.front(), false), "0"});
    }
    const fs::path warm = support_folder("WarmServer.java");
    const auto classes = std::ranges::find(program.command, "-cp");
    if (is_file(warm / "WarmServer.class") && program.command.end() - classes == 3 &&
        classes[1] == folder_ / "classes") {
      server.assign(program.command.begin(), classes);
      add(server, {"--add-opens=java.base/java.io=ALL-UNNAMED", "-cp", warm, "WarmServer",
                   classes[1], classes[2]});
      program.settings.server_is_warm = true;
    }
  }

  Toolchain* toolchain_;
  const ProgramSource* source_;
  const BuildContext* context_;
  Trust trust_;
  const Language* language_;
  fs::path folder_;
  SourceFiles files_;
  bool is_copied_ = false;
  Words dependencies_;
};

namespace {

/// Other ways to build a source that does not compile as it stands.
std::vector<ProgramSource> other_readings(const ProgramSource& source, const Language* language,
                                          std::string_view messages) {
  std::vector<ProgramSource> others;
  // To GCC that extension means C++, but on Windows it is how a C file may be saved.
  if (source.path.extension() == ".C" && source.language.empty()) {
    others.push_back(source);
    others.back().language = "c";
    others.back().standard = "";
  }
  const bool is_pinned =
      !source.standard.empty() || format::has(source.flags.value_or(""), "-std=");
  if (language != nullptr && language->style == Language::Style::cpp && !is_pinned &&
      format::has(messages, R"(-std=|[cC]\+\+2[3b6c]|member|declared|no match|not name a)")) {
    // A compiler that lacks the first says so at once.
    for (const char* standard : {"gnu++2c", "gnu++2b"}) {
      others.push_back(source);
      others.back().standard = standard;
    }
  }
  return others;
}

}  // namespace

Program Toolchain::build(const ProgramSource& source, const BuildContext& context,
                         const Trust& trust) {
  try {
    return Build{*this, source, context, trust}.run();
  } catch (const CompileError& fault) {
    for (const ProgramSource& other : other_readings(source, language_of(source), fault.what())) {
      try {
        Program program = Build{*this, other, context, trust}.run();
        program.standard = other.standard;
        return program;
      } catch (const CompileError&) {  // NOLINT(bugprone-empty-catch): the first fault says more.
      }
    }
    throw;
  }
}

}  // namespace quod::tester
