// Random edits of a board, for making puzzles.
#pragma once

#include <string>

#include "core/solving/random.hpp"

namespace quod::rush {

[[nodiscard]] int count_cars(const std::string& board);

// Neither of these two blocks the target's lane permanently. They return false if there is no room.

/// Adds a car of two or three cells, with the first letter that is not in use.
bool add_car(std::string& board, Random& random);
bool add_wall(std::string& board, Random& random);

/// Removes one car, if there is any but the target.
void remove_car(std::string& board, Random& random);
/// Removes one wall, and returns false if there is none.
bool remove_wall(std::string& board, Random& random);

/// Gives these letters to the cars other than the target, in reading order.
void rename_cars(std::string& board, const std::string& letters);

}  // namespace quod::rush
