#include "tester/folder/part_failures.hpp"

#include <csignal>

#include "core/text/strings.hpp"
#include "core/text/utf8.hpp"
#include "tester/campaign/excerpt.hpp"

namespace quod::tester {

std::string part_name(std::string_view role, const Part& part) {
  return concat("the ", role, ' ', printable(part.source.path.string()));
}

std::string last_line(std::string_view text) {
  constexpr std::size_t longest = 240;
  text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
  return printable(whole_characters(text.substr(text.rfind('\n') + 1, longest)));
}

std::string quoted_block(std::string_view heading, std::string_view text) {
  constexpr std::size_t lines_shown = 10;
  const std::string lines = text.empty() ? "[nothing]\n" : first_lines(text, lines_shown);
  return concat('\n', heading, ":\n", lines.substr(0, lines.size() - 1));
}

std::string uncaught_exception(const ProcessRun& run) {
  if (run.error_tail.find("Exception in thread \"main\"") != std::string::npos) {
    return run.error_tail.find("AssertionError") != std::string::npos ? "AssertionError"
                                                                      : "Exception";
  }
  const std::string line = last_line(run.error_tail);
  return run.error_tail.find("Traceback (most recent call last)") != std::string::npos
             ? line.substr(0, line.find(':'))
             : "";
}

bool failed_an_assertion(const ProcessRun& run) {
  const auto says = [&](std::string_view words) {
    return run.error_tail.find(words) != std::string::npos;
  };
  // Node.js and Rust end with an exit code, where C and C++ abort.
  return uncaught_exception(run) == "AssertionError" ||
         (!run.exited_with(0) &&
          (says("[ERR_ASSERTION]") || (says("panicked at") && says("assertion")))) ||
         (run.end.ending == Ending::signalled && run.end.code == SIGABRT && says("Assertion"));
}

std::string describe_failure(const std::string& who, const ProcessRun& run, const RunLimits& limits,
                             const std::string& context) {
  constexpr std::size_t lines_shown = 12;
  std::string errors = last_lines(run.error_tail, lines_shown);
  if (!errors.empty()) {
    errors.pop_back();
    errors.insert(0, "\nEnd of its standard error:\n");
  }
  return concat(who, ' ', describe_ending(run, limits), run.attempt.empty() ? "" : "; ",
                describe_attempt(run), context, errors);
}

void blame(const std::string& who, const ProcessRun& run, const RunLimits& limits,
           const std::string& context) {
  throw PartFailure{describe_failure(who, run, limits, context)};
}

}  // namespace quod::tester
