#include "catalog/catalog.hpp"
#include "catalog/json/listing.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/table.hpp"

namespace quod::cli {
namespace {

Exit run_list(const Arguments& arguments) {
  if (arguments.has("--json")) {
    print(listing_as_json(all_entries()));
    return Exit::success;
  }
  std::vector<TableRow> rows;
  for (const Entry* entry : all_entries()) {
    const Facts& facts = entry->facts();
    rows.push_back(
        {std::string{facts.slug}, std::string{facts.origin}, std::string{facts.summary}});
  }
  print(aligned(rows));
  return Exit::success;
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .summary = "List the problems",
          .parameters = {{Parameter::Kind::flag, "--json", "",
                          "As a JSON array, with judges' ids and limits"}},
          .examples = "  quod list\n  quod list --json\n",
          .run = run_list};
}

}  // namespace quod::cli
