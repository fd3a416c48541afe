#include "tester/statement/phrases.hpp"

#include <algorithm>
#include <map>

#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/statement/text/pattern.hpp"
#include "tester/statement/text/plain_notation.hpp"

namespace quod::format {

namespace {

class PhraseReader {
 public:
  explicit PhraseReader(const Sentence& sentence)
      : language_{&language_of(sentence)},
        skeleton_{&sentence.skeleton},
        section_{sentence.section} {
    meaning_.rest = sentence.skeleton;
  }

  Meaning read() {
    for (const Phrase& phrase : language_->phrases) {
      apply(phrase);
    }
    take_comparisons();
    for (std::size_t index = 0; index < meaning_.claims.size(); ++index) {
      find_subjects(meaning_.claims[index], places_[index]);
    }
    meaning_.has_rest = has_rest() || counts_for_each_index();
    return std::move(meaning_);
  }

 private:
  void replace(const Match& match, const std::string& text) {
    meaning_.rest.replace(match.start, match.end - match.start, text);
    for (std::size_t& place : places_) {
      place = place >= match.end ? place + text.size() - (match.end - match.start)
                                 : std::min(place, match.start);
    }
  }

  void apply(const Phrase& phrase) {
    constexpr int most_uses = 40;
    const std::string pattern = expanded(phrase.pattern);
    for (int use = 0; use < most_uses; ++use) {
      const std::optional<Match> match = find(meaning_.rest, pattern);
      if (!match) {
        return;
      }
      const std::string left = match->filled(phrase.leaves);
      replace(*match, left);
      for (const std::string_view line : lines_of(phrase.says)) {
        meaning_.claims.push_back({.rule = match->filled(line)});
        // A subject that the row leaves in place counts as standing before it.
        places_.push_back(match->start + (line.starts_with('>') ? 0 : left.size()));
      }
      meaning_.phrases.push_back(&phrase);
    }
  }

  /// The mark of the last line such as `2 l r` before that comparison; empty if there is none.
  [[nodiscard]] std::string kind_of_query_before(const std::string& formula) const {
    const std::vector<Match> kinds = find_all(
        skeleton_->substr(0, skeleton_->find(trimmed(formula))),
        R"re((?:‹|⟨")\$?(\d)\$?(?:›|"⟩)? ?‹?\$?[a-z]|type ‹(\d)›|‹(\d)›(?:번(?:쿼리|질의)|操作))re");
    return kinds.empty()
               ? ""
               : concat(kinds.back().groups[1], kinds.back().groups[2], kinds.back().groups[3]);
  }

  /// In the story, only those in brackets are bounds.
  void take_comparisons() {
    const bool takes_all = section_ == Section::input || section_ == Section::constraints ||
                           has(meaning_.rest, language_->promises);
    const std::string pattern = expanded(takes_all ? "% ?" : R"(\( ?% ?\))");
    while (const std::optional<Match> match = find(meaning_.rest, pattern)) {
      const bool in_brackets = has(meaning_.rest.substr(0, match->start), R"(\([^()]*$)");
      const bool explains =
          has(meaning_.rest, language_->explains) && !has(meaning_.rest, language_->promises);
      const bool defines = has(match->groups[1], R"(^\w ?= ?[({])");
      const bool is_aside = defines || (section_ == Section::input && explains && !in_brackets);
      const std::string kind = kind_of_query_before(match->groups[0]);
      replace(*match, "");
      for (std::string& rule : rules_in_formula(match->groups[1])) {
        // `A_i = 0 (2 <= i <= N)` may hold only of those items.
        if (rule.starts_with("$index ") && !meaning_.claims.empty() &&
            meaning_.claims.back().is_formula &&
            has(meaning_.claims.back().rule, "^[^$]*_[^$]*$")) {
          std::string& last = meaning_.claims.back().rule;
          last = concat(last, " || $some ", rule.substr(rule.find(' ') + 1), " then ", last);
        }
        if (is_aside && !has(rule, "[<>!]")) {
          continue;
        }
        meaning_.claims.push_back({.rule = std::move(rule),
                                   .kind_of_query = kind,
                                   .is_formula = true,
                                   .is_aside = is_aside});
        places_.push_back(match->start);
      }
    }
  }

