// Growing valid inputs where a validator refuses most random ones.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace quod::tester {

/// Accepted inputs. It never changes once built, so a seed grows the same input on any thread.
class InputPool {
 public:
  using Mutate = std::function<std::optional<std::string>(const std::string&, std::uint64_t seed)>;
  using Accepts = std::function<bool(const std::string&)>;

  /// Keeps the candidates that are accepted, and adds accepted mutations of them.
  InputPool(const std::vector<std::string>& candidates, Mutate mutate, Accepts accepts);

  [[nodiscard]] bool empty() const { return members_.empty(); }
  /// A few accepted mutations away from a member, or the member if all are refused.
  [[nodiscard]] std::string grow(std::uint64_t seed, bool prefers_small) const;

 private:
  Mutate mutate_;
  Accepts accepts_;
  /// The shortest first.
  std::vector<std::string> members_;
};

}  // namespace quod::tester
