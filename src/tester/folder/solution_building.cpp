#include "tester/folder/solution_building.hpp"

#include <algorithm>

#include "core/text/numbers.hpp"
#include "platform/files.hpp"
#include "tester/folder/trust.hpp"
#include "tester/toolchain/tracing.hpp"

namespace quod::tester {

namespace {

/// The sanitizers make a program about this many times as slow, and need memory of their own.
Limits under_sanitizers(Limits limits) {
  constexpr double slowdown = 10;
  constexpr std::size_t own_memory = std::size_t{512} << 20U;
  return {.time = slowdown * limits.time, .memory_bytes = (2 * limits.memory_bytes) + own_memory};
}

Limits allowed_limits(const SolutionRequest& request, const Language* language,
                      const Languages& languages) {
  const std::string& judge = request.allowance;
  if (!judge.empty() && judge != "none" &&
      std::ranges::none_of(languages.all(),
                           [&](const Language& any) { return any.allowances.contains(judge); })) {
    throw UsageError{
        concat("--allowance: expected boj, none, or a judge of your languages.toml, found ",
               in_quotes(judge))};
  }
  const Limits plain = request.limits;
  if (language == nullptr || !language->allowances.contains(judge)) {
    if (!request.note_on_limits.empty()) {
      request.say(request.note_on_limits);
    }
    return plain;
  }
  const Allowance& more = language->allowances.at(judge);
  const double mib =
      (more.memory_factor * static_cast<double>(plain.memory_bytes >> 20U)) + more.mib;
  const Limits limits{.time = (more.factor * plain.time) + Seconds{more.seconds},
                      .memory_bytes = static_cast<std::size_t>(mib) << 20U};
  request.say(concat("Limits: ", describe_limits(limits), ", with the allowance of ", judge,
                     " for ", language->name, "; without it, ", describe_limits(plain)));
  return limits;
}

bool is_copy_of_reference(const Parts& parts, const std::filesystem::path& path) {
  return parts.reference && is_file(parts.reference->source.path) && is_file(path) &&
         read_whole_file(path) == read_whole_file(parts.reference->source.path);
}

ProgramSource completed_source(const Parts& parts, const Toolchain& toolchain,
                               const SolutionRequest& request) {
  const std::filesystem::path& path = request.source->path;
  if (is_folder(path) && entries_of(path).empty()) {
    throw UsageError{concat(printable(path.string()), " is an empty folder, not a file")};
  }
  ProgramSource source = as_solution(parts, *request.source, toolchain.languages());
  const Language* language = toolchain.language_of(source);
  source.sanitized = request.source->sanitized && language != nullptr && language->is_c_or_cpp();
  source.traced = request.source->traced;
  if (language != nullptr) {
    request.say(toolchain.describe_build(source));
  }
  if (request.source->sanitized && !source.sanitized) {
    request.say("Note: --sanitize is for C and C++, and changes nothing here");
  }
  return source;
}

}  // namespace

std::string describe_limits(Limits limits) {
  return concat(without_trailing_zeros({limits.time.count(), 2}), " s and ",
                limits.memory_bytes >> 20U, " MiB");
}

Solution build_solution(const Parts& parts, Toolchain& toolchain, const SolutionRequest& request) {
  std::optional<ProgramSource> source;
  if (request.source) {
    source = completed_source(parts, toolchain, request);
  }
  const Trust trust = trust_in_solution(parts, source ? source->path : "", request.submissions);
  Solution solution{.program = source ? toolchain.build(*source, parts.context, trust)
                                      : toolchain.command(request.command, trust),
                    .launch = launch_in(toolchain.launchers()),
                    .limits = {},
                    .is_reference = is_copy_of_reference(
                        parts, source ? source->path.string() : request.command.back())};
  const Language* language = solution.program.language;
  if (source && !solution.program.standard.empty()) {
    source->standard = solution.program.standard;
    request.say(concat("Note: it compiles only with -std=", source->standard,
                       ". Check that the judge has that standard"));
  }
  solution.limits = allowed_limits(request, language, toolchain.languages());
  if (source && source->sanitized) {
    solution.sanitized_source = source->path;
    solution.limits = under_sanitizers(solution.limits);
    request.say(
        concat("Limits: ", describe_limits(solution.limits), ", raised for the sanitizers"));
  } else if (source && language != nullptr && language->is_c_or_cpp()) {
    SolutionRequest again = request;
    again.source->sanitized = true;
    again.say = [](std::string_view) {};
    solution.build_sanitized = [&parts, &toolchain, again] {
      return build_solution(parts, toolchain, again);
    };
  }
  if (source) {
    solution.text = text_of_source(source->path);
    solution.debugger_line = [&parts, &toolchain, source](const std::filesystem::path& input) {
      return toolchain.debugger_line(*source, parts.context, input);
    };
  }
  if (source && source->traced) {
    solution.unreached_lines = [&toolchain, program = solution.program,
                                path = source->path](const std::set<Feature>& features) {
      return unreached_lines(toolchain, program, path, features);
    };
  } else if (source && !source->sanitized && can_be_traced(language)) {
    SolutionRequest again = request;
    again.source->traced = true;
    again.say = [](std::string_view) {};
    solution.build_traced = [&parts, &toolchain, again] {
      return build_solution(parts, toolchain, again);
    };
  }
  return solution;
}

}  // namespace quod::tester
