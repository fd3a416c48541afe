#include "tester/folder/input_model.hpp"

#include <algorithm>

#include "catalog/decoded_source.hpp"
#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "format/guessing/guessing.hpp"
#include "format/making/generator.hpp"
#include "format/notation/format.hpp"
#include "format/notation/layout.hpp"
#include "format/notation/sections.hpp"
#include "format/notation/sentences.hpp"
#include "format/reader.hpp"
#include "tester/campaign/excerpt.hpp"
#include "tester/documents/documents.hpp"

namespace quod::tester {

namespace {

/// Many statements describe their input in prose alone.
bool shows_a_layout(std::string_view statement) {
  const format::Sections sections = format::find_sections(statement);
  try {
    return sections.has_headings && !sections.constraints.empty() &&
           !format::parse_layout(sections).children.empty();
  } catch (const format::FormatError&) {
    return sections.has_headings && !sections.layouts.empty() &&
           std::min(statement.find("```"), statement.find("~~~")) != std::string_view::npos;
  }
}

/// Throws UsageError if one breaks the format.
std::vector<std::string> fitted_samples(const Parts& parts, const InputModel& model) {
  std::vector<std::string> samples;
  for (const TestSource& test : parts.tests) {
    if ((!test.is_sample && parts.has_all_tests) || test.generator) {
      continue;
    }
    const std::string input = test.stored_input();
    std::optional<std::string> sample = model.fitted(input);
    if (!sample) {
      throw UsageError{concat(
          printable(test.input_file.empty() ? test.name : test.input_file.string()), ':',
          model.violation(tidied_input(input, true)).value_or(""),
          "\nThis sample does not fit the format in ", model.origin, "; correct one of them.")};
    }
    samples.push_back(std::move(*sample));
  }
  return samples;
}

bool has_fixed_edge_count(const format::Format& format) {
  const std::optional<format::EdgeList> edges = find_edges(format);
  return edges && format.loops[format.variables[edges->first_end].loops.back()]
                          .count.value_or(format::Expression{})
                          .kind != format::Expression::Kind::variable;
}

/// What the prose backs of a fact that every sample shows; empty if nothing. That N-1 edges form a
/// tree needs no backing.
std::string backed_part(std::string fact, const format::Format& format, std::string_view prose) {
  const auto says = [](std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
  };
  if (says(fact, " is a tree on ")) {
    return has_fixed_edge_count(format) ? fact : "";
  }
  if (!says(fact, " graph on ")) {
    return (says(fact, ") is distinct") && says(prose, " distinct ") && says(prose, "points")) ||
                   (says(fact, " permutation ") && says(prose, " a permutation "))
               ? fact
               : "";
  }
  for (const std::string_view word : {"simple ", "connected ", "directed ", "acyclic "}) {
    fact = says(prose, concat(' ', word)) && !says(prose, concat(word, "component"))
               ? fact
               : replaced(fact, word, "");
  }
  fact = says(prose, " directed ") && !says(fact, " directed ")
             ? replaced(fact, " graph ", " directed graph ")
             : fact;
  return says(fact, " simple ") && says(prose, " graph") ? fact : "";
}

// Statements leave much to their prose.
void note_unstated_properties(InputModel& model, const std::vector<std::string>& samples,
                              std::string_view prose, Parts& parts) {
  std::vector<std::string> shown;
  for (const std::string& fact : format::unstated_properties(model.format, samples)) {
    if (const std::string line = backed_part(fact, model.format, prose); !line.empty()) {
      parts.notes.push_back(concat("every sample shows `", line,
                                   "`, which the constraints do not say; it is taken to hold"));
      model.format = format::parse_format(concat(to_text(model.format), line, '\n'));
    } else if (parts.validators.empty() && !fact.ends_with(") is distinct") &&
               (samples.size() > 1 || fact.find(" is a ") != std::string::npos)) {
      shown.push_back(fact);
    }
  }
  if (!shown.empty()) {
    parts.notes.push_back(concat(
        "every sample shows `", joined(shown, "` and `"),
        "`, which the format does not say; if that always holds, add it to the constraints"));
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
  return std::nullopt;
}

std::vector<std::string> InputModel::caveats() const {
  std::vector<std::string> sentences;
  if (is_guessed) {
    sentences.push_back(concat("the format was guessed from ", origin,
                               ", so an input may break the real constraints; `quod show` prints "
                               "it, to correct and save as format.txt"));
  }
  for (const std::string& line : format.ignored) {
    sentences.push_back(concat("not understood, so not enforced: ", printable(line)));
  }
  return sentences;
}

std::optional<InputModel> stated_model(Parts& parts) {
  const bool is_named = !parts.format_file.empty();
  const std::string text = is_named && parts.format_file != parts.statement
                               ? read_text_file(parts.format_file)
                               : statement_of(parts);
  const format::StatedLimits limits = format::limits_in(text);
  if (!parts.time_limit && limits.seconds) {
    parts.time_limit = Seconds{*limits.seconds};
  }
  if (!parts.memory_limit_bytes && limits.mib) {
    parts.memory_limit_bytes = static_cast<std::size_t>(*limits.mib) << 20U;
  }
  for (auto& [input, output] : parts.tests.empty() && !parts.interactor
                                   ? format::samples_in(text)
                                   : std::vector<format::StatedSample>{}) {
    parts.tests.push_back({.name = concat("the statement's sample ", parts.tests.size() + 1),
                           .input_text = std::move(input),
                           .answer_text = std::move(output),
                           .is_sample = true});
  }
  if (!is_named && (parts.statement.extension() == ".tex" || !shows_a_layout(text))) {
    return std::nullopt;
  }
  InputModel model{.format = {},
                   .origin = printable((is_named ? parts.format_file : parts.statement).string())};
  try {
    model.format = format::parse_format(text);
    // Some contradictions show only when an input is tried.
    (void)generate(model.format, format::recipe_for(1, Size::tiny));
    std::ranges::copy(model.format.notes, std::back_inserter(parts.notes));
    note_unstated_properties(model, fitted_samples(parts, model), format::find_sections(text).prose,
                             parts);
  } catch (const format::FormatError& error) {
    throw UsageError{concat(model.origin, ':', error.what())};
  }
  return model;
}

std::optional<InputModel> guessed_model(std::vector<std::string> examples, std::string origin) {
  for (const bool keeps_blank_lines : {true, false}) {
    std::ranges::transform(examples, examples.begin(), [&](const std::string& text) {
      return tidied_input(text, keeps_blank_lines);
    });
    if (std::optional<format::Format> format = format::guess_format(examples)) {
      return InputModel{
          .format = std::move(*format), .origin = std::move(origin), .is_guessed = true};
    }
  }
  return std::nullopt;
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
