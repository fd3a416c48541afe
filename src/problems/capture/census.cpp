#include "problems/capture/census.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>

#include "core/faults.hpp"
#include "core/limits.hpp"

namespace quod::capture {
namespace {

/// The first three are the values of Point.
enum class Mark : std::uint8_t { empty, own, opposing, breathing, done };

/// Liberties are counted up to this many, which two stones cannot fill.
constexpr std::size_t plenty = 3;

struct Group {
  std::uint32_t stones = 0;
  std::size_t liberty_count = 0;
  std::array<Spot, plenty + 1> liberties{};  // The last is scratch space for the flood.
};

class Surveyor {
 public:
  Surveyor(const Grid<Point>& board, const Budget& budget)
      : budget_{&budget}, pacer_{budget}, stride_{static_cast<Spot>(board.columns()) + 2} {
    const std::size_t columns = stride_ - 2;
    census_.spots = (static_cast<std::size_t>(board.rows()) + 2) * stride_;
    require_room(0);
    marks_.reserve(census_.spots);
    marks_.resize(stride_ + 1, Mark::done);
    for (int row = 0; row < board.rows(); ++row) {
      marks_.resize(marks_.size() + stride_, Mark::done);
      std::memcpy(&marks_[marks_.size() - stride_], &board[{row, 0}], columns);
      pacer_.tick(columns);
    }
    marks_.resize(census_.spots, Mark::done);
  }

  Census survey() && {
    for_each_group(Mark::opposing, Mark::empty, [&](const Group& group) {
      if (group.liberty_count < plenty) {
        const Spot one = group.liberties[0];
        const Spot other = group.liberties[group.liberty_count - 1];
        add(census_.weak_groups,
            {.stones = group.stones, .first = std::min(one, other), .last = std::max(one, other)});
      }
    });
    // Own stones need only reach some liberty, so most of them can be cleared without a flood.
    mark_breathing_stones();
    for_each_group(Mark::own, Mark::breathing, [](const Group&) {});
    return std::move(census_);
  }

 private:
  /// Visits the groups of a colour that touch a liberty, and lists the others as smothered.
  template <typename Visit>
  void for_each_group(Mark colour, Mark liberty, const Visit& visit) {
    std::size_t from = 0;
    while (const void* found =
               std::memchr(&marks_[from], static_cast<int>(colour), marks_.size() - from)) {
      const auto start = static_cast<Spot>(static_cast<const Mark*>(found) - marks_.data());
      const Group group = flood(start, colour, liberty);
      if (group.liberty_count > 0) {
        visit(group);
      } else {
        add(census_.smothered, {.row = static_cast<int>(start / stride_) - 1,
                                .column = static_cast<int>(start % stride_) - 1});
      }
      from = start;
    }
  }

  // Marks the whole group as done. The neighbours of a stone cannot be predicted, so there is no
  // branch on them: each is written past the end of both lists, and a list that wants it grows by
  // one. A listed liberty is done too until the flood ends, and so is listed once.
  Group flood(Spot start, Mark colour, Mark liberty) {
    Group group;
    const std::span<Mark> marks{marks_};
    const Spot stride = stride_;
    std::size_t liberty_count = 0;
    std::size_t head = 0;
    std::size_t tail = 1;
    queue_[0] = start;
    marks[start] = Mark::done;
    const auto look_at = [&](Spot spot) {
      const auto mark = static_cast<unsigned>(marks[spot]);
      const auto joins = static_cast<unsigned>(marks[spot] == colour);
      const unsigned frees = static_cast<unsigned>(marks[spot] == liberty) &
                             static_cast<unsigned>(liberty_count < plenty);
      queue_[tail] = spot;
      tail += joins;
      group.liberties[liberty_count] = spot;
      liberty_count += frees;
      marks[spot] = static_cast<Mark>(mark | ((joins | frees) * static_cast<unsigned>(Mark::done)));
    };
    while (head != tail) {
      if (tail + 4 > queue_.size()) [[unlikely]] {
        group.stones += static_cast<std::uint32_t>(head);
        recycle_queue(head, tail);
        tail -= head;
        head = 0;
      }
      const Spot stone = queue_[head++];
      look_at(stone - stride);
      look_at(stone - 1);
      look_at(stone + 1);
      look_at(stone + stride);
    }
    for (std::size_t index = 0; index < plenty; ++index) {
      // A slot past the count lands on spot 0, a corner of the frame, which no stone touches.
      marks[group.liberties[index] * static_cast<Spot>(index < liberty_count)] = liberty;
    }
    pacer_.tick(tail);
    group.stones += static_cast<std::uint32_t>(tail);
    group.liberty_count = liberty_count;
    return group;
  }

