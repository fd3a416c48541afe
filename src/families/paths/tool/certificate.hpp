// A Solution as a certificate's fields. Users store these names; certificate.md describes them.
#pragma once

#include <array>
#include <string_view>

#include "core/contract/certificate_codec.hpp"
#include "quod/numbered.hpp"

namespace quod::numbered {

constexpr std::array<std::string_view, 3> words(Uniqueness /*kind*/) {
  return {"none", "unique", "multiple"};
}

constexpr std::array<std::string_view, 8> words(Obstruction /*kind*/) {
  return {"colours",  "end_colours", "disconnected", "dead_ends",
          "cut_cell", "too_far",     "pair_colours", "given_colour"};
}

void fields(FieldEncoder& write, Solution& solution);
/// The solution must be the blank one of its question.
void fields(const FieldDecoder& read, Solution& solution);

/// The `witness` field alone.
void write_witness(FieldEncoder& write, const Solution& solution);
void read_witness(const FieldDecoder& read, Solution& solution);

}  // namespace quod::numbered
