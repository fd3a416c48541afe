#include "tester/statement/subjects.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/statement/layout/hints.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::format {

namespace {

using Ids = std::vector<VariableId>;

/// The `n-1` of "n-1 letters" and the `2n` of "all 2n points" are no subjects.
bool is_mere_count(const std::string& formula, const std::string& rule) {
  if (rule.ends_with(" is distinct")) {
    return !has(formula, "[_(]");
  }
  return has(rule, R"( consists of |\|\$it\|| contains )");
}

class SubjectFinder {
 public:
  SubjectFinder(std::span<const ReadSentence> sentences, std::size_t index, const Draft& draft,
                const Naming& naming)
      : sentences_{sentences}, index_{index}, draft_{&draft}, naming_{&naming} {}

  [[nodiscard]] Subjects subjects_of(const std::string& rule, const Claim& claim) const {
    // In "each word has at most 9 letters; s is the first" the name is not the whole subject.
    const bool is_for_each_text =
        has(rule, R"( consists of |\|\$it\|)") &&
        has(claim.context,
            R"(^[^‹]* (each|every|both|all|any) (of )?(the )?(word|string|name)s? [^‹]*$)");
    const std::vector<std::string> formulas =
        is_for_each_text ? std::vector<std::string>{} : claim.subjects;
    for (const std::string& formula : formulas) {
      const std::vector<Mention> mentions = mentions_in(formula);
      if (mentions.empty() && is_mere_count(formula, rule)) {
        continue;
      }
      if (mentions.empty() || (formula.starts_with('|') && mentions.size() == 1)) {
        return {.names = {replaced(formula, " & ", ", ")}};
      }
      Subjects found{.is_tuple = has(formula, R"(^\([^.]*\)$|\), ?\.\.\.)")};
      for (const Mention& mention : mentions) {
        const Ids ids = ids_of(mention);
        if (ids.empty() && sentences_[index_].is_binding() &&
            sentence().section != Section::input) {
          return {.names = {replaced(formula, " & ", ", ")}};
        }
        for (const VariableId id : ids) {
          if ((suits(rule, id) && !only_counts(rule, id)) ||
              sentence().section == Section::constraints) {
            found.ids.push_back(id);
            found.names.push_back(draft_->name_of(id));
          }
        }
      }
      if (!found.ids.empty()) {
        return found;
      }
    }
    Subjects found{.ids = unnamed_subjects(rule, claim), .is_unnamed = true};
    found.is_guessed = !std::ranges::all_of(found.ids, [&](VariableId id) {
      return !description(id).empty() && description(id) == description(found.ids.front());
    });
    std::ranges::transform(found.ids, std::back_inserter(found.names),
                           [&](VariableId id) { return draft_->name_of(id); });
    return found;
  }

 private:
  [[nodiscard]] const Sentence& sentence() const { return *sentences_[index_].sentence; }
  [[nodiscard]] const Variable& variable(VariableId id) const {
    return draft_->schema().variables[id];
  }

  [[nodiscard]] Ids ids_of(const Mention& mention) const {
    const Ids as_spelled = ids_named(*draft_, *naming_, mention.spelling);
    return as_spelled.empty() ? ids_named(*draft_, *naming_, mention.name) : as_spelled;
  }

  /// In "n integers, each 0 or 1" the n has its bounds already.
  [[nodiscard]] bool only_counts(const std::string& rule, VariableId id) const {
    return variable(id).is_size && variable(id).number() != nullptr &&
           !has(rule, " is (even|odd|prime|a mult|a power)") &&
           (variable(id).range.most != unbounded || has(rule, " consists of | is among "));
  }

  [[nodiscard]] std::string description(VariableId id) const {
    return description_of(*draft_, *naming_, id);
  }