  /// Moves the waiting stones to the front, and leaves at least half of the queue free.
  void recycle_queue(std::size_t head, std::size_t tail) {
    pacer_.tick(tail);
    const auto waiting = std::span{queue_}.subspan(head, tail - head);
    std::memmove(queue_.data(), waiting.data(), waiting.size_bytes());
    if (2 * waiting.size() > queue_.size()) {
      require_room(2 * queue_.size() * sizeof(Spot));
      queue_.resize(2 * queue_.size());
    }
  }

  // An own stone breathes if it touches an empty point or a stone that breathes. The rounds go
  // down the board and back, and leave no `own` mark beside an empty point.
  void mark_breathing_stones() {
    const std::size_t rows = (marks_.size() / stride_) - 2;
    std::vector<Mark> updated(stride_ - 2);
    for (int round = 0; round < 4; ++round) {
      for (std::size_t step = 0; step < rows; ++step) {
        const std::size_t row = round % 2 == 0 ? step + 1 : rows - step;
        breathe_along(std::span{marks_}.subspan((row - 1) * stride_, 3 * stride_), updated);
        std::ranges::copy(updated, &marks_[(row * stride_) + 1]);
        pacer_.tick(stride_);
      }
    }
  }

  /// Computes the middle one of three framed rows.
  static void breathe_along(std::span<const Mark> rows, std::span<Mark> updated) {
    const std::size_t stride = updated.size() + 2;
    const auto air = [&](std::size_t spot) {
      return static_cast<std::uint8_t>(static_cast<int>(rows[spot] == Mark::empty) |
                                       static_cast<int>(rows[spot] == Mark::breathing));
    };
    for (std::size_t column = 0; column < updated.size(); ++column) {
      const std::size_t spot = stride + column + 1;
      const int nearby = air(spot - stride) | air(spot - 1) | air(spot + 1) | air(spot + stride);
      const bool breathes = (nearby & static_cast<int>(rows[spot] == Mark::own)) != 0;
      updated[column] = breathes ? Mark::breathing : rows[spot];
    }
  }

  template <typename Value>
  void add(std::vector<Value>& list, Value value) {
    if (list.size() == list.capacity()) [[unlikely]] {
      require_room(2 * list.size() * sizeof(Value));
    }
    list.push_back(value);
  }

  void require_room(std::size_t more_bytes) const {
    require_memory(*budget_, census_.spots + (queue_.size() * sizeof(Spot)) +
                                 (census_.weak_groups.capacity() * sizeof(WeakGroup)) +
                                 (census_.smothered.capacity() * sizeof(Cell)) + more_bytes);
  }

  const Budget* budget_;
  Pacer pacer_;
  Spot stride_;
  std::vector<Mark> marks_;  // A flood sets the bit of `done`, and leaves the lower ones.
  std::vector<Spot> queue_ = std::vector<Spot>(256);
  Census census_;
};

}  // namespace

Census take_census(const Grid<Point>& board, const Budget& budget) {
  return Surveyor{board, budget}.survey();
}

void require_liberties(const Census& census) {
  if (!census.smothered.empty()) {
    const Cell stone = std::ranges::min(census.smothered);
    throw InvalidLine{static_cast<std::size_t>(stone.row) + 1,
                      concat("the group at row ", stone.row + 1, ", column ", stone.column + 1,
                             " has no liberty")};
  }
}

}  // namespace quod::capture
