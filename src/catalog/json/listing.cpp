#include "catalog/json/listing.hpp"

#include <nlohmann/json.hpp>

#include "catalog/catalog.hpp"

namespace quod {

std::string listing_as_json(std::span<const Entry* const> entries) {
  auto listing = nlohmann::ordered_json::array();
  for (const Entry* entry : entries) {
    const Facts& facts = entry->facts();
    listing.push_back(
        {{"slug", facts.slug},
         {"title", facts.title},
         {"summary", facts.summary},
         {"origin", facts.origin},
         {"ids", all_judge_ids(*entry)},
         {"time_limit_seconds", std::chrono::duration<double>{facts.time_limit}.count()},
         {"memory_limit_mib", facts.memory_limit_mib}});
  }
  return listing.dump(2) + '\n';
}

}  // namespace quod