  /// How many of the words that the text has for things are in the value's description.
  [[nodiscard]] int shared_nouns(const std::string& text, VariableId id) const {
    const Language& language = language_of(sentence());
    const std::string words =
        rewritten(rewritten(text, language.fillers, " "), language.describes, " ");
    const std::string own = replaced(description(id), sentence().skeleton, "");
    int count = 0;
    // The start of an English word stands for all its forms, and two characters for another word.
    for (const Match& word : find_all(words, R"( ([a-z]{4})|([\p{Han}\p{Hangul}]{2}))")) {
      count += own.find(word.groups[0]) != std::string::npos ? 1 : 0;
    }
    return count;
  }

  /// Of these, the values of the line that the sentence describes, or speaks of, or follows.
  [[nodiscard]] Ids of_likeliest_line(Ids ids, const Claim& claim) const {
    const auto keep_best = [&](const auto& score) {
      int best = 0;
      for (const VariableId id : ids) {
        best = std::max(best, score(id));
      }
      std::erase_if(ids, [&](VariableId id) { return score(id) < best; });
      return best > 0;
    };
    if (keep_best([&](VariableId id) {
          return description(id).starts_with(sentence().skeleton) ? 1 : 0;
        }) ||
        has(sentence().skeleton, language_of(sentence()).all_values)) {
      return ids;
    }
    if (!keep_best([&](VariableId id) { return shared_nouns(claim.context, id); })) {
      keep_best([&](VariableId id) { return shared_nouns(sentences_[index_].meaning.rest, id); });
    }
    for (std::size_t index = index_ + 1; sentence().section == Section::input && index-- > 0;) {
      if (keep_best([&](VariableId id) {
            return description(id).find(sentences_[index].sentence->skeleton) != std::string::npos
                       ? 1
                       : 0;
          })) {
        break;
      }
    }
    return ids;
  }

  [[nodiscard]] bool is_bounded_as_number(const std::string& name) const {
    const std::string bound =
        concat(R"(<=? ?(\w+, ?)*)", name, R"((, ?\w+)* ?<=? ?[\d *]+(\^\{?1?\d\}?)?$)");
    return std::ranges::any_of(sentences_, [&](const ReadSentence& one) {
      return std::ranges::any_of(one.meaning.claims,
                                 [&](const Claim& claim) { return has(claim.rule, bound); });
    });
  }

  [[nodiscard]] bool suits(const std::string& rule, VariableId id) const {
    const bool is_text = variable(id).text() != nullptr;
    if (has(rule, R"( consists of | is among [^-\d])")) {
      // Digits are a string too, but a size is none.
      if (!is_text && is_bounded_as_number(variable(id).name)) {
        return false;
      }
      return is_text || draft_->examples().empty() ||
             (!variable(id).is_size && !has(rule, "letters|\"[^\"\\d]+\"$"));
    }
    if (has(rule, R"(^\$it (at|lacks) )")) {
      return is_text || (has(rule, " lacks ") && !variable(id).is_size &&
                         variable(id).range.most == unbounded);
    }
    if (has(rule,
            R"(\|\$it\|| contains | is balanced|leading zero| arranged | characters$| neighbours$)")) {
      return is_text;
    }
    if (has(rule,
            R"( is (a permutation|sorted|\S*creasing|symmetric)|^\$all|^count of| has each )")) {
      return !is_text && !draft_->schema().is_single(id);
    }
    return !is_text || has(rule, " is (distinct|among)");
  }

  /// For a claim with no name: the values that lack what it gives, or else the latest list.
  [[nodiscard]] Ids unnamed_subjects(const std::string& rule, const Claim& claim) const {
    if (has(claim.context, "answer|result|output|答|结果|输出|방법의수|결과|정답")) {
      return {};
    }
    Ids ids = draft_->values();
    std::erase_if(ids, [&](VariableId id) { return !suits(rule, id); });
    if (stage_of(claim) == Stage::properties) {
      return subjects_of_property(std::move(ids), rule, claim);
    }
    if (rule == "|$it| is equal") {
      return ids;
    }
    if (has(rule, R"( is (even|odd|prime|a multiple|a power)|sum of)")) {
      if (ids.size() > 1 && !has(rule, "over all cases")) {
        ids = of_likeliest_line(std::move(ids), claim);
      }
      if (rule.find("sum of") != std::string::npos && ids.size() > 1 &&
          !has(rule, "over all cases")) {
        std::erase_if(ids, [&](VariableId id) { return draft_->schema().is_single(id); });
      }
      return ids.size() == 1 || rule.find("sum of") != std::string::npos ? ids : Ids{};
    }
    return subjects_of_bound(std::move(ids), rule, claim);
  }

