#include "tester/statement/layout/described_lines.hpp"

#include <algorithm>

#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/statement/layout/hints.hpp"
#include "tester/statement/phrases.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::format {

namespace {

constexpr Integer widest_line = 10;

class LineFollower {
 public:
  explicit LineFollower(const std::vector<Mention>& mentions) : mentions_{&mentions} {}

  void follow(const Sentence& sentence) {
    const Language& language = language_of(sentence);
    const std::string text = with_layout_marks(sentence);
    const bool has_marks = has(text, "〔[^X]");
    if (!has_marks && has(text, language.promises)) {
      return;
    }
    has_list_in_sentence_ = false;
    // A sentence with no mark goes on about the same line.
    is_explaining_ = !has_marks && !lines_.empty() &&
                     (!has(text, language.describes) || !lines_.back().names.empty());
    for (const Match& event : find_all(text, "〔(.):?([^〕]*)〕|‹([^›]*)›|(\\( ?)?«([^»]*)»")) {
      if (!event.groups[1].empty()) {
        take_mark(event.groups[1][0], event.groups[2]);
      } else if (const std::optional<Match> grid =
                     find(event.groups[3], R"(^(\w+) ?[*x] ?(\w+)$)")) {
        take_grid(grid->groups[1], grid->groups[2]);
      } else if (!event.groups[3].empty()) {
        // A cell (i, j) is no part of a line.
        take_names(mentions_in(rewritten(event.groups[3], R"(^\(i, ?j\)$)", "")), !is_explaining_);
      } else if (const std::optional<Match> bounded = find(
                     event.groups[5],
                     R"(^[^<]*<=? ?([A-Za-z][^<>=]*)<[^<]*$|^([A-Za-z]\w*) ?[<>]=? ?\d[^<>]*$)")) {
        take_names(mentions_in(bounded->groups[1] + bounded->groups[2]),
                   !is_explaining_ && event.groups[4].empty());
      }
      note_words(sentence);
    }
  }

  std::vector<DescribedLine> finish() {
    for (DescribedLine& line : lines_) {
      place_row(line);
      // An explanation also names things that the line does not hold.
      const bool fit_width = line.names.size() == line.width;
      std::erase_if(line.names, [&](const Mention& name) {
        return !name.is_introduced && !name.is_bounded && !name.has_index && !fit_width;
      });
    }
    std::vector<DescribedLine> all;
    for (const DescribedLine& line : lines_) {
      std::ranges::move(one_by_one(line), std::back_inserter(all));
    }
    return all;
  }

 private:
  /// "Two lines with s and t" are no list, but a line for each name.
  static std::vector<DescribedLine> one_by_one(const DescribedLine& list) {
    const bool is_fixed =
        list.is_list && list.times && list.times->name.empty() && list.times->form.offset > 1;
    const std::size_t count = is_fixed ? static_cast<std::size_t>(list.times->form.offset) : 0;
    const std::size_t names = list.names.size();
    if (count == 0 || names == 0 || names % count != 0 || (list.row_at && names != count) ||
        (!list.row_at &&
         (list.width == names || std::ranges::any_of(list.names, &Mention::has_index)))) {
      return {list};
    }
    std::vector<DescribedLine> lines(
        count, {.width = list.row_at ? 0 : names / count, .row = list.row, .words = list.words});
    for (std::size_t at = 0; at < names; ++at) {
      DescribedLine& line = lines[at * count / names];
      line.names.push_back(list.names[at]);
      if (list.row_at) {
        line.row_at = 0;
      }
    }
    return lines;
  }

  void note_words(const Sentence& sentence) {
    if (!lines_.empty() && !lines_.back().words.ends_with(sentence.skeleton)) {
      lines_.back().words += sentence.skeleton;
    }
  }

  [[nodiscard]] bool is_blank() const {
    if (lines_.empty()) {
      return false;
    }
    const DescribedLine& line = lines_.back();
    return line.names.empty() && line.width == 0 && !line.row_at;
  }

