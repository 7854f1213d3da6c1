#pragma once

#include "runtime/driver/buffer.hpp"
#include "tests/kernels/case.hpp"

namespace segattn::test {

// What a case's mask adds to the logit of a key, or minus infinity.
float mask_value(const Case& one, int request, int query, int head, int key);

// Of its allocation, which ends with its last row.
std::size_t staged_mask_bytes(const Case& one);

// A case's mask on a device. Entries that belong to no key are NaN, or set.
class StagedMask {
 public:
  StagedMask(Device& device, const Case& one);

  [[nodiscard]] const MaskTensor& tensor() const { return tensor_; }

 private:
  Buffer buffer_;
  MaskTensor tensor_;
};

}  // namespace segattn::test
