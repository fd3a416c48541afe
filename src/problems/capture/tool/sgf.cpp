#include "problems/capture/tool/sgf.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <iterator>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text/text.hpp"
#include "problems/capture/tool/go.hpp"
#include "problems/capture/tool/sgf_syntax.hpp"
#include "problems/capture/weak_groups.hpp"

namespace quod::capture {
namespace {

constexpr int usual_side = 19;

/// The two halves of `first:second`. A value with no colon is both.
std::pair<std::string_view, std::string_view> halves_of(std::string_view text) {
  const std::size_t colon = text.find(':');
  return {text.substr(0, colon), colon == std::string_view::npos ? text : text.substr(colon + 1)};
}

/// Zero unless the text is a number.
int number_in(std::string_view text) {
  text.remove_prefix(text.starts_with('+') ? 1 : 0);
  int number = 0;
  const char* end = text.data() + text.size();
  return std::from_chars(text.data(), end, number).ptr == end ? number : 0;
}

bool is_move(const SgfProperty& property) {
  return property.name == "B" || property.name == "W";
}

class Replay {
 public:
  explicit Replay(Scanner& in) : in_{&in}, line_{read_main_line(in)} {
    read_game_and_size();
    // The order within a node means nothing in SGF, and a move is played on the node's setup.
    std::ranges::stable_sort(line_.properties, {}, [](const SgfProperty& property) {
      return std::pair{property.node, is_move(property)};
    });
  }

  /// The rest of the line is played too, so that a broken file is refused whatever the move.
  Grid<Point> position_after(std::optional<std::int64_t> moves) {
    std::optional<Grid<Point>> wanted;
    std::int64_t played = 0;
    for (const SgfProperty& property : line_.properties) {
      if (is_move(property)) {
        if (played++ == moves) {
          wanted = checked_board();
        }
        play(property);
      } else if (property.name == "AB") {
        set_up(property, Point::own);
      } else if (property.name == "AW") {
        set_up(property, Point::opposing);
      } else if (property.name == "AE") {
        set_up(property, Point::empty);
      }
    }
    if (moves && *moves > played) {
      in_->fail_at(in_->place(line_.end_offset),
                   concat("--move ", *moves, " is past the end of the game, which has ",
                          counted(played, "move")));
    }
    return wanted ? std::move(*wanted) : checked_board();
  }

  /// How many moves lead to the position; nothing for all of them.
  [[nodiscard]] std::optional<std::int64_t> moves_until(SgfStop stop) const {
    if (stop == SgfStop::setup) {
      return 0;
    }
    if (stop == SgfStop::end || !starts_with_setup()) {
      return std::nullopt;
    }
    const Place place = in_->place(first_move()->values.front().offset);
    if (looks_like_a_game()) {
      in_->fail_at(place,
                   "expected a problem or a game, found set-up stones and then a game's record: "
                   "give --position setup, --position end or --move N");
    }
    in_->warn_at(place,
                 "assumed that these moves are a problem's answer, and left them out "
                 "(--position end plays them)");
    return 0;
  }

  /// By `PL`, which holds until the next move, or else by the first move of a problem's answer.
  [[nodiscard]] bool is_white_to_play(std::optional<std::int64_t> moves) const {
    const SgfProperty* turn = moves == 0 && starts_with_setup() ? &*first_move() : nullptr;
    std::int64_t played = 0;
    for (const SgfProperty& property : line_.properties) {
      if (is_move(property)) {
        if (played++ == moves) {
          break;
        }
        turn = nullptr;
      } else if (property.name == "PL") {
        turn = &property;
      }
    }
    return turn != nullptr && is_for_white(*turn);
  }

 private:
  [[nodiscard]] std::vector<SgfProperty>::const_iterator first_move() const {
    return std::ranges::find_if(line_.properties, is_move);
  }

  /// Whether there are moves, and before them stones that are no handicap. Handicap stones are all
  /// black, and a game that has them does not fork at once.
  [[nodiscard]] bool starts_with_setup() const {
    const auto move = first_move();
    if (move == line_.properties.end()) {
      return false;
    }
    const auto is_before = [&](std::string_view name) {
      return std::ranges::count(line_.properties.begin(), move, name, &SgfProperty::name) > 0;
    };
    return is_before("AW") ||
           (is_before("AB") && !is_before("HA") && move->node > std::prev(move)->node + 1);
  }