  DescribedLine& current() { return lines_.empty() ? lines_.emplace_back() : lines_.back(); }

  void start_list(const std::optional<StatedCount>& times, bool may_go_on) {
    const bool is_same = !lines_.empty() && current().is_list &&
                         (!times || !current().times || times == current().times);
    if (!(is_same && may_go_on) && !(is_blank() && !current().is_list)) {
      lines_.emplace_back();
    }
    current().is_list = true;
    if (times) {
      current().times = times;
    }
  }

  void take_grid(const std::string& height, const std::string& width) {
    if (is_blank() && (lines_.size() > 1 || current().is_list)) {
      current() = {.is_list = true,
                   .times = current().times ? current().times : stated_count(height),
                   .row_at = 0,
                   .row = stated_count(width),
                   .words = current().words};
    }
  }

  void take_mark(char mark, const std::string& formula) {
    const std::optional<StatedCount> count = stated_count(formula);
    const bool is_constant = count && count->name.empty();
    if (mark == 'X' || (mark == 'I' && !current().is_list && current().row_at)) {
      is_explaining_ = true;
    } else if (mark == 'R' && !is_explaining_) {
      take_count_of_values(count, is_constant && count->form.offset <= widest_line);
    } else if (mark == 'L' || (mark == 'N' && is_constant && count->form.offset == 1)) {
      // "It has two lines" only announces those that are then described.
      if (mark == 'L' && !has_list_in_sentence_ && is_blank() && current().times &&
          current().times->name.empty()) {
        lines_.pop_back();
      }
      // "One line" may be that of each item of the list.
      if (!is_blank() || (current().is_list && (mark == 'L' || !has_list_in_sentence_))) {
        lines_.emplace_back();
      }
      is_explaining_ = false;
    } else if (mark != 'R') {
      has_list_in_sentence_ = true;
      start_list(count, mark != 'N' || (is_blank() && !current().times));
      is_explaining_ = false;
    }
  }

  void take_count_of_values(const std::optional<StatedCount>& count, bool is_width) {
    DescribedLine& line = current();
    if (line.row_at) {
      return;
    }
    if (is_width) {
      line.width += static_cast<std::size_t>(count->form.offset);
    } else {
      line.row_at = std::max(line.names.size(), line.width);
      line.row = count;
    }
  }

  [[nodiscard]] bool is_earlier_single(const Mention& name) const {
    return std::any_of(lines_.begin(), lines_.end() - 1, [&](const DescribedLine& line) {
      return !line.is_list && std::ranges::any_of(line.names, [&](const Mention& own) {
        // "The length of the array a" does not put a on the line of that length.
        return own.name == name.name && (own.is_introduced || (own.is_bounded && !name.has_index));
      });
    });
  }

  void take_names(std::vector<Mention> names, bool are_introduced) {
    for (Mention& name : names) {
      DescribedLine& line = current();
      const bool is_due = are_introduced && (line.names.size() < line.width || names.size() > 1);
      const bool is_index = name.name == "i" || name.name == "j";
      if ((is_index && !(is_due && (names.size() > 1 || line.width <= 3))) ||
          (is_earlier_single(name) && !(is_due && line.is_list) && !name.row_start)) {
        continue;
      }
      auto own = std::ranges::find_if(line.names, [&](const Mention& old) {
        return old.name == name.name ||
               (!are_introduced && lower_case(old.name) == lower_case(name.name)) ||
               (old.row_start && old.name == stem_of(name.name));
      });
      if (own == line.names.end()) {
        name.is_introduced = are_introduced;
        copy_bounds(name);
        own = line.names.insert(own, name);
      }
      if (name.row_start && (!line.row_at || line.row_at == own - line.names.begin())) {
        own->row_start = name.row_start;
        take_dots(line, static_cast<std::size_t>(own - line.names.begin()), name);
      }
    }
  }

