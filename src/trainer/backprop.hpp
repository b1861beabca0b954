#pragma once
// Back-propagation. A delta is the derivative of the loss by the output of a unit. Each class serves one minibatch,
// during which the weights stay as they are: `backward` takes the delta of the output for one sample, and `gradient`
// gives the sum over the samples.

#include <cstddef>
#include <span>

#include "bot/net/nets.hpp"

namespace minesweeper::trainer {

template <std::size_t Rows, std::size_t Columns>
void add_plain_product(Floats<Columns>& sums, const Floats<Rows>& vector, const Matrix<Rows, Columns>& matrix) {
  add_weighted_rows<FourLanes>(sums, matrix, vector);
}

template <std::size_t Rows, std::size_t Columns>
MINESWEEPER_WIDE_LANES void add_wide_product(Floats<Columns>& sums, const Floats<Rows>& vector,
                                             const Matrix<Rows, Columns>& matrix) {
  add_weighted_rows<EightLanes>(sums, matrix, vector);
}

/// sums += vector * matrix, with the widest lanes that the processor has.
template <std::size_t Rows, std::size_t Columns>
void add_matrix_product(Floats<Columns>& sums, const Floats<Rows>& vector, const Matrix<Rows, Columns>& matrix) {
  const auto add = has_wide_lanes() ? add_wide_product<Rows, Columns> : add_plain_product<Rows, Columns>;
  add(sums, vector, matrix);
}

inline float relu_slope(float unit) { return indicator(unit > 0); }

/// The inputs and deltas of one dense layer for a block of samples. The gradient of its weights is their product.
template <std::size_t Inputs, std::size_t Units>
class LayerBlock {
 public:
  static constexpr std::size_t capacity = 32;

  void add(const Floats<Inputs>& inputs, const Floats<Units>& deltas) {
    for (std::size_t input = 0; input < Inputs; ++input) {
      inputs_[input][size_] = inputs[input];
    }
    deltas_[size_++] = deltas;
  }
  [[nodiscard]] bool is_full() const { return size_ == capacity; }
  [[nodiscard]] const Matrix<capacity, Units>& deltas() const { return deltas_; }

  /// Adds to the gradient, and empties the block. An unused place has deltas of 0, so its stale inputs add nothing.
  void flush(Matrix<Inputs, Units>& gradient) {
    for (std::size_t input = 0; input < Inputs; ++input) {
      add_matrix_product(gradient[input], inputs_[input], deltas_);
    }
    deltas_ = {};
    size_ = 0;
  }

 private:
  Matrix<Inputs, capacity> inputs_{};
  Matrix<capacity, Units> deltas_{};
  std::size_t size_ = 0;
};

template <class Net>
class MlpBackprop;

template <std::size_t InputCount, std::size_t FirstCount, std::size_t SecondCount>
class MlpBackprop<Mlp<InputCount, FirstCount, SecondCount>> {
 public:
  using Net = Mlp<InputCount, FirstCount, SecondCount>;

  explicit MlpBackprop(const Net& net) : net_(net) {
    for (std::size_t from = 0; from < FirstCount; ++from) {
      for (std::size_t to = 0; to < SecondCount; ++to) {
        second_transposed_[to][from] = net.weights.second[from][to];
      }
    }
  }

  void backward(const typename Net::Activations& activations, float delta) {
    delta_ = delta;
    backward_first_layer(activations, backward_second_layer(activations));
    for (std::size_t input = 0; input < InputCount; ++input) {
      gradient_.skip[input] += delta * activations.scaled[input];
    }
    gradient_.output_bias += delta;
    if (first_.is_full()) {
      flush();
    }
  }

  /// The delta of an input, before it was standardised, in the last `backward`.
  [[nodiscard]] float input_delta(std::size_t input) const {
    return net_.scale[input] * (delta_ * net_.weights.skip[input] + dot(first_deltas_, net_.weights.first[input]));
  }

