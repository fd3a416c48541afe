#include "catalog/hints.hpp"

#include <utility>

#include "catalog/decoded_source.hpp"
#include "catalog/json/value_text.hpp"

namespace quod {

void give_hints(const Entry& entry, ByteSource& input, const Options& options, const Budget& budget,
                const Scanner::Warn& warn, const std::function<bool(const Advice&)>& take) {
  if (!entry.has_hints()) {
    throw UsageError{concat("--hint is for the puzzles; for ", entry.facts().slug,
                            ", --explain gives the answer with its reason")};
  }
  DecodedSource decoded{input};
  Scanner in{decoded, Rules::tolerant, warn};
  for (FrameReader frame{in, entry.framing()}; frame.begin_dataset();) {
    const Advice advice = entry.advise(in, options, budget);
    frame.end_dataset();
    if (!take(advice)) {
      return;
    }
  }
}

std::string advice_line(const Advice& advice) {
  Value::Record fields = advice.fields;
  fields.push_back({"text", Value{advice.text}});
  std::string line;
  append_json(line, Value{std::move(fields)});
  return line + '\n';
}

}  // namespace quod
