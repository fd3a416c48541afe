// A best-first search that follows the first case of every example at once.
#include "tester/infer/outline.hpp"

#include <algorithm>
#include <climits>
#include <span>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"

namespace quod::format {

namespace {

// The costs order the outlines; their sizes were chosen, not measured.
constexpr int value_cost = 10;
constexpr int undescribed_cost = 12;
/// How much worse than the best a guided search still looks.
constexpr int margin = 10;
constexpr int most_steps = 3000;
constexpr std::size_t most_outlines = 300;
constexpr std::size_t widest_line = 10;
constexpr std::size_t most_slots = 32;
constexpr std::size_t most_kinds = 8;

struct Token {
  std::string_view text;
  std::optional<Integer> number;
};
using Line = std::vector<Token>;
using Lines = std::vector<Line>;

/// A place in one example, with the latest value of each slot.
struct Reader {
  const Lines* lines = nullptr;
  std::size_t next = 0;
  std::vector<std::optional<Integer>> values{};
  /// For each slot, one bit if it has had a number and one if it has had a word.
  std::uint32_t numbers = 0;
  std::uint32_t words = 0;

  [[nodiscard]] bool is_at_end() const { return next == lines->size(); }

  /// Negative if it counts nothing.
  [[nodiscard]] Integer value_of(const Count& count) const {
    constexpr Integer largest_power = 20;
    if (!count.slot) {
      return count.offset;
    }
    const Integer value = values[*count.slot].value_or(-1);
    const Integer other = count.has_other() ? values[count.other].value_or(-1) : 0;
    if (value < 0 || other < 0 || (count.base == Count::Base::power && value > largest_power)) {
      return -1;
    }
    Integer base = value;
    if (count.base == Count::Base::power) {
      base = Integer{1} << value;
    } else if (count.base == Count::Base::pairs) {
      base = times(value, value - 1) / 2;
    } else if (count.has_other()) {
      base = count.base == Count::Base::sum ? plus(value, other) : times(value, other);
    }
    return plus(times(base, count.factor), count.offset);
  }

  bool take(const LineShape& shape) {
    static const Line dropped;  // Editors drop an empty last line.
    const Line& line = is_at_end() ? dropped : (*lines)[next++];
    if (line.size() < shape.singles) {
      return false;
    }
    values.resize(std::max(values.size(), shape.end()));
    for (std::size_t at = 0; at < line.size(); ++at) {
      const Slot slot = shape.first + std::min(at, shape.singles);
      if (slot == shape.end()) {
        return false;
      }
      values[slot] = line[at].number;
      const bool is_number =
          line[at].text.find_first_not_of("-.0123456789") == std::string_view::npos &&
          std::ranges::any_of(line[at].text, is_digit);
      (is_number ? numbers : words) |= 1U << slot;
    }
    return !shape.row || value_of(*shape.row) == static_cast<Integer>(line.size() - shape.singles);
  }

  bool take_query(LineGroup& group) {
    if (is_at_end() || (*lines)[next].empty()) {
      return false;
    }
    const Line& line = (*lines)[next++];
    const auto kind = group.kinds.emplace(line.front().text, line.size() - 1).first;
    return kind->second + 1 == line.size() && line.size() <= widest_line &&
           group.kinds.size() <= most_kinds &&
           Interval{0, most_kinds}.contains(line.front().number.value_or(0));
  }

  bool take(LineGroup& group) {
    const Integer count = group.times ? value_of(*group.times) : 1;
    if (count < 0 || count > static_cast<Integer>(lines->size() - next) + 1) {
      return false;
    }
    values.resize(std::max(values.size(), group.lines.empty() ? 0 : group.lines.back().end()));
    for (Integer item = 0; item < count; ++item) {
      if (group.lines.empty() ? !take_query(group)
                              : !std::ranges::all_of(group.lines, [&](const LineShape& shape) {
                                  return take(shape);
                                })) {
        return false;
      }
    }
    return true;
  }
};

struct State {
  Outline outline;
  std::vector<Reader> readers;
  /// The slots that have one number in each case.
  std::vector<Slot> sizes{};
  Slot slots = 0;
  /// It is tried as if it cost this much more.
  int delay = 0;
  /// The first of the described lines that is still to come.
  std::size_t next_line = 0;
  bool is_after_queries = false;
};

int cost_of(const Count& count) {
  if (!count.slot) {
    return value_cost;
  }
  if (count.factor == 1 && count.base == Count::Base::value && count.offset <= 0) {
    return count.offset == 0 ? 0 : 3;
  }
  return 7;
}

/// Queries are of several kinds, not all bare words, with marks that are all numbers or all words.
bool has_likely_kinds(const LineGroup& group) {
  const auto numbers = static_cast<std::size_t>(std::ranges::count_if(
      group.kinds, [](const auto& kind) { return read_number(kind.first).has_value(); }));
  return !group.lines.empty() ||
         (group.kinds.size() > 1 && (numbers == 0 || numbers == group.kinds.size()) &&
          std::ranges::any_of(group.kinds, [](const auto& kind) { return kind.second > 0; }));
}

class OutlineSearch {
 public:
  OutlineSearch(Examples examples, const SearchScope& scope) : scope_{&scope} {
    for (const std::string& example : examples) {
      Lines& lines = examples_.emplace_back();
      for (const std::string_view text : lines_of(example)) {
        Line& line = lines.emplace_back();
        for (const std::string_view token : split_at(' ', text)) {
          line.push_back({token, read_number(token)});
        }
      }
    }
  }

