#include "fuzz/targets.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "catalog/catalog.hpp"
#include "catalog/certificates/verification.hpp"
#include "catalog/generation.hpp"
#include "catalog/judging.hpp"
#include "core/contract/certificate_codec.hpp"
#include "picture/explanation.hpp"
#include "picture/scene.hpp"
#include "tester/spec/notation/notation.hpp"
#include "tester/statement/reading.hpp"
#include "tester/tree/generator.hpp"

namespace quod::fuzz {
namespace {

Budget brief_budget() {
  return {.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds{50},
          .memory_bytes = 32 << 20};
}

/// Returns whether the work got through.
bool allowing_refusals(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const InputError&) {
    return false;
  } catch (const OutOfBudget&) {
    return false;
  }
}

Value some_value(const OptionSpec& spec, std::string_view bytes, Random& random) {
  switch (spec.kind) {
    case OptionSpec::Kind::flag:
      return Value{true};
    case OptionSpec::Kind::integer:
      return Value{random.between<std::int64_t>(0, 6)};
    case OptionSpec::Kind::cell:
      return encode(std::array{random.between(1, 4), random.between(1, 4)});
    case OptionSpec::Kind::word:
    case OptionSpec::Kind::text:
      break;
  }
  // A free text names something in the file, such as a piece.
  return Value{std::string{spec.words.empty()
                               ? bytes.substr(random.between<std::size_t>(0, bytes.size()), 1)
                               : random.pick(spec.words)}};
}

// Drawn from the bytes' hash, so that the bytes stay an ordinary file.
Options some_options(const Entry& entry, std::string_view bytes) {
  Random random{std::hash<std::string_view>{}(bytes)};
  Value::Record given;
  for (const OptionSpec& spec : entry.options()) {
    if (random.one_in(4)) {
      given.push_back({std::string{spec.name.substr(2)}, some_value(spec, bytes, random)});
    }
  }
  try {
    return Options{entry.options(), Value{given}};
  } catch (const MalformedValue&) {
    return Options{entry.options(), Value{Value::Record{}}};
  }
}

void verify_text(const Entry& entry, std::string_view input, std::string_view certificates,
                 const std::function<void(const Finding&)>& report) {
  TextSource input_source{input};
  TextSource certificate_source{certificates};
  DatasetReader datasets{entry, input_source, Rules::tolerant};
  CertificateReader reader{entry, certificate_source};
  verify_all(datasets, reader, std::nullopt, brief_budget(), report);
}

std::string certify(const Entry& entry, std::string_view input) {
  const Options options = some_options(entry, input);
  const Budget budget = brief_budget();
  TextSource source{input};
  DatasetReader reader{entry, source, Rules::tolerant};
  reader.set_options(options);
  std::string lines;
  while (const PlacedDataset placed = reader.next()) {
    try {
      const auto claim = placed->solve_with_witness(budget);
      lines += certificate_line(entry, options, placed.number, *claim, budget);
      if (placed.number == 1) {
        (void)render_text(claim->explain(), false);
        (void)claim->draw();
      }
    } catch (const InvalidInstance& fault) {
      reader.blame(placed, fault);
    }
  }
  return lines;
}

void against_fixed_inputs(
    std::string_view bytes,
    const std::function<void(const Entry&, std::string_view input, std::string_view file)>& check) {
  static std::map<const Entry*, std::vector<std::string>> inputs;
  const std::size_t line_end = bytes.find('\n');
  const Entry* entry = look_up(bytes.substr(0, line_end));
  if (entry == nullptr) {
    return;
  }
  for (std::vector<std::string>& made = inputs[entry]; made.size() < 4;) {
    made.push_back(generate_file(*entry, {.seed = made.size() + 1, .size = Size::tiny}));
  }
  for (const std::string& input : inputs[entry]) {
    allowing_refusals([&] { check(*entry, input, bytes.substr(line_end + 1)); });
  }
}

}  // namespace

void input(const Entry& entry, std::string_view bytes) {
  allowing_refusals([&] {
    TextSource source{bytes};
    validate(entry, source);
  });
  std::string lines;
  if (!allowing_refusals([&] { lines = certify(entry, bytes); })) {
    return;
  }
  try {
    verify_text(entry, bytes, lines, [](const Finding& finding) {
      if (finding.kind != Finding::Kind::established) {
        throw std::logic_error{"quod's own certificate failed: " + finding.reason};
      }
    });
  } catch (const OutOfBudget&) {
    return;
  }
}

void notation(std::string_view bytes) {
  try {
    const format::Document document = format::read_document(std::string{bytes});
    std::vector<std::string> samples;
    std::ranges::transform(document.samples, std::back_inserter(samples),
                           &format::StatedSample::input);
    const format::Schema parsed = reading_of(document, samples).schema;
    (void)first_violation(parsed, bytes);
    const std::string printed = to_text(parsed.spec);
    // Larger least sizes are slow, and no fault.
    if (std::ranges::all_of(parsed.variables, [](const format::Variable& variable) {
          return variable.range.least < 50 && variable.range.most > -50;
        })) {
      const std::string text = generate(parsed, format::recipe_for(bytes.size(), Size::tiny)).text;
      if (const auto violation = first_violation(parsed, text)) {
        throw std::logic_error{printed + text + violation->message};
      }
    }
  } catch (const format::FormatError&) {  // NOLINT(bugprone-empty-catch): a refusal is fine.
  }
}

void certificates(std::string_view bytes) {
  against_fixed_inputs(bytes,
                       [](const Entry& entry, std::string_view input, std::string_view file) {
                         verify_text(entry, input, file, [](const Finding&) {});
                       });
}

void output(std::string_view bytes) {
  against_fixed_inputs(
      bytes, [](const Entry& entry, std::string_view input, std::string_view file) {
        TextSource input_source{input};
        TextSource output_source{file};
        (void)judge_output(entry, input_source, output_source, nullptr, brief_budget(), {}, {});
      });
}

}  // namespace quod::fuzz
