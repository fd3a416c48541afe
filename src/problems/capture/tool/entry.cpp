#include "problems/capture/tool/options.hpp"
#include "problems/capture/tool/position.hpp"
#include "problems/entry_for.hpp"

namespace quod::capture {

// Users store these names; certificate.md describes them.
void fields(auto& visit, TakenGroup& group) {
  visit("stone", group.stone);
  visit("size", group.size);
}

void fields(auto& visit, Witness& witness) {
  visit("stones", witness.stones);
  visit("groups", witness.groups);
}

void fields(auto& visit, Solution& solution) {
  visit("answer", solution.captured);
  visit("witness", solution.witness);
}

const Entry& entry() {
  constexpr std::string_view summary = "Place two Go stones so that they capture the most";
  constexpr std::string_view reads = "SGF, which Go programs can export, or the judge's format";
  static const EntryFor<WithOptions<HardFormat>> hard{
      {.slug = "capture",
       .title = "Baaaaaaaaaduk2 (Hard)",
       .summary = summary,
       .origin = "Baekjoon Online Judge, problem 16989",
       .judge_ids = {"boj16989"},
       .bundled_format = "HardFormat",
       .reads = reads},
      generator(Edition::hard)};
  static const EntryFor<WithOptions<Format>> easy{{.slug = "capture",
                                                   .title = "Baaaaaaaaaduk2",
                                                   .summary = summary,
                                                   .origin = "Baekjoon Online Judge, problem 16988",
                                                   .judge_ids = {"boj16988"},
                                                   .time_limit = std::chrono::seconds{2},
                                                   .memory_limit_mib = 512,
                                                   .limits_source = "from BOJ",
                                                   .brute_force_reach = Size::small,
                                                   .other_edition = &hard,
                                                   .reads = reads},
                                                  generator(Edition::easy)};
  return easy;
}

}  // namespace quod::capture