  std::vector<Outline> run() {
    State start;
    for (const Lines& lines : examples_) {
      start.readers.push_back({.lines = &lines});
    }
    open_.emplace(0, start);
    if (std::ranges::all_of(start.readers, [](Reader& reader) {
          return reader.take(LineShape{.singles = 1}) && reader.values[0] > 0 &&
                 !reader.is_at_end();
        })) {
      start.outline = {.cases = Cases::counted, .cost = 2 * value_cost};
      start.slots = 1;
      open_matches(std::move(start), {.lines = {{.singles = 1}}});
    }
    for (int step = 0; step < most_steps && !open_.empty() && found_.size() < most_outlines;
         ++step) {
      if (is_guided() && !found_.empty() && open_.begin()->first > least_order_ + margin) {
        break;
      }
      const State state = std::move(open_.extract(open_.begin()).mapped());
      offer(state);
      extend(state);
    }
    std::ranges::stable_sort(found_, {}, &Outline::cost);
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool is_guided() const { return !scope_->lines.empty(); }

  [[nodiscard]] int order_of(const Outline& outline) const {
    return is_guided() ? outline.mismatch + (outline.cost / (2 * value_cost)) : outline.cost;
  }

  /// The described lines that the state's next group may be.
  [[nodiscard]] std::span<const DescribedLine> lines_ahead(const State& state) const {
    constexpr std::size_t most = 4;
    const auto rest = scope_->lines.subspan(state.next_line);
    return state.is_after_queries ? rest : rest.first(std::min(rest.size(), most));
  }

  void open(State state) {
    const int order = order_of(state.outline) + (is_guided() ? 0 : state.delay);
    open_.emplace(order, std::move(state));
    if (open_.size() > most_steps) {
      open_.erase(std::prev(open_.end()));
    }
  }

  /// Opens the state, whose last group is this one, for each line that the group may be.
  void open_matches(State state, const LineGroup& group) {
    const bool is_empty_line =
        !group.lines.empty() && group.lines.front().end() == group.lines.front().first;
    if (is_empty_line) {
      state.outline.cost += value_cost + 1;
      state.outline.mismatch += 3;
    }
    if (is_empty_line && group.times) {
      return;
    }
    if (!is_guided() || is_empty_line) {
      open(std::move(state));
      return;
    }
    std::uint32_t words = 0;
    for (const Reader& reader : state.readers) {
      words |= reader.words;
    }
    int skipped = 0;
    for (const DescribedLine& line : lines_ahead(state)) {
      const LineMatch match = match_line(group, line, state.outline.names, words);
      if (skipped + match.cost < undescribed_cost + value_cost && group.lines.size() < 2) {
        State next = state;
        std::ranges::copy(match.names, std::back_inserter(next.outline.names));
        next.outline.described.resize(next.slots, &line);
        next.outline.mismatch += skipped + match.cost;
        next.next_line = static_cast<std::size_t>(&line - scope_->lines.data()) + 1;
        next.is_after_queries = group.lines.empty();
        open(std::move(next));
      }
      // The lines after a list of queries may be their kinds.
      skipped += state.is_after_queries ? 0 : cost_of_skipping(line);
    }
    state.outline.names.resize(state.slots);
    state.outline.described.resize(state.slots);
    state.outline.mismatch += undescribed_cost;
    open(std::move(state));
  }

  /// No example need show such a list in its first case, so it takes the width that is described.
  void add_empty_lists(const State& state) {
    for (const DescribedLine& line : lines_ahead(state)) {
      const std::optional<Count> times =
          line.times ? count_for(*line.times, state.outline.names) : std::nullopt;
      if (times && line.width > 0 && line.width <= widest_line &&
          std::ranges::all_of(state.readers,
                              [&](const Reader& reader) { return reader.value_of(*times) == 0; })) {
        add(state, {times, {{state.slots, line.width}}});
      }
    }
  }

  [[nodiscard]] std::vector<Count> counts_in(const State& state) const {
    std::vector<Count> counts;
    for (const Slot slot : state.sizes) {
      for (Count form : scope_->forms) {
        form.slot = slot;
        counts.push_back(form);
      }
    }
    for (const Integer constant : scope_->constants) {
      counts.push_back({.offset = constant});
    }
    for (const DescribedLine& line : lines_ahead(state)) {
      for (const std::optional<StatedCount>& stated : {line.times, line.row}) {
        const std::optional<Count> count =
            stated ? count_for(*stated, state.outline.names) : std::nullopt;
        const auto is_size = [&](Slot slot) { return std::ranges::count(state.sizes, slot) > 0; };
        if (count && std::ranges::count(counts, *count) == 0 &&
            (!count->slot || is_size(*count->slot)) &&
            (!count->has_other() || is_size(count->other))) {
          counts.push_back(*count);
        }
      }
    }
    return counts;
  }

  /// The shapes that this line of the reader's example can have.
  [[nodiscard]] static std::vector<LineShape> shapes_of(const Line& line, Slot first,
                                                        const Reader& reader,
                                                        const std::vector<Count>& counts) {
    std::vector<LineShape> shapes;
    if (line.size() <= widest_line) {
      shapes.push_back({first, line.size()});
    }
    for (const Count& count : counts) {
      if (reader.value_of(count) == static_cast<Integer>(line.size())) {
        shapes.push_back({first, 0, count});
      }
    }
    for (std::size_t singles = 1; singles <= std::min<std::size_t>(line.size(), 3); ++singles) {
      for (std::size_t own = 0; own < singles; ++own) {
        if (line[own].number == static_cast<Integer>(line.size() - singles)) {
          shapes.push_back({first, singles, Count{first + own}});
        }
      }
    }
    return shapes;
  }

  void extend(const State& state) {
    const std::vector<Count> counts = counts_in(state);
    // The longest line tells most.
    const auto width = [](const Reader& reader) {
      return reader.is_at_end() ? 0 : (*reader.lines)[reader.next].size();
    };
    const Reader& widest = *std::ranges::max_element(state.readers, {}, width);
    if (state.slots >= std::min(scope_->most_values, most_slots - widest_line)) {
      return;
    }
    add_empty_lists(state);
    if (widest.is_at_end()) {
      return;
    }
    for (const LineShape& shape :
         shapes_of((*widest.lines)[widest.next], state.slots, widest, counts)) {
      add(state, {.lines = {shape}});
    }
    for (const Count& times : counts) {
      const auto reader = std::ranges::find_if(
          state.readers, [&](const Reader& one) { return one.value_of(times) > 0; });
      if (reader != state.readers.end() && !reader->is_at_end()) {
        add_lists(state, times, *reader, counts);
      }
    }
  }

  void add_lists(const State& state, const Count& times, const Reader& reader,
                 const std::vector<Count>& counts) {
    const Line& line = (*reader.lines)[reader.next];
    for (const LineShape& shape : shapes_of(line, state.slots, reader, counts)) {
      add(state, {times, {shape}});
    }
    if (cost_of(times) > 0) {
      return;
    }
    if (std::ranges::all_of(state.outline.groups,
                            [](const LineGroup& group) { return !group.lines.empty(); })) {
      add(state, {.times = times});
    }
    // Two lines for each item: its size, and then its row.
    for (std::size_t own = 0; own < line.size() && line.size() <= 3; ++own) {
      add(state,
          {times,
           {{state.slots, line.size()}, {state.slots + line.size(), 0, Count{state.slots + own}}}});
    }
  }

  void add(const State& before, LineGroup group) {
    std::vector<Reader> readers;
    for (const Reader& reader : before.readers) {
      if (!readers.emplace_back(reader).take(group)) {
        return;
      }
    }
    State state{before.outline, std::move(readers), before.sizes,           before.slots,
                before.delay,   before.next_line,   before.is_after_queries};
    int cost =
        (group.times ? cost_of(*group.times) : 0) + (group.lines.empty() ? 4 * value_cost : 0);
    for (const LineShape& shape : group.lines) {
      cost += (value_cost * static_cast<int>(shape.end() - shape.first)) +
              (shape.row ? cost_of(*shape.row) : 0);
      state.slots = shape.end();
      state.delay += shape.row && !scope_->has_rows ? 3 * value_cost : 0;
      for (Slot slot = shape.first; !group.times && slot < shape.first + shape.singles; ++slot) {
        if (std::ranges::all_of(state.readers,
                                [&](const Reader& reader) { return reader.values[slot] >= 0; })) {
          state.sizes.push_back(slot);
        }
      }
    }
    state.outline.cost += cost;
    state.outline.groups.push_back(group);
    // A line of single values fits anywhere, so each further one is less likely to be right.
    if (!group.times && !group.lines.front().row && state.outline.groups.size() > 2) {
      state.delay += value_cost / 2;
    }
    open_matches(std::move(state), group);
  }

  [[nodiscard]] static std::string text_of(const Line& line) {
    std::vector<std::string_view> tokens;
    std::ranges::transform(line, std::back_inserter(tokens), &Token::text);
    return joined(tokens, " ");
  }

  /// Reads the cases after the first.
  static bool take_rest(Outline& outline, Reader& reader) {
    const auto take_case = [&] {
      const std::size_t start = reader.next;
      return std::ranges::all_of(outline.groups,
                                 [&](LineGroup& group) { return reader.take(group); }) &&
             reader.next > start;
    };
    if (outline.cases == Cases::counted) {
      for (Integer left = reader.values[0].value_or(0) - 1; left > 0; --left) {
        if (!take_case()) {
          return false;
        }
      }
    }
    const std::size_t closing_lines = outline.cases == Cases::until_closing ? 1 : 0;
    while (outline.cases >= Cases::until_closing &&
           reader.next + closing_lines < reader.lines->size()) {
      if (!take_case()) {
        return false;
      }
    }
    return reader.next + closing_lines == reader.lines->size() &&
           (closing_lines == 0 || text_of(reader.lines->back()) == outline.closing);
  }

  void offer(const State& state) {
    Outline outline = state.outline;
    if (state.slots == (outline.cases == Cases::counted ? 1 : 0) &&
        std::ranges::all_of(outline.groups, [](const LineGroup& group) { return !group.times; })) {
      return;
    }
    if (outline.cases == Cases::one && !std::ranges::all_of(state.readers, &Reader::is_at_end)) {
      const Line& last = examples_.front().back();
      const bool closes = !last.empty() && std::ranges::all_of(last, [](const Token& token) {
        return token.text == "0" || token.text == "-1" || token.text == "." || token.text == "#";
      });
      outline.cases = closes ? Cases::until_closing : Cases::until_end;
      outline.closing = closes ? text_of(last) : "";
      // Lines of one width always fit the end of the input, so anything else is likelier.
      outline.cost += closes ? value_cost : 8 * value_cost;
      if (found_.size() > most_outlines / 4) {
        return;
      }
    }
    std::uint32_t numbers = 0;
    std::uint32_t words = 0;
    for (Reader reader : state.readers) {
      if (!take_rest(outline, reader)) {
        return;
      }
      numbers |= reader.numbers;
      words |= reader.words;
    }
    for (Slot slot = 0; slot < state.slots; ++slot) {
      outline.is_text.push_back((words >> slot & 1U) != 0);
      outline.cost += ((numbers & words) >> slot & 1U) != 0 ? 2 * value_cost : 0;
    }
    for (const DescribedLine& line : scope_->lines.subspan(state.next_line)) {
      outline.mismatch += state.is_after_queries ? 0 : cost_of_skipping(line);
    }
    if (std::ranges::all_of(outline.groups, has_likely_kinds)) {
      least_order_ = std::min(least_order_, order_of(outline));
      found_.push_back(std::move(outline));
    }
  }

  const SearchScope* scope_;
  std::vector<Lines> examples_;
  std::multimap<int, State> open_;
  std::vector<Outline> found_;
  int least_order_ = INT_MAX;
};

}  // namespace

std::vector<Outline> outlines_of(Examples examples, const SearchScope& scope) {
  if (examples.empty() || std::ranges::any_of(examples, &std::string::empty)) {
    return {};
  }
  return OutlineSearch{examples, scope}.run();
}

}  // namespace quod::format
