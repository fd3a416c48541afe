// The steps of `bind`, for this folder.
#pragma once

#include <functional>

#include "tester/spec/names.hpp"

namespace quod::format {

/// Called for each new variable, since a later length or condition may need to know its kind.
using DeclareToken = std::function<void(VariableId)>;

/// Fills in the variables and lists from schema.spec.layout. Throws FormatError.
void bind_layout(Schema& schema, const DeclareToken& declare);

/// Attaches the rules, and fills in each variable's range and role. Throws FormatError.
void find_ranges(Schema& schema);

}  // namespace quod::format
