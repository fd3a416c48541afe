#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "picture/ink.hpp"

namespace quod {

struct Colour {
  std::string_view css;
  std::string_view terminal;  // Parameters of the SGR escape code.
};

constexpr Colour colour_of(Ink ink) {
  // The hues are Okabe and Ito's.
  constexpr std::array<Colour, 16> palette{{
      {"none", "0"},
      {"#fff", "0"},
      {"#f1f2f4", "0;2"},
      {"#cdd1d6", "0;2"},
      {"#68707a", "0;2"},
      {"#23272d", "0"},
      {"#0072b2", "0;1;34"},
      {"#c6e2f5", "0;34"},
      {"#d55e00", "0;1;31"},
      {"#fbd5bd", "0;31"},
      {"#009e73", "0;1;32"},
      {"#c2ebdc", "0;32"},
      {"#e69f00", "0;1;33"},
      {"#f8e3b0", "0;33"},
      {"#a8508a", "0;1;35"},
      {"#ecd0e1", "0;35"},
  }};
  return palette[static_cast<std::size_t>(ink)];
}

}  // namespace quod
