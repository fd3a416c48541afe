#include "lab/candidate.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <span>
#include <utility>

#include "core/input/faults.hpp"
#include "core/text/lines.hpp"
#include "lab/excerpt.hpp"
#include "lab/java.hpp"
#include "lab/shell_words.hpp"
#include "platform/files.hpp"

namespace quod::lab {
namespace {

std::string installed_tool(std::span<const std::string_view> tools, std::string_view language) {
  const auto tool = std::ranges::find_if(tools, is_on_path);
  if (tool == tools.end()) {
    throw UsageError{concat(language, " needs `", tools.front(), "`, which is not on the PATH")};
  }
  return std::string{*tool};
}

void add_words(std::vector<std::string>& command, std::string_view words) {
  std::ranges::move(split_words(words), std::back_inserter(command));
}

bool succeeded(const ProcessRun& run) {
  return run.end.ending == Ending::exited && run.end.code == 0;
}

void compile(const std::vector<std::string>& command, std::string_view source, Launcher& launcher) {
  constexpr std::size_t lines_shown = 40;
  const ProcessRun run = launcher.run(command, "", {});
  if (!succeeded(run)) {
    std::string messages = first_lines(run.output + run.error_tail, lines_shown);
    messages.resize(messages.size() - (messages.empty() ? 0 : 1));
    throw UsageError{concat(printable(source), " does not compile:\n", messages)};
  }
}

/// The lines of a sanitizer's report that name the fault and the source's own line.
std::string findings_in(std::string_view report, const std::string& source) {
  const std::string place = std::filesystem::path{source}.filename().string() + ':';
  std::string cause;
  for (const std::string_view line : lines_of(report)) {
    const auto from = [&](std::string_view mark) {
      return line.substr(std::min(line.find(mark), line.size()));
    };
    if (!from("runtime error: ").empty() && !from(place).empty()) {
      return printable(from(place));
    }
    if (cause.empty()) {
      const std::string_view address_fault = from("AddressSanitizer: ");
      cause = concat(from("runtime error: "), from("Assertion "),
                     address_fault.substr(0, address_fault.find(" on ")));
    }
    if (!cause.empty() && !from("    #").empty() && !from(place).empty()) {
      return printable(concat(from(place), ": ", cause));
    }
  }
  return printable(cause);
}

}  // namespace

Candidate::Candidate(std::vector<std::string> command) : command_{std::move(command)} {}

Candidate::Candidate(SourceFile source, std::size_t memory_limit_bytes, Launcher& launcher,
                     const std::function<void(std::string_view)>& show)
    : source_{std::move(source)} {
  const std::string text = read_whole_file(source_.path);
  language_ = &language_of(source_.path);
  source_.path.insert(0, source_.path.starts_with('-') ? "./" : "");
  std::vector<std::string> build = tool_with_flags();
  show(concat(language_->kind == Language::Kind::script ? "Running with: " : "Compiling with: ",
              shell_line(build)));
  if (language_->kind == Language::Kind::native) {
    compile(native_build("solution", ""), source_.path, launcher);
    command_ = {folder_.file("solution")};
  } else if (language_->kind == Language::Kind::java) {
    const std::string name = java::file_name_for(text);
    // javac refuses the byte-order mark that Windows editors write.
    write_whole_file(folder_.file(name), text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    build.insert(build.end(), {"-d", folder_.path(), folder_.file(name)});
    compile(build, source_.path, launcher);
    command_ = {installed_tool(std::array<std::string_view, 1>{"java"}, language_->name),
                concat("-Xmx", memory_limit_bytes >> 20U, 'm'),
                "-Xss64m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-DONLINE_JUDGE=true",
                "-cp",
                folder_.path(),
                java::main_class(folder_.path(), name)};
  } else {
    command_ = build;
    command_.push_back(source_.path);
    build.insert(build.end(), language_->syntax_check.begin(), language_->syntax_check.end());
    build.push_back(source_.path);
    compile(build, source_.path, launcher);
  }
}

std::vector<std::string> Candidate::tool_with_flags() const {
  std::vector<std::string> command{installed_tool(language_->tools, language_->name)};
  add_words(command, source_.flags.value_or(std::string{language_->flags}));
  return command;
}

std::vector<std::string> Candidate::native_build(std::string_view program,
                                                 std::string_view extra_flags) const {
  std::vector<std::string> command = tool_with_flags();
  add_words(command, extra_flags);
  command.insert(command.end(), {source_.path, "-o", folder_.file(program)});
  add_words(command, language_->libraries);
  return command;
}

std::size_t Candidate::runtime_bytes() const {
  return language_ != nullptr ? language_->runtime_mib << 20U : 0;
}

std::uint64_t Candidate::shrink_runs() const {
  constexpr std::uint64_t for_any_command = 2000;
  return language_ != nullptr ? language_->shrink_runs : for_any_command;
}

std::string Candidate::sanitizer_findings(std::string_view input, Launcher& launcher) const {
  constexpr std::string_view flags =
      "-O0 -g -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
  if (language_ == nullptr || !language_->has_sanitizers ||
      !succeeded(launcher.run(native_build("sanitized", flags), "", {}))) {
    return "";
  }
  // The short frames keep a deep stack's first lines inside the tail that is kept.
  const std::string frames = "stack_trace_format='    #%n %S'";
  const ProcessRun run = launcher.run(
      {"env", "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:" + frames,
       "UBSAN_OPTIONS=print_stacktrace=1:" + frames, folder_.file("sanitized")},
      input, {.cpu = Seconds{10}, .wall = Seconds{20}, .stack_bytes = std::size_t{512} << 20U});
  return findings_in(run.error_tail, source_.path);
}

}  // namespace quod::lab
