// A lower bound on the moves that a position needs: the fewest in an easier puzzle, where a piece
// that is in the way vanishes for the price of one move. A piece that is on its goal costs two, as
// it must come back. One that has yet to go there costs nothing, as its moves are counted anyway.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/block_search/layout.hpp"

namespace quod::block_search {

/// A bit for each slot of a key. Pieces in later slots are never in the way.
using SlotSet = std::uint64_t;

struct Estimate {
  int moves = 0;
  /// Of the pieces without a goal, only a move of one of these can lower the bound.
  SlotSet in_the_way = 0;
};

/// The layout has a goal, and must outlive it.
class LowerBound {
 public:
  LowerBound(const Layout& layout, Metric metric);

  /// Empty if the bound is more than `most`. The bound is 0 only for a solved position.
  [[nodiscard]] std::optional<Estimate> estimate(KeyView key, int most);

  [[nodiscard]] bool may_lower(const Estimate& estimate, std::size_t slot) const;

  /// Steps of a few nanoseconds each, since the last call.
  [[nodiscard]] std::uint64_t take_work();

 private:
  /// The pieces that are not on their goals go there in turn. This is how far they have got.
  struct Label {
    PlaceId place = 0;
    std::uint32_t turn = 0;
    int own_moves = 0;
    int earlier = -1;  // The label that was settled at this place before.
    SlotSet removed = 0;
  };
  struct Traveller {
    PlaceId start = 0;
    int later_moves = 0;  // The least that those after it need.
  };

  void measure_distances(PlaceId goal);
  void read(KeyView key);
  [[nodiscard]] SlotSet pieces_under(PlaceId place) const;
  [[nodiscard]] bool is_dominated(const Label& label) const;
  void offer(const Label& label);
  void extend(const Label& label);

  const Layout* layout_;
  Metric metric_;
  std::vector<PlaceId> goals_;  // By slot; -1 for none.
  std::vector<int> distances_;  // By place: moves to the goal on an empty board.

  // For the position in hand.
  std::vector<SlotSet> owners_;  // By cell.
  SlotSet at_goal_ = 0;
  std::vector<Traveller> travellers_;
  int most_ = 0;
  std::vector<std::vector<Label>> waiting_;  // By the least total that they can reach.
  std::vector<Label> settled_;
  std::vector<int> latest_;  // By place, an index into settled_.
  std::uint64_t work_ = 0;
};

}  // namespace quod::block_search