  /// Of these, the lists and strings that the sentence is likeliest to speak of.
  [[nodiscard]] Ids subjects_of_property(Ids ids, const std::string& rule,
                                         const Claim& claim) const {
    std::erase_if(ids, [&](VariableId id) {
      return variable(id).is_in_branch ||
             (variable(id).is_size && variable(id).number() != nullptr &&
              has(rule, " is (distinct|\\S*creasing|sorted)")) ||
             (draft_->schema().is_single(id) && variable(id).text() == nullptr);
    });
    if (rule.starts_with("$all") && ids_named(*draft_, *naming_, "x").size() == 1 &&
        ids_named(*draft_, *naming_, "y").size() == 1 &&
        ids_named(*draft_, *naming_, "z").empty()) {
      return {ids_named(*draft_, *naming_, "x").front(), ids_named(*draft_, *naming_, "y").front()};
    }
    if (has(claim.context, " (names|strings|words|handles|logins) ")) {
      std::erase_if(ids, [&](VariableId id) { return variable(id).text() == nullptr; });
    }
    // "All the 2n numbers" are those of two lists.
    if (rule == "$it is distinct" && ids.size() <= 3 &&
        has(sentence().skeleton, R"( all (of |the |given |these )*‹(2 ?\*? ?\w|\w ?\+ ?\w)› )")) {
      return ids;
    }
    Ids named = ids.size() == 1 ? ids : latest_named(ids);
    if (!named.empty() && (named.size() == 2 || !rule.starts_with("$all"))) {
      return named;
    }
    ids = of_likeliest_line(std::move(ids), claim);
    const bool is_one_list = std::ranges::all_of(
        ids, [&](VariableId id) { return variable(id).list == variable(ids.front()).list; });
    // Of things that the input lists, as against such as "distances", all may be made to differ.
    const bool are_listed =
        rule == "$it is distinct" && ids.size() <= 3 &&
        has(sentence().skeleton,
            " (numbers|integers|values|elements|names|strings|words|ids|labels|indices|"
            "coordinates|heights|positions) |座標|身長");
    return ids.size() == 1 || (is_one_list && rule.starts_with("$all")) || are_listed ? ids : Ids{};
  }

  /// Of these, the values that lack the bound or the alphabet.
  [[nodiscard]] Ids subjects_of_bound(Ids ids, const std::string& rule, const Claim& claim) const {
    const Ids suiting = ids;
    const bool has_texts =
        std::ranges::any_of(ids, [&](VariableId id) { return variable(id).text() != nullptr; });
    std::erase_if(ids, [&](VariableId id) {
      const Text* text = variable(id).text();
      if (has(rule, " consists of | is among [^-\\d]")) {
        return text != nullptr ? !text->alphabet.empty() || !text->words.empty()
                               : has_texts || draft_->seen(id).lengths.most == 1;
      }
      return has(rule, R"(^\|?\$it\|? >)") ? variable(id).range.least != -unbounded
                                           : variable(id).range.most != unbounded;
    });
    if (ids.empty() && has_texts && has(rule, R"( consists of |^(1 <= )?\|\$it\| <=)")) {
      ids = suiting;
      std::erase_if(ids, [&](VariableId id) { return variable(id).text() == nullptr; });
    }
    if (ids.empty() && !has(rule, R"( consists of | is among [^-\d]|\|\$it\|)")) {
      return spoken_of(suiting);
    }
    // No string lacks it, so it says more of the one in question.
    if (ids.empty() && has_texts) {
      ids = suiting;
      std::erase_if(ids, [&](VariableId id) { return variable(id).text() == nullptr; });
      ids = of_likeliest_line(std::move(ids), claim);
      return ids.size() == 1 ? ids : Ids{};
    }
    if (has(rule, R"(\|\$it\|)") && !has_later_twin(claim) &&
        has(sentence().skeleton, " (each|every|both|all|any) (of )?(the )?(word|string|name)s? ") &&
        !has(sentence().skeleton, " lines? ")) {
      return ids;
    }
    if (!naming_->descriptions.empty() &&
        (stage_of(claim) != Stage::tokens || has_later_twin(claim))) {
      return of_likeliest_line(std::move(ids), claim);
    }
    // Where other such claims follow, this one is for the first line that lacks it.
    if (!ids.empty() && has_later_twin(claim)) {
      const std::size_t scope = variable(ids.front()).scope;
      std::erase_if(ids, [&](VariableId id) { return variable(id).scope != scope; });
    }
    return ids;
  }

