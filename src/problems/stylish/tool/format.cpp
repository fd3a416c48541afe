#include "problems/stylish/tool/format.hpp"

#include <string_view>

#include "core/text/text.hpp"
#include "core/text/utf8.hpp"
#include "problems/stylish/rules.hpp"

namespace quod::stylish {
namespace {

Program read_program(Scanner& in, std::size_t line_count) {
  Program program;
  program.reserve(in.room_for(line_count));
  while (program.size() < line_count) {
    const std::string_view line = in.word("a line of a program");
    if (const std::size_t index = first_foreign_character(line); index < line.size()) {
      const std::string_view found = line.substr(index, first_character(line.substr(index)).length);
      in.fail_at(in.place(index),
                 concat("expected ", alphabet_in_words, ", found ", in_quotes(found)));
    }
    if (in.strict() && line.size() > longest_contest_line) {
      in.fail_at(in.place(longest_contest_line),
                 concat("expected a line of at most ", longest_contest_line, " characters, found ",
                        line.size()));
    }
    program.emplace_back(line);
    in.end_line();
  }
  return program;
}

}  // namespace

Instance Format::read(Scanner& in) {
  const auto model_lines = in.integer<std::size_t>(model_lines_field);
  const auto unindented_lines = in.integer<std::size_t>(unindented_lines_field);
  in.end_line();
  Instance programs;
  programs.model = read_program(in, model_lines);
  programs.unindented = read_program(in, unindented_lines);
  return programs;
}

void Format::write(const Instance& programs, std::string& out) {
  append(out, programs.model.size(), ' ', programs.unindented.size(), '\n');
  for (const Program* program : {&programs.model, &programs.unindented}) {
    append_joined(out, *program, "\n");
    out += '\n';
  }
}

void Format::write_answer(const Solution& solution, std::string& out) {
  std::string_view separator;
  for (const auto& indentation : solution.indentations) {
    append(out, separator, indentation.value_or(-1));
    separator = " ";
  }
  out += '\n';
}

void Format::check_guarantees(const Instance& programs) {
  // The guarantees are exactly the solver's preconditions.
  (void)solve(programs);
}

}  // namespace quod::stylish
