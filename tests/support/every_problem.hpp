#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "catalog/catalog.hpp"
#include "support/files.hpp"

namespace quod::test {

/// A test of this fixture runs once for each entry of the catalog.
class EveryProblem : public testing::TestWithParam<std::string_view> {
 protected:
  static std::string_view name() { return GetParam(); }
  static const Entry& entry() { return find_entry(name()); }
  static std::string example() {
    return read_text(source_dir() / "examples" / concat(entry().facts().slug, ".txt"));
  }
};

}  // namespace quod::test
