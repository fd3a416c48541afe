#include "tester/statement/layout/hints.hpp"

#include <algorithm>
#include <array>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "tester/statement/layout/described_lines.hpp"
#include "tester/statement/phrases.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::format {

namespace {

constexpr std::string_view name_pattern =
    R"(([A-Za-z]+)(?:_(\w)|_\{([^{}]*(?:\{[^{}]*\})?)\}|((?:\[[^\]]*\])+)|(\d)(?:_[ij])?)?)";

std::string tight(const std::string& formula) {
  return rewritten(formula, R"([ *{}()])", "");
}

bool is_index(const std::string& name) {
  return name == "i" || name == "j";
}

Mention mention_of(const Match& name) {
  const std::string subscript =
      tight(concat(name.groups[2], name.groups[3], name.groups[4], name.groups[5]));
  Mention mention{
      .name = name.groups[1], .spelling = name.groups[0], .has_index = has(subscript, "[ij]")};
  // What is no index is a label: the 1 of `x_1` and of `x_{i,1}`.
  if (const std::string label = rewritten(subscript, R"([ij,\[\]]|[-+]\d)", "");
      has(label, "^[A-Za-z0-9]+$")) {
    append(mention.name, '_', label);
  }
  return mention;
}

/// From groups 1 and 2, which are digits, or 3, which is an ordinal.
std::string mark_of(const Match& kind) {
  const std::string& ordinal = kind.groups[3];
  return ordinal.empty() ? kind.groups[1] + kind.groups[2]
                         : concat(std::string_view{" fst"}.find(ordinal[0]));
}

class HintReader {
 public:
  explicit HintReader(const Document& document) : document_{&document} {}

  Hints read() {
    for (const Block& block : document_->layout.blocks) {
      for (const SourceLine& line : block) {
        for (Mention& mention : mentions_in(line.text)) {
          add(std::move(mention));
        }
        ++sentence_;
      }
    }
    for (const Section section : {Section::input, Section::constraints}) {
      for (const Sentence& sentence : document_->sentences) {
        if (sentence.section == section) {
          read_sentence(sentence);
          ++sentence_;
        }
      }
    }
    for (const Sentence& sentence : document_->sentences) {
      if (sentence.section != Section::output) {
        note_query_lines(sentence.skeleton);
      }
    }
    for (const Sentence& sentence : document_->sentences) {
      if (sentence.section != Section::output) {
        note_explained_kinds(sentence.skeleton);
      }
    }
    if (document_->layout.blocks.empty()) {
      hints_.lines = described_lines(*document_, hints_.mentions);
    }
    return std::move(hints_);
  }

 private:
  void add(Mention mention) {
    constexpr std::size_t most_mentions = 60;
    std::vector<Mention>& all = hints_.mentions;
    mention.sentence = sentence_;
    const auto old = std::ranges::find_if(all, [&](const Mention& one) {
      return one.name == mention.name || (one.row_start && one.name == stem_of(mention.name));
    });
    if ((is_index(mention.name) && !introduces_pair_) || all.size() == most_mentions) {
      return;
    }
    if (old != all.end()) {
      const bool is_better =
          !old->is_introduced || (mention.row_start && !old->row_start && !old->is_bounded);
      // The u and v of the queries, after those of the edges.
      const bool is_another = introduces_pair_ && mention.has_index == old->has_index &&
                              !mention.row_start && !old->row_start &&
                              old->sentence > first_sentence_ && old->sentence < sentence_;
      if (!mention.is_introduced || (!is_better && !is_another)) {
        return;
      }
      if (is_better) {
        mention.is_bounded = old->is_bounded;
        mention.is_number = old->is_number;
        all.erase(old);
      }
    }
    all.push_back(std::move(mention));
  }

