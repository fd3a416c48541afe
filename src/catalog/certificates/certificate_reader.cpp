#include "catalog/certificates/certificate_reader.hpp"

#include <utility>

#include "catalog/catalog.hpp"
#include "catalog/json/value_text.hpp"
#include "core/contract/certificate_codec.hpp"
#include "core/input/byte_source.hpp"

namespace quod {
namespace {

/// Follows JSON a byte at a time, just far enough to see where a value ends and what it costs.
struct JsonOutline {
  std::size_t depth = 0;
  /// Bytes since the last bracket, colon or comma: a string or a number, and the blanks around it.
  std::size_t stretch = 0;
  bool in_string = false;
  bool escaped = false;

  void take(char byte) {
    ++stretch;
    if (in_string) {
      in_string = escaped || byte != '"';
      escaped = !escaped && byte == '\\';
    } else if (byte == '"') {
      in_string = true;
    } else if (byte == '{' || byte == '[') {
      ++depth;
      stretch = 0;
    } else if (byte == '}' || byte == ']') {
      --depth;
      stretch = 0;
    } else if (byte == ',' || byte == ':') {
      stretch = 0;
    }
  }
};

Value with_implied(std::span<const OptionSpec> specs, Value options) {
  auto* members = options.as<Value::Record>();
  for (const OptionSpec& spec : specs) {
    const std::string name{spec.name.substr(2)};
    if (members != nullptr && !spec.in_certificates.empty() && options.find(name) == nullptr) {
      members->push_back({name, spec.kind == OptionSpec::Kind::flag
                                    ? Value{true}
                                    : Value{std::string{spec.in_certificates}}});
    }
  }
  return options;
}

}  // namespace

CertificateReader::CertificateReader(const Entry& entry, ByteSource& source, Scanner::Warn warn)
    : entry_{&entry},
      warn_{std::move(warn)},
      decoded_{source},
      window_{decoded_},
      cursor_{window_.begin()} {}

bool CertificateReader::has(std::size_t ahead) {
  while (cursor_ + ahead >= window_.end()) {
    const std::uint64_t offset = window_.offset_of(cursor_);
    const bool grew = window_.extend(cursor_);
    cursor_ = window_.point_at(offset);
    if (!grew) {
      return false;
    }
  }
  return true;
}

bool CertificateReader::find_object() {
  for (std::size_t passed = 0; has(0) && *cursor_ != '{'; ++passed) {
    if (passed == longest_gap) {
      fail(0, concat("expected a certificate after a gap of at most ", longest_gap,
                     " bytes, found a longer one"));
    }
    if (*cursor_ == (in_array_ ? ']' : '[')) {
      in_array_ = !in_array_;
      ++cursor_;
    } else if (is_blank(*cursor_) || (in_array_ && *cursor_ == ',')) {
      ++cursor_;
    } else if (in_array_ || !skip_copied_line()) {
      fail(0, "expected a certificate, a JSON object as `quod solve --json` writes it");
    }
  }
  if (!has(0) && in_array_) {
    fail(0, "expected the `]` that closes the array, found the end of the input");
  }
  copied_lines_ = 0;
  return has(0);
}

bool CertificateReader::skip_copied_line() {
  std::size_t length = 0;
  while (length < longest_heading && has(length) && cursor_[length] != '\n') {
    ++length;
  }
  const std::string_view line{cursor_, length};
  const std::string name = name_of_copied_line(line, nullptr);
  // A line with a brace or a quoted key is a damaged certificate.
  if (++copied_lines_ > most_heading_lines || name.empty() ||
      line.find_first_of("{}\"") != std::string_view::npos) {
    return false;
  }
  if (warn_) {
    warn_({.source = window_.source().name(),
           .place = window_.place_of(cursor_),
           .message = "warning: skipped " + name});
  }
  cursor_ += length;
  return true;
}

void CertificateReader::fail(std::size_t ahead, std::string message) {
  throw InputError{window_.diagnose(window_.place_of(cursor_ + ahead), std::move(message))};
}

// Only finds where the object ends. What is wrong inside it is for the parser to say.
std::size_t CertificateReader::length_of_object() {
  std::size_t length = 0;
  JsonOutline outline;
  do {
    outline.take(cursor_[length++]);
    if (outline.stretch > longest_json_value) {
      fail(length - outline.stretch, concat("expected a string or a number of at most ",
                                            longest_json_value, " bytes, found a longer one"));
    }
    if (outline.depth > deepest_json) {
      fail(length - 1, concat("the certificate nests more than ", deepest_json, " deep"));
    }
  } while (outline.depth > 0 && has(length));
  return length;
}

std::optional<Certificate> CertificateReader::next() {
  if (!find_object()) {
    return std::nullopt;
  }
  Certificate certificate{.record = {}, .place = window_.place_of(cursor_)};
  const std::size_t length = length_of_object();
  try {
    certificate.record = parse_json({cursor_, length});
    read_envelope(certificate);
  } catch (const JsonError& error) {
    fail(std::min(error.offset(), length),
         concat("the certificate is not valid JSON: ", error.what()));
  } catch (const MalformedValue& fault) {
    blame(certificate, fault);
  }
  cursor_ += length;
  return certificate;
}

void CertificateReader::read_envelope(Certificate& certificate) const {
  const Value& record = certificate.record;
  const auto insist = [&](bool holds, std::string_view name, std::string_view expected) {
    if (!holds) {
      throw MalformedValue{expected, record.find(name)}.inside(name);
    }
  };
  const FieldDecoder read{&record};
  std::int64_t format = 0;
  read("format", format);
  insist(format == certificate_format, "format",
         concat(certificate_format, ", the only format that this release reads"));
  std::string problem;
  read("problem", problem);
  const Entry* named = look_up(problem);
  insist(named != nullptr && named->facts().slug == entry_->facts().slug, "problem",
         in_quotes(entry_->facts().slug));
  read("dataset", certificate.dataset);
  insist(certificate.dataset > 0, "dataset", "a number from 1");
  Value options;
  read("options", options);
  try {
    certificate.options = Options{entry_->options(), with_implied(entry_->options(), options)};
  } catch (const MalformedValue& fault) {
    throw fault.inside("options");
  }
  read("status", certificate.status);
  read("proof", certificate.proof);
}

void CertificateReader::blame(const Certificate& certificate, const MalformedValue& fault) const {
  throw InputError{window_.diagnose(certificate.place, fault.message())};
}

}  // namespace quod
