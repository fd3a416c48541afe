// Ties what the sentences claim to the values of one layout.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "tester/infer/draft.hpp"
#include "tester/statement/phrases.hpp"

namespace quod::format {

struct ReadSentence {
  const Sentence* sentence = nullptr;
  Meaning meaning;
};

/// Adds all that it can to the draft. Returns, for each sentence that may restrict the input and is
/// not enforced whole, its place in `sentences` and the reason, which may be empty.
[[nodiscard]] std::map<std::size_t, std::string> enforce(
    std::span<const ReadSentence> sentences, const std::map<std::string, std::string>& renamed,
    Draft& draft);

}  // namespace quod::format
