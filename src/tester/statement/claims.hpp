// Ties what the sentences claim to the values of one layout.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "tester/statement/subjects.hpp"

namespace quod::format {

/// Adds all that it can to the draft. Returns, for each sentence that may restrict the input and is
/// not enforced whole, its place in `sentences` and the reason, which may be empty.
[[nodiscard]] std::map<std::size_t, std::string> enforce(const Document& document,
                                                         std::span<const ReadSentence> sentences,
                                                         const Naming& naming, Draft& draft);

}  // namespace quod::format
