#include "search/block_search/layout.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace quod::block_search {
namespace {

bool is_free_to_step(Freedom freedom, Cell step) {
  return freedom == Freedom::any || (freedom == Freedom::horizontal) == (step.row == 0);
}

std::vector<Cell> relative_to_first(std::vector<Cell> cells) {
  const Cell back{-cells.front().row, -cells.front().column};
  for (Cell& cell : cells) {
    cell = shifted_by(cell, back);
  }
  return cells;
}

std::vector<Kind> sort_into_kinds(const std::vector<Piece>& pieces) {
  std::vector<Kind> kinds;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    const Piece& piece = pieces[index];
    std::vector<Cell> shape = relative_to_first(piece.cells);
    auto kind = std::ranges::find_if(kinds, [&](const Kind& known) {
      return !piece.goal && !pieces[known.pieces.front()].goal && known.shape == shape &&
             known.freedom == piece.freedom;
    });
    if (kind == kinds.end()) {
      kind = kinds.insert(kind, Kind{std::move(shape), piece.freedom});
    }
    kind->pieces.push_back(index);
  }
  return kinds;
}

/// In reading order.
std::vector<Cell> reachable_anchors(const Puzzle& puzzle, const Kind& kind) {
  std::vector<Cell> anchors;
  const bool has_goal = puzzle.pieces[kind.pieces.front()].goal.has_value();
  Grid<std::uint8_t> seen{puzzle.walls.rows(), puzzle.walls.columns()};
  const auto visit = [&](Cell anchor) {
    const auto is_floor = [&](Cell offset) {
      const Cell cell = shifted_by(anchor, offset);
      return puzzle.walls.contains(cell) &&
             (puzzle.walls[cell] == floor_cell || (puzzle.walls[cell] == gate_cell && has_goal));
    };
    if (seen.contains(anchor) && seen[anchor] == 0 && std::ranges::all_of(kind.shape, is_floor)) {
      seen[anchor] = 1;
      anchors.push_back(anchor);
    }
  };
  for (const std::size_t piece : kind.pieces) {
    visit(puzzle.pieces[piece].cells.front());
  }
  std::size_t done = 0;
  while (done < anchors.size()) {
    const Cell anchor = anchors[done++];
    for (const Cell step : unit_steps) {
      if (is_free_to_step(kind.freedom, step)) {
        visit(shifted_by(anchor, step));
      }
    }
  }
  std::ranges::sort(anchors);
  return anchors;
}

void link_places(Layout& layout) {
  PlaceId id = 0;
  for (Place& place : layout.places) {
    for (std::size_t way = 0; way < direction_count; ++way) {
      const Cell step = unit_steps[way];
      place.next[way] = is_free_to_step(layout.kinds[place.kind].freedom, step)
                            ? layout.find(place.kind, shifted_by(place.anchor, step)).value_or(id)
                            : id;
    }
    ++id;
  }
}

void lay_out_slots(Layout& layout) {
  constexpr unsigned usable_bits = 63;
  unsigned used = 0;
  for (std::size_t index = 0; index < layout.kinds.size(); ++index) {
    Kind& kind = layout.kinds[index];
    const auto bits =
        static_cast<unsigned>(std::bit_width(static_cast<Word>(kind.place_count - 1)));
    kind.first_slot = layout.slots.size();
    for (std::size_t count = 0; count < kind.pieces.size(); ++count) {
      if (used + bits > usable_bits) {
        ++layout.width;
        used = 0;
      }
      layout.slots.push_back(
          {index, layout.width - 1, used, (Word{1} << bits) - 1, kind.first_place});
      used += bits;
      layout.most_moves += static_cast<std::size_t>(kind.place_count);
    }
  }
}

std::optional<Pattern> goal_pattern(const Puzzle& puzzle, const Layout& layout) {
  Pattern pattern{Key(layout.width), Key(layout.width)};
  for (const Slot& slot : layout.slots) {
    const Kind& kind = layout.kinds[slot.kind];
    if (kind.goal) {
      pattern.mask[slot.word] |= slot.mask << slot.shift;
      pattern.value[slot.word] |= slot.field(*kind.goal);
    } else if (puzzle.pieces[kind.pieces.front()].goal) {
      return std::nullopt;
    }
  }
  return pattern;
}

