#include "tuner/emulator/core/lds.hpp"

#include <algorithm>
#include <span>

#include "runtime/support/failure.hpp"

namespace segattn::emulator {

void Lds::reset(std::size_t bytes) {
  bytes_.assign(bytes, 0xff);
  reader_.assign(bytes, kNobody);
  writer_.assign(bytes, kNobody);
}

void Lds::pass_barrier() {
  if (bytes_.empty()) return;
  std::memset(reader_.data(), kNobody, reader_.size());
  std::memset(writer_.data(), kNobody, writer_.size());
}

void Lds::report_range(U32 address, int bytes) const {
  fail(ErrorCode::device_failed, "access outside LDS: {} bytes at {}, of {}", bytes, address, bytes_.size());
}

void Lds::report_race(U32 address, int bytes, U8 wave, const char* verb) const {
  const std::span writers(&writer_[address], bytes);
  const bool written = std::ranges::min(writers) < wave;
  const std::span marks = written ? writers : std::span(&reader_[address], bytes);
  const auto other = std::ranges::min_element(marks);
  fail(ErrorCode::device_failed, "LDS race: it {} byte {}, which wave {} {} with no barrier between", verb,
       address + (other - marks.begin()), int{*other}, written ? "wrote" : "read");
}

}  // namespace segattn::emulator
