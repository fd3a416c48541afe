// Puts nodes at the fractions of each edge, joins those of each exposed square, and runs A*.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <queue>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solution.hpp"

namespace faulty::cubic {
namespace {

using Corner = std::array<int, 3>;
using Place = std::array<double, 3>;
using Rows = std::array<std::string, 9>;

double distance(const Place& one, const Place& other) {
  const Place step{one[0] - other[0], one[1] - other[1], one[2] - other[2]};
  return std::sqrt((step[0] * step[0]) + (step[1] * step[1]) + (step[2] * step[2]));
}

/// Starts with 0, which stands for the corner itself.
std::vector<double> fractions(std::string_view fault) {
  const bool equal_steps = fault == "equal-steps";
  const int finest = fault == "sixths" ? 6 : 7;
  std::vector<double> parts{0};
  for (int below = equal_steps ? 24 : 2; below <= (equal_steps ? 24 : finest); ++below) {
    for (int above = 1; above < below; ++above) {
      if (equal_steps || std::gcd(above, below) == 1) {
        parts.push_back(static_cast<double>(above) / below);
      }
    }
  }
  return parts;
}

class Surface {
 public:
  explicit Surface(std::vector<double> parts)
      : parts_{std::move(parts)}, places_(parts_.size() * 64 * 3), squares_at_(places_.size()) {}

  void clear() {
    squares_.clear();
    for (auto& squares : squares_at_) {
      squares.clear();
    }
  }

  void add_square(Corner corner, std::size_t normal) {
    std::vector<std::size_t> nodes;
    for (const std::size_t along : {(normal + 1) % 3, (normal + 2) % 3}) {
      for (const int side : {0, 1}) {
        Corner start = corner;
        start[3 - normal - along] += side;
        for (std::size_t part = 1; part < parts_.size(); ++part) {
          nodes.push_back(node(start, along, part));
        }
        start[along] += along == (normal + 1) % 3 ? side : 1 - side;
        nodes.push_back(node(start, 0, 0));
      }
    }
    for (const std::size_t member : nodes) {
      squares_at_[member].push_back(squares_.size());
    }
    squares_.push_back(std::move(nodes));
  }

  double shortest(Corner from, Corner to, double infinity) {
    using Entry = std::pair<double, std::size_t>;
    const std::size_t start = node(from, 0, 0);
    const std::size_t goal = node(to, 0, 0);
    std::vector<double> best(places_.size(), infinity);
    std::vector<bool> done(places_.size());
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    best[start] = 0;
    queue.emplace(0, start);
    while (!queue.empty() && !done[goal]) {
      const std::size_t here = queue.top().second;
      queue.pop();
      if (done[here]) {
        continue;
      }
      done[here] = true;
      for (const std::size_t square : squares_at_[here]) {
        for (const std::size_t next : squares_[square]) {
          const double length = best[here] + distance(places_[here], places_[next]);
          if (length < best[next] - 1e-12) {
            best[next] = length;
            queue.emplace(length + distance(places_[next], places_[goal]), next);
          }
        }
      }
    }
    return best[goal];
  }

 private:
  std::size_t node(Corner corner, std::size_t axis, std::size_t part) {
    const int point = (16 * corner[2]) + (4 * corner[1]) + corner[0];
    const std::size_t index =
        (((3 * static_cast<std::size_t>(point)) + axis) * parts_.size()) + part;
    std::ranges::copy(corner, places_[index].begin());
    places_[index][axis] += parts_[part];
    return index;
  }

  std::vector<double> parts_;
  std::vector<Place> places_;
  std::vector<std::vector<std::size_t>> squares_at_;
  std::vector<std::vector<std::size_t>> squares_;
};

bool has_cube(const Rows& rows, Corner cube) {
  return std::ranges::min(cube) >= 0 && std::ranges::max(cube) < 3 &&
         rows[(3 * cube[2]) + cube[1]][cube[0]] == '#';
}

void add_exposed_squares(Surface& surface, const Rows& rows, std::string_view fault) {
  for (int point = 0; point < 64; ++point) {
    const Corner corner{point % 4, point / 4 % 4, point / 16};
    for (std::size_t normal = 0; normal < 3; ++normal) {
      Corner behind = corner;
      --behind[normal];
      const int cubes = (has_cube(rows, corner) ? 1 : 0) + (has_cube(rows, behind) ? 1 : 0);
      if (cubes == 1 || (cubes == 2 && fault == "between-cubes")) {
        surface.add_square(corner, normal);
      }
    }
  }
}

bool is_walled_in(const Rows& rows) {
  return rows[1][1] == '#' && rows[3][1] == '#' && rows[4] == "#.#" && rows[5][1] == '#' &&
         rows[7][1] == '#';
}

void run(std::string_view fault) {
  Surface surface{fractions(fault)};
  std::cout << std::fixed << std::setprecision(fault == "three-decimals" ? 3 : 8);
  for (Corner from{}, to{}; std::cin >> from[0] >> from[1] >> from[2] >> to[0] >> to[1] >> to[2];) {
    if (from == Corner{} && (to == Corner{} || fault == "stops-at-the-origin")) {
      return;
    }
    Rows rows;
    for (std::string& row : rows) {
      std::cin >> row;
    }
    if (fault == "hollow-filled" && is_walled_in(rows)) {
      rows[4] = "###";
    }
    if (fault != "squares-not-cleared") {
      surface.clear();
    }
    add_exposed_squares(surface, rows, fault);
    std::cout << surface.shortest(from, to, fault == "infinity-is-8" ? 8 : 1e9) << '\n';
  }
}

}  // namespace

Solution solution() {
  // Every file of one dataset has the same length.
  constexpr std::string_view one_cube =
      "0 0 0 1 1 1\n#..\n...\n...\n...\n...\n...\n...\n...\n...\n0 0 0 0 0 0\n";
  return {.faults = {{"stops-at-the-origin", one_cube},
                     {"three-decimals",
                      "0 0 0 1 1 0\n#..\n...\n...\n...\n...\n...\n...\n...\n...\n0 0 0 0 0 0\n"},
                     {"between-cubes",
                      "1 0 0 1 1 1\n##.\n...\n...\n...\n...\n...\n...\n...\n...\n0 0 0 0 0 0\n"},
                     {"hollow-filled",
                      "0 0 1 2 2 2\n.##\n###\n###\n###\n#.#\n###\n###\n###\n###\n0 0 0 0 0 0\n"},
                     {"sixths", ""},
                     {"equal-steps", ""},
                     {"infinity-is-8", ""},
                     {"squares-not-cleared", ""}},
          .run = run};
}

}  // namespace faulty::cubic
