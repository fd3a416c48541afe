// One search among readings: each layout that the samples allow is tried with all the sentences.
#include "tester/statement/reading.hpp"

#include <algorithm>
#include <set>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/infer/guessing.hpp"
#include "tester/statement/claims.hpp"
#include "tester/statement/gaps.hpp"
#include "tester/statement/layout/hints.hpp"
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

/// A small sample may be square by chance, but no judge's test has 10^9 numbers.
bool has_huge_matrix(const Schema& schema) {
  constexpr Integer longest_side = 30'000;
  return std::ranges::any_of(schema.lists, [&](const List& row) {
    const auto* side = row.depth() > 1 && row.count ? row.count->as<VariableId>() : nullptr;
    if (side == nullptr) {
      return false;
    }
    const List& rows = schema.lists[row.parent()];
    const Integer most = schema.variables[*side].range.most;
    return rows.count && rows.count->is(*side) && most > longest_side && most != unbounded;
  });
}

/// The layout as it is drawn; then with the rows of one name, and of all, written without spaces.
std::vector<LayoutSource> spacings_of(const LayoutSource& drawn) {
  constexpr std::string_view item = R"(_(?:\w|\{(?:[^{}]|\{[^{}]*\})*\}))";
  const auto joined_up = [&](const std::string& stem) {
    const std::string row =
        concat('^', '(', stem, item, ")(?: ?", stem, item, R"()* ?\.\.+ ?()", stem, item, ")$");
    LayoutSource source = drawn;
    for (Block& block : source.blocks) {
      for (SourceLine& line : block) {
        line.text = rewritten(std::move(line.text), row, "\\1...\\2");
      }
    }
    return source;
  };
  std::set<std::string> stems;
  for (const Block& block : drawn.blocks) {
    for (const SourceLine& line : block) {
      if (const std::optional<Match> row = find(line.text, R"(^([A-Za-z])_.*\.\.)")) {
        stems.insert(row->groups[1]);
      }
    }
  }
  std::vector<LayoutSource> spacings{drawn};
  std::ranges::transform(stems, std::back_inserter(spacings), joined_up);
  if (stems.size() > 1) {
    spacings.push_back(joined_up("[A-Za-z]"));
  }
  return spacings;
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
      std::ranges::move(fill_gaps(*document_, attempt.draft),
                        std::back_inserter(reading.not_understood));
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
    if (!gives && !has(sentence.skeleton,
                       R"(\( ?«| (connect|reach|join|loop|edge|road|even|odd|prime|distinct))")) {
      return;
    }
    Meaning meaning = meaning_of(sentence);
    const bool is_plain = !has(
        meaning.rest,
        R"( (if|not|whether|find|count|such|make|want\w*|so that|can|called|how|number of|\w+n't) |か[^ら]|ような|求め|구하|求)");
    std::erase_if(meaning.claims, [&](const Claim& claim) {
      if (claim.is_formula) {
        return !has(claim.rule, R"(<.*<|^\w+_i ?!= ?\w+_i$)");
      }
      // These only narrow a graph, and a story that means another one breaks a sample.
      if (has(claim.rule, R"(^\$graph (single|loopless|connected))") &&
          !has(meaning.rest, " (if|whether|find|count|such|make|so that|called|after) ")) {
        return false;
      }
      if (has(claim.rule, R"(^\$it is (even|odd|prime)$)") && !claim.subjects.empty()) {
        return !is_plain || !(gives || has(meaning.rest, R"(\( ‹\w+› +\))"));
      }
      return !(
          is_plain && gives &&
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

  std::optional<Attempt> attempt_with(Spec spec, const Naming& naming, Examples samples) const {
    constexpr int failure_cost = 6;
    std::optional<Draft> draft = Draft::of(std::move(spec), samples);
    if (!draft) {
      return std::nullopt;
    }
    Attempt attempt{.draft = std::move(*draft), .left = {}};
    attempt.left = enforce(*document_, sentences_, naming, attempt.draft);
    for (const auto& [index, reason] : attempt.left) {
      attempt.cost += reason.empty() ? 0 : failure_cost;
    }
    attempt.cost += has_huge_matrix(attempt.draft.schema()) ? 2 * failure_cost : 0;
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
        for (const LayoutSource& drawn : spacings_of(document_->layout)) {
          if (std::optional<Attempt> shown =
                  attempt_with({.layout = parse_layout(drawn)}, {}, samples_)) {
            return std::move(*shown);
          }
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
          attempt_with({.layout = std::move(one.layout)}, one.naming, samples_);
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

  /// Whether the text has a word for a property that the samples share.
  [[nodiscard]] static bool backs(const std::string& line, const std::string& text) {
    for (const auto& [property, words] :
         std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {" permutation ", "permutation|順列|순열|排列"},
             {R"(\) is distinct)", "(distinct|different) (points|cells|positions)"},
             {" contains ", "start|exit|exactly|initial|スタート|시작|起点"},
             {" is balanced", "(regular|correct|balanced) (bracket|parenthes)"},
             {" is symmetric", "symmetric|対称|대칭|친구|对称"},
             {" is (sorted|increasing)", "chronological"},
             {"simple.* graph", " simple | 単純"}}) {
      if (has(line, property) && has(text, words)) {
        return true;
      }
    }
    return false;
  }

  /// A sentence that is not understood may be saying what the samples show.
  [[nodiscard]] static bool may_be_meant(const std::string& line, const Reading& reading) {
    const std::string left = lower_case(joined(reading.not_understood, "\n"));
    if (has(line, "distinct|permutation|simple")) {
      return has(
          left,
          R"(distinct|different|unique|\bsame|twice|once|duplicate|no two|\\ne|≠|異な|다르|다른|중복|같은|같지|두 번|不同|相同|重复)");
    }
    if (has(line, "sorted|creasing")) {
      return has(left, "order|sorted|creasing|順|순서|순으로|정렬|顺序|递[增减]|排序");
    }
    return has(line, "graph") && has(left, "connect|reach|連結|연결|连通|到达");
  }

  void add_shared_properties(const Draft& read, Reading& reading) const {
    constexpr double too_unlikely = 1e-7;
    constexpr double unlikely = 0.05;
    std::optional<Draft> draft =
        document_->is_notation ? Draft::of(read.schema().spec, samples_) : read;
    std::vector<std::string> shown;
    // Korean and Chinese judges say so where a graph may have loops or twins, and others where not.
    const bool leaves_graphs_unsaid = has(prose_, R"(\p{Hangul}|\p{Han})") &&
                                      !has(prose_, japanese().script) &&
                                      !has(prose_, "(간선|도로|길|노선)[^.]*수도?있|重边|自环");
    const bool may_be_free = has(prose_, "necessar|arbitrary order|any order|限らない|不一定");
    for (const SharedProperty& property :
         draft ? shared_properties(*draft) : std::vector<SharedProperty>{}) {
      const bool is_graph = has(property.line, "graph");
      const bool is_likely =
          backs(property.line, prose_) || may_be_meant(property.line, reading) ||
          (property.chance < too_unlikely && !is_graph && !has(property.line, "distinct")) ||
          (is_graph && leaves_graphs_unsaid);
      const bool is_kept =
          property.chance == 0 || (!document_->is_notation && !may_be_free && is_likely);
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