  /// Games by old rules, and resumed ones, start with stones of both colours too.
  [[nodiscard]] bool looks_like_a_game() const {
    constexpr std::ptrdiff_t longest_answer = 50;
    const auto names_a_winner = [](const SgfProperty& property) {
      return property.name == "RE" && property.values.front().text.find('+') == 1;
    };
    return std::ranges::count_if(line_.properties, is_move) > longest_answer ||
           std::ranges::any_of(line_.properties, names_a_winner);
  }

  static bool is_for_white(const SgfProperty& turn) {
    const std::string& colour = is_move(turn) ? turn.name : turn.values.front().text;
    return colour.find_first_of("Ww2") == 0;
  }

  void read_game_and_size() {
    bool has_size = false;
    for (const SgfProperty& property : line_.properties) {
      const SgfValue& value = property.values.front();
      if (property.name == "GM" && number_in(value.text) != 1) {
        fail_expecting("GM[1], the game of Go", value);
      }
      if (property.name != "SZ") {
        continue;
      }
      const auto [across, down] = halves_of(only_value(property).text);
      const int columns = number_in(across);
      const int rows = number_in(down);
      if (std::min(rows, columns) < 1 ||
          std::cmp_greater(std::max(rows, columns), sgf_point_letters.size())) {
        fail_expecting("a size from 1 to 52, or `columns:rows`", value);
      }
      if (has_size && (rows != board_.rows() || columns != board_.columns())) {
        fail_expecting("the size that the game already has", value);
      }
      has_size = true;
      board_ = Grid<Point>{rows, columns};
    }
    origins_ = Grid<std::size_t>{board_.rows(), board_.columns()};
  }

  void play(const SgfProperty& move) {
    const SgfValue& value = only_value(move);
    const bool is_small = std::max(board_.rows(), board_.columns()) <= usual_side;
    if (value.text.empty() || (value.text == "tt" && is_small)) {
      return;
    }
    const Cell cell = point_in(value.text, value);
    play_move(board_, cell, move.name == "B" ? Point::own : Point::opposing);
    origins_[cell] = value.offset;
  }

  void set_up(const SgfProperty& setup, Point point) {
    for (const SgfValue& value : setup.values) {
      if (value.text.empty()) {
        continue;
      }
      const auto [first, second] = halves_of(value.text);
      const Cell one = point_in(first, value);
      const Cell other = point_in(second, value);
      const auto [top, bottom] = std::minmax(one.row, other.row);
      const auto [left, right] = std::minmax(one.column, other.column);
      for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
          board_[{row, column}] = point;
          origins_[{row, column}] = value.offset;
        }
      }
    }
  }

  [[nodiscard]] Cell point_in(std::string_view text, const SgfValue& value) const {
    if (text.size() != 2 || !is_letter(text[0]) || !is_letter(text[1])) {
      fail_expecting("a point of two letters", value);
    }
    const Cell cell{static_cast<int>(sgf_point_letters.find(text[1])),
                    static_cast<int>(sgf_point_letters.find(text[0]))};
    if (!board_.contains(cell)) {
      fail_expecting(concat("a point from `aa` to `", sgf_point_letters[board_.columns() - 1],
                            sgf_point_letters[board_.rows() - 1], '`'),
                     value);
    }
    return cell;
  }

  [[nodiscard]] const SgfValue& only_value(const SgfProperty& property) const {
    if (property.values.size() > 1) {
      fail_expecting(concat("no second value of ", property.name), property.values[1]);
    }
    return property.values.front();
  }

  [[nodiscard]] Grid<Point> checked_board() const {
    if (const std::vector<Cell> smothered = scan_groups(board_, {}).without_liberty;
        !smothered.empty()) {
      const Cell stone = std::ranges::min(smothered);
      in_->fail_at(in_->place(origins_[stone]),
                   concat("the setup leaves the group at ", go_point(stone, board_.rows()),
                          " without a liberty"));
    }
    return board_;
  }

  [[noreturn]] void fail_expecting(std::string_view what, const SgfValue& value) const {
    in_->fail_at(in_->place(value.offset),
                 concat("expected ", what, ", found ",
                        value.text.empty() ? "an empty value" : in_quotes(value.text)));
  }

  Scanner* in_;
  SgfLine line_;
  Grid<Point> board_{usual_side, usual_side};
  Grid<std::size_t> origins_;  // Where the file put each stone down.
};

}  // namespace

SgfPosition read_sgf(Scanner& in, std::optional<std::int64_t> moves, SgfStop stop) {
  Replay replay{in};
  if (!moves) {
    moves = replay.moves_until(stop);
  }
  return {.board = replay.position_after(moves),
          .is_white_to_play = replay.is_white_to_play(moves)};
}

}  // namespace quod::capture
