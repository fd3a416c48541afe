#include "tester/folder/part_runner.hpp"

#include <algorithm>
#include <array>

#include "core/text/numbers.hpp"
#include "core/text/strings.hpp"
#include "platform/running/interaction.hpp"
#include "quod/errors.hpp"
#include "tester/campaign/referee.hpp"
#include "tester/folder/trust.hpp"
#include "tester/toolchain/tracing.hpp"

namespace quod::tester {

namespace {

std::vector<std::string> arguments_for_seed(const Part& generator, std::uint64_t seed) {
  std::vector<std::string> arguments;
  arguments.reserve(generator.arguments.size());
  for (const std::string& word : generator.arguments) {
    arguments.push_back(replaced(replaced(word, "{seed}", concat(seed)), "{name}", "testcase"));
  }
  return arguments;
}

}  // namespace

std::string generator_call(const Part& generator, std::uint64_t seed) {
  std::vector<std::string> words = arguments_for_seed(generator, seed);
  words.insert(words.begin(), generator.source.path.filename());
  return joined(words, " ");
}

RunLimits PartRunner::limits() const {
  // A brute force is slow, but a person should not wait long to hear that it hangs. A judge's own
  // programs make far larger tests.
  const Seconds time = std::max(Seconds{parts_->has_all_tests ? 60 : 10},
                                2 * parts_->time_limit.value_or(Seconds{}));
  return {.cpu = time,
          .wall = time,
          .memory_bytes = std::size_t{4} << 30U,
          .stack_bytes = std::size_t{1} << 30U,
          .output_bytes = std::size_t{parts_->has_all_tests ? 512U : 128U} << 20U};
}

const Program& PartRunner::program(std::string_view role, const Part& part) {
  std::unique_lock lock{mutex_};
  Built& built = built_[concat(part.source.path.string(), '\n', part.source.companions.size(),
                               part.source.traced ? 't' : ' ', part.source.sanitized ? 's' : ' ')];
  lock.unlock();
  const std::scoped_lock building{built.mutex};
  if (!built.program && built.fault.empty()) {
    try {
      built.program = toolchain_->build(part.source, parts_->context, trust_in_parts(*parts_));
    } catch (const CompileError& fault) {
      built.fault =
          concat("the ", role, std::string_view{fault.what()}.starts_with("cannot") ? ": " : " ",
                 fault.what());
    } catch (const std::runtime_error& fault) {
      built.fault = concat(part_name(role, part), " cannot be built: ", fault.what());
    }
  }
  if (!built.program) {
    throw PartFailure{built.fault};
  }
  return *built.program;
}

std::string PartRunner::remembered(const Program& maker, const std::string& key,
                                   const std::function<std::string()>& make) const {
  if (maker.language == nullptr || maker.language->compile.empty()) {
    return make();
  }
  std::optional<std::string> text = toolchain_->cache().load(maker.identity + key);
  if (!text) {
    text = make();
    toolchain_->cache().store(maker.identity + key, *text);
  }
  return std::move(*text);
}

RunRequest PartRunner::request(std::string_view role, const Part& part, std::string_view input,
                               const std::vector<std::string>& arguments) {
  std::vector<std::string> all = part.arguments;
  all.insert(all.end(), arguments.begin(), arguments.end());
  return program(role, part).request(input, limits(), all);
}

Generated PartRunner::generate(const Part& generator, std::uint64_t seed) {
  // Some editors give the seed on standard input.
  const std::string seed_line = concat(seed, '\n');
  RunRequest call = program("generator", generator)
                        .request(parts_->has_all_tests ? std::string_view{} : seed_line, limits(),
                                 arguments_for_seed(generator, seed));
  call.result_files = {"testcase.in", "testcase.ans"};
  ProcessRun run = toolchain_->launchers().run(call);
  if (!run.exited_with(0)) {
    blame(part_name("generator", generator), run, limits(),
          concat(", when run as `", printable(generator_call(generator, seed)), '`'));
  }
  Generated made{.input = run.file_or("testcase.in", run.output)};
  if (run.files.contains("testcase.ans")) {
    made.answer = std::move(run.files.at("testcase.ans"));
  }
  return made;
}

std::optional<std::string> PartRunner::refusal(std::string_view input,
                                               const TestArguments& arguments) {
  for (const Part& validator : parts_->validators) {
    std::vector<std::string> words;
    for (const auto& [name, given] : arguments.validators) {
      if (name.empty() || name == validator.source.path.stem() ||
          name == validator.source.path.filename()) {
        words = given;
      }
    }
    const ProcessRun run =
        toolchain_->launchers().run(request("validator", validator, input, words));
    if (run.exited_with(icpc_accepts) ||
        (run.exited_with(0) && validator.convention != Convention::icpc)) {
      continue;
    }
    // These are how a plain Python validator meets a missing line or a word in place of a number.
    constexpr std::array<std::string_view, 7> signs_of_bad_input{
        "",          "ValueError",        "EOFError", "IndexError", "StopIteration",
        "Exception", "UnicodeDecodeError"};
    if (!failed_an_assertion(run) &&
        (run.end.ending != Ending::exited ||
         std::ranges::count(signs_of_bad_input, uncaught_exception(run)) == 0)) {
      blame(part_name("validator", validator), run, limits(), quoted_block("Input", input));
    }
    const std::string said = last_line(run.error_tail.empty() ? run.output : run.error_tail);
    return concat(part_name("validator", validator), " refuses it", said.empty() ? "" : ": ", said);
  }
  return std::nullopt;
}

std::string PartRunner::answer(const Test& test, const Suite& suite, std::optional<double> seconds,
                               std::optional<std::size_t> memory_bytes) {
  const Part& reference = *parts_->reference;
  RunRequest call = request("reference", reference, test.file.front(), test.arguments.solution);
  call.limits.cpu = call.limits.wall = Seconds{seconds.value_or(call.limits.cpu.count())};
  call.limits.memory_bytes = memory_bytes.value_or(call.limits.memory_bytes);
  ProcessRun run;
  std::string answer;
  if (parts_->interactor) {
    Interaction exchange =
        quod::interact(toolchain_->launchers(), call,
                       judging_request("interactor", *parts_->interactor, test, ""), 0, {});
    run = std::move(exchange.solution);
    answer = exchange.interactor.files["output"];
  } else {
    run = run_solution(launch_in(toolchain_->launchers()), call, suite);
    answer = std::move(run.output);
  }
  if (seconds && (run.end.ending == Ending::cpu_limit || run.end.ending == Ending::wall_limit)) {
    throw OutOfBudget{"gave up at the time limit"};
  }
  if (memory_bytes && run.end.ending == Ending::memory_limit) {
    throw OutOfBudget{"gave up at the memory limit"};
  }
  if (!run.exited_with(0)) {
    const std::string message =
        describe_failure(part_name("reference", reference), run, limits(),
                         concat(test.name.empty() ? "" : " on ", printable(test.name),
                                quoted_block("Input", test.file.front())));
    if (failed_an_assertion(run)) {
      throw FailedAssertion{message};
    }
    throw PartFailure{message};
  }
  return answer;
}

std::optional<ProcessRun> PartRunner::run_special_reference(const Test& test, const Suite& suite,
                                                            Seconds time,
                                                            bool ProgramSource::* build) {
  Part reference = *parts_->reference;
  const Language* language = program("reference", reference).language;
  reference.source.*build = true;
  if (!can_be_traced(language) || (reference.source.sanitized && !language->is_c_or_cpp())) {
    return std::nullopt;
  }
  try {
    RunRequest call = request("reference", reference, test.file.front(), test.arguments.solution);
    call.limits.cpu = call.limits.wall = time;
    return run_solution(launch_in(toolchain_->launchers()), call, suite);
  } catch (const PartFailure&) {
    return std::nullopt;
  }
}

}  // namespace quod::tester
