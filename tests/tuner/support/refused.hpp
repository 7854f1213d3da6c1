#pragma once

#include <gmock/gmock.h>

#include "runtime/support/failure.hpp"

namespace segattn::test {

// The message of the Failure, if it is one that a command exits with 2 on.
template <class Body>
std::string refusal(const Body& body) {
  try {
    body();
  } catch (const Failure& failure) {
    const bool bad_input = failure.code() == ErrorCode::invalid_argument || failure.code() == ErrorCode::unsupported;
    return bad_input ? failure.what() : "another kind of failure";
  }
  return "accepted";
}

}  // namespace segattn::test

#define EXPECT_REFUSED(call, part) EXPECT_THAT(segattn::test::refusal([&] { call; }), testing::HasSubstr(part))
