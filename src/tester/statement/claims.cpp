#include "tester/statement/claims.hpp"

#include <algorithm>

#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/infer/guessing.hpp"
#include "tester/statement/characters.hpp"
#include "tester/statement/distinctness.hpp"
#include "tester/statement/gaps.hpp"
#include "tester/statement/graphs.hpp"
#include "tester/statement/positions.hpp"
#include "tester/statement/rewordings.hpp"
#include "tester/statement/text/pattern.hpp"
#include "tester/statement/text/plain_notation.hpp"

namespace quod::format {

namespace {

using Ids = std::vector<VariableId>;
using Lines = std::vector<std::string>;
using Refusal = std::optional<std::string>;

class Enforcer {
 public:
  Enforcer(const Document& document, std::span<const ReadSentence> sentences, const Naming& naming,
           Draft& draft)
      : document_{&document}, sentences_{sentences}, naming_{&naming}, draft_{&draft} {}

  std::map<std::size_t, std::string> run() {
    declare_strings();
    for (const Stage stage : {Stage::tokens, Stage::formulas, Stage::bounds, Stage::unnamed_bounds,
                              Stage::signs, Stage::properties}) {
      if (stage == Stage::formulas) {
        find_aliases();
      } else if (stage == Stage::unnamed_bounds) {
        use_spare_bounds();
        bound_positions(*document_, *naming_, *draft_);
      } else if (stage == Stage::properties && !document_->is_notation) {
        fill_alphabets(*document_, *draft_);
      }
      for (index_ = 0; index_ < sentences_.size(); ++index_) {
        enforce_sentence(stage);
      }
    }
    try_again();
    add_graph();
    return std::move(left_);
  }

 private:
  [[nodiscard]] const Sentence& sentence() const { return *sentences_[index_].sentence; }
  [[nodiscard]] const Variable& variable(VariableId id) const {
    return draft_->schema().variables[id];
  }

  [[nodiscard]] Ids named_ids(const std::string& name) const {
    return ids_named(*draft_, *naming_, name);
  }

  void enforce_sentence(Stage stage) {
    const Meaning& meaning = sentences_[index_].meaning;
    if (meaning.has_rest) {
      left_.try_emplace(index_);
    }
    if (meaning.has_rest && document_->is_notation) {
      return;
    }
    // What is left may turn the words around: "not", "unless".
    const bool is_half_read =
        meaning.has_rest &&
        has(meaning.rest, R"( (not|no|if|or|unless|except|\w+n't) |ない|ならば|않|不)");
    for (const Claim& claim : meaning.claims) {
      // The rest may say how often an equation holds, while a range is one for all items.
      const bool may_be_counted = meaning.has_rest && claim.is_formula &&
                                  !has(claim.rule, "<.*<") && has(claim.rule, "^[^<>!]*_[^<>!]*=");
      if (stage_of(claim) != stage || may_be_counted ||
          (is_half_read &&
           (stage == Stage::properties || sentence().section == Section::constraints))) {
        continue;
      }
      if (const Refusal refusal = enforce_claim(claim);
          refusal && sentences_[index_].is_binding() && !claim.is_aside) {
        if (claim.is_formula || (!claim.subjects.empty() && has(claim.rule, " among "))) {
          refused_.emplace_back(index_, &claim);
        } else {
          left_[index_] = *refusal;
        }
      }
    }
  }

  /// A claim about a character needs an alphabet, which a later sentence may have given.
  void try_again() {
    for (const auto& [index, claim] : refused_) {
      index_ = index;
      if (const Refusal refusal = enforce_claim(*claim)) {
        left_[index] = *refusal;
      }
    }
  }

  /// Where a list and another line have the same name, the sentence may say which it means.
  [[nodiscard]] std::string with_own_subscripts(std::string rule) const {
    for (const VariableId id : draft_->values()) {
      const Variable& own = variable(id);
      const bool has_twin = std::ranges::any_of(
          draft_->schema().variables,
          [&](const Variable& other) { return other.name == own.name && !other.has_subscripts; });
      if (own.has_subscripts && has_twin &&
          description_of(*draft_, *naming_, id).find(sentence().skeleton) != std::string::npos) {
        rule = rewritten(std::move(rule), concat(R"(\b)", own.name, R"(\b)"), own.name + "_i");
      }
    }
    return rule;
  }

