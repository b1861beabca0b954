#include "support/terminal/workers.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace terminal {
namespace {

[[noreturn]] void throw_the_code(int code) { throw std::runtime_error(std::to_string(code)); }

TEST(Workers, ReturnWhileAJobRunsAndEndTheProcessRatherThanWaitForIt) {
  Workers workers;
  EXPECT_NO_THROW(workers.exit_if_busy(130, throw_the_code));
  std::promise<void> go_on;
  workers.start([signal = go_on.get_future().share()] { signal.wait(); });
  EXPECT_THAT([&] { workers.exit_if_busy(130, throw_the_code); }, ::testing::ThrowsMessage<std::runtime_error>("130"));
  go_on.set_value();
}

TEST(Workers, LeaveSignalsToTheEventLoop) {
  sigset_t blocked;
  Workers().start([&blocked] { pthread_sigmask(SIG_BLOCK, nullptr, &blocked); });
  EXPECT_EQ(sigismember(&blocked, SIGINT), 1);
}

}  // namespace
}  // namespace terminal
