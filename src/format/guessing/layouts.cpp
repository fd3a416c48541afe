// A search for the layout with the fewest names. It follows the first case of every example at
// once.
#include <algorithm>
#include <map>
#include <set>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "format/guessing/guessing.hpp"
#include "format/notation/format.hpp"
#include "format/reader.hpp"

namespace quod::format {

namespace {

using Words = std::vector<std::string_view>;
using Table = std::vector<Words>;

/// A number of items that the examples give: one of their single values, perhaps changed a little.
struct Count {
  std::string text;
  /// For each example.
  std::vector<Integer> values;
  int cost = 0;
};

struct Guess {
  /// For each example, its next line.
  std::vector<std::size_t> next;
  std::string layout{};
  std::string kinds{};
  std::string rules{};
  std::vector<Count> counts{};
  std::string_view single_names = "NMKLPQRUVWXYZ";
  std::string_view list_names = "abcdefghklmnpqrsuvwxyz";
  std::string_view text_names = "SABCDEFG";
  int cost = 0;
};

/// A line of one example.
struct Cell {
  std::size_t example = 0;
  const Words* words = nullptr;
};
using Cells = std::vector<Cell>;

class LayoutSearch {
 public:
  explicit LayoutSearch(Examples examples) : examples_{examples} {
    for (const std::string& example : examples) {
      Table& table = tables_.emplace_back();
      for (const std::string_view line : lines_of(example)) {
        table.push_back(line.empty() ? Words{} : split_at(' ', line));
      }
    }
  }

  std::optional<Format> run() {
    for (const bool counts_cases : {false, true}) {
      counts_cases_ = counts_cases;
      steps_left_ = most_steps;
      if (!counts_cases || std::ranges::all_of(tables_, [](const Table& table) {
            return table.size() > 1 && table[0].size() == 1;
          })) {
        extend({.next = std::vector<std::size_t>(tables_.size(), counts_cases ? 1 : 0),
                .cost = counts_cases ? 2 * name_cost : 0});
      }
    }
    return std::move(best_);
  }

 private:
  // The costs order the guesses; their sizes were chosen, not measured.
  static constexpr int name_cost = 10;
  static constexpr int most_steps = 1500;
  static constexpr std::size_t widest_line = 8;

  /// Takes a name for the tokens, and adds the rules that they need.
  static std::string declare(Guess& guess, bool is_single, const Cells& cells, std::size_t first,
                             std::size_t end) {
    int decimals = 0;
    bool is_text = false;
    std::vector<Count> lengths = guess.counts;
    std::size_t longest = 0;
    for (const auto& [example, words] : cells) {
      for (std::size_t index = first; index < std::min(end, words->size()); ++index) {
        const std::string_view word = (*words)[index];
        const int own = word.find('.') == std::string_view::npos
                            ? 0
                            : static_cast<int>(word.size() - word.find('.') - 1);
        decimals = std::max(decimals, own);
        is_text = is_text || word.size() > 25 || own > 12 || !read_number(word, own);
        longest = std::max(longest, word.size());
        std::erase_if(lengths, [&](const Count& count) {
          return count.cost > 0 || count.values[example] != static_cast<Integer>(word.size());
        });
      }
    }
    // Digits that are always as many as a size says are a string too.
    is_text = is_text || (!lengths.empty() && longest > 2 && decimals == 0);
    std::string_view& numbers = is_single ? guess.single_names : guess.list_names;
    std::string_view& names = is_text ? guess.text_names : numbers;
    const std::string name{names.substr(0, 1)};
    names.remove_prefix(name.size());
    guess.cost += name.empty() ? 100 * name_cost : name_cost;
    if (is_text) {
      guess.rules += lengths.empty() ? "" : concat('|', name, "| = ", lengths.front().text, '\n');
      append(guess.rules, name,
             " consists of lowercase letters and uppercase letters and digits and "
             "\"!#%&()*+,-./:;<=>?@[]^_|~\"\n1 <= |",
             name, "| <= 10^9\n");
    } else {
      append(guess.rules,
             decimals > 0 ? concat(name, " is a real with ", decimals, " decimals\n") : "",
             "-10^25 <= ", name, " <= 10^25\n");
    }
    return name;
  }

  /// The counts that every line's number of tokens, after the first few, equals.
  static std::vector<Count> widths(const Guess& guess, const Cells& cells,
                                   std::size_t skipped = 0) {
    std::vector<Count> found = guess.counts;
    std::erase_if(found, [&](const Count& count) {
      return std::ranges::any_of(cells, [&](const Cell& cell) {
        return count.values[cell.example] + static_cast<Integer>(skipped) !=
               static_cast<Integer>(cell.words->size());
      });
    });
    return found;
  }

  static std::optional<std::size_t> shared_width(const Cells& cells) {
    const std::size_t width = cells.front().words->size();
    const bool is_shared =
        std::ranges::all_of(cells, [&](const Cell& cell) { return cell.words->size() == width; });
    return is_shared && width > 0 && width <= widest_line ? std::optional{width} : std::nullopt;
  }