  const typename Net::Weights& gradient() {
    flush();
    return gradient_;
  }

 private:
  Floats<SecondCount> backward_second_layer(const typename Net::Activations& activations) {
    Floats<SecondCount> deltas;
    for (std::size_t unit = 0; unit < SecondCount; ++unit) {
      gradient_.output[unit] += delta_ * activations.second[unit];
      deltas[unit] = delta_ * net_.weights.output[unit] * relu_slope(activations.second[unit]);
      gradient_.second_bias[unit] += deltas[unit];
    }
    second_.add(activations.first, deltas);
    return deltas;
  }

  void backward_first_layer(const typename Net::Activations& activations, const Floats<SecondCount>& second_deltas) {
    Floats<FirstCount> deltas{};
    add_matrix_product(deltas, second_deltas, second_transposed_);
    for (std::size_t unit = 0; unit < FirstCount; ++unit) {
      deltas[unit] *= relu_slope(activations.first[unit]);
      gradient_.first_bias[unit] += deltas[unit];
    }
    first_.add(activations.scaled, deltas);
    first_deltas_ = deltas;
  }

  void flush() {
    first_.flush(gradient_.first);
    second_.flush(gradient_.second);
  }

  const Net& net_;
  Matrix<SecondCount, FirstCount> second_transposed_{};
  typename Net::Weights gradient_{};
  LayerBlock<InputCount, FirstCount> first_;
  LayerBlock<FirstCount, SecondCount> second_;
  /// Those of the last `backward`.
  float delta_ = 0;
  Floats<FirstCount> first_deltas_{};
};

class EncoderBackprop {
 public:
  explicit EncoderBackprop(const SetEncoder& encoder) : encoder_(encoder) {}

  void backward(std::span<const SquareFeatures> squares, const SetEncoder::Units& deltas) {
    for (const SquareFeatures& square : squares) {
      backward_one(standardised(inputs_of(square), encoder_.mean, encoder_.scale), deltas);
      if (block_.is_full()) {
        flush();
      }
    }
  }

  const SetEncoder::Weights& gradient() {
    flush();
    return gradient_;
  }

 private:
  using Block = LayerBlock<input_count<SquareFeatures>, SetEncoder::unit_count>;

  // The forward pass keeps only the sums, so this square's part of it is run again.
  void backward_one(const SetEncoder::Input& scaled, SetEncoder::Units deltas) {
    SetEncoder::Units units = encoder_.weights.first_bias;
    add_matrix_product(units, scaled, encoder_.weights.first);
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
      deltas[unit] *= relu_slope(units[unit]);
    }
    block_.add(scaled, deltas);
  }

  void flush() {
    Floats<Block::capacity> ones;
    ones.fill(1);
    add_matrix_product(gradient_.first_bias, ones, block_.deltas());
    block_.flush(gradient_.first);
  }

  const SetEncoder& encoder_;
  SetEncoder::Weights gradient_{};
  Block block_;
};

struct ValueBackprop {
  explicit ValueBackprop(const ValueNet& net) : head(net.head), safe_squares(net.safe_squares), guesses(net.guesses) {}

  void backward(const ValueFeatures& features, const ValueNet::Head::Activations& activations, float delta) {
    head.backward(activations, delta);
    safe_squares.backward(features.safe_squares, deltas_at(offsetof(ValueNet::HeadFeatures, safe_squares)));
    guesses.backward(features.guesses, deltas_at(offsetof(ValueNet::HeadFeatures, guesses)));
  }

  MlpBackprop<ValueNet::Head> head;
  EncoderBackprop safe_squares;
  EncoderBackprop guesses;

 private:
  [[nodiscard]] SetEncoder::Units deltas_at(std::size_t offset) const {
    SetEncoder::Units deltas;
    for (std::size_t unit = 0; unit < deltas.size(); ++unit) {
      deltas[unit] = head.input_delta(offset / sizeof(float) + unit);
    }
    return deltas;
  }
};

}  // namespace minesweeper::trainer