  /// Whether another kind of query has its own bounds for one of its names.
  [[nodiscard]] bool has_rival(const Claim& claim) const {
    const auto bounded = [](const Claim& one) {
      return rewritten(one.rule, R"(^[^<]*<=?|<[^<]*$|[^A-Za-z])", "");
    };
    return std::ranges::any_of(sentences_, [&](const ReadSentence& one) {
      return std::ranges::any_of(one.meaning.claims, [&](const Claim& other) {
        return other.is_formula && other.kind_of_query != claim.kind_of_query &&
               other.rule != claim.rule &&
               bounded(other).find_first_of(bounded(claim)) != std::string::npos;
      });
    });
  }

  /// The likeliest first.
  [[nodiscard]] std::vector<std::string> readings_of(const Claim& claim) const {
    const std::string lines = replaced(with_ranges_spelled(claim.rule), " || ", "\n");
    std::vector<std::string> readings;
    for (const std::string_view line : lines_of(lines)) {
      readings.push_back(claim.is_formula ? with_own_subscripts(std::string{line})
                                          : std::string{line});
    }
    if (has(claim.rule, R"(^\$it (consists of |is among "))")) {
      if (const std::string all = characters_named_in(sentence()); !all.empty()) {
        readings.push_back("$it consists of " + all);
      }
    }
    if (!claim.is_formula || readings.empty() || document_->is_notation) {
      return readings;
    }
    const std::string plain = readings.front();
    if (!claim.kind_of_query.empty()) {
      readings.insert(has_rival(claim) ? readings.begin() : readings.end(),
                      concat("if query = ", claim.kind_of_query, " then ", plain));
    }
    if (const std::optional<std::string> shifted = counted_from_two(plain, *draft_, *naming_)) {
      readings.push_back(*shifted);
    }
    if (const std::optional<std::string> raised = with_last_power_raised(plain);
        raised && document_->is_flat) {
      readings.push_back(*raised);
    }
    if (const std::optional<Match> digit = find(plain, R"(^(\w+_1) ?!= ?0$)")) {
      readings.push_back(digit->filled(R"(\1 != "0")"));
    }
    std::ranges::move(stricter_rules(plain, *draft_, *naming_), std::back_inserter(readings));
    // "... or -1 if there is none".
    const std::optional<Match> range = find(plain, R"(^[^<]*<=? ?([A-Za-z]\w*) ?<[^<]*$)");
    const std::optional<Match> exception = find(sentence().skeleton, R"( or (?:\w+ )?‹(-1|0)›)");
    if (range && exception) {
      readings.push_back(concat(range->groups[1], " = ", exception->groups[1], " or ", plain));
    }
    return readings;
  }

  Refusal enforce_claim(const Claim& claim) {
    if (claim.rule.starts_with("$graph ")) {
      traits_.emplace(claim.rule.substr(claim.rule.find(' ') + 1), index_);
      return std::nullopt;
    }
    if (claim.rule.starts_with("$index ")) {
      const std::string rule = claim.rule.substr(claim.rule.find(' ') + 1);
      const bool is_value = std::ranges::any_of(
          find_all(rule, R"((?:^|[^_{])\b([ij])\b)"),
          [&](const Match& letter) { return !named_ids(letter.groups[1]).empty(); });
      return is_value ? add(rule) : std::nullopt;
    }
    Refusal first;
    for (const std::string& reading : readings_of(claim)) {
      const Refusal refusal =
          reading == "$nothing" ? std::nullopt : enforce_reading(reading, claim);
      if (!refusal) {
        if (const std::optional<Match> own = find(reading, "^if query = . then (.*)")) {
          spare_bounds_.emplace(index_, own->groups[1]);
        }
        return std::nullopt;
      }
      first = first ? first : refusal;
    }
    return is_label(claim) || (claim.is_formula && is_recurrence(claim.rule, *draft_, *naming_))
               ? std::nullopt
               : first;
  }

