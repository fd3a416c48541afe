#include "tester/folder/input_model.hpp"

#include <algorithm>
#include <set>

#include "catalog/decoded_source.hpp"
#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "core/text/tokens.hpp"
#include "tester/documents/documents.hpp"
#include "tester/spec/notation/notation.hpp"
#include "tester/statement/reading.hpp"
#include "tester/tree/generator.hpp"

namespace quod::tester {

namespace {

bool is_example(const TestSource& test, const Parts& parts) {
  return !test.generator && (test.is_sample || !parts.has_all_tests);
}

/// Throws UsageError if one breaks the format.
void require_fitting_samples(const Parts& parts, const InputModel& model) {
  for (const TestSource& test : parts.tests) {
    if (!is_example(test, parts)) {
      continue;
    }
    const std::string input = test.stored_input();
    if (model.fitted(input)) {
      continue;
    }
    throw UsageError{concat(
        printable(test.input_file.empty() ? test.name : test.input_file.string()), ':',
        model.violation(tidied_input(input, true)).value_or(""),
        "\nThis sample does not fit the format in ", model.origin, "; correct one of them.")};
  }
}

/// Every clause is tried on them, so they are few and small.
std::vector<std::string> tidy_samples(const Parts& parts, const format::Document& statement) {
  constexpr std::size_t most_samples = 12;
  constexpr std::uintmax_t largest = 20'000;
  std::vector<std::string> samples;
  for (const TestSource& test : parts.tests) {
    if (is_example(test, parts) && samples.size() < most_samples && test.stored_size() <= largest) {
      samples.push_back(tidied_input(test.stored_input()));
    }
  }
  for (const format::StatedSample& sample : statement.samples) {
    std::string input = tidied_input(sample.input);
    if (samples.size() < most_samples && input.size() <= largest &&
        std::ranges::count(samples, input) == 0) {
      samples.push_back(std::move(input));
    }
  }
  return samples;
}

format::Document document_in(std::string text, const std::filesystem::path& path) {
  try {
    return format::read_document(std::move(text));
  } catch (const format::FormatError& error) {
    throw UsageError{concat(printable(path.string()), ':', error.what())};
  }
}

void take_facts(const format::Document& document, Parts& parts) {
  if (!parts.time_limit && document.seconds) {
    parts.time_limit = Seconds{*document.seconds};
  }
  if (!parts.memory_limit_bytes && document.mib) {
    parts.memory_limit_bytes = static_cast<std::size_t>(*document.mib) << 20U;
  }
  if (!parts.tests.empty() || parts.interactor) {
    return;
  }
  for (const auto& [input, output] : document.samples) {
    parts.tests.push_back({.name = concat("the statement's sample ", parts.tests.size() + 1),
                           .input_text = input,
                           .answer_text = output,
                           .is_sample = true});
  }
}

void take_output_rules(const format::Document& statement, Parts& parts) {
  if (parts.checker || parts.interactor || parts.has_all_tests || parts.has_icpc_comparison) {
    return;
  }
  parts.output_rules = output_rules_of(statement);
  Comparison& rules = parts.comparison;
  if (!rules.absolute_error && !rules.relative_error) {
    rules.absolute_error = parts.output_rules.tolerance;
    rules.relative_error = parts.output_rules.tolerance;
  }
  rules.ignores_case = rules.ignores_case || parts.output_rules.ignores_case;
}

std::string without_blank_lines(std::string_view text) {
  std::string dense;
  for (const std::string_view line : lines_of(text)) {
    if (!line.empty()) {
      append(dense, line, '\n');
    }
  }
  return dense;
}

/// Adds the reading's notes to the parts. Throws UsageError.
InputModel read_model(const format::Document& document, const std::vector<std::string>& samples,
                      const std::string& origin, bool skips_blank_lines, Parts& parts) {
  try {
    format::Reading reading = reading_of(document, samples);
    InputModel model{
        .format = std::move(reading.schema),
        .origin = origin,
        .source = document.is_notation ? FormatSource::format : FormatSource::statement,
        .not_understood = std::move(reading.not_understood),
        .skips_blank_lines = skips_blank_lines};
    // Some contradictions show only when an input is tried.
    (void)generate(model.format, format::recipe_for(1, Size::tiny));
    require_fitting_samples(parts, model);
    std::ranges::move(reading.notes, std::back_inserter(parts.notes));
    if (skips_blank_lines) {
      model.not_understood.emplace_back(
          "The samples have blank lines inside; generated inputs have no blank lines.");
    }
    return model;
  } catch (const format::FormatError& error) {
    throw UsageError{concat(origin, ':', error.what())};
  }
}

}  // namespace

std::string tidied_input(std::string_view text, bool keeps_blank_lines) {
  std::string tidy;
  const std::string plain = decoded_text(text);
  for (const std::string_view line : lines_of(plain)) {
    append_line(tidy, tokens_of(line));
  }
  if (keeps_blank_lines) {
    return tidy;
  }
  tidy.erase(0, tidy.find_first_not_of('\n'));
  return tidy.substr(0, tidy.find_last_not_of('\n') + 1) + '\n';
}

std::optional<std::string> InputModel::violation(std::string_view input) const {
  const std::optional<format::Violation> found = first_violation(format, input);
  return found ? std::optional{describe(*found, input)} : std::nullopt;
}

std::optional<std::string> InputModel::fitted(std::string_view input) const {
  if (!violation(input)) {
    return std::string{input};
  }
  // An empty last row is an empty line, which editors drop.
  for (const std::string& text :
       {tidied_input(input, true), tidied_input(input), tidied_input(input) + '\n'}) {
    if (!violation(text)) {
      return text;
    }
  }
  if (skips_blank_lines) {
    if (std::string dense = without_blank_lines(tidied_input(input)); !violation(dense)) {
      return dense;
    }
  }
  return std::nullopt;
}

std::vector<std::string> InputModel::caveats() const {
  std::vector<std::string> sentences;
  if (is_guessed()) {
    sentences.push_back(concat("the format was guessed from ", origin,
                               ", so an input may break the real constraints; `quod show` prints "
                               "it, to correct and save as format.txt"));
  }
  for (const std::string& line : not_understood) {
    sentences.push_back(concat("not understood, so not enforced: ", printable(line)));
  }
  return sentences;
}

std::optional<InputModel> stated_model(Parts& parts) {
  const bool has_own_file = !parts.format_file.empty() && parts.format_file != parts.statement;
  format::Document document;
  if (has_own_file) {
    document = document_in(read_text_file(parts.format_file), parts.format_file);
    take_facts(document, parts);
  }
  if (!parts.statement.empty()) {
    format::Document statement = document_in(statement_of(parts), parts.statement);
    take_output_rules(statement, parts);
    take_facts(statement, parts);
    if (!has_own_file) {
      document = std::move(statement);
    }
  }
  if (parts.format_file.empty() && (parts.statement.empty() || parts.interactor)) {
    return std::nullopt;
  }
  const std::string origin =
      printable((has_own_file ? parts.format_file : parts.statement).string());
  const std::vector<std::string> samples = tidy_samples(parts, document);
  try {
    return read_model(document, samples, origin, /*skips_blank_lines=*/false, parts);
  } catch (const UsageError&) {
    std::vector<std::string> dense;
    std::ranges::transform(samples, std::back_inserter(dense), without_blank_lines);
    if (document.is_notation || dense == samples) {
      throw;
    }
    return read_model(document, dense, origin, /*skips_blank_lines=*/true, parts);
  }
}

std::optional<InputModel> guessed_model(std::vector<std::string> examples, std::string origin,
                                        format::Reach reach) {
  for (const bool keeps_blank_lines : {true, false}) {
    std::ranges::transform(examples, examples.begin(), [&](const std::string& text) {
      return tidied_input(text, keeps_blank_lines);
    });
    if (std::optional<format::Schema> format = format::guess_format(examples, reach)) {
      return InputModel{.format = std::move(*format), .origin = std::move(origin)};
    }
  }
  return std::nullopt;
}

std::optional<InputModel> loose_model(const std::string& input, std::string origin) {
  std::set<char> characters{input.begin(), input.end()};
  std::erase_if(characters, [](char byte) { return byte < ' ' || byte > '~'; });
  if (characters.empty()) {
    return std::nullopt;
  }
  const std::string notation =
      concat("S\nuntil end of input\n\n0 <= |S| <= ", input.size(), "\nS consists of ",
             format::in_double_quotes(std::string{characters.begin(), characters.end()}));
  return InputModel{.format = bind(format::parse_spec(notation)), .origin = std::move(origin)};
}

std::vector<std::string> stored_examples(const Parts& parts) {
  constexpr std::size_t most_examples = 50;
  constexpr std::uintmax_t largest = 20'000;
  std::vector<std::string> examples;
  for (const TestSource& test : parts.tests) {
    if (!test.generator && examples.size() < most_examples && test.stored_size() <= largest) {
      examples.push_back(test.stored_input());
    }
  }
  return examples;
}

}  // namespace quod::tester
