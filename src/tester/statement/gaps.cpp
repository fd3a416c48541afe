#include "tester/statement/gaps.hpp"

#include <algorithm>
#include <set>

#include "core/text/text.hpp"
#include "tester/infer/guessing.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::format {

namespace {

/// More different characters or values than this are not explained one by one.
constexpr std::size_t most_explained = 9;

class GapFiller {
 public:
  GapFiller(const Document& document, Draft& draft) : document_{&document}, draft_{&draft} {
    for (const Sentence& sentence : document.sentences) {
      if (sentence.section != Section::output) {
        append(prose_, sentence.skeleton, '\n');
        append(sources_, ' ', sentence.source.text);
      }
    }
  }

  std::vector<std::string> run() {
    std::vector<std::string> guesses;
    for (const VariableId id : draft_->values()) {
      if (variable(id).text() != nullptr) {
        fill_text(id);
      } else {
        fill_number(id);
      }
    }
    // A later value's lower bound can complete an earlier one, as in `n*m <= 100`.
    for (const VariableId id : draft_->values()) {
      if (std::string lack = missing_bound(draft_->schema(), id); !lack.empty()) {
        guesses.push_back(std::move(lack));
        guess_bounds(*draft_, id, Reach::seen);
      }
    }
    return guesses;
  }

  void fill_alphabets() {
    for (const VariableId id : draft_->values()) {
      guess_length(*draft_, id);
      const Text* text = variable(id).text();
      if (text != nullptr && text->alphabet.empty() && text->words.empty()) {
        add_alphabet(id);
      }
    }
  }

 private:
  [[nodiscard]] const Variable& variable(VariableId id) const {
    return draft_->schema().variables[id];
  }

  void fill_text(VariableId id) {
    const Seen& seen = draft_->seen(id);
    const bool is_long = seen.lengths.most > 2;
    const bool is_stated = has(prose_, concat("‹", spelled(seen.lengths.most), "›"));
    if (variable(id).range.most == unbounded && seen.lengths.is_point() &&
        (seen.tokens.size() > (is_long ? 3 : 1) || (is_long && is_stated))) {
      draft_->add(concat('|', draft_->name_of(id), "| = ", spelled(seen.lengths.most)));
    }
  }

  void fill_number(VariableId id) {
    const Seen& seen = draft_->seen(id);
    const std::string name = draft_->name_of(id);
    if (variable(id).range.most == unbounded && !variable(id).is_size && is_code(id)) {
      draft_->add(concat(spelled(codes(id).least), " <= ", name, " <= ", spelled(codes(id).most)));
    }
    if (const Integer most = implied_most(id);
        variable(id).range.most == unbounded && most != unbounded && seen.decimals == 0) {
      const bool lacks_least = variable(id).is_size && variable(id).range.least < 1;
      draft_->add(concat(lacks_least ? "1 <= " : "", name, " <= ", spelled(most)));
    }
    const bool counts_cases = id == VariableId{} && draft_->schema().lists.size() > 1 &&
                              draft_->schema().lists[ListId{1}].holds_cases && variable(id).is_size;
    if (counts_cases || variable(id).range.most != unbounded) {
      guess_bounds(*draft_, id, Reach::seen);
    } else if (variable(id).range.least <= 0 && seen.values.least >= 0 && seen.decimals == 0 &&
               (!variable(id).aggregates.empty() || variable(id).is_size || is_in_product(id))) {
      // With a lower bound, a limit on its sum or on a product bounds it.
      Draft bounded = *draft_;
      bounded.add(concat(spelled(std::min<Integer>(seen.values.least, 1)), " <= ", name));
      if (bounded.schema().variables[id].range.most != unbounded || is_in_product(id)) {
        *draft_ = std::move(bounded);
      }
    }
  }