  /// It is first met as a count, though a phrase may since have taken the word that showed this.
  [[nodiscard]] bool only_counts(const std::string& formula) const {
    const std::size_t first = skeleton_->find(formula);
    return first != std::string::npos && section_ == Section::input &&
           has(skeleton_->substr(first + formula.size()), language_->counted) &&
           !has(skeleton_->substr(0, first), " (integers?|numbers?) $");
  }

  void find_subjects(Claim& claim, std::size_t place) const {
    std::vector<std::string> before;
    std::vector<std::string> after;
    for (const Match& formula : find_all(meaning_.rest, "‹([^›]*[A-Za-z][^›]*)›")) {
      const std::string_view next = std::string_view{meaning_.rest}.substr(formula.end);
      if (!has(next, language_->counted) && !has(next, language_->ordinal) &&
          !only_counts(formula.groups[0])) {
        (formula.start < place ? before : after).push_back(formula.groups[1]);
      }
    }
    std::size_t start = 0;
    for (const std::size_t other : places_) {
      // The claims of one clause stand within a few words of each other.
      constexpr std::size_t near = 12;
      if (other + near < place) {
        start = std::max(start, other);
      }
    }
    claim.context = meaning_.rest.substr(std::min(start, meaning_.rest.size()), place - start);
    std::ranges::reverse(before);
    if (claim.rule.starts_with('>')) {
      claim.rule.erase(0, 1);
      std::swap(before, after);
    }
    claim.subjects = std::move(before);
    std::ranges::move(after, std::back_inserter(claim.subjects));
  }

  /// Also one that ties an item to its number, as "Cat i weighs w_i" does.
  [[nodiscard]] bool explains(const std::string& rest) const {
    return has(rest, language_->explains) ||
           (has(rest, "‹[ij]›") && has(rest, "‹[^›]*_[ij]") && language_ == &english() &&
            !has(rest, " (no|not|only|same|than|for|some|such) |n't "));
  }

  /// Words in brackets just after a claim about a graph explain its term.
  [[nodiscard]] std::string without_glosses() const {
    std::string rest = meaning_.rest;
    for (std::size_t index = 0; index < places_.size(); ++index) {
      const std::size_t place = std::min(places_[index], rest.size());
      const std::optional<Match> gloss = find(rest.substr(place), R"(^ *\( [^()]*\))");
      if (gloss && meaning_.claims[index].rule.starts_with("$graph") &&
          !has(gloss->groups[0], R"(\( (and|but|also|moreover) )")) {
        rest.replace(place, gloss->end, gloss->end, ' ');
      }
    }
    return rest;
  }

  /// However short it is, as in "... and an answer exists".
  [[nodiscard]] bool has_unread_clause(const std::string& rest) const {
    const std::size_t first_place = places_.empty() ? 0 : std::ranges::min(places_);
    std::size_t start = 0;
    for (const Match& end : find_all(rest, " (and|but|,|;) |$")) {
      const std::string clause =
          concat(' ', rest.substr(start, end.start - std::min(start, end.start)), ' ');
      const bool has_claim = std::ranges::any_of(
          places_, [&](std::size_t place) { return place + 1 >= start && place <= end.start + 1; });
      const bool has_words = has(
          rewritten(rewritten(clause, expanded("~"), " "), language_->fillers, " "), "[a-z]{2}");
      if (!has_claim && has_words &&
          (start > first_place || has(clause, " (is|are|exists?|can) "))) {
        return true;
      }
      start = end.end;
    }
    return false;
  }

  /// "For each j there is an i such that ..." says more than that there is one such item.
  [[nodiscard]] bool counts_for_each_index() const {
    return has(*skeleton_, "( for (all|each|every|any) |すべての|全ての|任意の)(‹j›|«[^»]*j)") &&
           std::ranges::any_of(meaning_.claims, [](const Claim& claim) {
             return has(claim.rule, "^count of |^[A-Za-z]+ contains ");
           });
  }

  /// A claim goes to one formula only, but any number may be called integers.
  [[nodiscard]] bool has_several_subjects(const std::string& rest) const {
    const std::vector<Match> formulas = find_all(rest, expanded("~"));
    if (meaning_.claims.empty() && has(rest, " are (all )?integers |は(すべて)?整数")) {
      return false;
    }
    return std::ranges::any_of(
        formulas, [&](const Match& one) { return one.groups[0] != formulas.front().groups[0]; });
  }

