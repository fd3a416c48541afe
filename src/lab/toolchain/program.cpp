#include "lab/toolchain/program.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "platform/files.hpp"

namespace quod::lab {

RunRequest Program::request(std::string_view input, const RunLimits& limits,
                            std::span<const std::string> arguments) const {
  RunRequest run = settings;
  for (const std::string& word : command) {
    run.command.push_back(language != nullptr
                              ? replaced(word, "{memory}", concat(limits.memory_bytes >> 20U))
                              : word);
  }
  run.command.insert(run.command.end(), arguments.begin(), arguments.end());
  for (const auto& [name, text] : copied_files) {
    run.files.push_back({name, text});
  }
  run.input = input;
  run.limits = limits;
  run.limits.memory_bytes += language != nullptr ? language->runtime_mib << 20U : 0;
  // Python would write __pycache__ into the problem's folder.
  run.environment.emplace_back("PYTHONDONTWRITEBYTECODE=1");
  // A judge buffers the output, which matters to a solution that forgets to flush.
  run.environment.emplace_back("PYTHONUNBUFFERED=");
  return run;
}

Program program_for_command(std::vector<std::string> command, const Languages& languages) {
  constexpr std::array<std::string_view, 5> built_kinds{".class", ".jar", ".dll", ".so", ".toml"};
  constexpr std::uintmax_t largest_copy = std::uintmax_t{1} << 20U;
  const std::filesystem::path here = std::filesystem::current_path();
  const std::string text = joined(command, " ");
  Program program;
  for (const std::filesystem::path& path : entries_of(here)) {
    const bool is_named = text.find(path.filename().string()) != std::string::npos;
    if (is_folder(path) || is_executable_program(path) || languages.of_file(path) != nullptr ||
        std::ranges::count(built_kinds, path.extension().string()) > 0 ||
        (is_named && is_file(path) && std::filesystem::file_size(path) > largest_copy)) {
      program.settings.links.push_back(path);
    } else if (is_named && is_file(path)) {
      program.copied_files[path.filename()] = read_whole_file(path);
    }
  }
  // Links do not reach the parent folder, or hidden names.
  for (std::string& word : command) {
    const std::filesystem::path first =
        *std::filesystem::path{word + "/"}.lexically_normal().begin();
    if (first != "." && first.string().starts_with('.') && (is_file(word) || is_folder(word))) {
      word = here / word;
    }
  }
  program.command = std::move(command);
  return program;
}

bool is_executable_program(const std::filesystem::path& path) {
  const std::string start = is_executable(path) ? read_whole_file(path, 1) : "";
  return start.starts_with("#!") || start.starts_with("\177ELF");
}

std::string describe_ending(const ProcessRun& run, const RunLimits& limits) {
  switch (run.end.ending) {
    case Ending::exited:
      return concat("ended with exit code ", run.end.code);
    case Ending::signalled:
      return concat("was killed by ", describe_signal(run.end.code));
    case Ending::not_started:
      return concat("cannot start: ", std::strerror(run.end.code));
    case Ending::memory_limit:
      return concat("needed more than ", limits.memory_bytes >> 20U, " MiB");
    case Ending::output_limit:
      return concat("printed more than ", limits.output_bytes >> 20U, " MiB");
    default:
      return concat("did not end within ", Fixed{limits.cpu.count(), 1}, " s");
  }
}

std::string with_constants(std::string text, const NamedTexts& constants) {
  for (const auto& [name, value] : constants) {
    text = replaced(std::move(text), concat("{{", name, "}}"), value);
  }
  return text;
}

}  // namespace quod::lab
