// What every problem's certificates promise: true ones pass, and false ones never do.
#include "support/certificates.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

#include "catalog/generation.hpp"
#include "catalog/json/value_text.hpp"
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

TEST_P(EveryProblem, SharedCasesVerifyAtThePromisedLevel) {
  const std::set<std::string_view> only_feasible{"capture", "cubic", "light", "sliding"};
  const std::string_view slug = entry().facts().slug;
  const auto inputs = files_in(shared_path(concat("problems/", slug, "/cases")), ".in");
  if (inputs.empty()) {
    GTEST_SKIP() << "no shared cases beside this checkout";
  }
  for (const std::filesystem::path& path : inputs) {
    const std::string input = read_text(path);
    const std::string certificates = certified(name(), input);
    std::istringstream findings{verified(name(), input, certificates)};
    std::istringstream lines{certificates};
    for (std::string line, finding; std::getline(lines, line);) {
      std::getline(findings, finding);
      const bool impossible = line.find(R"("status":"impossible")") != std::string::npos;
      const std::string_view lesser = impossible ? "none" : "feasible";
      ASSERT_EQ(finding, only_feasible.contains(slug) ? lesser : "complete")
          << path << line.substr(0, 200);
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
      ASSERT_TRUE(verdict.proof != Proof::none || claim->says_impossible()) << input << json;
    }
  }
}

TEST_P(EveryProblem, ChangedAnswerIsRejectedHoweverTheWitnessIsBent) {
  Random random{7};
  for (const std::string& input : varied_inputs(entry(), 8)) {
    const Value honest = parse_json(certified(name(), input));
    const std::string level = *honest.find("proof")->as<std::string>();
    for (int round = 0; round < 12 && level != "none"; ++round) {
      Value forged = honest;
      tamper_with(*member_of(forged, "answer"), random);
      // A bent witness may truly reach a changed answer, which is all that `feasible` says.
      if (level == "complete" && round % 2 == 1 && forged.find("witness") != nullptr) {
        tamper_with(*member_of(forged, "witness"), random);
      }
      ASSERT_PRED1(is_rejection, verified(name(), input, json_of(forged)))
          << input << json_of(forged);
    }
  }
}

TEST_P(EveryProblem, BentWitnessIsJudgedWithoutHarm) {
  Random random{8};
  int bent = 0;
  int rejected = 0;
  for (const std::string& input : varied_inputs(entry(), 8)) {
    const Value honest = parse_json(certified(name(), input));
    for (int round = 0; round < 12 && honest.find("witness") != nullptr; ++round) {
      Value forged = honest;
      tamper_with(*member_of(forged, "witness"), random);
      const std::string finding = verified(name(), input, json_of(forged));
      ASSERT_THAT(finding, testing::Not(testing::StartsWith("malformed: <input>")))
          << json_of(forged);
      ++bent;
      rejected += is_rejection(finding) ? 1 : 0;
    }
  }
  EXPECT_GE(rejected, bent / 10);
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
