// BAPCtools' generators/generators.yaml, which mirrors data/.
#include <sha2.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/text/numbers.hpp"
#include "core/text/strings.hpp"
#include "tester/campaign/excerpt.hpp"
#include "tester/layouts/icpc.hpp"
#include "tester/toolchain/shell_words.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

/// As BAPCtools has it: the SHA-512 of the salt and the command, modulo 2^31.
std::uint32_t seed_of(const std::string& salted_command) {
  std::array<char, SHA512_DIGEST_STRING_LENGTH> digits{};
  SHA512Data(reinterpret_cast<const std::uint8_t*>(salted_command.data()), salted_command.size(),
             digits.data());
  std::uint32_t low = 0;
  std::from_chars(digits.end() - 9, digits.end() - 1, low, 16);
  return low & 0x7FFFFFFFU;
}

/// The values of `{count}`: from `3`, `[1, 2, 3]` or `1..=3`.
std::vector<std::int64_t> counts_in(const Node& count) {
  constexpr std::int64_t most = 1000;
  std::vector<std::int64_t> values;
  for (const Node& item : count.is_list() ? count.children() : std::vector{count}) {
    const std::string text = item.text("1");
    const std::size_t dots = text.find("..=");
    const std::optional<int> last =
        parse_number<int>(dots == std::string::npos ? text : text.substr(dots + 3));
    const std::optional<int> first =
        dots == std::string::npos && !count.is_list() ? 1 : parse_number<int>(text.substr(0, dots));
    if (!first || !last || *last < *first || std::int64_t{*last} - *first >= most) {
      item.fail("a count of at most 1000, a list or a range such as 1..=3");
    }
    for (std::int64_t value = *first; value <= *last; ++value) {
      values.push_back(value);
    }
  }
  return values;
}

/// With `count`, a case's name ends with its value, padded if the values are consecutive.
std::string count_suffix(const std::vector<std::int64_t>& counts, std::int64_t count) {
  const auto [least, most] = std::ranges::minmax(counts);
  const std::size_t width = most - least + 1 == std::ssize(counts)
                                ? std::max(concat(least).size(), concat(most).size())
                                : 0;
  return concat('-', padded_number(count, width));
}

bool is_group(const Node& rule) {
  constexpr auto case_keys = std::to_array<std::string_view>(
      {"copy", "generate", "count", "match", "in", "ans", "out", "yaml", "interaction",
       "in.statement", "ans.statement", "in.download", "ans.download"});
  return rule.is_map() &&
         std::ranges::none_of(case_keys, [&](std::string_view key) { return bool{rule[key]}; });
}

Node count_of(const Node& rule) {
  return rule.is_map() ? rule["count"] : Node{};
}

/// In the order in which BAPCtools numbers them: a list's own, and a map's by name.
std::vector<Node> rules_in(const Node& group) {
  const Node data = group["data"];
  std::vector<Node> rules = data.children();
  if (!data.is_list()) {
    std::ranges::sort(rules, {}, &Node::key);
    return rules;
  }
  for (Node& rule : rules) {
    if (!rule.is_map() || rule.children().size() != 1) {
      rule.fail("one name with its rule");
    }
    rule = rule.children().front();
  }
  return rules;
}

std::size_t numbered_cases_in(const Node& group) {
  std::size_t total = 0;
  for (const Node& rule : rules_in(group)) {
    if (is_group(rule)) {
      total += numbered_cases_in(rule);
    } else if (group["data"].is_list()) {
      total += counts_in(count_of(rule)).size();
    }
  }
  return total;
}

std::string numbered_name(std::int64_t number, std::size_t total, const std::string& key) {
  return concat(padded_number(number, concat(total).size()), key.empty() ? "" : "-", key);
}

/// As Python's shlex splits: unlike split_words, it knows the backslash.
std::vector<std::string> command_words(std::string_view command) {
  std::string quoted;
  char quote = 0;
  for (std::size_t index = 0; index < command.size(); ++index) {
    const char character = command[index];
    const char next = index + 1 < command.size() ? command[index + 1] : '\0';
    if (character == '\\' && quote == 0 && next != 0) {
      quoted += next == '\'' ? "\"'\"" : concat('\'', next, '\'');
      ++index;
    } else if (character == '\\' && quote == '"' && (next == '"' || next == '\\')) {
      append(quoted, "\"'", next, "'\"");
      ++index;
    } else {
      if (character == quote) {
        quote = 0;
      } else if (quote == 0 && (character == '\'' || character == '"')) {
        quote = character;
      }
      quoted += character;
    }
  }
  return split_words(quoted);
}

class GeneratorsFile {
 public:
  explicit GeneratorsFile(Parts& parts)
      : parts_{&parts},
        folder_{parts.folder / "generators"},
        root_{read_yaml(folder_ / "generators.yaml")},
        numbered_cases_{numbered_cases_in(root_)} {
    for (const TestSource& test : parts.tests) {
      stored_.insert(test.name);
    }
  }

  void read() {
    // An answer need not be a right output, so it must come from the solution that the file names.
    if (const std::vector<std::string> solution = root_["solution"].words();
        !solution.empty() && solution.front().starts_with("/generators")) {
      parts_->reference = Part{.source = {.path = parts_->folder / solution.front().substr(1)},
                               .arguments = {solution.begin() + 1, solution.end()}};
    }
    read_group(root_, {});
  }

 private:
  /// What a rule inherits from the groups around it.
  struct Scope {
    fs::path name{};
    std::string salt{};
    TestArguments arguments{};
  };

