#include <exception>
#include <new>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/parser/parser.hpp"
#include "cli/supervisor.hpp"
#include "cli/testing/chosen_problem.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"
#include "platform/interrupt.hpp"

namespace quod::cli {
namespace {

Exit dispatch(std::span<const std::string> words) {
  const std::vector<Command> commands = all_commands();
  const Invocation invocation = parse(commands, words);
  if (invocation.command == nullptr) {
    print(invocation.text);
    return Exit::success;
  }
  const Command& command = *invocation.command;
  const bool on_folder = command.run_on_folder != nullptr && is_made_of_parts(invocation.arguments);
  return (on_folder ? command.run_on_folder : command.run)(invocation.arguments);
}

Exit report_faults(std::span<const std::string> words) {
  try {
    return dispatch(words);
  } catch (const InputError& error) {
    tell(error.what());
  } catch (const UsageError& error) {
    tell(concat("quod: ", error.what()));
  } catch (const UnreadableText& error) {
    tell(concat("quod: ", error.what()));
  } catch (const OutOfBudget& limit) {
    give_up(limit.what());
  } catch (const Interrupted&) {
    tell("quod: interrupted");
  } catch (const std::bad_alloc&) {
    give_up("ran out of memory");
  } catch (const std::length_error&) {
    give_up("ran out of memory: a table would be larger than any machine holds");
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::resource_unavailable_try_again &&
        error.code() != std::errc::not_enough_memory) {
      throw;
    }
    give_up("ran out of memory or of threads");
  }
  return Exit::bad_usage_or_input;
}

Exit run_program(std::span<const std::string> words) {
  host::keep_freed_memory();
  guard_big_number_memory();
  survive_file_size_limit();
  try {
    const Exit exit = report_faults(words);
    flush();
    return exit;
  } catch (const FileError& error) {
    if (!error.is_closed_pipe()) {
      tell(concat("quod: ", error.what()));
    }
  } catch (const std::exception& error) {
    tell(concat("quod: internal error: ", error.what()));
  }
  return Exit::bad_usage_or_input;
}

}  // namespace
}  // namespace quod::cli

int main(int count, char** words) {
  const std::vector<std::string> arguments{words + 1, words + count};
  const quod::cli::Exit exit = quod::cli::run_program(arguments);
  quod::exit_if_interrupted();
  return static_cast<int>(exit);
}
