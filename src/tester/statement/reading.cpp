// One search among readings: each layout that the samples allow is tried with all the sentences.
#include "tester/statement/reading.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/infer/guessing.hpp"
#include "tester/statement/claims.hpp"
#include "tester/statement/hints.hpp"
#include "tester/statement/text/pattern.hpp"
#include "tester/statement/text/plain_notation.hpp"

namespace quod::format {

namespace {

struct Attempt {
  Draft draft;
  std::map<std::size_t, std::string> left;
  int cost = 0;
};

bool lacks_bounds(const Draft& draft, VariableId id) {
  return !missing_bound(draft.schema(), id).empty();
}

class StatementReader {
 public:
  StatementReader(const Document& document, Examples samples)
      : document_{&document}, samples_{samples} {
    for (const Sentence& sentence : document.sentences) {
      append(prose_, sentence.skeleton, '\n');
      if (document.is_notation) {
        continue;
      }
      const Language& language = language_of(sentence);
      const bool is_promise = has(sentence.skeleton, language.promises);
      const bool is_aside =
          sentence.section == Section::story || sentence.section == Section::output;
      if (!is_aside || is_promise) {
        sentences_.push_back({&sentence, meaning_of(sentence)});
      } else if (sentence.section == Section::story) {
        add_story(sentence, has(sentence.skeleton, language.gives));
      }
    }
  }

  Reading read() {
    Attempt attempt = document_->is_notation ? format_file_attempt() : best_attempt();
    Reading reading{.schema = {}};
    for (const auto& [index, reason] : attempt.left) {
      const SourceLine& source = sentences_[index].sentence->source;
      reading.not_understood.push_back(source.text);
      if (!reason.empty()) {
        reading.notes.push_back(concat("line ", source.number, " cannot be used: ", reason));
      }
    }
    if (!document_->is_notation) {
      fill_in(attempt.draft, reading);
    }
    for (const VariableId id : attempt.draft.values()) {
      if (lacks_bounds(attempt.draft, id)) {
        throw FormatError{concat(' ', missing_bound(attempt.draft.schema(), id), unread(attempt))};
      }
    }
    reading.schema = attempt.draft.schema();
    for (const Variable& variable : reading.schema.variables) {
      if (variable.number() != nullptr && variable.range.most >= largest - 1) {
        reading.notes.push_back(concat("values of ", variable.name,
                                       " are made and read only up to 10^37; for longer ones, say "
                                       "that it consists of digits"));
      }
    }
    add_shared_properties(attempt.draft, reading);
    return reading;
  }

 private:
  [[nodiscard]] std::string unread(const Attempt& attempt) const {
    std::string text;
    for (const auto& [index, reason] : attempt.left) {
      const SourceLine& source = sentences_[index].sentence->source;
      append(text, "\nLine ", source.number, " was not understood: ", in_quotes(source.text),
             reason.empty() ? "" : ": ", reason);
    }
    return text;
  }

  /// It counts for bounds in brackets, and for what it says plainly of the things that are given.
  void add_story(const Sentence& sentence, bool gives) {
    if (!gives && !has(sentence.skeleton, R"(\( ?«)")) {
      return;
    }
    Meaning meaning = meaning_of(sentence);
    const bool is_plain =
        gives &&
        !has(
            meaning.rest,
            R"( (if|not|whether|find|count|such|make|want\w*|so that|can|called|how|number of|\w+n't) |か|ような|求め|구하|求)");
    std::erase_if(meaning.claims, [&](const Claim& claim) {
      if (claim.is_formula) {
        return !has(claim.rule, "<.*<");
      }
      return !(
          is_plain &&
          has(claim.rule,
              R"(^\$graph| consists of | is (distinct|a permutation|sorted|\S*creasing)|^\|\$it\| =)"));
    });
    if (!meaning.claims.empty()) {
      sentences_.push_back({&sentence, std::move(meaning)});
    }
  }

  /// Lines of the notation itself need no phrases.
  Attempt format_file_attempt() {
    Spec spec{.layout = parse_layout(document_->layout)};
    const NameTest is_name = names_in(spec.layout);
    for (const Sentence& sentence : document_->sentences) {
      try {
        spec.clauses.push_back(
            {parse_constraint(plain_notation(sentence.source.text), is_name), sentence.source});
      } catch (const NotUnderstood&) {  // NOLINT(bugprone-empty-catch): the phrases may read it.
      }
    }
    spec = bind(std::move(spec)).spec;
    for (const Sentence& sentence : document_->sentences) {
      const bool is_read = std::ranges::any_of(spec.clauses, [&](const Clause& clause) {
        return clause.source.number == sentence.source.number;
      });
      if (sentence.section == Section::constraints && !is_read) {
        sentences_.push_back({&sentence, meaning_of(sentence)});
      }
    }
    std::optional<Attempt> attempt = attempt_with(std::move(spec), {}, {});
    if (!attempt) {
      throw std::logic_error{"any layout fits no examples"};
    }
    return std::move(*attempt);
  }

