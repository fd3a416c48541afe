#include "support/certificates.hpp"

#include <algorithm>

#include "catalog/catalog.hpp"
#include "catalog/certificates/verification.hpp"
#include "picture/explanation.hpp"
#include "picture/svg.hpp"

namespace quod::test {
namespace {

PlacedDataset first_dataset(std::string_view problem, std::string_view input) {
  TextSource source{input};
  return DatasetReader{find_entry(problem), source, Rules::tolerant}.next();
}

}  // namespace

std::string certified(std::string_view problem, std::string_view input) {
  const Entry& entry = find_entry(problem);
  TextSource source{input};
  DatasetReader reader{entry, source, Rules::tolerant};
  std::string lines;
  while (const PlacedDataset placed = reader.next()) {
    lines += certificate_line(entry, {}, placed.number, *placed->solve_with_witness({}), {});
  }
  return lines;
}

std::string verified(std::string_view problem, std::string_view input,
                     std::string_view certificates) {
  TextSource input_source{input};
  TextSource certificate_source{certificates, "<certificates>"};
  DatasetReader datasets{find_entry(problem), input_source, Rules::tolerant};
  CertificateReader reader{find_entry(problem), certificate_source};
  std::string lines;
  try {
    verify_all(datasets, reader, std::nullopt, {}, [&](const Finding& finding) {
      if (finding.kind == Finding::Kind::failed) {
        append(lines, "failed: ", finding.reason, '\n');
      } else {
        append(lines, finding.kind == Finding::Kind::unknown ? "unknown" : word_for(finding.proof),
               '\n');
      }
    });
  } catch (const InputError& error) {
    append(lines, "malformed: ", error.what());
  }
  return lines;
}

std::string explained(std::string_view problem, std::string_view input) {
  std::string text =
      render_text(first_dataset(problem, input)->solve_with_witness({})->explain(), false);
  std::ranges::replace(text, '\n', ' ');
  return text;
}

std::string drawn(std::string_view problem, std::string_view input) {
  return render_svg(first_dataset(problem, input)->solve_with_witness({})->draw());
}

}  // namespace quod::test