  static bool count_themselves(const Cells& cells, std::size_t place = 0) {
    return std::ranges::all_of(cells, [&](const Cell& cell) {
      return cell.words->size() > place && read_number((*cell.words)[place]) ==
                                               static_cast<Integer>(cell.words->size() - place - 1);
    });
  }

  static std::string add_single(Guess& guess, const Cells& cells, std::size_t place) {
    const std::string name = declare(guess, true, cells, place, place + 1);
    for (const auto& [text, factor, offset, cost] : {std::tuple{name, 1, 0, 0},
                                                     {name + "-1", 1, -1, 3},
                                                     {name + "+1", 1, 1, 6},
                                                     {"2*" + name, 2, 0, 6}}) {
      Count count{.text = text, .values = {}, .cost = cost};
      for (const Cell& cell : cells) {
        count.values.push_back(
            plus(times(read_number((*cell.words)[place]).value_or(-2), factor), offset));
      }
      guess.counts.insert(
          guess.counts.end(),
          std::ranges::min(count.values) >= 0 && std::ranges::max(count.values) > 0 ? 1 : 0, count);
    }
    return name;
  }

  /// A count that is in use is less likely to count another thing than one that is not.
  static void use(Guess& guess, const Count& count) {
    guess.cost +=
        count.cost + static_cast<int>(guess.layout.find(count.text + '}') != std::string::npos);
  }

  void try_one_line(const Guess& before, const Cells& cells) {
    Guess start = before;
    std::ranges::for_each(start.next, [](std::size_t& line) { ++line; });
    const auto add_row = [&](Guess guess, const Count& count, std::size_t skipped) {
      use(guess, count);
      const std::string name = declare(guess, false, cells, skipped, SIZE_MAX);
      // A row of N-1 is most often the parents of vertices 2 to N.
      const bool is_short = count.text.ends_with("-1");
      append(guess.layout, name, is_short ? "_2 ... " : "_1 ... ", name, "_{",
             count.text.substr(0, is_short ? 1 : std::string::npos), "}\n");
      extend(guess);
    };
    for (const Count& count : widths(start, cells)) {
      add_row(start, count, 0);
    }
    if (count_themselves(cells)) {
      Guess guess = start;
      const std::string name = add_single(guess, cells, 0);
      guess.layout += name + ' ';
      add_row(guess, {.text = name, .values = {}, .cost = name_cost / 2}, 1);
    }
    if (const std::optional<std::size_t> width = shared_width(cells)) {
      for (std::size_t place = 0; place < *width; ++place) {
        const std::string name = add_single(start, cells, place);
        append(start.layout, name, place + 1 < *width ? ' ' : '\n');
      }
      extend(start);
    }
  }

  /// Lines whose first token says what kind each is.
  void try_kinds(Guess guess, const Count& count, const Cells& cells) {
    constexpr std::size_t most_kinds = 7;
    std::map<std::string_view, Cells> kinds;
    for (const Cell& cell : cells) {
      kinds[cell.words->empty() ? "" : cell.words->front()].push_back(cell);
    }
    const bool are_small = std::ranges::all_of(kinds, [](const auto& kind) {
      return shared_width(kind.second) &&
             Interval{0, most_kinds}.contains(read_number(kind.first).value_or(0));
    });
    if (!guess.kinds.empty() || kinds.size() < 2 || kinds.size() > most_kinds || !are_small ||
        count.cost > 0 || (cells.size() == kinds.size() && read_number(kinds.begin()->first))) {
      return;
    }
    // With numbers as marks and one width, the sign is that few marks serve many lines.
    const bool are_words =
        !read_number(kinds.begin()->first) && kinds.begin()->second.front().words->size() > 1;
    const bool are_many = kinds.size() <= 4 && cells.size() >= 3 * kinds.size() &&
                          cells.front().words->size() > 2 &&
                          guess.layout.find("...") != std::string::npos;
    const int cost =
        guess.cost + (are_words || are_many || !shared_width(cells) ? name_cost : 10 * name_cost);
    for (const auto& [mark, lines] : kinds) {
      append(guess.kinds,
             "query: ", read_number(mark) ? std::string{mark} : concat('"', mark, '"'));
      for (std::size_t place = 1; place < lines.front().words->size(); ++place) {
        const std::string name = declare(guess, false, lines, place, place + 1);
        guess.kinds += ' ' + name;
      }
      guess.kinds += '\n';
    }
    guess.cost = cost + (static_cast<int>(kinds.size()) * name_cost / 3);
    append(guess.layout, "query_1\n:\nquery_{", count.text, "}\n");
    extend(guess);
  }

