#include "search/block_search/expander.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace quod::block_search {
namespace {

constexpr int word_bits = std::numeric_limits<Word>::digits;

/// Changes `key`, whose slots hold `taken`, so that the piece in `slot` is at `place`. Places are
/// numbered kind by kind, so restoring the order never leaves the kind; sentinels guard both ends.
template <std::size_t FixedWidth>
inline void move_in_key(const Slot* slots, const PlaceId* taken, std::ptrdiff_t slot, PlaceId place,
                        Word* key) {
  const auto put = [&](PlaceId value) {
    key[FixedWidth == 1 ? 0 : slots[slot].word] += static_cast<Word>(value - taken[slot])
                                                   << slots[slot].shift;
  };
  for (; taken[slot - 1] > place; --slot) {
    put(taken[slot - 1]);
  }
  // After a step down the next slot holds a greater place, so at most one loop runs.
  for (; taken[slot + 1] < place; ++slot) {
    put(taken[slot + 1]);
  }
  put(place);
}

std::vector<PlaceId> between_sentinels(std::size_t slots) {
  std::vector<PlaceId> taken(slots + 1, -1);
  taken.push_back(std::numeric_limits<PlaceId>::max());
  return taken;
}

}  // namespace

Expander::Expander(const Layout& layout, Metric metric, Symmetry symmetry)
    : layout_{&layout},
      metric_{metric},
      symmetry_{symmetry},
      occupancy_{occupancy_for(layout)},
      reaches_(layout.most_moves + 1),
      taken_{between_sentinels(layout.slots.size())},
      image_taken_{taken_},
      image_key_(layout.width),
      image_slots_(layout.slots.size()),
      moved_image_(layout.width),
      visits_(layout.most_moves) {
  std::ptrdiff_t used = 0;
  for (const Slot& slot : layout.slots) {
    visit_offsets_.push_back(used - slot.first_place);
    used += layout.kinds[slot.kind].place_count;
  }
}

std::uint64_t Expander::bytes_for(const Layout& layout) {
  const std::uint64_t masks =
      layout.rows * layout.columns <= 2 * word_bits ? layout.places.size() : 0;
  return (masks * (direction_count + 1) * sizeof(Uint128)) +
         (layout.most_moves * (sizeof(Reach) + sizeof(std::uint64_t)));
}

Expander::AnyOccupancy Expander::occupancy_for(const Layout& layout) {
  const int cells = layout.rows * layout.columns;
  if (cells <= word_bits) {
    return BitOccupancy<Word>{layout};
  }
  if (cells <= 2 * word_bits) {
    return BitOccupancy<Uint128>{layout};
  }
  return CellOccupancy{layout};
}

// Whether a step is open is hard to predict, so the three listings write every candidate
// past the end of the list and then count it or not, without a branch.
template <typename Occupancy>
std::size_t Expander::list_moves(Occupancy& occupancy) {
  const std::span<const PlaceId> taken{taken_.data() + 1, layout_->slots.size()};
  const Place* const places = layout_->places.data();
  Reach* const reaches = reaches_.data();
  occupancy.set(taken);
  std::size_t count = 0;
  for (std::size_t slot = 0; slot < taken.size(); ++slot) {
    const PlaceId home = taken[slot];
#pragma GCC unroll 4
    for (std::size_t way = 0; way < direction_count; ++way) {
      reaches[count] = {static_cast<std::uint16_t>(slot), static_cast<std::uint16_t>(way),
                        places[home].next[way]};
      count += static_cast<std::size_t>(occupancy.can_leave(home, way));
    }
  }
  if (metric_ == Metric::step) {
    return count;
  }
  return metric_ == Metric::slide ? add_slides(occupancy, count) : add_routes(occupancy, count);
}

template <typename Occupancy>
std::size_t Expander::add_slides(const Occupancy& occupancy, std::size_t count) {
  for (std::size_t done = 0; done < count; ++done) {
    const Reach from = reaches_[done];
    const PlaceId next = layout_->places[from.place].next[from.way];
    const bool is_clear = occupancy.is_clear(taken_[from.slot + 1], from.place, from.way);
    reaches_[count] = {from.slot, from.way, next};
    count += static_cast<std::size_t>(is_clear) & static_cast<std::size_t>(next != from.place);
  }
  return count;
}

