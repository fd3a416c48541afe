// What every problem's certificates promise: true ones pass, and false ones never do.
#include "support/certificates.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

#include "catalog/generation.hpp"
#include "catalog/json/value_text.hpp"
#include "catalog/stored_cases.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "support/every_problem.hpp"
#include "support/problems.hpp"

namespace quod::test {
namespace {

std::string json_of(const Value& value) {
  std::string text;
  append_json(text, value);
  return text;
}

Value* member_of(Value& record, std::string_view name) {
  return const_cast<Value*>(record.find(name));
}

void collect_nodes(Value& value, std::vector<Value*>& nodes) {
  if (auto* members = value.as<Value::Record>()) {
    for (Member& member : *members) {
      collect_nodes(member.value, nodes);
    }
    return;
  }
  nodes.push_back(&value);
  if (auto* items = value.as<Value::List>()) {
    for (Value& item : *items) {
      collect_nodes(item, nodes);
    }
  }
}

std::int64_t another_integer(std::int64_t number, Random& random) {
  const auto other =
      random.pick<std::int64_t>({number + 1, number - 1, number + 1, number - 1, 0, -1,
                                 2'147'483'647, -2'147'483'647, 4'000'000'000'000'000'000});
  return other == number ? number + 2 : other;
}

/// Changes one number, string or list somewhere in the value.
void tamper_with(Value& root, Random& random) {
  std::vector<Value*> nodes;
  collect_nodes(root, nodes);
  Value& node = nodes.empty() ? root : *random.pick(nodes);
  if (auto* number = node.as<std::int64_t>()) {
    *number = another_integer(*number, random);
  } else if (auto* real = node.as<double>()) {
    *real += random.pick({-0.001, 0.001, 1e300});
  } else if (auto* truth = node.as<bool>()) {
    *truth = !*truth;
  } else if (auto* items = node.as<Value::List>(); items != nullptr && !items->empty()) {
    const auto item = items->begin() + random.below(std::ssize(*items));
    random.one_in(2) ? items->erase(item) : items->insert(item, Value{*item});
  } else if (auto* text = node.as<std::string>()) {
    const std::optional<std::int64_t> digits = parse_integer(*text);
    const std::map<std::string, std::string> opposites{{"P", "C"}, {"C", "P"}, {"UNKNOWN", "0"}};
    if (digits && *digits < 4'000'000'000'000'000'000) {
      *text = concat(another_integer(*digits, random));
    } else {
      *text = opposites.contains(*text) ? opposites.at(*text)
                                        : *text + (text->empty() ? '?' : text->back());
    }
  } else {
    node = Value{Value::List{Value{std::int64_t{1}}}};
  }
}

bool is_rejection(std::string_view finding) {
  return finding.starts_with("failed: ") || finding.starts_with("malformed: <certificates>");
}

std::vector<std::string> varied_inputs(const Entry& entry, std::uint64_t seeds) {
  std::vector<std::string> inputs;
  for (std::size_t shape = 0; shape < entry.generator().shapes.size(); ++shape) {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      inputs.push_back(generate_file(
          entry, {.seed = seed, .size = seed % 4 == 3 ? Size::small : Size::tiny, .shape = shape}));
    }
  }
  return inputs;
}

TEST_P(EveryProblem, StoredCasesVerifyAsComplete) {
  const std::string_view slug = entry().facts().slug;
  const auto inputs = stored_cases(slug);
  ASSERT_FALSE(inputs.empty());
  for (const std::filesystem::path& path : inputs) {
    const std::string input = read_text(path);
    const std::string certificates = certified(name(), input);
    std::istringstream findings{verified(name(), input, certificates)};
    std::istringstream lines{certificates};
    for (std::string line, finding; std::getline(lines, line);) {
      std::getline(findings, finding);
      ASSERT_EQ(finding, "complete") << path << line.substr(0, 200);
    }
  }
}

TEST_P(EveryProblem, WitnessComesWithThePlainAnswerAndSurvivesJson) {
  for (std::size_t shape = 0; shape < entry().generator().shapes.size(); ++shape) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      const auto dataset = generate_dataset(
          entry(), {.seed = seed, .size = seed % 2 == 0 ? Size::tiny : Size::small, .shape = shape},
          0);
      std::string input;
      std::string plain;
      std::string witnessed;
      dataset->write(input);
      dataset->answer({}, plain);
      const std::string json = json_of(dataset->solve_with_witness({})->to_value());
      const auto claim = dataset->read_claim(parse_json(json));
      claim->write_answer(witnessed);
      ASSERT_EQ(witnessed, plain) << input;
      const Verdict verdict = claim->verify({});
      ASSERT_TRUE(verdict.accepted) << verdict.reason << '\n' << input << json;
      ASSERT_TRUE(verdict.proof == Proof::complete || verdict.proof == Proof::probable)
          << input << json;
    }
  }
}

