#include "solver/deducer.hpp"

#include "solver/solver.hpp"

namespace minesweeper {

class Deducer::Mind : public Solver {};

Deducer::Deducer() : mind_(std::make_unique<Mind>()) {}
Deducer::Deducer(Deducer&& other) noexcept = default;
Deducer& Deducer::operator=(Deducer&& other) noexcept = default;
Deducer::~Deducer() = default;

void Deducer::begin(const View& view) { mind_->begin(view); }

std::span<const Spot> Deducer::safe_spots(const View& view, Depth depth) { return mind_->safe_spots(view, depth); }

bool Deducer::is_mine(Spot spot) const { return mind_->position().is_mine(spot); }

}  // namespace minesweeper
