#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "catalog/certificates/certificate_reader.hpp"
#include "catalog/dataset_reader.hpp"

namespace quod {

/// What the certificates establish about one dataset.
struct Finding {
  enum class Kind : std::uint8_t { established, unknown, failed };

  std::uint64_t dataset = 0;
  Kind kind = Kind::failed;
  Proof proof = Proof::none;
  std::string reason{};  // Why it failed.
};

/// Reports on each dataset, or on `only` that one, and then on certificates to spare. The
/// certificates may come in any order. Malformed input or certificates throw InputError.
void verify_all(DatasetReader& datasets, CertificateReader& certificates,
                std::optional<std::uint64_t> only, const Budget& budget,
                const std::function<void(const Finding&)>& report);

}  // namespace quod
