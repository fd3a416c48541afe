// BAPCtools' generators/generators.yaml, which mirrors data/.
#include <sha2.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/text/numbers.hpp"
#include "lab/excerpt.hpp"
#include "lab/layouts/icpc.hpp"

namespace quod::lab {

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
    if (!first || !last || std::int64_t{*last} - *first >= most) {
      item.fail("a count of at most 1000, a list or a range such as 1..=3");
    }
    for (std::int64_t value = *first; value <= *last; ++value) {
      values.push_back(value);
    }
  }
  return values;
}

bool is_group(const Node& rule) {
  return rule.is_map() && !rule["generate"] && !rule["copy"] && !rule["in"] &&
         (rule["data"] || rule["include"] || rule["test_group.yaml"]);
}

class GeneratorsFile {
 public:
  explicit GeneratorsFile(Parts& parts)
      : parts_{&parts},
        folder_{parts.folder / "generators"},
        root_{read_yaml(folder_ / "generators.yaml")} {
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
    const Node data = group["data"];
    std::vector<Node> rules;
    for (const Node& item : data.children()) {
      std::ranges::copy(data.is_list() ? item.children() : std::vector{item},
                        std::back_inserter(rules));
    }
    // In a list, each gets a number before its name.
    std::size_t total = 0;
    for (const Node& rule : rules) {
      total += rule.is_map() ? counts_in(rule["count"]).size() : 1;
    }
    std::size_t number = 0;
    for (const Node& rule : rules) {
      for (const std::int64_t count : counts_in(rule.is_map() ? rule["count"] : Node{})) {
        const std::string digits = concat(++number);
        const std::string prefix = concat(std::string(concat(total).size() - digits.size(), '0'),
                                          digits, rule.key().empty() ? "" : "-");
        Scope inner = scope;
        inner.name /= data.is_list() ? prefix + rule.key() : rule.key();
        if (*inner.name.begin() != "sample" && *inner.name.begin() != "secret") {
          continue;
        }
        is_group(rule) ? read_group(rule, inner) : read_case(rule, inner, count);
      }
    }
  }

  [[nodiscard]] Part generator_for(const std::string& command, const Node& rule) const {
    const std::vector<std::string_view> words = tokens_of(command);
    if (words.empty()) {
      rule.fail("a command");
    }
    Part part{.source = {.path = folder_ / words.front()}};
    const std::vector<std::string> files = root_["generators"][words.front()].words();
    for (const std::string& file : files) {
      (&file == files.data() ? part.source.path : part.source.companions.emplace_back()) =
          folder_ / file;
    }
    for (std::string word : std::vector<std::string>(words.begin() + 1, words.end())) {
      if (const std::size_t mark = word.find("{seed:"); mark != std::string::npos) {
        word.replace(mark, word.find('}', mark) - mark, "{seed");
      }
      part.arguments.push_back(std::move(word));
    }
    return part;
  }

  void read_case(const Node& rule, const Scope& scope, std::int64_t count) {
    const Node keys = rule.is_map() ? rule : Node{};
    const auto literal = [&](const char* key) {
      const std::string text = keys[key].is_map() ? "" : keys[key].text();
      return keys[key] && !keys[key].is_map()
                 ? std::optional{text + (text.empty() || text.ends_with('\n') ? "" : "\n")}
                 : std::nullopt;
    };
    TestSource test{
        .name = scope.name,
        .input_text = literal("in"),
        .answer_text = literal("ans"),
        .arguments = with_settings(scope.arguments, keys["yaml"].is_map() ? keys["yaml"] : Node{}),
        .is_sample = *scope.name.begin() == "sample"};
    if (keys["copy"]) {
      const std::string base = folder_ / keys["copy"].text();
      test.input_file = is_file(base + ".in") ? base + ".in" : "";
      test.answer_file = is_file(base + ".ans") && !test.answer_text ? base + ".ans" : "";
    }
    if (const Node& command = rule.is_map() ? keys["generate"] : rule;
        command && !test.input_text) {
      std::string text = replace_all(with_constants(command.text(), parts_->context.constants),
                                     "{count}", concat(count));
      text.erase(text.find_last_not_of(" \t\n") + 1).erase(0, text.find_first_not_of(" \t\n"));
      test.generator = generator_for(text, command);
      if (text.find("{seed") != std::string::npos && commands_.insert(generator_key(test)).second) {
        parts_->generators.emplace_back(test).answer_text.reset();
      }
      const std::uint32_t seed = seed_of(concat(keys["random_salt"].text(scope.salt),
                                                count == 1 ? "" : concat(':', count - 1), text));
      for (std::string& word : test.generator->arguments) {
        word = replace_all(word, "{seed}", concat(seed));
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
  std::set<std::string> stored_;
  std::set<std::string> commands_;
};

}  // namespace

void read_bapctools_generators(Parts& parts) {
  GeneratorsFile{parts}.read();
}

}  // namespace quod::lab