  /// `t = 1` heads the explanation of a kind, unless it always holds.
  [[nodiscard]] bool is_label(const Claim& claim) const {
    const bool is_heading =
        has(sentence().skeleton, "^ «[^»]*» : [a-z]") && !has(claim.rule, "<.*<");
    return sentence().section == Section::input &&
           (is_heading || has(claim.rule, R"(^[a-z]+ ?= ?\d$)")) &&
           !has(sentence().skeleton, language_of(sentence()).promises);
  }

  /// A value with no range takes the widest that its name has elsewhere.
  void use_spare_bounds() {
    for (const VariableId id : draft_->values()) {
      if (missing_bound(draft_->schema(), id).empty()) {
        continue;
      }
      const Draft before = *draft_;
      std::optional<Draft> widest;
      for (const auto& [index, bound] : spare_bounds_) {
        index_ = index;
        if (!add_as_written(bound) && missing_bound(draft_->schema(), id).empty() &&
            (!widest || variable(id).range.most > widest->schema().variables[id].range.most)) {
          widest = *draft_;
        }
        *draft_ = before;
      }
      *draft_ = widest.value_or(before);
    }
  }

  /// A string of digits looks like a number in the samples.
  void declare_strings() {
    for (const VariableId id : draft_->values()) {
      const Variable& own = variable(id);
      if (own.number() == nullptr || own.is_size || draft_->seen(id).lengths.most == 1) {
        continue;
      }
      const std::string named = concat(" string ‹", own.name, "(_i)?›| string ‹", own.name, "_1");
      const bool is_called_string = std::ranges::any_of(sentences_, [&](const ReadSentence& one) {
        return one.sentence->section == Section::input && has(one.sentence->skeleton, named);
      });
      const std::string words = description_of(*draft_, *naming_, id);
      const bool fills_line =
          std::ranges::count(naming_->descriptions, words) == 1 &&
          has(words,
              expanded(
                  R"(^[^:(]* (contains?|of) (a |one |the |exactly )?(binary |non-empty )?(string|~ (decimal )?(digits|characters)) )"));
      if (is_called_string || fills_line) {
        draft_->add(draft_->name_of(id) + " is a string");
      }
    }
  }

  /// Names that the layout lacks: the m of `|t| = m`, the n of `n = 2^k`, and an N that the prose
  /// gives as the length of a string.
  void find_aliases() {
    for (const ReadSentence& one : sentences_) {
      for (const Claim& claim : one.meaning.claims) {
        const std::optional<Match> sides =
            find(claim.rule,
                 R"(^(?:([A-Za-z]) ?= ?([^<>=_]*[A-Za-z][^<>=_]*)|(\|\w+\|) ?= ?([A-Za-z]))$)");
        const std::string name = sides ? sides->groups[1] + sides->groups[4] : "";
        const std::string value = sides ? sides->groups[2] + sides->groups[3] : "";
        if (sides && !has(name, "[ij]") && named_ids(name).empty() &&
            draft_->allows(concat(value, " >= 0"))) {
          aliases_.emplace(lower_case(name), concat('(', value, ')'));
        }
      }
    }
    Ids texts = draft_->values();
    std::erase_if(texts, [&](VariableId id) { return variable(id).text() == nullptr; });
    for (std::size_t index = 0; index < texts.size() && texts.size() <= 2; ++index) {
      const std::string letter = index == 0 ? "n" : "m";
      if (variable(texts[index]).range.most == unbounded && named_ids(letter).empty()) {
        aliases_.emplace(letter, concat('|', draft_->name_of(texts[index]), '|'));
      }
    }
  }

