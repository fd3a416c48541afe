// A folder's validators, checker and interactor, as programs of the ICPC convention.
#pragma once

#include "export/contents.hpp"
#include "tester/folder/parts.hpp"
#include "tester/toolchain/toolchain.hpp"

namespace quod {

// Both throw UsageError for a program that does not compile or has no source.

[[nodiscard]] PackagedProgram input_validator_of(const tester::Part& validator,
                                                 const tester::Parts& parts,
                                                 tester::Toolchain& toolchain);

/// The checker, the interactor, or the one after the other. The parts must have one.
[[nodiscard]] PackagedProgram output_validator_of(const tester::Parts& parts,
                                                  tester::Toolchain& toolchain);

}  // namespace quod