  /// For a bound that no value lacks: the items of the line that the sentence describes, or all
  /// items if it speaks of each.
  [[nodiscard]] Ids spoken_of(Ids ids) const {
    const bool is_for_all = has(
        sentence().skeleton,
        R"(^ (it is guaranteed that )?(each|every|all) (of )?(the )?(element|integer|number|value)s? (overall |is |are |will |at most))");
    std::erase_if(ids, [&](VariableId id) {
      return draft_->schema().is_single(id) || variable(id).is_size ||
             !(is_for_all || description(id).starts_with(sentence().skeleton));
    });
    return ids;
  }

  [[nodiscard]] bool has_later_twin(const Claim& claim) const {
    const auto kind_of = [](const Claim& one) {
      return rewritten(one.rule, R"(.*?(\|?\$it\|?).*)", "\\1");
    };
    return std::ranges::any_of(sentences_.subspan(index_ + 1), [&](const ReadSentence& later) {
      return later.sentence->section == Section::input &&
             std::ranges::any_of(later.meaning.claims, [&](const Claim& other) {
               return other.subjects.empty() && stage_of(other) == stage_of(claim) &&
                      kind_of(other) == kind_of(claim);
             });
    });
  }

  /// Of these, the ones that this sentence names, or else the nearest before it with the same noun.
  [[nodiscard]] Ids latest_named(const Ids& ids) const {
    const std::vector<Match> nouns = find_all(sentence().skeleton, " ([a-z]{3,})s ");
    for (std::size_t index = index_ + 1; sentence().section == Section::input && index-- > 0;) {
      const Sentence& earlier = *sentences_[index].sentence;
      const bool shares_noun = std::ranges::any_of(nouns, [&](const Match& noun) {
        return earlier.skeleton.find(noun.groups[1]) != std::string::npos;
      });
      Ids named_there = ids;
      std::erase_if(named_there, [&](VariableId id) {
        return !has(earlier.skeleton, concat(R"([‹«][^›»]*\b)", variable(id).name, R"((_|\b))"));
      });
      if (earlier.section == Section::input && !named_there.empty() &&
          (index == index_ || shares_noun)) {
        return named_there.size() <= 2 ? named_there : Ids{};
      }
    }
    return {};
  }

  std::span<const ReadSentence> sentences_;
  std::size_t index_;
  const Draft* draft_;
  const Naming* naming_;
};

}  // namespace

bool ReadSentence::is_binding() const {
  return sentence->section == Section::input || sentence->section == Section::constraints ||
         has(sentence->skeleton, language_of(*sentence).promises);
}