  /// Where two lists have the same names, the line is for the one that the sentence describes, or
  /// else for both.
  Refusal add(const std::string& line) {
    std::string for_twin = line;
    bool describes_earlier = false;
    bool describes_twin = false;
    for (const Naming::Twin& twin : naming_->twins) {
      const std::string name = concat(R"(\b)", twin.name, R"((_|\b))");
      if (has(line, name)) {
        for_twin = rewritten(std::move(for_twin), name, twin.own_name + "\\1");
        describes_earlier =
            describes_earlier || twin.earlier_words.find(sentence().skeleton) != std::string::npos;
        describes_twin =
            describes_twin || twin.words.find(sentence().skeleton) != std::string::npos;
      }
    }
    if (for_twin == line) {
      return add_as_written(line);
    }
    if (describes_earlier != describes_twin) {
      spare_bounds_.emplace(index_, describes_twin ? line : for_twin);
      return add_as_written(describes_twin ? for_twin : line);
    }
    const Refusal refusal = add_as_written(line);
    return refusal ? refusal : add_as_written(for_twin);
  }

  /// Statements mix N and n.
  [[nodiscard]] std::string with_cases_matched(std::string line) const {
    for (const Match& letter : find_all(line, R"(\b([A-Za-z])(?:\b|_))")) {
      const std::string& written = letter.groups[1];
      const auto has_stem = [&](const Variable& own) { return stem_of(own.name) == written; };
      const Ids ids = named_ids(written);
      if (!ids.empty() && !has(written, "[aij]") && line.find('"') == std::string::npos &&
          std::ranges::none_of(draft_->schema().variables, has_stem) && !document_->is_notation) {
        line[letter.start] = variable(ids.front()).name.front();
      }
    }
    return line;
  }

  Refusal add_as_written(std::string line) {
    for (const auto& [spelling, name] : naming_->renamed) {
      line = rewritten(std::move(line), concat(R"(\b)", literally(spelling), "(_i)?"), name);
    }
    if (!document_->is_notation) {
      line = with_kinds_named(std::move(line), *draft_, *naming_);
    }
    for (const Variable& own : draft_->schema().variables) {
      if (own.selector() != nullptr && !own.name.empty()) {
        // Where the kinds are words, "the second type" is the second of them.
        const std::vector<std::string>& marks = own.selector()->marks;
        const std::optional<Match> kind = find(line, R"(\bquery = (\d))");
        const auto place = kind ? static_cast<std::size_t>(kind->groups[1][0] - '1') : marks.size();
        if (place < marks.size() && !read_number(marks.front())) {
          line = replaced(std::move(line), kind->groups[0],
                          "query = " + in_double_quotes(marks[place]));
        }
        line = replaced(std::move(line), "query = ", own.name + " = ");
        // The layout has the kinds themselves in place of a name for them.
        const std::optional<Match> kinds = find(
            line,
            R"(^(?:[01] ?<= ?)?([A-Za-z]+)(?:_[ij])? ?(?:<= ?\d|in \{[\d, ]*\}|= ?\d(?: or \w+ ?= ?\d)+)$)");
        if (kinds && named_ids(kinds->groups[1]).empty()) {
          return std::nullopt;
        }
      }
    }
    // A statement's sum over a matrix is that of all its rows.
    if (!draft_->examples().empty() && has(line, R"(sum of \w+_\{i, ?j\})") &&
        !has(line, "over all cases")) {
      line += " over all cases";
    }
    // With no reals about, the dot of `100.000` stands between thousands.
    if (std::ranges::none_of(draft_->schema().variables, &Variable::decimals)) {
      line = rewritten(std::move(line), R"(\b([1-9]\d{0,2})\.(\d00)\b)", "\\1\\2");
    }
    for (const auto& [letter, value] : aliases_) {
      if (has(line, concat("(?i)^", letter, " ?=[^<>]*$|^", literally(rewritten(value, "[()]", "")),
                           " ?= ?", letter, '$'))) {
        return std::nullopt;
      }
      if (has(line, R"([<%]|\| ?=| is even)")) {
        line = rewritten(std::move(line), concat(R"((?i)\b)", letter, R"(\b)"), value);
      }
    }
    line = with_cases_matched(std::move(line));
    const Refusal refusal = draft_->refusal_of(line, sentence().source);
    const std::string usual = refusal ? with_usual_indices(line, *draft_) : line;
    return usual != line && draft_->add(usual, sentence().source) ? std::nullopt : refusal;
  }