  /// It is at most an item of a list, or counts positive items whose sum is limited.
  [[nodiscard]] Integer implied_most(VariableId id) const {
    const Schema& schema = draft_->schema();
    Integer most = unbounded;
    for (const Rule& rule : schema.rules) {
      const auto* test = std::get_if<Test>(&rule.condition.what);
      if (test == nullptr || !is_upper_limit(test->comparison)) {
        continue;
      }
      if (const auto* item = test->right.as<Element>(); item != nullptr && test->left.is(id)) {
        most = std::min(most, variable(item->variable).range.most);
      }
      const auto* sum = test->left.as<AggregateId>();
      const auto* limit = test->right.as<Integer>();
      if (sum == nullptr || limit == nullptr) {
        continue;
      }
      const Aggregate& total = schema.aggregates[*sum];
      const std::optional<Term>& count = schema.lists[total.lists.back()].count;
      if (total.fold == Expression::Kind::add && total.item_range.least >= 1 && count &&
          count->is(id)) {
        most = std::min(most, *limit);
      }
    }
    return most;
  }

  [[nodiscard]] bool is_in_product(VariableId id) const {
    return has(prose_, concat(R"(«[^»]*(\b)", variable(id).name, R"( ?\* ?[A-Za-z]|[A-Za-z] ?\* ?)",
                              variable(id).name, R"(\b))"));
  }

  /// The samples may show only one value of a flag.
  [[nodiscard]] Interval codes(VariableId id) const {
    const Interval seen = draft_->seen(id).values;
    return seen.least >= 0 && seen.most <= 1 ? Interval{0, 1} : seen;
  }

  /// One of a few small values, each of which the statement explains.
  [[nodiscard]] bool is_code(VariableId id) const {
    const Seen& seen = draft_->seen(id);
    if (seen.decimals > 0 || codes(id).is_point() || seen.values.size() > most_explained) {
      return false;
    }
    const auto explains_all = [&](const std::string& text) {
      for (Integer value = codes(id).least; value <= codes(id).most; ++value) {
        if (!has(text,
                 concat(R"re((?:‹|⟨"|= ?|‹[-\d, ]*, ?))re", spelled(value), R"re([›»",])re"))) {
          return false;
        }
      }
      return true;
    };
    // Many values that all keep to so few are evidence too.
    if (seen.tokens.size() >= 3 * static_cast<std::size_t>(seen.values.size()) + 2 &&
        seen.values.least <= 0 && !seen.values.is_point() && explains_all(prose_)) {
      return true;
    }
    return std::ranges::any_of(document_->sentences, [&](const Sentence& sentence) {
      // "If z is 1 ..., and otherwise ..." explains both values of a flag.
      const bool explains_flag = seen.values.least == 0 && seen.values.most == 1 &&
                                 has(sentence.skeleton, " if [^,]*(‹[01]›|= ?[01]»).* otherwise ");
      return sentence.section == Section::input &&
             (explains_flag || explains_all(sentence.skeleton)) &&
             has(sentence.skeleton, concat("[‹«]", variable(id).name, "[_ ›=]"));
    });
  }

  /// It stands by itself somewhere, as a character that is being explained does.
  [[nodiscard]] bool is_explained(char character) const {
    if (character <= ' ' || character > '~') {
      return false;
    }
    const std::string own = literally({&character, 1});
    if (has(prose_, concat("⟨\"", own, "\"⟩"))) {
      return true;
    }
    // These stand by themselves in any statement.
    if (std::string_view{".,()-aI"}.find(character) != std::string_view::npos) {
      return has(sources_, concat(R"((?:[ ,(']|[^\x00-\x7F]))", own,
                                  R"((?:[,)']|[^\x00-\x7F]| (?:and|or|for|is|if) ))"));
    }
    return has(sources_, concat(R"([^A-Za-z\d\\_])", own, R"([^A-Za-z\d_])"));
  }