  void read_group(const Node& group, Scope scope) {
    scope.salt = group["random_salt"].text(scope.salt);
    scope.arguments = with_settings(
        with_group_settings(scope.arguments, parts_->folder / "data" / scope.name, *parts_),
        group["test_group.yaml"]);
    const bool is_numbered = group["data"].is_list();
    const std::vector<Node> rules = rules_in(group);
    // Groups are numbered within their parent, but cases through the whole file.
    const auto groups = static_cast<std::size_t>(std::ranges::count_if(rules, is_group));
    std::int64_t group_number = 0;
    for (const Node& rule : rules) {
      if (scope.name.empty() && rule.key() != "sample" && rule.key() != "secret") {
        continue;
      }
      note_own_solution(rule);
      Scope inner = scope;
      if (is_group(rule)) {
        inner.name /= is_numbered ? numbered_name(++group_number, groups, rule.key()) : rule.key();
        read_group(rule, inner);
        continue;
      }
      const std::vector<std::int64_t> counts = counts_in(count_of(rule));
      for (const std::int64_t count : counts) {
        inner.name = scope.name /
                     concat(is_numbered ? numbered_name(++case_number_, numbered_cases_, rule.key())
                                        : rule.key(),
                            count_of(rule) ? count_suffix(counts, count) : "");
        read_case(rule, inner, count);
      }
    }
  }

  void note_own_solution(const Node& rule) {
    const std::string note =
        "generators.yaml names several solutions: the reference gives every missing answer";
    if (rule.is_map() && rule["solution"] && rule["solution"].text() != root_["solution"].text() &&
        std::ranges::count(parts_->notes, note) == 0) {
      parts_->notes.push_back(note);
    }
  }

  [[nodiscard]] Part generator_for(const std::string& command, const Node& rule) const {
    const std::vector<std::string> words = command_words(command);
    if (words.empty()) {
      rule.fail("a command");
    }
    Part part{.source = {.path = folder_ / words.front()}};
    const std::vector<std::string> files = root_["generators"][words.front()].words();
    if (!files.empty()) {
      part.source.path = folder_ / files.front();
    }
    for (std::size_t index = 1; index < files.size(); ++index) {
      part.source.companions.push_back(folder_ / files[index]);
    }
    for (std::string word : std::vector<std::string>(words.begin() + 1, words.end())) {
      if (const std::size_t mark = word.find("{seed:"); mark != std::string::npos) {
        word.replace(mark, word.find('}', mark) - mark, "{seed");
      }
      part.arguments.push_back(std::move(word));
    }
    return part;
  }

  static std::optional<std::string> literal(const Node& value) {
    if (!value || value.is_map()) {
      return std::nullopt;
    }
    const std::string text = value.text();
    return text + (text.empty() || text.ends_with('\n') ? "" : "\n");
  }

  void read_case(const Node& rule, const Scope& scope, std::int64_t count) {
    const Node keys = rule.is_map() ? rule : Node{};
    TestSource test{.name = scope.name,
                    .input_text = literal(keys["in"]),
                    .answer_text = literal(keys["ans"]),
                    .arguments = scope.arguments,
                    .is_sample = *scope.name.begin() == "sample",
                    .repair = Repair::none};
    if (keys["copy"]) {
      const std::string base = folder_ / keys["copy"].text();
      test.input_file = is_file(base + ".in") ? base + ".in" : "";
      test.answer_file = is_file(base + ".ans") && !test.answer_text ? base + ".ans" : "";
      test.arguments = with_settings(test.arguments, read_yaml(base + ".yaml"));
      // A sample may be no more than an illustration for the statement.
      if (test.input_file.empty() && !test.input_text && !keys["generate"] && !test.is_sample) {
        keys["copy"].fail("the path of an .in file in generators/, without its extension");
      }
    }
    test.arguments = with_settings(
        test.arguments, keys["yaml"].is_map()
                            ? keys["yaml"]
                            : parse_yaml(keys["yaml"].text(), scope.name.string() + ".yaml"));
    if (const Node& command = rule.is_map() ? keys["generate"] : rule;
        command && !test.input_text && test.input_file.empty()) {
      std::string text = replaced(with_constants(command.text(), parts_->context.constants),
                                  "{count}", concat(count));
      text.erase(text.find_last_not_of(" \t\n") + 1);
      text.erase(0, text.find_first_not_of(" \t\n"));
      test.generator = generator_for(text, command);
      if (text.find("{seed") != std::string::npos && commands_.insert(generator_key(test)).second) {
        parts_->generators.emplace_back(test).answer_text.reset();
      }
      const std::uint32_t seed = seed_of(concat(keys["random_salt"].text(scope.salt),
                                                count == 1 ? "" : concat(':', count - 1), text));
      for (std::string& word : test.generator->arguments) {
        word = replaced(word, "{seed}", concat(seed));
      }
    }
    if (!stored_.contains(test.name) &&
        (test.generator || test.input_text || !test.input_file.empty())) {
      parts_->tests.push_back(std::move(test));
    }
  }

  static std::string generator_key(const TestSource& test) {
    return test.generator->source.path.string() + joined(test.generator->arguments, " ");
  }

  Parts* parts_;
  fs::path folder_;
  Node root_;
  std::size_t numbered_cases_;
  std::int64_t case_number_ = 0;
  std::set<std::string> stored_;
  std::set<std::string> commands_;
};

}  // namespace

void read_bapctools_generators(Parts& parts) {
  GeneratorsFile{parts}.read();
  std::ranges::stable_sort(parts.tests, {}, &TestSource::name);
}

}  // namespace quod::tester
