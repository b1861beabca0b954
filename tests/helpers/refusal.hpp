#pragma once

#include <gmock/gmock.h>

#include <string>

#include "minesweeper/domain/rule_error.hpp"

namespace minesweeper::testing {

/// The message of the error that a call throws.
template <class Error = RuleError, class Call>
std::string refusal_by(const Call& call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace minesweeper::testing

#define EXPECT_REFUSED(statement, cause) \
  EXPECT_THAT(::minesweeper::testing::refusal_by([&] { static_cast<void>(statement); }), ::testing::HasSubstr(cause))