  std::optional<Attempt> attempt_with(Spec spec, const std::map<std::string, std::string>& renamed,
                                      Examples samples) const {
    constexpr int failure_cost = 6;
    std::optional<Draft> draft = Draft::of(std::move(spec), samples);
    if (!draft) {
      return std::nullopt;
    }
    Attempt attempt{.draft = std::move(*draft), .left = {}};
    attempt.left = enforce(sentences_, renamed, attempt.draft);
    for (const auto& [index, reason] : attempt.left) {
      attempt.cost += reason.empty() ? 0 : failure_cost;
    }
    for (const VariableId id : attempt.draft.values()) {
      attempt.cost += lacks_bounds(attempt.draft, id) ? failure_cost / 2 : 0;
    }
    return attempt;
  }

  [[nodiscard]] Attempt best_attempt() const {
    constexpr std::size_t most_layouts = 8;
    std::string fault = " it shows no layout, and no sample gives one";
    if (!document_->layout.blocks.empty()) {
      try {
        if (std::optional<Attempt> shown =
                attempt_with({.layout = parse_layout(document_->layout)}, {}, samples_)) {
          return std::move(*shown);
        }
        fault = " a sample does not have the layout that is shown";
      } catch (const FormatError& error) {
        if (samples_.empty()) {
          throw;
        }
        fault = error.what();
      }
    } else if (!samples_.empty()) {
      fault = " no layout that quod knows fits the samples";
    }
    std::optional<Attempt> best;
    for (NamedLayout& one : layouts_of(samples_, hints_in(*document_), most_layouts)) {
      if (best && one.cost >= best->cost) {
        break;
      }
      std::optional<Attempt> attempt =
          attempt_with({.layout = std::move(one.layout)}, one.renamed, samples_);
      if (attempt && (!best || attempt->cost + one.cost < best->cost)) {
        attempt->cost += one.cost;
        best = std::move(attempt);
      }
    }
    if (!best) {
      throw FormatError{
          fault +
          ". Write the layout under a heading `Format`, in lines such as `N` and `A_1 ... A_N`"};
    }
    return std::move(*best);
  }

