// An answer that is a filled board, as output and in a certificate: for Numbrix and Hidato.
#pragma once

#include <string>

#include "families/paths/tool/certificate.hpp"
#include "families/paths/tool/format.hpp"

namespace quod::numbered {

void write_filled(const Solution& solution, const Grid<int>& filled, std::string& out);

// A filled board is stored as an array of rows; every other answer is stored as in Zip.
void filled_fields(FieldEncoder& write, Solution& solution, const Grid<int>& filled);
void filled_fields(const FieldDecoder& read, Solution& solution, Grid<int>& filled);

template <typename Filled>
  requires requires(Filled solution) { solution.filled; }
void fields(auto& visit, Filled& solution) {
  filled_fields(visit, solution, solution.filled);
}

template <typename Own>
struct FilledFormat : CommonFormat<Own> {
  static void write_answer(const Own::Solution& solution, std::string& out) {
    write_filled(solution, solution.filled, out);
  }
};

}  // namespace quod::numbered
