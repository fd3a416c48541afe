#pragma once

#include <cstdint>

namespace quod {

/// A colour by its role, so that all pictures look alike. The hues stay apart for colour-blind
/// readers, but a picture must still say everything by shape, glyph or label too.
enum class Ink : std::uint8_t {
  none,    // Not painted; in a terminal, the reader's own colour.
  paper,   // White.
  faint,   // Very light grey: cells, backgrounds.
  line,    // Light grey: grid lines, things that play no part.
  muted,   // Mid grey: axes, lesser labels.
  dark,    // Nearly black: text, walls.
  answer,  // Blue: the solution.
  answer_soft,
  alert,  // Vermilion: the fault, the conflict, what is removed.
  alert_soft,
  good,  // Green: a start, what holds.
  good_soft,
  accent,  // Amber: a goal, a second thing to look at.
  accent_soft,
  other,  // Purple.
  other_soft,
};

}  // namespace quod
