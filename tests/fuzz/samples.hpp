#pragma once

#include <string>
#include <vector>

// Small sound inputs that use most of their format, for mutations to start from.
namespace segattn::test {

using Samples = std::vector<std::string>;

Samples text_samples();
Samples grid_samples();
Samples suite_samples();
Samples table_samples();
Samples batch_samples();
Samples trace_samples();
Samples hugging_face_samples();
Samples gguf_samples();

}  // namespace segattn::test