  /// Its own in the samples, and those of any value that shares one: each may show only some.
  [[nodiscard]] std::vector<std::string> words_like_those_of(VariableId id) const {
    const std::vector<std::string>& tokens = draft_->seen(id).tokens;
    const std::set<std::string> own{tokens.begin(), tokens.end()};
    std::set<std::string> words = own;
    for (const VariableId other : draft_->values()) {
      const std::vector<std::string>& others = draft_->seen(other).tokens;
      if (variable(other).text() != nullptr &&
          std::ranges::any_of(others, [&](const std::string& word) {
            return word.size() > 1 && own.contains(word);
          })) {
        words.insert(others.begin(), others.end());
      }
    }
    return {words.begin(), words.end()};
  }

  void add_alphabet(VariableId id) {
    const Seen& seen = draft_->seen(id);
    const std::string name = draft_->name_of(id);
    std::vector<std::string> words = words_like_those_of(id);
    const auto is_quoted = [&](const std::string& word) {
      // A long numeral in the text is a sample that is being explained.
      return !has(word, R"(^\d{3,}$)") &&
             has(sources_, concat(word.size() > 1 ? R"([^A-Za-z\d])" : "[\"'`{]", literally(word),
                                  R"([^A-Za-z\d])"));
    };
    if (has(seen.characters, "^[!-~]+$") && words.size() <= most_explained &&
        variable(id).checks.empty() && seen.tokens.size() > 1 &&
        std::ranges::all_of(words, is_quoted)) {
      std::ranges::transform(words, words.begin(), in_double_quotes);
      if (draft_->add(concat(name, " is one of ", joined(words, " ")))) {
        return;
      }
    }
    const bool is_binary = seen.characters == "01" &&
                           has(prose_, " (bits?|binary|zeroe?s (and|or) ones) |이진|二进制");
    if (seen.characters.size() <= most_explained &&
        (is_binary ||
         std::ranges::all_of(seen.characters, [&](char one) { return is_explained(one); })) &&
        draft_->add(concat(name, " consists of ", in_double_quotes(seen.characters)))) {
      return;
    }
    add_named_classes(id);
  }

  /// Those that the statement names and the samples show, and single characters beside them.
  void add_named_classes(VariableId id) {
    std::string rest = draft_->seen(id).characters;
    std::vector<std::string> parts;
    for (const auto& [words, members, name] :
         std::initializer_list<std::array<std::string_view, 3>>{
             {"(of|only) (english|latin) (alphabet )?letters|lower[- ]?case|small "
              "(english|latin|letters)|‹a ?- ?z›|英小文字|소문자|小写",
              "[a-z]", "lowercase letters"},
             {"(of|only) (english|latin) (alphabet )?letters|upper[- ]?case|capital|‹A ?- "
              "?Z›|英大文字|대(소)?문자|大(小)?写",
              "[A-Z]", "uppercase letters"},
             {"[- ]digit|数字|숫자", R"(\d)", "digits"}}) {
      if (has(rest, members) && has(prose_, words)) {
        parts.emplace_back(name);
        rest = rewritten(std::move(rest), members, "");
      }
    }
    if (!rest.empty()) {
      parts.push_back(in_double_quotes(rest));
    }
    if (!has(rest, R"([A-Za-z\d])") && (parts.size() > 1 || rest.empty()) &&
        std::ranges::all_of(rest, [&](char one) { return is_explained(one); })) {
      draft_->add(concat(draft_->name_of(id), " consists of ", joined(parts, " and ")));
    }
  }

  const Document* document_;
  Draft* draft_;
  std::string prose_;
  std::string sources_;
};

}  // namespace

std::vector<std::string> fill_gaps(const Document& document, Draft& draft) {
  return draft.examples().empty() ? std::vector<std::string>{} : GapFiller{document, draft}.run();
}

void fill_alphabets(const Document& document, Draft& draft) {
  if (!draft.examples().empty()) {
    GapFiller{document, draft}.fill_alphabets();
  }
}

}  // namespace quod::format