  Refusal add_all(const std::vector<std::string>& lines) {
    Refusal first;
    for (const std::string& line : lines) {
      const Refusal refusal = add(line);
      first = first ? first : refusal;
    }
    return first;
  }

  /// The first reading whose lines all fit.
  Refusal add_one_of(const std::vector<Lines>& readings) {
    Refusal first;
    for (const Lines& lines : readings) {
      Draft before = *draft_;
      const Refusal refusal = add_all(lines);
      if (!refusal) {
        return std::nullopt;
      }
      *draft_ = std::move(before);
      first = first ? first : refusal;
    }
    return first.value_or("it does not say which values it speaks of");
  }

  /// One of some words or numbers; or, where the name is that of a string's characters, its
  /// alphabet.
  Refusal add_among(const std::string& name, const std::string& values, bool is_character) {
    const std::string characters =
        has(values, R"(^[-\d])") ? in_double_quotes(rewritten(values, "[, ]", "")) : values;
    const std::string choice = concat(name, " is one of ", replaced(values, "\" and \"", "\" \""));
    if (is_character) {
      return add(concat(name, " consists of ", characters));
    }
    const Refusal refusal = add(choice);
    return refusal && add(concat(name, " consists of ", characters)) ? refusal : std::nullopt;
  }

  Refusal add_for(const std::string& rule, const std::string& name, std::optional<VariableId> id,
                  const Claim& claim) {
    if (const std::optional<Match> among = find(rule, R"(^\$it is among (.*))"); among && id) {
      const bool has_own_length = variable(*id).text() != nullptr && !variable(*id).checks.empty();
      const bool names_character =
          !claim.subjects.empty() && variable(*id).name.find('_') == std::string::npos &&
          has(claim.subjects.front(), variable(*id).has_subscripts ? "_.?i, ?j|_.ij" : "_.?[ij]");
      return add_among(name, among->groups[1],
                       has_own_length || (names_character && variable(*id).text() != nullptr));
    }
    if (rule.ends_with(" is a permutation") && id) {
      Lines sizes = draft_->sizes_before(*id);
      for (const std::string& size : draft_->sizes_before(*id)) {
        sizes.push_back("2*" + size);
      }
      for (const std::string& size : sizes) {
        if (!add(concat(name, " is a permutation of 1..", size)) ||
            !add(concat(name, " is a permutation of 0..", size, "-1"))) {
          return std::nullopt;
        }
      }
      return "it does not say of what";
    }
    if (stage_of(claim) == Stage::signs && id &&
        variable(*id).range.least > (variable(*id).is_size ? 0 : -unbounded)) {
      return std::nullopt;
    }
    if (rule.ends_with(" differs from the next")) {
      return add(concat(stem_of(name), "_i != ", stem_of(name), "_{i+1}"));
    }
    if (const Lines lines = id ? character_lines(rule, *id, *draft_) : Lines{}; !lines.empty()) {
      const bool may_be_for_each_row =
          has(rule, " contains ") && !draft_->schema().is_single(*id) &&
          has(sentence().skeleton,
              R"(‹[A-Za-z]_i›| (each|every) (of the )?(row|line|string|word))");
      Lines for_rows = lines;
      for (std::string& line : for_rows) {
        line += " in each row";
      }
      return may_be_for_each_row ? add_one_of({for_rows, lines}) : add_all(lines);
    }
    if (const Lines lines = as_long_number(replaced(rule, "$it", name)); !lines.empty()) {
      return add_all(lines);
    }
    return add(rewritten(replaced(replaced(rule, "$it_1", stem_of(name) + "_1"), "$it", name),
                         R"(_1 is among (.*))", "_1 is one of \\1"));
  }

  /// The other items get the same range, widened to hold the samples.
  Refusal add_for_some_items(const std::string& indices, const std::string& rule) {
    const Refusal refusal = add(concat("if ", indices, " then ", rule));
    const std::optional<Match> range = find(rule, R"(^(-?\d+) ?<= ?(([A-Za-z]+)_[^<]*)(<[^<]*)$)");
    if (const Ids ids = range ? named_ids(range->groups[3]) : Ids{}; !refusal && !ids.empty()) {
      add(concat(spelled(draft_->seen(ids[0]).values.least), " <= ", range->groups[2],
                 range->groups[4]));
    }
    return refusal;
  }