  void note_bounds(const std::string& formula, bool introduces) {
    for (const std::string& rule : rules_in_formula(formula)) {
      for (
          const Match& name : find_all(
              rewritten(
                  rule,
                  R"("[^"]*"|\b(min|max|sum of|floor|gcd|in|or|and|is distinct)\b|\|\| .*|\$graph.*|\$index.*|\de\d)",
                  " "),
              name_pattern)) {
        Mention mention = mention_of(name);
        const auto is_same = [&](const Mention& one) {
          return one.name == mention.name || one.name == stem_of(mention.name);
        };
        if (std::ranges::none_of(hints_.mentions, is_same)) {
          mention.is_introduced = introduces;
          add(mention);
        }
        for (Mention& known : hints_.mentions) {
          if (is_same(known)) {
            known.is_bounded = true;
            known.is_number =
                known.is_number || has(rule, concat(R"(<=? ?(\w+, ?)*)", known.name,
                                                    R"((_\w)?(, ?\w+)* ?<[^^]*(\^\{?1?\d\}?)?$)"));
          }
        }
      }
    }
  }

  void note_count(const std::string& count, std::string_view next) {
    const bool counts_lines = has(next, R"(^ (\S+ )?(lines?|rows?) |^(개의?)?(줄|행)|^行)");
    if (counts_lines) {
      hints_.line_counts.insert(tight(count));
    } else if (has(next, R"(^ (\S+ ){0,4}(integers?|numbers?|values|elements) |^(개|個|个))")) {
      hints_.row_counts.insert(tight(count));
    }
  }

  void read_sentence(const Sentence& sentence) {
    constexpr auto number_words = std::to_array<std::string_view>(
        {"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"});
    const Language& language = language_of(sentence);
    const std::string& text = sentence.skeleton;
    const bool is_input = sentence.section == Section::input;
    hints_.has_cases = hints_.has_cases || has(text, language.cases);
    hints_.has_end_of_input =
        hints_.has_end_of_input ||
        has(text, "end of (the )?(file|input)|eof|terminat|ends with|마지막|끝|文件结[束尾]");
    const bool describes =
        is_input && has(text, language.describes) && !has(text, language.promises);
    if (hints_.mentions.empty()) {
      first_sentence_ = sentence_;
    }
    for (std::size_t index = 0; index < number_words.size() && describes; ++index) {
      if (has(text, concat(' ', number_words[index], " (lines|rows) "))) {
        hints_.line_counts.insert(concat(index + 2));
      }
    }
    for (const Match& formula : find_all(text, "‹([^›]*)›|«([^»]*)»")) {
      const std::string_view before = std::string_view{text}.substr(0, formula.start);
      const std::string_view next = std::string_view{text}.substr(formula.end);
      introduces_pair_ = false;
      if (!formula.groups[2].empty()) {
        note_bounds(formula.groups[2], describes);
      } else if (has(next, language.ordinal) || before.ends_with("第")) {
        continue;
      } else if (has(next, language.counted) && describes &&
                 !has(before, " (integers?|numbers?) $")) {
        note_count(formula.groups[1], next);
      } else if (is_input) {
        const bool explains =
            has(before,
                R"( (:|where|denot\w+|mean\w*|represent\w*|indicat\w+|which|if) |(表示|代表)[^,;]*$)") &&
            !has(
                before,
                R"( (integers?|numbers?|strings?|line) (: )?(‹[^›]*› (, )?and )?$|(整数|字符串)(‹[^›]*›和)?$)");
        introduces_pair_ =
            has(before, R"( (integers|numbers|two integer) (: )?(‹[^›]*› (, )?and )?$)");
        const bool is_length =
            has(before, " (of|has|with) (length|size) $") || next.starts_with("의");
        for (Mention& mention : mentions_in(formula.groups[1])) {
          mention.is_introduced =
              describes && !is_length && (!explains || has(next, R"(^ ?\( ?«)"));
          if (const std::optional<Match> last =
                  find(formula.groups[1], R"(\.\.\.[, ]*[A-Za-z]+_\{?(\d+)\}?$)")) {
            hints_.row_counts.insert(last->groups[1]);
          }
          add(std::move(mention));
        }
      }
    }
  }