  void try_lines(Guess start, const Count& count) {
    Cells cells;
    for (std::size_t example = 0; example < tables_.size(); ++example) {
      if (count.values[example] >
          static_cast<Integer>(tables_[example].size() - start.next[example])) {
        return;
      }
      for (Integer line = 0; line < count.values[example]; ++line) {
        cells.push_back({example, &tables_[example][start.next[example]++]});
      }
    }
    use(start, count);
    // In `line`, # stands for the line's subscript.
    const auto add_lines = [&](Guess& guess, const std::string& line) {
      for (const std::string& subscript : {std::string{"1"}, count.text}) {
        std::ranges::for_each(
            line, [&](char byte) { guess.layout += byte == '#' ? subscript : std::string{byte}; });
        guess.layout += subscript == "1" ? "\n:\n" : "\n";
      }
      extend(guess);
    };
    for (const Count& width : widths(start, cells)) {
      Guess guess = start;
      // One width in every example may well be a fixed one.
      guess.cost +=
          width.cost + ((cells.front().words->size() < 4 || width.cost > 0) && shared_width(cells)
                            ? static_cast<int>(cells.front().words->size()) * name_cost
                            : 0);
      const std::string name = declare(guess, false, cells, 0, SIZE_MAX);
      add_lines(guess, concat(name, "_{#,1} ... ", name, "_{#,", width.text, '}'));
    }
    if (const std::optional<std::size_t> width = shared_width(cells)) {
      Guess guess = start;
      std::string line;
      for (std::size_t place = 0; place < *width; ++place) {
        append(line, place > 0 ? " " : "", declare(guess, false, cells, place, place + 1), "_{#}");
      }
      add_lines(guess, line);
    } else if (count_themselves(cells)) {
      Guess guess = start;
      const std::string length = declare(guess, true, cells, 0, 1);
      const std::string name = declare(guess, false, cells, 1, SIZE_MAX);
      guess.cost -= name_cost;
      add_lines(guess, concat(length, "_{#} ", name, "_{#,1} ... ", name, "_{#,", length, "_{#}}"));
    }
    try_kinds(start, count, cells);
  }

  void offer(const Guess& guess, const std::string& layout, int extra_cost) {
    if (guess.cost + extra_cost < best_cost_) {
      if (std::optional<Format> format = format_that_fits(
              concat(layout, '\n', guess.rules, counts_cases_ ? "0 <= T <= 10^9\n" : ""),
              examples_)) {
        best_ = std::move(format);
        best_cost_ = guess.cost + extra_cost;
      }
    }
  }

  void offer_as_whole(const Guess& guess) {
    const std::string layout = guess.layout + guess.kinds;
    const auto is_at_end = [&](const Table& table) {
      return guess.next[static_cast<std::size_t>(&table - tables_.data())] == table.size();
    };
    if (counts_cases_) {
      offer(guess, concat("T\ncase_1\n:\ncase_T\n", guess.kinds, "case:\n", guess.layout), 0);
    } else if (std::ranges::all_of(tables_, is_at_end)) {
      offer(guess, layout, 0);
    } else if (const Words& last = tables_[0].back();
               !last.empty() && std::ranges::all_of(last, [](std::string_view word) {
                 return word == "0" || word == "-1" || word == "." || word == "#";
               })) {
      offer(guess,
            concat(layout, "until ",
                   joined(std::vector<std::string>{last.begin(), last.end()}, " "), '\n'),
            name_cost);
    } else {
      // Lines of one width always fit this, so anything else is likelier.
      offer(guess, layout + "until end of input\n", 8 * name_cost);
    }
  }

  void extend(const Guess& guess) {
    if (guess.cost >= best_cost_ || --steps_left_ < 0) {
      return;
    }
    if (!guess.layout.empty()) {
      offer_as_whole(guess);
    }
    for (const Count& count : guess.counts) {
      try_lines(guess, count);
    }
    Cells cells;
    for (std::size_t example = 0; example < tables_.size(); ++example) {
      if (guess.next[example] == tables_[example].size()) {
        return;
      }
      cells.push_back({example, &tables_[example][guess.next[example]]});
    }
    try_one_line(guess, cells);
  }

  Examples examples_;
  std::vector<Table> tables_;
  bool counts_cases_ = false;
  int steps_left_ = 0;
  std::optional<Format> best_;
  int best_cost_ = 30 * name_cost;
};

}  // namespace

std::optional<Format> format_that_fits(const std::string& text, Examples examples) {
  try {
    Format format = parse_format(text);
    if (format.ignored.empty() && std::ranges::none_of(examples, [&](const std::string& example) {
          return first_violation(format, example).has_value();
        })) {
      return format;
    }
  } catch (const FormatError&) {  // NOLINT(bugprone-empty-catch): a guess may contradict itself.
  }
  return std::nullopt;
}

std::optional<Format> guess_layout(Examples examples) {
  return examples.empty() || std::ranges::any_of(examples, &std::string::empty)
             ? std::nullopt
             : LayoutSearch{examples}.run();
}

}  // namespace quod::format