  Refusal enforce_reading(const std::string& rule, const Claim& claim) {
    if (const std::optional<Match> each = find(rule, R"(^\$each (.*?): (.*))")) {
      Refusal first;
      const std::string terms = rewritten(
          each->groups[1], R"(^([A-Za-z]+)_1[, ].*\.\.\..*| ?[&,] ?([A-Za-z|]+(?:$|[ ,|]|_i)))",
          "\\1\n\\2");
      for (const std::string_view term : lines_of(terms)) {
        const Refusal refusal =
            enforce_reading(replaced(each->groups[2], "$one", trimmed(term)), claim);
        first = first ? first : refusal;
      }
      return first;
    }
    // The bars are those of a length, unless the samples have negative values.
    const std::optional<Match> nonzero = find(rule, R"(^1 ?<= ?\|(([A-Za-z]+)[^|]*)\| ?(<[^<]*)$)");
    if (const Ids ids = nonzero ? named_ids(nonzero->groups[2]) : Ids{};
        !ids.empty() && draft_->seen(ids[0]).values.least < 0) {
      return add_all({nonzero->filled("|\\1| \\3"), nonzero->filled("\\1 != 0")});
    }
    if (const Lines lines = for_each_label(rule, *draft_, *naming_); !lines.empty()) {
      return add_all(lines);
    }
    if (rule.starts_with("$thing ")) {
      const Lines lines = lines_for_thing(rule, sentence(), *document_, *draft_);
      return lines.empty() ? "it does not say which character it speaks of" : add_all(lines);
    }
    if (has(rule, R"(^\$(fixed|nonzero))")) {
      const Lines lines =
          rule == "$nonzero" ? lines_for_nonzero(*draft_) : lines_for_place(rule, *draft_);
      return lines.empty() ? "it does not say which values it speaks of" : add_all(lines);
    }
    const std::string subject = claim.subjects.empty() ? "$it" : claim.subjects.front();
    if (const Lines lines = as_cells(replaced(rule, "$it", subject), *draft_, *naming_);
        !lines.empty() && !document_->is_notation) {
      return add_all(lines);
    }
    if (const std::optional<Match> size = find(rule, R"(\$size(?:\((\w*)\))?)")) {
      const std::optional<VariableId> id = size_counting(size->groups[1], sentences_, *draft_);
      if (!id) {
        return "it does not say which size it speaks of";
      }
      return add(replaced(rule, size->groups[0], draft_->name_of(*id)));
    }
    if (const Lines lines = as_long_number(rule); !lines.empty() && !draft_->examples().empty()) {
      return add_all(lines);
    }
    if (const std::optional<Match> some = find(rule, R"(^\$some (.*) then (.*))")) {
      return add_for_some_items(some->groups[1], some->groups[2]);
    }
    if (!has(rule, R"(\$(it|all))")) {
      return add(
          rewritten(as_digits(rule, *draft_, *naming_), R"(_1 is among (.*))", "_1 is one of \\1"));
    }
    return enforce_for_subjects(rule, claim);
  }

  Refusal enforce_for_subjects(const std::string& rule, const Claim& claim) {
    const Subjects subjects = subjects_of(rule, claim, sentences_, index_, *draft_, *naming_);
    if (const Lines lines = named_points_differ(rule, claim); !lines.empty()) {
      return add_all(lines);
    }
    if (has(rule, " is distinct( in its line)?$") && subjects.ids.size() == subjects.names.size()) {
      return add_one_of(distinctness_readings(rule, subjects, sentence(), *draft_));
    }
    if (subjects.names.empty()) {
      return "it does not say which value it speaks of";
    }
    if (rule == "|$it| is equal" && subjects.ids.size() == 1) {
      const std::string name = variable(subjects.ids[0]).name;
      return add(concat('|', name, "_i| = |", name, "_{i+1}|"));
    }
    if (rule == "|$it| is equal") {
      return add(concat('|', joined(subjects.names, "| = |"), '|'));
    }
    Refusal first;
    const bool is_for_all = has(sentence().skeleton,
                                " (all|each|both|numbers|integers|strings|lengths|coordinates) "
                                "|모든|모두|각|두|すべて|所有|均");
    if (subjects.is_guessed && subjects.ids.size() > 1 &&
        (stage_of(claim) == Stage::bounds || stage_of(claim) == Stage::unnamed_bounds) &&
        !has(rule, "sum of") && !is_for_all) {
      first = "it does not say which values it speaks of";
    }
    for (std::size_t index = 0; index < subjects.names.size(); ++index) {
      const Refusal refusal =
          add_for(rule, subjects.names[index],
                  subjects.ids.empty() ? std::nullopt : std::optional{subjects.ids[index]}, claim);
      first = first ? first : refusal;
    }
    if (stage_of(claim) == Stage::unnamed_bounds) {
      bound_fields_of_queries(subjects.ids, *draft_);
    }
    return first;
  }

