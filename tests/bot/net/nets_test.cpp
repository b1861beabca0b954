#include "bot/net/nets.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "support/chance/random.hpp"

namespace minesweeper::testing {
namespace {

template <class Net>
void expect_the_same_bits_at_both_widths(const Net& net) {
  chance::Random random(1);
  typename Net::Input input{};
  typename Net::Activations activations{};
  for (int trial = 0; trial < 50; ++trial) {
    std::ranges::generate(input, [&] { return static_cast<float>(random.unit()); });
    net.forward_plain(std::span<const typename Net::Input>(&input, 1), std::span(&activations, 1));
    EXPECT_EQ(activations.output, net(input));
  }
}

TEST(TheNets, GiveTheSameBitsWithAndWithoutWideVectors) {
  expect_the_same_bits_at_both_widths(trained_nets().value.head);
  expect_the_same_bits_at_both_widths(trained_nets().screen);
  expect_the_same_bits_at_both_widths(trained_nets().rank);
  expect_the_same_bits_at_both_widths(trained_nets().regret);
  expect_the_same_bits_at_both_widths(trained_nets().uncertainty);
}

TEST(TheNets, GiveTheSameBitsForSeveralInputsTogetherAsForEachAlone) {
  const ValueNet::Head& head = trained_nets().value.head;
  const std::vector<ValueNet::Head::Input> inputs{{1, 2, 3}, head.mean, head.scale};
  std::vector<ValueNet::Head::Activations> activations(inputs.size());
  head.forward_all(std::span(inputs), std::span(activations));
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    EXPECT_EQ(activations[index].output, head(inputs[index]));
  }
}

TEST(TheNets, FollowTheirPlainRulesWhenUntrained) {
  const auto nets = std::make_unique<Nets>();
  EXPECT_EQ(nets->expected_regret({{}, {}, 3}), nets->expected_regret({{}, {}, 2}) / 2);
  EXPECT_GT(nets->expected_change({{}, 0.5F}), nets->expected_change({{}, 0.9F}));
  EXPECT_EQ(nets->expected_change({{}, 0}), 0);
}

class ASetEncoder : public ::testing::Test {
 protected:
  const SetEncoder& encoder = trained_nets().value.guesses;
  SquareFeatures corner{.risks = {0.2F, 0.2F, 0, 0}, .info = {}, .news = {}, .place = {1, 0, 0, 2, 0, 9, 9, 0}};
  SquareFeatures beside_a_clue{
      .risks = {0.3F, 0.1F, 0, 0.2F}, .info = {}, .news = {}, .place = {0, 2, 1, 0, 3, 12, 5, 4}};
};

TEST_F(ASetEncoder, GivesTheSameBitsWithAndWithoutWideVectors) {
  const std::vector squares{corner, beside_a_clue};
  EXPECT_EQ(encoder.forward_plain(squares), encoder(squares));
}

TEST_F(ASetEncoder, SumsItsSquaresInAnyOrder) {
  EXPECT_EQ(encoder({}), SetEncoder::Units{});
  EXPECT_NE(encoder(std::vector{corner, beside_a_clue}), encoder(std::vector{corner}));
  EXPECT_EQ(encoder(std::vector{corner, beside_a_clue}), encoder(std::vector{beside_a_clue, corner}));
}

}  // namespace
}  // namespace minesweeper::testing
