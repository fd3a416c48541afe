#include "catalog/certificates/verification.hpp"

#include <map>
#include <utility>

namespace quod {
namespace {

Finding failure(std::uint64_t dataset, std::string reason) {
  return {.dataset = dataset, .reason = std::move(reason)};
}

Finding examine(const Dataset& dataset, const Certificate& certificate, const Budget& budget) {
  const std::uint64_t number = certificate.dataset;
  if (certificate.status == Status::unknown) {
    return certificate.proof == Proof::none
               ? Finding{.dataset = number, .kind = Finding::Kind::unknown}
               : failure(number, "it claims a proof of an unknown answer");
  }
  const std::unique_ptr<Claim> claim = dataset.read_claim(certificate.record);
  if (status_of(*claim) != certificate.status) {
    return failure(number, concat("its status is `", word_for(certificate.status),
                                  "`, but its answer means `", word_for(status_of(*claim)), '`'));
  }
  const Verdict verdict = verdict_on(*claim, certificate.proof, budget);
  if (!verdict.accepted) {
    return failure(number, verdict.reason);
  }
  if (!supports(verdict.proof, certificate.proof)) {
    return failure(number, concat("it claims the proof `", word_for(certificate.proof),
                                  "`, but establishes `", word_for(verdict.proof), '`'));
  }
  return {.dataset = number, .kind = Finding::Kind::established, .proof = verdict.proof};
}

/// Holds the certificates that came before their turn.
class CertificateQueue {
 public:
  explicit CertificateQueue(CertificateReader& reader) : reader_{&reader} {}

  /// Reads up to the dataset's certificate, whose options say how the dataset is to be read.
  Options options_for(std::uint64_t dataset) {
    bool more = true;
    while (more && !early_.contains(dataset)) {
      more = read_one();
    }
    const auto found = early_.find(dataset);
    return found == early_.end() ? Options{} : found->second.options;
  }

  /// After options_for.
  std::optional<Certificate> take(std::uint64_t dataset) {
    const auto found = early_.find(dataset);
    return found == early_.end() ? std::nullopt
                                 : std::optional{std::move(early_.extract(found).mapped())};
  }

  /// `solve` stops at the dataset on which it gives up, so the later ones are unknown too.
  [[nodiscard]] bool gave_up_before(std::uint64_t dataset) const {
    return last_status_ == Status::unknown && last_dataset_ < dataset;
  }

  const std::multimap<std::uint64_t, Certificate>& rest() {
    for (bool more = true; more;) {
      more = read_one();
    }
    return early_;
  }

 private:
  bool read_one() {
    std::optional<Certificate> certificate = reader_->next();
    if (certificate) {
      last_status_ = certificate->status;
      last_dataset_ = certificate->dataset;
      early_.emplace(last_dataset_, std::move(*certificate));
    }
    return certificate.has_value();
  }

  CertificateReader* reader_;
  std::multimap<std::uint64_t, Certificate> early_;
  Status last_status_ = Status::solved;
  std::uint64_t last_dataset_ = 0;
};

}  // namespace

void verify_all(DatasetReader& datasets, CertificateReader& certificates,
                std::optional<std::uint64_t> only, const Budget& budget,
                const std::function<void(const Finding&)>& report) {
  CertificateQueue queue{certificates};
  const auto finding_on = [&](const PlacedDataset& placed) {
    const std::optional<Certificate> certificate = queue.take(placed.number);
    if (!certificate) {
      return queue.gave_up_before(placed.number)
                 ? Finding{.dataset = placed.number, .kind = Finding::Kind::unknown}
                 : failure(placed.number, "it has no certificate");
    }
    try {
      return examine(*placed.dataset, *certificate, budget);
    } catch (const MalformedValue& fault) {
      certificates.blame(*certificate, fault);
    } catch (const InvalidInstance& fault) {
      datasets.blame(placed, fault);
    }
  };

  std::uint64_t last = 0;
  do {
    datasets.set_options(queue.options_for(only.value_or(last + 1)));
    const PlacedDataset placed = only ? datasets.skip_to(*only) : datasets.next();
    if (!placed) {
      break;
    }
    last = placed.number;
    report(finding_on(placed));
  } while (!only);
  for (const auto& [dataset, certificate] : queue.rest()) {
    if (!only || dataset == *only) {
      report(failure(dataset, dataset <= last
                                  ? "it has more than one certificate"
                                  : concat("the input has only ", counted(last, "dataset"))));
    }
  }
}

}  // namespace quod