TEST_P(EveryProblem, ChangedAnswerIsRejectedWithAnyWitness) {
  Random random{7};
  for (const std::string& input : varied_inputs(entry(), 8)) {
    const Value honest = parse_json(certified(name(), input));
    const std::string level = *honest.find("proof")->as<std::string>();
    for (int round = 0; round < 12 && level != "none"; ++round) {
      Value forged = honest;
      tamper_with(*member_of(forged, "answer"), random);
      // An altered witness may really reach the changed answer, and `feasible` claims no more.
      if (level == "complete" && round % 2 == 1 && forged.find("witness") != nullptr) {
        tamper_with(*member_of(forged, "witness"), random);
      }
      ASSERT_PRED1(is_rejection, verified(name(), input, json_of(forged)))
          << input << json_of(forged);
    }
  }
}

// A random alteration may still be valid, so only some must be rejected.
TEST_P(EveryProblem, RandomlyAlteredWitnessIsJudgedWithoutHarm) {
  Random random{8};
  int altered = 0;
  int rejected = 0;
  for (const std::string& input : varied_inputs(entry(), 8)) {
    const Value honest = parse_json(certified(name(), input));
    for (int round = 0; round < 12 && honest.find("witness") != nullptr; ++round) {
      Value forged = honest;
      tamper_with(*member_of(forged, "witness"), random);
      const std::string finding = verified(name(), input, json_of(forged));
      ASSERT_THAT(finding, testing::Not(testing::StartsWith("malformed: <input>")))
          << json_of(forged);
      ++altered;
      rejected += is_rejection(finding) ? 1 : 0;
    }
  }
  EXPECT_GE(rejected, altered / 10);
}

/// A change to one part of a witness, after which no checker may accept it.
struct WrongAlteration {
  enum class Kind : std::uint8_t {
    drop_first,
    drop_last,
    repeat_last,
    clear,
    change,
    zero,
    overfill
  };

  std::string_view path;  // Members and list indices, with `/` between them.
  Kind kind;
};

std::vector<WrongAlteration> wrong_alterations(std::string_view slug) {
  using enum WrongAlteration::Kind;
  const std::vector<WrongAlteration> of_path{{"path", drop_first},
                                             {"path", drop_last},
                                             {"path", repeat_last},
                                             {"path/0/0", zero},
                                             {"path/0/1", change}};
  const std::vector<WrongAlteration> of_moves{
      {"moves", drop_first}, {"moves", drop_last}, {"moves", repeat_last}};
  const std::map<std::string_view, std::vector<WrongAlteration>> by_problem{
      {"automaton", {}},  // It has no witness.
      {"blocks", of_moves},
      {"capture",
       {{"groups", drop_last},
        {"groups", repeat_last},
        {"groups/0/size", change},
        {"stones", repeat_last},
        {"stones/0/0", zero}}},
      {"company",
       {{"employees", drop_last},
        {"employees/0/0", zero},
        {"conflict", drop_first},
        {"conflict", drop_last},
        {"conflict", clear}}},
      {"cubic",
       {{"path", drop_first},
        {"path", drop_last},
        {"path/0/numerators/0", change},
        {"path/1/denominator", zero}}},
      {"ginkgo",
       {{"factors", drop_last},
        {"factors/0/real", change},
        {"factors/1/imaginary", change},
        {"passed_bases", overfill}}},
      {"light",
       {{"seen", drop_last}, {"seen", repeat_last}, {"removed", clear}, {"removed/0", zero}}},
      {"numbrix", of_path},
      {"hidato", of_path},
      {"outlier",
       {{"coefficients", drop_last},
        {"coefficients/0", change},
        {"residuals/0", change},
        {"denominator", zero}}},
      {"rush", of_moves},
      {"sliding", of_moves},
      {"snake", of_path},
      {"spacing",
       {{"line_starts", drop_first},
        {"line_starts", repeat_last},
        {"line_starts/0", change},
        {"tighter_starts", drop_first},
        {"tighter_starts", drop_last}}},
      {"stylish",
       {{"style/round", zero}, {"rivals", clear}, {"rivals/0/curly", zero}, {"rivals", overfill}}},
      {"weights",
       {{"forest", drop_first},
        {"forest", drop_last},
        {"forest", repeat_last},
        {"forest/0", zero}}},
      {"zip", of_path},
  };
  return by_problem.at(slug);
}