  void note_query_lines(const std::string& skeleton) {
    const std::string plain =
        rewritten(rewritten(skeleton, R"(\$|_\{?[ij]\}?)", ""), R"("⟩ ?‹|› ?‹)", " ");
    // Some write `1, l, r`, and a question mark is no part of a formula.
    for (const Match& line :
         find_all(plain, R"(‹(\d)((?:, ?[A-Za-z]{1,3})+)›| ([?!]) ‹([a-z](?: [a-z])*)›)")) {
      std::vector<std::string>& names =
          hints_.query_lines.emplace_back(1, line.groups[1] + line.groups[3]);
      for (const Match& name : find_all(line.groups[2] + line.groups[4], "[A-Za-z]+")) {
        names.push_back(name.groups[0]);
      }
    }
    for (const Match& line :
         find_all(plain, R"((?:‹|⟨") ?((?:\d|[A-Za-z]+|[-+?!*])(?: +[A-Za-z]{1,5})*) ?(?:›|"⟩))")) {
      const std::vector<std::string_view> tokens = split_at(' ', line.groups[1]);
      std::vector<std::string>& names =
          hints_.query_lines.emplace_back(tokens.begin(), tokens.end());
      std::erase(names, "");
    }
    // A word with no quotes counts only where a sample has it.
    for (const Match& line : find_all(plain, R"( ([a-z]{3,10}) ‹([a-z](?: [a-z]){0,4})›)")) {
      const std::string text = concat(line.groups[1], ' ', line.groups[2]);
      const std::vector<std::string_view> tokens = split_at(' ', text);
      hints_.query_lines.emplace_back(tokens.begin(), tokens.end());
    }
  }

  /// In any wording, the names between the number of one kind and that of the next may be its own.
  void note_explained_kinds(const std::string& skeleton) {
    const std::vector<Match> kinds = find_all(
        skeleton,
        R"(«\w+ ?= ?(\d)»|(?:type|equals|is|to|with) ‹(\d)›| (first|second|third) (?:type|kind) )");
    for (std::size_t index = 0; index < kinds.size(); ++index) {
      const Match& kind = kinds[index];
      const std::size_t end = index + 1 < kinds.size() ? kinds[index + 1].start : skeleton.size();
      std::vector<std::string> names{mark_of(kind)};
      // The names end where their bounds or their explanation start.
      const std::string part = rewritten(skeleton.substr(kind.end, end - kind.end),
                                         "(›[^‹]*?) (\\(|:|where|\\.) .*", "\\1");
      for (const Match& formula : find_all(part, "‹([^›]*)›")) {
        for (const Mention& mention : mentions_in(formula.groups[1])) {
          names.push_back(mention.name);
        }
      }
      const auto is_bounded = [&](const std::string& name) {
        return std::ranges::any_of(hints_.mentions, [&](const Mention& one) {
          return one.name == name && one.is_bounded;
        });
      };
      if (names.size() > 1 && std::all_of(names.begin() + 1, names.end(), is_bounded)) {
        hints_.query_lines.push_back(std::move(names));
      }
    }
  }

  const Document* document_;
  Hints hints_;
  std::size_t sentence_ = 0;
  std::size_t first_sentence_ = 0;
  bool introduces_pair_ = false;
};

}  // namespace

std::vector<Mention> mentions_in(const std::string& formula) {
  const std::string list = rewritten(formula, R"(^[A-Za-z] ?= ?\()", "(");
  if (has(rewritten(list, name_pattern, ""), R"([^ ,.&()|;:])")) {
    return {};
  }
  const std::vector<Match> names = find_all(list, name_pattern);
  std::vector<Mention> mentions;
  for (const Match& name : names) {
    Mention mention = mention_of(name);
    const auto is_twin = [&](const Match& other) { return other.groups[1] == name.groups[1]; };
    const Match& first = *std::ranges::find_if(names, is_twin);
    const Match& last = *std::find_if(names.rbegin(), names.rend(), is_twin);
    if (list.find("..", first.start) < last.start) {
      const std::optional<Match> start = find(name.groups[0], R"(([012])[}\]]?$)");
      mention = {.name = name.groups[1],
                 .has_index = true,
                 .row_start = start ? start->groups[1][0] - '0' : 1,
                 .row_end = rewritten(last.groups[0], R"(^[A-Za-z]+_?|^.*,|[\[\]])", "")};
    }
    if (std::ranges::count(mentions, mention.name, &Mention::name) == 0) {
      mentions.push_back(std::move(mention));
    }
  }
  return mentions;
}

Hints hints_in(const Document& document) {
  return HintReader{document}.read();
}

}  // namespace quod::format
