#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "catalog/certificates/certificate.hpp"
#include "catalog/decoded_source.hpp"
#include "core/input/text_window.hpp"

namespace quod {

struct Certificate {
  std::uint64_t dataset = 0;
  Status status = Status::unknown;
  Proof proof = Proof::none;
  Options options{};
  Value record;  // The whole object, for Dataset::read_claim.
  Place place;
};

/// Streams one problem's certificates: JSON objects, each on one line or spread over several,
/// alone or in an array.
class CertificateReader {
 public:
  CertificateReader(const Entry& entry, ByteSource& source, Scanner::Warn warn = {});

  /// Empty after the last one. A malformed one throws InputError.
  std::optional<Certificate> next();

  [[noreturn]] void blame(const Certificate& certificate, const MalformedValue& fault) const;

 private:
  bool has(std::size_t ahead);
  bool find_object();
  bool skip_copied_line();
  std::size_t length_of_object();
  [[noreturn]] void fail(std::size_t ahead, std::string message);
  void read_envelope(Certificate& certificate) const;

  const Entry* entry_;
  Scanner::Warn warn_;
  DecodedSource decoded_;
  TextWindow window_;
  const char* cursor_;
  bool in_array_ = false;
  int copied_lines_ = 0;  // Since the last object.
};

}  // namespace quod
