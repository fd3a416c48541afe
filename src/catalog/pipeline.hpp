#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "catalog/dataset_reader.hpp"

namespace quod {

/// Appends what is to be printed for one dataset. It may run on any thread.
using DatasetWork = std::function<void(const PlacedDataset&, const Budget&, std::string& out)>;

/// Receives the text of whole datasets, in order, one call at a time. `pause` says that the next
/// call may be long in coming.
using EmitText = std::function<void(std::string_view text, bool pause)>;

/// Appends the text for the dataset that the reader has just read.
void process_one(DatasetReader& reader, const PlacedDataset& placed, const Budget& budget,
                 const DatasetWork& work, std::string& out);

/// Does the work for each remaining dataset, on the budget's threads once that has proved worth
/// their start. The first fault in the order of the file is thrown, after the text before it.
void process_in_order(DatasetReader& reader, const Budget& budget, const DatasetWork& work,
                      const EmitText& emit);

}  // namespace quod
