// One problem for each library that quod links: GMP for ginkgo, and CaDiCaL for snake.
#include <iostream>
#include <quod/ginkgo.hpp>
#include <quod/snake.hpp>

namespace {

bool is_proved(const quod::Verdict& verdict) {
  return verdict.accepted && verdict.proof == quod::Proof::complete;
}

}  // namespace

int main() {
  const quod::ginkgo::Instance number{.real = "100000000000000000000", .imaginary = "2"};
  const quod::ginkgo::Solution factored = quod::ginkgo::solve_with_witness(number);
  std::cout << "prime " << factored.prime << ", proved " << is_proved(verify(number, factored))
            << '\n';

  const quod::snake::Instance snake{.board = {3, 4, quod::snake::Square::body}};
  const quod::snake::Solution filled = quod::snake::solve_with_witness(snake);
  std::cout << "cells " << filled.path.size() << ", proved " << is_proved(verify(snake, filled))
            << '\n';
}
