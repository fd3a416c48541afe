#include "tester/toolchain/program.hpp"

#include <cstring>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "platform/files.hpp"
#include "tester/campaign/excerpt.hpp"

namespace quod::tester {

RunRequest Program::request(std::string_view input, const RunLimits& limits,
                            std::span<const std::string> arguments) const {
  RunRequest run = settings;
  run.command = command;
  if (language != nullptr) {
    for (std::vector<std::string>* words : {&run.command, &run.server}) {
      for (std::string& word : *words) {
        word = replaced(std::move(word), "{memory}", concat(limits.memory_bytes >> 20U));
      }
    }
  }
  run.command.insert(run.command.end(), arguments.begin(), arguments.end());
  if (is_own_server) {
    run.server = run.command;
    run.words_served = 1;
  }
  for (const auto& [name, text] : copied_files) {
    run.files.push_back({name, text});
  }
  run.input = input;
  run.limits = limits;
  if (language != nullptr) {
    run.limits.memory_bytes += language->runtime_mib << 20U;
  }
  return run;
}

std::string text_of_source(const std::filesystem::path& path) {
  constexpr std::size_t most_bytes = std::size_t{256} << 10U;
  std::string text = is_file(path) ? read_whole_file(path, most_bytes) : "";
  text.resize(std::min(text.size(), most_bytes));
  return text.starts_with("\177ELF") ? "" : text;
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
    case Ending::disk_limit:
      return concat("wrote more than ", limits.disk_bytes >> 20U, " MiB to its scratch folder");
    case Ending::process_limit:
      return concat("tried to run more than ", limits.processes, " processes or ", limits.threads,
                    " threads at once");
    default:
      return concat("did not end within ", Fixed{limits.cpu.count(), 1}, " s");
  }
}

std::string describe_attempt(const ProcessRun& run) {
  if (run.attempt.empty()) {
    return "";
  }
  return concat("it tried to ", printable(run.attempt), ", which a confined program may not");
}

void require_sound_machine(const ProcessRun& run, std::string_view messages) {
  const auto says = [&](std::string_view words) {
    return messages.find(words) != std::string_view::npos;
  };
  if (has_low_file_size_limit() && (run.end.ending == Ending::disk_limit ||
                                    says("File size limit exceeded") || says("File too large"))) {
    throw UsageError{"a program met this shell's limit on the size of files: raise `ulimit -f`"};
  }
  if (says("No space left on device") || says("Disk quota exceeded")) {
    throw UsageError{"a program found the disk full: make room, or set TMPDIR to another disk"};
  }
  if (says("Could not reserve enough space") || says("Could not allocate compressed class space") ||
      says("error while loading shared libraries") || says("cannot execute ")) {
    throw UsageError{concat("a compiler or a runtime cannot start on this machine:\n",
                            first_lines(messages, 5))};
  }
}

std::string with_constants(std::string text, const NamedTexts& constants) {
  for (const auto& [name, value] : constants) {
    text = replaced(std::move(text), concat("{{", name, "}}"), value);
  }
  return text;
}

}  // namespace quod::tester
