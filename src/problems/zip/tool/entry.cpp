#include "families/paths/tool/certificate.hpp"
#include "generated/zip_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/zip/tool/format.hpp"

namespace quod::zip {

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "zip",
       .title = "Zip",
       .summary = "Draw one path through every cell that meets the numbers in order",
       .origin = "LinkedIn's daily puzzle",
       .judge_ids = {},
       .is_puzzle = true,
       .hint = "add --explain to see the path drawn"},
      generator()};
  return problem;
}

}  // namespace quod::zip
