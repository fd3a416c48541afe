#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace quod {

/// Keeps the tables that a solver builds, so that later calls need not build them again.
/// It changes no answer. The library itself reads and writes no file.
class TableStore {
 public:
  TableStore() = default;
  TableStore(const TableStore&) = delete;
  TableStore& operator=(const TableStore&) = delete;
  virtual ~TableStore() = default;

  /// Exactly the bytes that were stored, or nothing. The solver trusts them, so use a checksum.
  [[nodiscard]] virtual std::optional<std::string> load(std::string_view key) const = 0;
  /// It may drop them.
  virtual void store(std::string_view key, std::string_view bytes) = 0;
};

}  // namespace quod