  [[nodiscard]] bool has_rest() const {
    const std::string rest = without_glosses();
    if (section_ == Section::constraints) {
      // One formula may stay, as the subject.
      const std::string words =
          rewritten(rewritten(rest, expanded("~"), " "), language_->fillers, " ");
      // A few words may say what a claim with no name is about.
      constexpr std::size_t longest_subject = 24;
      const bool names_subject = !has(rest, expanded("~")) && !has(rest, language_->restricts) &&
                                 rewritten(words, R"([\s,.;:()])", "").size() <= longest_subject &&
                                 std::ranges::any_of(meaning_.claims, [](const Claim& claim) {
                                   return has(claim.rule, R"(^\$graph|\$it\|? <=)");
                                 });
      return (has(words, R"([^\s,.;:()])") && !names_subject) || has(rest, "‹[^›A-Za-z]*›") ||
             has_several_subjects(rest) ||
             (meaning_.phrases.empty() && meaning_.claims.empty() &&
              !has(rest, "integ|real|string|整数|実数|정수"));
    }
    if (section_ != Section::input && !has(rest, language_->promises)) {
      return false;
    }
    if (has(rest, language_->restricts)) {
      return true;
    }
    if (section_ == Section::input && has(rest, language_->describes) &&
        !has(rest, language_->promises)) {
      return false;
    }
    if (has(rest, language_->promises) && has_unread_clause(rest)) {
      return true;
    }
    // A few words may name what a claim is about, but more may say something else.
    const std::size_t few_words = has(rest, language_->promises) ? 3 : 7;
    const std::string words =
        rewritten(rewritten(rest, expanded("~"), " "), language_->fillers, " ");
    const bool has_no_idle_formula = !meaning_.claims.empty() || !has(rest, expanded("~"));
    const bool is_taken =
        has_no_idle_formula && find_all(words, R"([a-z]+|[^\x00-\x7F]{1,3})").size() <=
                                   (meaning_.claims.empty() ? 0 : few_words);
    return !is_taken && (has(rest, language_->promises) || !explains(rest));
  }

  const Language* language_;
  const std::string* skeleton_;
  Section section_;
  Meaning meaning_;
  /// Of each claim, in what is left.
  std::vector<std::size_t> places_;
};

}  // namespace

std::string expanded(std::string_view pattern) {
  std::string whole;
  for (const char byte : pattern) {
    switch (byte) {
      case '#':
        whole += "(?:‹([^›]*)›)";
        break;
      case '~':
        whole += "(?:‹[^›]*›)";
        break;
      case '%':
        whole += "(?:«([^»]*)»)";
        break;
      case '&':
        whole += "⟨([^⟩]*)⟩";
        break;
      case '@':
        whole += "(?:(?:[b-z][-a-z']*|an?|any[a-z]*|another|a[a-mo-z][a-z]*) )*";
        break;
      default:
        whole += byte;
    }
  }
  return whole;
}

const Language& language_of(const Sentence& sentence) {
  for (const Language* language : {&korean(), &japanese(), &chinese()}) {
    if (has(sentence.skeleton, language->script)) {
      return *language;
    }
  }
  return english();
}

Meaning meaning_of(const Sentence& sentence) {
  const Language& language = language_of(sentence);
  const std::optional<Match> twice =
      language.restates.empty() ? std::nullopt : find(sentence.skeleton, language.restates);
  const auto meaning_as = [&](std::string skeleton) {
    const Sentence part{.source = {}, .section = sentence.section, .skeleton = std::move(skeleton)};
    return PhraseReader{part}.read();
  };
  if (!twice) {
    return meaning_as(sentence.skeleton);
  }
  // Of a thing that is said twice, either wording will do.
  const std::string head = sentence.skeleton.substr(0, twice->start);
  const std::string tail = sentence.skeleton.substr(twice->end);
  const std::string restated = twice->groups[1] + twice->groups[2];
  const bool is_promise = has(head, language.promises);
  Meaning first = meaning_as(concat(head, ' ', tail));
  if (!first.has_rest && !first.claims.empty() && (is_promise || !has(head, language.explains))) {
    return first;
  }
  if (is_promise && !has(head, " and |«")) {
    Meaning second = meaning_as(concat(" guaranteed that ", restated, tail));
    if (!second.has_rest && std::ranges::any_of(second.claims, [](const Claim& claim) {
          return !claim.rule.starts_with("$index");
        })) {
      return second;
    }
  }
  return is_promise ? first : meaning_as(sentence.skeleton);
}

}  // namespace quod::format
