#pragma once
// Supervised learning from samples: the first weights, the losses, the descent by Adam, and the measures of the fit.

#include <deque>

#include "bot/net/nets.hpp"
#include "support/chance/random.hpp"
#include "trainer/backprop.hpp"
#include "trainer/samples.hpp"

namespace minesweeper::trainer {

/// Gives every net small random weights, and standardises its inputs over these samples.
void initialise(Nets& nets, const Samples& samples, chance::Random& random);

/// The loss is the Poisson loss, (p - target * ln p) / ln 2 for an estimated chance p, so its delta is p - target. It
/// is multiplied by the sample's weight, and by 2.5 in a stuck position.
void backward_value_loss(const ValueNet& net, const ValueSample& sample, ValueBackprop& backprop);
/// Each outcome has the same Poisson loss, plus its output times 30 times its square's relative error: the error in the
/// square's chance to win, less the mean of those errors, clipped to 0.02 and taken as a constant. Both terms are
/// multiplied by 3, by the sample's weight and by the outcome's chance.
void backward_choice_loss(const ValueNet& net, const ChoiceSample& sample, ValueBackprop& backprop);
/// The squares get probabilities from a softmax of their scores, and wanted ones from a softmax of their chances to
/// win, in points. The loss is a quarter of the cross-entropy of the two, times the best chance to win.
void backward_loss(const ScreenNet& net, const Ranking<GlanceFeatures>& sample, MlpBackprop<ScreenNet>& backprop);
/// The same, plus 100 times the chance to win that is lost by drawing a square with those probabilities. The screening
/// net must keep every square that may be best, but the ranking net's first choice is played.
void backward_loss(const RankNet& net, const Ranking<RankFeatures>& sample, MlpBackprop<RankNet>& backprop);
/// These two have the Poisson loss of the expected amount.
void backward_loss(const RegretNet& net, const AmountSample<RivalFeatures>& sample, MlpBackprop<RegretNet>& backprop);
void backward_loss(const UncertaintyNet& net, const AmountSample<LeafFeatures>& sample,
                   MlpBackprop<UncertaintyNet>& backprop);

/// How long and how fast a fit goes.
struct Descent {
  /// The value net's minibatches. The other nets take shares of that.
  int steps = 0;
  /// A factor on each net's learning rate.
  float rate = 1;
};

void fit_value(ValueNet& net, const Samples& samples, Descent descent, chance::Random random);
/// Fits the four nets that guide the search: all but the value net, which it neither reads nor changes.
void fit_guides(Nets& nets, const Samples& samples, Descent descent, chance::Random random);

/// The root of the weighted mean square error in the chance to win.
double value_error(const ValueNet& net, const std::deque<ValueSample>& samples);
/// The mean chance to win, by the deep search, that is lost by choosing after one move of lookahead with the net.
double choice_regret(const ValueNet& net, const std::deque<ChoiceSample>& samples);
/// The mean chance to win that the ranking net's first choice loses.
double rank_regret(const RankNet& net, const std::deque<Ranking<RankFeatures>>& samples);

}  // namespace minesweeper::trainer