/// Null if the value has no such part.
Value* part_of(Value* value, std::string_view path) {
  for (const std::string_view step : split_at('/', path)) {
    auto* items = value == nullptr ? nullptr : value->as<Value::List>();
    if (items != nullptr) {
      const auto index = parse_number<std::size_t>(step).value_or(items->size());
      value = index < items->size() ? &(*items)[index] : nullptr;
    } else if (value != nullptr) {
      value = member_of(*value, step);
    }
  }
  return value;
}

/// For a list, or for a string of moves. Returns false if it is empty.
bool alter_sequence(auto& items, WrongAlteration::Kind kind) {
  using enum WrongAlteration::Kind;
  constexpr std::size_t more_than_any_limit = 100;
  if (items.empty()) {
    return false;
  }
  const auto last = items.back();
  if (kind == drop_first || kind == drop_last) {
    items.erase(kind == drop_first ? items.begin() : items.end() - 1);
  } else if (kind == clear) {
    items.clear();
  } else {
    items.insert(items.end(), kind == overfill ? more_than_any_limit : 1, last);
  }
  return true;
}

bool alter_part(Value& part, WrongAlteration::Kind kind) {
  using enum WrongAlteration::Kind;
  auto* text = part.as<std::string>();
  if (auto* number = part.as<std::int64_t>()) {
    *number = kind == zero ? 0 : *number + 1;
  } else if (auto* items = part.as<Value::List>()) {
    return alter_sequence(*items, kind);
  } else if (kind == zero) {
    *text = "0";
  } else if (kind == change) {
    *text = *text == "0" ? "1" : *text + '0';  // An integer of any length.
  } else {
    return alter_sequence(*text, kind);
  }
  return true;
}

TEST_P(EveryProblem, SurelyWrongWitnessIsAlwaysRejected) {
  std::vector<std::pair<std::string, Value>> honest;
  for (const std::string& input : varied_inputs(entry(), 8)) {
    honest.emplace_back(input, parse_json(certified(name(), input)));
  }
  for (const auto& [path, kind] : wrong_alterations(entry().facts().slug)) {
    SCOPED_TRACE(concat(path, ", kind ", static_cast<int>(kind)));
    int altered = 0;
    for (auto [input, forged] : honest) {
      Value* part = part_of(member_of(forged, "witness"), path);
      if (part != nullptr && alter_part(*part, kind)) {
        ++altered;
        EXPECT_PRED1(is_rejection, verified(name(), input, json_of(forged)))
            << input << json_of(forged);
      }
    }
    EXPECT_GT(altered, 0);
  }
}

TEST_P(EveryProblem, CompleteCertificateFitsNoInputWithAnotherAnswer) {
  const std::vector<std::string> inputs = varied_inputs(entry(), 12);
  int offered = 0;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    Value certificate = parse_json(certified(name(), inputs[index]));
    *member_of(certificate, "proof") = Value{std::string{"complete"}};
    const std::string answer = solved(name(), inputs[index]);
    for (std::size_t other = index + 1; other < std::min(index + 9, inputs.size()); ++other) {
      if (!mismatch(name(), inputs[other], answer, solved(name(), inputs[other])).empty()) {
        ++offered;
        ASSERT_PRED1(is_rejection, verified(name(), inputs[other], json_of(certificate)))
            << inputs[other] << json_of(certificate);
      }
    }
  }
  EXPECT_GT(offered, 10);
}

}  // namespace
}  // namespace quod::test
