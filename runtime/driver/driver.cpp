#include "runtime/driver/driver.hpp"

#include "runtime/support/failure.hpp"

namespace segattn {

DriverApi::DriverApi(const SharedLibrary& library, Vendor vendor) {
  const auto pick = [&](const char* hip, const char* cuda) { return vendor == Vendor::amd ? hip : cuda; };
#define SEGATTN_BIND(member, hip, cuda, ...) library.bind(member, pick(#hip, #cuda));
  SEGATTN_DRIVER_ENTRY_POINTS(SEGATTN_BIND)
#undef SEGATTN_BIND
}

void Driver::initialize() const {
  if (const int result = api_.init(0); result != kDriverSuccess) {
    fail(ErrorCode::unavailable, "cannot initialize the driver: {}", explain(result));
  }
}

int Driver::device_count() const {
  int count = 0;
  if (const int result = api_.device_count(&count); result != kDriverSuccess) {
    fail(ErrorCode::unavailable, "cannot count the GPUs: {}", explain(result));
  }
  return count;
}

void Driver::report(int result, std::string_view action) const {
  fail(ErrorCode::device_failed, "cannot {}: {}", action, explain(result));
}

int Driver::launch(void* function, const KernelCall& call, void** arguments, Stream stream) const {
  return api_.launch_kernel(function, call.workgroups, 1, 1, call.threads, 1, 1, call.dynamic_shared_bytes, stream,
                            arguments, nullptr);
}

}  // namespace segattn
