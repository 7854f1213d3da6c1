#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <initializer_list>
#include <string_view>

#include "runtime/support/failure.hpp"

namespace segattn::emulator {

// Whether `body` throws a Failure whose message has all the parts.
inline testing::AssertionResult fails_with(const std::function<void()>& body,
                                           std::initializer_list<std::string_view> parts) {
  try {
    body();
  } catch (const Failure& failure) {
    for (const std::string_view part : parts) {
      if (std::string_view(failure.what()).find(part) == std::string_view::npos) {
        return testing::AssertionFailure() << "no '" << part << "' in: " << failure.what();
      }
    }
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "it did not fail";
}

}  // namespace segattn::emulator