  /// The quoted characters of the statement, if they are all that the samples have.
  void add_quoted_alphabet(Draft& draft, VariableId id) const {
    const std::string name = draft.name_of(id);
    for (const bool with_story : {false, true}) {
      std::string characters;
      std::string words;
      for (const Sentence& sentence : document_->sentences) {
        if (sentence.section == Section::output ||
            (sentence.section == Section::story && !with_story)) {
          continue;
        }
        for (const Match& quote : find_all(sentence.skeleton, R"re(⟨"([!#-~]+)"⟩|‹([01A-Z])›)re")) {
          const std::string text = quote.groups[1] + quote.groups[2];
          const bool is_unquoted_by_chance =
              quote.groups[1].empty() && !has(draft.seen(id).characters, "^([01]+|[A-Z]{1,4})$");
          characters += text.size() == 1 && !is_unquoted_by_chance ? text : "";
          if (std::ranges::count(draft.seen(id).tokens, text) > 0 &&
              words.find(in_double_quotes(text)) == std::string::npos) {
            append(words, ' ', in_double_quotes(text));
          }
        }
      }
      // A character that no sample has may belong to another value.
      std::erase_if(characters, [&](char byte) {
        return draft.seen(id).characters.find(byte) == std::string::npos;
      });
      if (draft.add(concat(name, " is one of", words)) ||
          draft.add(concat(name, " consists of ", in_double_quotes(characters)))) {
        return;
      }
    }
    for (const auto& [words, characters] :
         std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"lowercase|small (english|latin|letters)|英小文字|소문자|小写", "lowercase letters"},
             {"uppercase|capital|英大文字|대문자|大写", "uppercase letters"},
             {"digits|数字|숫자", "digits"}}) {
      if (has(prose_, words) && draft.add(concat(name, " consists of ", characters))) {
        return;
      }
    }
  }

  [[nodiscard]] bool explains_flag(const std::string& name, Interval values) const {
    return std::ranges::any_of(document_->sentences, [&](const Sentence& sentence) {
      const auto names = [&](Integer value) {
        return has(sentence.skeleton, concat("[‹=] ?", spelled(value), "[›»]"));
      };
      return sentence.section == Section::input &&
             has(sentence.skeleton, concat("[‹«]", name, "[_ ›=]")) && names(values.least) &&
             names(values.most);
    });
  }

  /// What the sentences leave open comes from the samples. Only a guess that may be too wide is
  /// listed.
  void fill_in(Draft& draft, Reading& reading) const {
    for (const VariableId id : samples_.empty() ? std::vector<VariableId>{} : draft.values()) {
      const auto variable = [&]() -> const Variable& { return draft.schema().variables[id]; };
      guess_length(draft, id);
      if (variable().text() != nullptr && variable().text()->alphabet.empty() &&
          variable().text()->words.empty()) {
        add_quoted_alphabet(draft, id);
      }
      const Seen seen = draft.seen(id);
      if (variable().text() != nullptr && variable().range.most == unbounded &&
          seen.lengths.is_point() && seen.tokens.size() > (seen.lengths.most <= 2 ? 1 : 3)) {
        draft.add(concat('|', draft.name_of(id), "| = ", spelled(seen.lengths.most)));
      }
      // A flag, whose two values the sentences explain.
      if (variable().number() != nullptr && variable().range == Interval{} && !variable().is_size &&
          seen.decimals == 0 && seen.values.size() == 2 &&
          explains_flag(variable().name, seen.values)) {
        draft.add(concat(spelled(seen.values.least), " <= ", draft.name_of(id),
                         " <= ", spelled(seen.values.most)));
      }
      const bool counts_cases = id == VariableId{} && draft.schema().lists.size() > 1 &&
                                draft.schema().lists[ListId{1}].holds_cases && variable().is_size;
      if (counts_cases || (variable().range.most != unbounded && variable().number() != nullptr)) {
        guess_bounds(draft, id, Reach::seen);
      }
      if (lacks_bounds(draft, id)) {
        reading.not_understood.push_back(missing_bound(draft.schema(), id));
        guess_bounds(draft, id, Reach::seen);
      }
    }
  }

  /// Whether the statement has a word for a property that the samples share.
  [[nodiscard]] bool backs(const std::string& line) const {
    for (const auto& [property, words] :
         std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {" permutation ", "permutation|順列|순열|排列"},
             {R"(\) is distinct)", "(distinct|different) (points|cells|positions)"},
             {" contains ", "start|exit|exactly|initial|スタート|시작|起点"},
             {" is balanced", "(regular|correct|balanced) (bracket|parenthes)"},
             {"simple.* graph", " simple | 単純"}}) {
      if (has(line, property)) {
        return has(prose_, words);
      }
    }
    return false;
  }

  void add_shared_properties(const Draft& read, Reading& reading) const {
    constexpr double too_unlikely = 1e-7;
    constexpr double unlikely = 0.05;
    std::optional<Draft> draft =
        document_->is_notation ? Draft::of(read.schema().spec, samples_) : read;
    std::vector<std::string> shown;
    const bool may_be_free = has(prose_, "necessar|arbitrary order|any order|限らない|不一定");
    for (const SharedProperty& property :
         draft ? shared_properties(*draft) : std::vector<SharedProperty>{}) {
      const bool is_kept = property.chance == 0 ||
                           (!document_->is_notation && !may_be_free &&
                            (backs(property.line) || (property.chance < too_unlikely &&
                                                      !has(property.line, "graph|distinct"))));
      if (is_kept && draft->add(property.line)) {
        reading.notes.push_back(concat("every sample shows `", property.line,
                                       "`, which the constraints do not say; it is taken to hold"));
        reading.schema = draft->schema();
      } else if (property.chance < unlikely) {
        shown.push_back(property.line);
      }
    }
    if (!shown.empty()) {
      reading.notes.push_back(concat(
          "every sample shows `", joined(shown, "` and `"),
          "`, which the format does not say; if that always holds, add it to the constraints"));
    }
  }

  const Document* document_;
  Examples samples_;
  std::vector<ReadSentence> sentences_;
  std::string prose_;
};

}  // namespace

Reading reading_of(const Document& document, Examples samples) {
  return StatementReader{document, samples}.read();
}

}  // namespace quod::format
