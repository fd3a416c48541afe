// The positions that are one move from a position.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "core/solving/wide.hpp"
#include "search/block_search/layout.hpp"
#include "search/block_search/occupancy.hpp"

namespace quod::block_search {

/// With `mirrors`, a position and its mirror image share the lesser of their keys.
enum class Symmetry : std::uint8_t { none, mirrors };

/// Keys end to end. Unlike a vector, it does not zero the space when it is used again.
class KeyBuffer {
 public:
  [[nodiscard]] std::span<Word> words() { return {words_.data(), used_}; }
  void truncate(std::size_t words) { used_ = words; }
  [[nodiscard]] Word* extend(std::size_t words) {
    used_ += words;
    if (used_ > words_.size()) {
      words_.resize(used_);
    }
    return words_.data() + (used_ - words);
  }

 private:
  std::vector<Word> words_;
  std::size_t used_ = 0;
};

/// Holds scratch space, so each thread needs its own. The layout must outlive it.
class Expander {
 public:
  Expander(const Layout& layout, Metric metric, Symmetry symmetry);

  /// An upper bound on the bytes that one Expander takes.
  [[nodiscard]] static std::uint64_t bytes_for(const Layout& layout);

  /// Appends the neighbours' keys, in an order that depends on `key` alone.
  void expand(KeyView key, KeyBuffer& neighbours);
  /// The slot of the piece that moved, for one of the neighbours of the last call.
  [[nodiscard]] std::size_t moved_slot(std::size_t neighbour) const {
    return reaches_[neighbour].slot;
  }

 private:
  /// The piece in `slot` can get to `place`, arriving by `way`.
  struct Reach {
    std::uint16_t slot;
    std::uint16_t way;
    PlaceId place;
  };
  using AnyOccupancy = std::variant<BitOccupancy<Word>, BitOccupancy<Uint128>, CellOccupancy>;

  static AnyOccupancy occupancy_for(const Layout& layout);

  // Each of these lengthens the list `reaches_` and returns its new length.
  template <typename Occupancy>
  std::size_t list_moves(Occupancy& occupancy);
  template <typename Occupancy>
  std::size_t add_slides(const Occupancy& occupancy, std::size_t count);
  template <typename Occupancy>
  std::size_t add_routes(const Occupancy& occupancy, std::size_t count);

  void reflect();
  template <std::size_t FixedWidth>
  void write_keys(KeyView key, std::size_t count, Word* out);

  const Layout* layout_;
  Metric metric_;
  Symmetry symmetry_;
  AnyOccupancy occupancy_;
  std::vector<Reach> reaches_;

  /// The place in each slot, ascending, with a sentinel before the first and after the last.
  std::vector<PlaceId> taken_;
  /// The same for the mirror image, then its key, and which of its slots each piece is in.
  std::vector<PlaceId> image_taken_;
  Key image_key_;
  std::vector<std::size_t> image_slots_;
  Key moved_image_;

  /// visits_[visit_offsets_[slot] + place] == visit_ once that piece has tried that place.
  std::vector<std::uint64_t> visits_;
  std::vector<std::ptrdiff_t> visit_offsets_;
  std::uint64_t visit_ = 0;
};

}  // namespace quod::block_search
