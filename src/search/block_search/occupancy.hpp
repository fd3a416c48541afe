// Which steps the other pieces leave open. Both classes answer the same two questions about the
// position last given to `set`.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "search/block_search/layout.hpp"

namespace quod::block_search {

/// For boards with no more cells than Bits has bits.
template <typename Bits>
class BitOccupancy {
 public:
  explicit BitOccupancy(const Layout& layout) : masks_(layout.places.size()) {
    for (std::size_t id = 0; id < masks_.size(); ++id) {
      const Cell anchor = layout.places[id].anchor;
      for (const Cell offset : layout.kinds[layout.places[id].kind].shape) {
        masks_[id].cells |= Bits{1} << (((anchor.row + offset.row) * layout.columns) +
                                        anchor.column + offset.column);
      }
    }
    for (std::size_t id = 0; id < masks_.size(); ++id) {
      for (std::size_t way = 0; way < direction_count; ++way) {
        const Bits entered = masks_[layout.places[id].next[way]].cells & ~masks_[id].cells;
        masks_[id].entered[way] = entered != 0 ? entered : masks_[id].cells;
      }
    }
  }

  void set(std::span<const PlaceId> taken) {
    Bits covered = 0;
    for (const PlaceId place : taken) {
      covered |= masks_[place].cells;
    }
    covered_ = covered;
  }

  /// Whether the piece at `home` can take a step.
  [[nodiscard]] bool can_leave(PlaceId home, std::size_t way) const {
    return (masks_[home].entered[way] & covered_) == 0;
  }

  /// Whether no other piece stops the one from `home`, now at `place`, taking a further step.
  [[nodiscard]] bool is_clear(PlaceId home, PlaceId place, std::size_t way) const {
    return (masks_[place].entered[way] & (covered_ ^ masks_[home].cells)) == 0;
  }

 private:
  struct Masks {
    Bits cells = 0;
    /// For a forbidden step, the piece's own cells, so that it is in its own way.
    std::array<Bits, direction_count> entered{};
  };

  std::vector<Masks> masks_;
  Bits covered_ = 0;
};

/// For any board: a step costs a look at each cell of the piece's leading edge.
class CellOccupancy {
 public:
  explicit CellOccupancy(const Layout& layout)
      : layout_{&layout}, owners_(static_cast<std::size_t>(layout.rows) * layout.columns, nobody) {
    for (const Kind& kind : layout.kinds) {
      Outline& outline = outlines_.emplace_back();
      for (const Cell cell : kind.shape) {
        outline.cells.push_back(index_of(cell));
        for (std::size_t way = 0; way < direction_count; ++way) {
          const Cell ahead = shifted_by(cell, unit_steps[way]);
          if (!std::ranges::binary_search(kind.shape, ahead)) {
            outline.entered[way].push_back(index_of(ahead));
          }
        }
      }
    }
  }

  void set(std::span<const PlaceId> taken) {
    std::ranges::fill(owners_, nobody);
    for (const PlaceId id : taken) {
      const Place& place = layout_->places[id];
      const int anchor = index_of(place.anchor);
      for (const int offset : outlines_[place.kind].cells) {
        owners_[anchor + offset] = id;
      }
    }
  }

  [[nodiscard]] bool can_leave(PlaceId home, std::size_t way) const {
    return is_clear(home, home, way);
  }

  [[nodiscard]] bool is_clear(PlaceId home, PlaceId id, std::size_t way) const {
    const Place& place = layout_->places[id];
    const int anchor = index_of(place.anchor);
    return place.next[way] != id &&
           std::ranges::all_of(outlines_[place.kind].entered[way], [&](int offset) {
             const PlaceId owner = owners_[anchor + offset];
             return owner == nobody || owner == home;
           });
  }

 private:
  static constexpr PlaceId nobody = -1;

  /// As offsets from the anchor's index.
  struct Outline {
    std::vector<int> cells;
    std::array<std::vector<int>, direction_count> entered;
  };

  [[nodiscard]] int index_of(Cell cell) const {
    return (cell.row * layout_->columns) + cell.column;
  }

  const Layout* layout_;
  std::vector<Outline> outlines_;
  std::vector<PlaceId> owners_;
};

}  // namespace quod::block_search
