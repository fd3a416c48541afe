// Finds the grids in the text of a `blocks` file, without regard to what their cells mean.
#pragma once

#include <optional>

#include "core/contract/grid_reader.hpp"

namespace quod::blocks {

struct TextGrids {
  enum class Kind : std::uint8_t {
    pictures,  // quod's own: each character is a cell, whatever it is.
    level,     // GNOME Klotski's: one picture, in which a space is a cell too.
    cells,     // Any other grids.
  };

  Kind kind = Kind::cells;
  TextGrid start{};
  std::optional<TextGrid> goal{};
  Place end{};
};

/// Reads the whole input. Both grids have the same size.
TextGrids read_grids(Scanner& in, GridReader& reader);

}  // namespace quod::blocks