  /// A tree that is given by its parents needs no edges.
  bool add_parents() {
    return std::ranges::any_of(draft_->values(), [&](VariableId id) {
      const std::string name = draft_->name_of(id);
      return !draft_->schema().is_single(id) && variable(id).number() != nullptr &&
             draft_->schema().list_of(id).variables.size() <= 2 &&
             (!add(name + " < i") || !add(name + " is a parent array") ||
              (draft_->schema().list_of(id).first == 1 && variable(id).index_into &&
               !add(name + " <= i")));
    });
  }

  Refusal add_edges(const Edges& edges) {
    Refusal first;
    for (const std::string& line : graph_lines(traits_, edges, sentences_, *draft_)) {
      const Refusal refusal = add_as_written(line);
      first = first ? first : refusal;
    }
    return first;
  }

  void add_graph() {
    // A few single numbers can only give the size of a graph.
    const bool has_no_list = std::ranges::all_of(draft_->values(), [&](VariableId id) {
      return draft_->schema().is_single(id) && variable(id).text() == nullptr;
    });
    if (has_no_list) {
      std::erase_if(traits_, [&](const auto& trait) {
        const Sentence& source = *sentences_[trait.second].sentence;
        return source.section != Section::constraints &&
               !has(source.skeleton, language_of(source).promises);
      });
    }
    if (traits_.empty()) {
      return;
    }
    const auto has_binding_source = [&](const auto& trait) {
      return sentences_[trait.second].is_binding();
    };
    const std::optional<Edges> edges = edges_in(*draft_, traits_.contains("tree"));
    Refusal refusal = "it does not say which values are the ends of the edges";
    index_ = traits_.begin()->second;
    if (edges) {
      refusal = add_edges(*edges);
      // A graph whose samples have cycles can be free of them only as a directed one.
      if (refusal && traits_.contains("acyclic")) {
        traits_.emplace("directed", index_);
        refusal = add_edges(*edges);
      }
      // What the story says may be about another graph.
      if (refusal && std::erase_if(traits_, std::not_fn(has_binding_source)) > 0) {
        refusal = add_edges(*edges);
      }
    }
    if (refusal && traits_.contains("tree") && add_parents()) {
      return;
    }
    for (const auto& [trait, index] : traits_) {
      if (refusal && (sentences_[index].is_binding() || trait == "tree")) {
        left_[index] = *refusal;
      }
    }
  }

  const Document* document_;
  std::span<const ReadSentence> sentences_;
  const Naming* naming_;
  Draft* draft_;
  std::size_t index_ = 0;
  std::map<std::string, std::string> aliases_;
  GraphTraits traits_;
  /// Bounds that were given for another kind of query or another list, by their sentences.
  std::multimap<std::size_t, std::string> spare_bounds_;
  std::vector<std::pair<std::size_t, const Claim*>> refused_;
  std::map<std::size_t, std::string> left_;
};

}  // namespace

std::map<std::size_t, std::string> enforce(const Document& document,
                                           std::span<const ReadSentence> sentences,
                                           const Naming& naming, Draft& draft) {
  return Enforcer{document, sentences, naming, draft}.run();
}

}  // namespace quod::format