  static void take_dots(DescribedLine& line, std::size_t at, const Mention& name) {
    line.row_at = at;
    line.width = std::min(line.width, at);
    if (std::optional<StatedCount> count = stated_count(name.row_end); count && !line.row) {
      count->form.offset += 1 - name.row_start.value_or(1);
      line.row = count;
    }
  }

  void copy_bounds(Mention& name) const {
    for (const Mention& known : *mentions_) {
      if (known.name == name.name) {
        name.is_bounded = known.is_bounded;
        name.is_number = known.is_number;
      }
    }
  }

  /// In "an array a of n integers" the name comes before the count.
  static void place_row(DescribedLine& line) {
    if (!line.row_at || *line.row_at == 0 || *line.row_at > line.names.size()) {
      return;
    }
    const Mention& before = line.names[*line.row_at - 1];
    const bool has_name_after =
        *line.row_at < line.names.size() && line.names[*line.row_at].is_introduced;
    const bool is_own_count = line.row && line.row->name == before.name;
    if (!has_name_after && !is_own_count && (*line.row_at == 1 || !before.is_bounded)) {
      --*line.row_at;
    }
  }

  const std::vector<Mention>* mentions_;
  std::vector<DescribedLine> lines_;
  bool is_explaining_ = false;
  bool has_list_in_sentence_ = false;
};

}  // namespace

std::string with_layout_marks(const Sentence& sentence) {
  const Language& language = language_of(sentence);
  std::string text = sentence.skeleton;
  int value = 0;
  for (const std::string_view word : split_at(' ', language.numbers)) {
    text = rewritten(std::move(text), concat("(^|[^모第])(?:", word, ")(", language.numbered, ')'),
                     concat("\\1‹", ++value, "›\\2"));
  }
  for (const LayoutPhrase& phrase : language.layout_phrases) {
    text = rewritten(std::move(text), expanded(phrase.pattern), phrase.leaves);
  }
  return text;
}

std::optional<StatedCount> stated_count(const std::string& formula) {
  const std::string text = rewritten(formula, R"([ {}()]|_\{?[ij]\}?)", "");
  if (const std::optional<Integer> constant = read_number(text)) {
    return StatedCount{.form = {.offset = *constant}};
  }
  if (const std::optional<Match> pairs = find(text, R"(^([A-Za-z])\*?[A-Za-z]-1/2$)")) {
    return StatedCount{.form = {.base = Count::Base::pairs}, .name = pairs->groups[1]};
  }
  const std::optional<Match> parts = find(
      text,
      R"(^(?:(\d{1,2})\*?|(2\^))?([A-Za-z]+(?:_\w)?)(?:([+*])([A-Za-z]+)|\^(2))?([-+]\d{1,2})?$)");
  if (!parts) {
    return std::nullopt;
  }
  const std::vector<std::string>& group = parts->groups;
  StatedCount count{.form = {.factor = read_number(group[1]).value_or(1),
                             .offset = group[7].empty() ? 0 : std::stoi(group[7])},
                    .name = group[3],
                    .other = group[6].empty() ? group[5] : group[3]};
  if (!group[2].empty()) {
    count.form.base = Count::Base::power;
  } else if (!count.other.empty()) {
    count.form.base = group[4] == "+" ? Count::Base::sum : Count::Base::product;
  }
  return count;
}

std::vector<DescribedLine> described_lines(const Document& document,
                                           const std::vector<Mention>& mentions) {
  constexpr std::size_t most_layout_lines = 24;
  LineFollower follower{mentions};
  for (const Sentence& sentence : document.sentences) {
    if (sentence.section == Section::input) {
      follower.follow(sentence);
    }
  }
  std::vector<DescribedLine> lines = follower.finish();
  lines.resize(std::min(lines.size(), most_layout_lines));
  return lines;
}

}  // namespace quod::format