/// Walls act only through the places, so it is enough that every place has an image.
std::vector<PlaceId> mirror_images(const Puzzle& puzzle, const Layout& layout) {
  const auto goal_of = [&](const Kind& kind) { return puzzle.pieces[kind.pieces.front()].goal; };
  std::vector<PlaceId> images;
  for (const Kind& kind : layout.kinds) {
    std::vector<Cell> flipped = kind.shape;
    for (Cell& cell : flipped) {
      cell.column = -cell.column;
    }
    std::ranges::sort(flipped);
    const auto image_of = [&](Cell anchor) {
      return shifted_by({anchor.row, layout.columns - 1 - anchor.column}, flipped.front());
    };
    const std::vector<Cell> shape = relative_to_first(flipped);
    std::optional<Cell> goal = goal_of(kind);
    if (goal) {
      goal = image_of(*goal);
    }
    const auto twin = std::ranges::find_if(layout.kinds, [&](const Kind& other) {
      return other.shape == shape && other.freedom == kind.freedom && goal_of(other) == goal &&
             other.pieces.size() == kind.pieces.size();
    });
    if (twin == layout.kinds.end()) {
      return {};
    }
    for (PlaceId place = kind.first_place; place < kind.first_place + kind.place_count; ++place) {
      const auto image = layout.find(static_cast<std::size_t>(twin - layout.kinds.begin()),
                                     image_of(layout.places[place].anchor));
      if (!image) {
        return {};
      }
      images.push_back(*image);
    }
  }
  return images;
}

}  // namespace

Layout::Layout(const Puzzle& puzzle)
    : rows{puzzle.walls.rows()},
      columns{puzzle.walls.columns()},
      kinds{sort_into_kinds(puzzle.pieces)},
      start(puzzle.pieces.size()) {
  for (std::size_t index = 0; index < kinds.size(); ++index) {
    Kind& kind = kinds[index];
    kind.first_place = static_cast<PlaceId>(places.size());
    for (const Cell anchor : reachable_anchors(puzzle, kind)) {
      places.push_back({index, anchor});
      ++kind.place_count;
    }
    for (const std::size_t piece : kind.pieces) {
      start[piece] = find(index, puzzle.pieces[piece].cells.front()).value_or(kind.first_place);
      if (const std::optional<Cell> end = puzzle.pieces[piece].goal) {
        kind.goal = find(index, *end);
      }
    }
  }
  link_places(*this);
  lay_out_slots(*this);
  goal = goal_pattern(puzzle, *this);
  mirror = mirror_images(puzzle, *this);
}

std::optional<PlaceId> Layout::find(std::size_t kind, Cell anchor) const {
  const auto first = places.begin() + kinds[kind].first_place;
  const auto last = first + kinds[kind].place_count;
  const auto found = std::ranges::lower_bound(first, last, anchor, {}, &Place::anchor);
  if (found == last || found->anchor != anchor) {
    return std::nullopt;
  }
  return static_cast<PlaceId>(found - places.begin());
}

Key Layout::pack(std::vector<PlaceId> taken) const {
  std::ranges::sort(taken);
  Key key(width);
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    key[slots[slot].word] |= slots[slot].field(taken[slot]);
  }
  return key;
}

std::vector<PlaceId> Layout::unpack(KeyView key) const {
  std::vector<PlaceId> taken;
  taken.reserve(slots.size());
  for (const Slot& slot : slots) {
    taken.push_back(slot.read(key));
  }
  return taken;
}

Key Layout::mirrored(KeyView key) const {
  std::vector<PlaceId> taken = unpack(key);
  for (PlaceId& place : taken) {
    place = mirror[place];
  }
  return pack(std::move(taken));
}

}  // namespace quod::block_search