Stage stage_of(const Claim& claim) {
  const bool is_unnamed = claim.subjects.empty() && claim.rule.find("$it") != std::string::npos;
  if (is_unnamed && has(claim.rule, R"(^\$it is among [-\d])")) {
    return Stage::unnamed_bounds;
  }
  if (has(claim.rule, R"(^\$it (at|lacks) |^\$it has (distinct|no equal) )")) {
    return Stage::properties;
  }
  if (has(claim.rule,
          R"( consists of | is (a real|among|arranged) | in \{ ?"|10\^\{?([4-9]\d|\d{3}))")) {
    return Stage::tokens;
  }
  if (has(claim.rule,
          R"(^\$(graph|thing|fixed|nonzero)|^count of \(\$it| is (distinct|a permutation|sorted|\S*creasing)| contains | has each | differs )")) {
    return Stage::properties;
  }
  if (claim.rule.starts_with("$it >= ") && claim.rule.ends_with("$nothing")) {
    return Stage::signs;
  }
  if (claim.is_formula) {
    return Stage::formulas;
  }
  return is_unnamed ? Stage::unnamed_bounds : Stage::bounds;
}

Ids ids_named(const Draft& draft, const Naming& naming, const std::string& name) {
  const auto& variables = draft.schema().variables;
  Ids ids = draft.values();
  const auto own =
      std::ranges::find_if(naming.renamed, [&](const auto& pair) { return pair.first == name; });
  const std::string wanted = own != naming.renamed.end() ? stem_of(own->second) : name;
  const bool is_exact =
      std::ranges::any_of(ids, [&](VariableId id) { return variables[id].name == wanted; });
  // A sequence A has the items a_i.
  std::erase_if(ids, [&](VariableId id) {
    return is_exact ? variables[id].name != wanted
                    : lower_case(stem_of(variables[id].name)) != lower_case(wanted);
  });
  return ids;
}

std::string description_of(const Draft& draft, const Naming& naming, VariableId id) {
  Ids ids = draft.values();
  std::erase_if(ids, [&](VariableId one) { return draft.schema().variables[one].is_in_branch; });
  const auto slot = static_cast<std::size_t>(std::ranges::find(ids, id) - ids.begin());
  return slot < std::min(ids.size(), naming.descriptions.size()) ? naming.descriptions[slot] : "";
}

std::optional<VariableId> size_counting(const std::string& things,
                                        std::span<const ReadSentence> sentences,
                                        const Draft& draft) {
  Ids sizes = draft.values();
  std::erase_if(sizes, [&](VariableId id) {
    const Variable& size = draft.schema().variables[id];
    if (!size.is_size || size.list == ListId::root) {
      return true;
    }
    const std::string counts =
        concat(R"(‹[^›]*\b)", size.name, R"((_\w)?\b.* (number|amount) of (the )?)", things,
               R"( |‹)", size.name, R"((_\w)?› )", things, ' ');
    return !things.empty() && std::ranges::none_of(sentences, [&](const ReadSentence& one) {
      return has(one.sentence->skeleton, counts) && !has(one.sentence->skeleton, " total ");
    });
  });
  if (sizes.empty() && !things.empty()) {
    // Else it is the only list of lengths, or of numbers that are said to count such things.
    const bool are_counted = std::ranges::any_of(sentences, [&](const ReadSentence& one) {
      return has(one.sentence->skeleton, concat(" (number|amount) of (the )?", things, ' ')) &&
             !has(one.sentence->skeleton, " total ");
    });
    Ids listed = draft.values();
    std::erase_if(listed, [&](VariableId id) {
      return draft.schema().is_single(id) || draft.schema().variables[id].number() == nullptr;
    });
    std::ranges::copy_if(listed, std::back_inserter(sizes), [&](VariableId id) {
      return are_counted && (listed.size() == 1 || draft.schema().variables[id].is_size);
    });
  }
  return sizes.size() == 1 ? std::optional{sizes.front()} : std::nullopt;
}

Subjects subjects_of(const std::string& rule, const Claim& claim,
                     std::span<const ReadSentence> sentences, std::size_t index, const Draft& draft,
                     const Naming& naming) {
  return SubjectFinder{sentences, index, draft, naming}.subjects_of(rule, claim);
}

}  // namespace quod::format
