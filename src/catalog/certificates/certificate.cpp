#include "catalog/certificates/certificate.hpp"

#include <stdexcept>
#include <utility>

#include "catalog/json/value_text.hpp"
#include "core/contract/certificate_codec.hpp"
#include "core/solving/optimality.hpp"

namespace quod {
namespace {

std::string envelope_line(const Entry& entry, const Options& options, std::uint64_t dataset,
                          Status status, Proof proof, Value::Record claimed) {
  const auto take = [&](std::string_view name) {
    const auto member = std::ranges::find(claimed, name, &Member::name);
    return member == claimed.end() ? Value{} : std::move(member->value);
  };
  FieldEncoder record;
  record("format", certificate_format);
  record("problem", std::string{entry.facts().slug});
  record("dataset", dataset);
  record("options", options.record());
  record("status", status);
  record.members.push_back({"answer", take("answer")});
  record("proof", proof);
  if (Value witness = take("witness"); !witness.is_null()) {
    record.members.push_back({"witness", std::move(witness)});
  }
  std::string line;
  append_json(line, Value{std::move(record.members)});
  line += '\n';
  return line;
}

}  // namespace

bool supports(Proof established, Proof claimed) {
  return claimed == established || claimed == Proof::none || established == Proof::complete;
}

Verdict verdict_on(const Claim& claim, Proof needed, const Budget& budget) {
  try {
    return claim.verify(budget);
  } catch (const UnfinishedProof& limit) {
    if (!supports(limit.established, needed)) {
      throw;
    }
    return {.accepted = true, .proof = limit.established};
  }
}

std::string certificate_line(const Entry& entry, const Options& options, std::uint64_t dataset,
                             const Claim& claim, const Budget& budget) {
  const Verdict verdict = verdict_on(claim, Proof::none, budget);
  if (!verdict.accepted) {
    throw std::logic_error{concat("dataset ", dataset, " failed its own check: ", verdict.reason)};
  }
  Value claimed = claim.to_value();
  return envelope_line(entry, options, dataset, status_of(claim), verdict.proof,
                       std::move(*claimed.as<Value::Record>()));
}

std::string unknown_certificate_line(const Entry& entry, const Options& options,
                                     std::uint64_t dataset) {
  return envelope_line(entry, options, dataset, Status::unknown, Proof::none, {});
}

}  // namespace quod