/// Floods all pieces at once, breadth first. A first step is marked only when its turn comes, which
/// is soon enough: no two of them are adjacent. A piece goes left, on or right but never back, so
/// it never returns to its start.
template <typename Occupancy>
std::size_t Expander::add_routes(const Occupancy& occupancy, std::size_t count) {
  const std::uint64_t visit = ++visit_;
  std::uint64_t* const visits = visits_.data();
  Reach* const reaches = reaches_.data();
  for (std::size_t done = 0; done < count; ++done) {
    const Reach from = reaches[done];
    const PlaceId home = taken_[from.slot + 1];
    const Place& place = layout_->places[from.place];
    const std::ptrdiff_t offset = visit_offsets_[from.slot];
    visits[offset + from.place] = visit;
#pragma GCC unroll 3
    for (std::size_t turn = 3; turn < 6; ++turn) {
      const std::size_t way = (from.way + turn) % direction_count;
      const PlaceId next = place.next[way];
      const bool is_clear = occupancy.is_clear(home, from.place, way);
      const bool is_new = std::exchange(visits[offset + next], visit) != visit;
      reaches[count] = {from.slot, static_cast<std::uint16_t>(way), next};
      count += static_cast<std::size_t>(is_clear) & static_cast<std::size_t>(is_new);
    }
  }
  return count;
}

void Expander::reflect() {
  const Layout& layout = *layout_;
  const PlaceId* const taken = taken_.data() + 1;
  std::ranges::fill(image_key_, 0);
  for (const Kind& kind : layout.kinds) {
    const std::size_t end = kind.first_slot + kind.pieces.size();
    const Kind& twin = layout.kinds[layout.places[layout.mirror[kind.first_place]].kind];
    for (std::size_t slot = kind.first_slot; slot < end; ++slot) {
      const PlaceId image = layout.mirror[taken[slot]];
      std::size_t rank = twin.first_slot;
      for (std::size_t other = kind.first_slot; other < end; ++other) {
        rank += static_cast<std::size_t>(layout.mirror[taken[other]] < image);
      }
      image_slots_[slot] = rank;
      image_taken_[rank + 1] = image;
      image_key_[layout.slots[rank].word] |= layout.slots[rank].field(image);
    }
  }
}

/// A FixedWidth of 0 stands for any width.
template <std::size_t FixedWidth>
void Expander::write_keys(KeyView key, std::size_t count, Word* out) {
  const std::size_t width = FixedWidth != 0 ? FixedWidth : key.size();
  const Slot* const slots = layout_->slots.data();
  const bool uses_mirror = symmetry_ == Symmetry::mirrors;
  // A key of one word is built in a register.
  Word moved_word = 0;
  Word image_word = 0;
  for (const Reach reach : std::span{reaches_}.first(count)) {
    Word* const moved = FixedWidth == 1 ? &moved_word : out;
    std::copy_n(key.data(), width, moved);
    move_in_key<FixedWidth>(slots, taken_.data() + 1, reach.slot, reach.place, moved);
    if (uses_mirror) {
      Word* const image = FixedWidth == 1 ? &image_word : moved_image_.data();
      std::copy_n(image_key_.data(), width, image);
      move_in_key<FixedWidth>(slots, image_taken_.data() + 1,
                              static_cast<std::ptrdiff_t>(image_slots_[reach.slot]),
                              layout_->mirror[reach.place], image);
      if constexpr (FixedWidth == 1) {
        moved_word = std::min(moved_word, image_word);
      } else if (std::lexicographical_compare(image, image + width, moved, moved + width)) {
        std::copy_n(image, width, moved);
      }
    }
    if constexpr (FixedWidth == 1) {
      *out = moved_word;
    }
    out += width;
  }
}

void Expander::expand(KeyView key, KeyBuffer& neighbours) {
  PlaceId* taken = taken_.data();
  for (const Slot& slot : layout_->slots) {
    *++taken = slot.read(key);
  }
  const std::size_t count =
      std::visit([this](auto& occupancy) { return list_moves(occupancy); }, occupancy_);
  if (symmetry_ == Symmetry::mirrors) {
    reflect();
  }
  Word* const out = neighbours.extend(count * key.size());
  with_width(key.size(), [&](auto width) { write_keys<width()>(key, count, out); });
}

}  // namespace quod::block_search
