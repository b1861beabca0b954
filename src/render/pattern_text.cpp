#include "render/pattern_text.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace minesweeper {
namespace {

/// `{0}` of a name is its needs, such as 1-2. A lesson has the first two needs, and then their difference.
struct PatternWords {
  Phrase name;
  Phrase lesson;
};

constexpr Phrase by_needs{"{0}", "{0}"};
constexpr Phrase by_needs_and_plus{"{0}+", "{0}+"};
constexpr Phrase as_a_corner{"{0} corner", "esquina {0}"};

/// By PatternKind.
constexpr std::array pattern_words{
    PatternWords{
        by_needs,
        {"When two numbers need the same count of mines, and every covered square of one touches the other too, they "
         "share their mines. The other's remaining square is safe.",
         "Si dos números necesitan las mismas minas y todas las casillas tapadas de uno tocan también al "
         "otro, comparten sus minas. La casilla restante del otro es segura."}},
    PatternWords{
        by_needs_and_plus,
        {"When two numbers need the same count of mines, and every covered square of one touches the other too, all "
         "the other's remaining squares are safe, however many it has.",
         "Si dos números necesitan las mismas minas y todas las casillas tapadas de uno tocan también al "
         "otro, todas las demás casillas del otro son seguras, sean cuantas sean."}},
    PatternWords{{"{0} hole", "hueco {0}"},
                 {"A number in a hole in a wall has a covered square on each side. When the number in front of the "
                  "hole has its mine in those two, and both need one, the squares behind the hole are safe.",
                  "Un número en el hueco de una pared tiene una casilla tapada a cada lado. Si el número de delante "
                  "tiene su mina en esas dos y ambos necesitan una, las casillas de detrás del hueco son seguras."}},
    PatternWords{
        {"{0} triangle", "triángulo {0}"},
        {"When a number has just three covered squares, and all three touch another that needs the same count of "
         "mines, the other's remaining squares are safe.",
         "Si un número solo tiene tres casillas tapadas y las tres tocan a otro que necesita las mismas "
         "minas, las demás casillas del otro son seguras."}},
    PatternWords{by_needs,
                 {"When a {0} and a {1} share all but one of the {1}'s covered squares, that one is a mine. Any square "
                  "that only the {0} touches is safe.",
                  "Si un {0} y un {1} comparten todas las casillas tapadas del {1} menos una, esa es una mina. Toda "
                  "casilla que solo toque el {0} es segura."}},
    PatternWords{by_needs_and_plus,
                 {"When a {0} and a {1} share all but one of the {1}'s covered squares, that one is a mine. All the "
                  "squares that only the {0} touches are safe, however many they are.",
                  "Si un {0} y un {1} comparten todas las casillas tapadas del {1} menos una, esa es una mina. Todas "
                  "las casillas que solo toca el {0} son seguras, sean cuantas sean."}},
    PatternWords{
        by_needs,
        {"Beside a {0}, a {1} needs {2} more mines. If it has just that many covered squares of its own, "
         "they are all mines. Any square that only the {0} touches is safe.",
         "Junto a un {0}, un {1} necesita {2} minas más. Si tiene justo otras tantas casillas tapadas propias, "
         "todas son minas. Toda casilla que solo toque el {0} es segura."}},
    PatternWords{by_needs,
                 {"Along a wall, 1-2-1 has a mine facing each 1. The square facing the 2 is safe, and so are the other "
                  "neighbours of the 1s.",
                  "Junto a una pared, 1-2-1 tiene una mina frente a cada 1. La casilla frente al 2 es segura, y "
                  "también las demás vecinas de los 1."}},
    PatternWords{by_needs,
                 {"Along a wall, 1-2-2-1 has a mine facing each 2. All the other neighbours of the 1s are safe.",
                  "Junto a una pared, 1-2-2-1 tiene una mina frente a cada 2. Todas las demás vecinas de los 1 son "
                  "seguras."}},
    PatternWords{as_a_corner,
                 {"A 3 in a corner gets at most one mine from the side of each 1, so the corner square is a mine. The "
                  "squares that only the 1s touch are safe.",
                  "Un 3 en una esquina recibe como mucho una mina por el lado de cada 1, así que la casilla de la "
                  "esquina es una mina. Las casillas que solo tocan los 1 son seguras."}},
    PatternWords{as_a_corner,
                 {"A 2 in a corner gets at least one mine from the side of each other 2, so the corner square is safe. "
                  "The far square of each outer 2 is a mine.",
                  "Un 2 en una esquina recibe al menos una mina por el lado de cada uno de los otros 2, así que la "
                  "casilla de la esquina es segura. La casilla más lejana de cada 2 exterior es una mina."}}};

const PatternWords& words_for(const KnownPattern& pattern) {
  return pattern_words.at(static_cast<std::size_t>(pattern.kind));
}

bool weighs_numbers_together(const WorkedProof& worked) {
  return worked.steps.empty() ||
         std::ranges::any_of(worked.steps, [](const ProofStep& step) { return step.rule != StepRule::alone; });
}

}  // namespace

Text pattern_name(const KnownPattern& pattern) { return words_for(pattern).name(needs_of(pattern)); }

Text pattern_text(const KnownPattern& pattern) {
  static constexpr Phrase plain{"Pattern: {0}.", "Patrón: {0}."};
  static constexpr Phrase reduced{"Pattern: {0}, reduced.", "Patrón: {0}, por reducción."};
  return (pattern.is_reduced ? reduced : plain)(pattern_name(pattern));
}

Text lesson_text(const KnownPattern& pattern) {
  const int first = pattern.needs.at(0);
  const int second = pattern.needs.at(1);
  return words_for(pattern).lesson(first, second, second - first);
}

Text reduction_lesson() {
  return {"To reduce a number, take off the mines already proved: a 3 that touches two of them acts as a 1.",
          "Para reducir un número, réstale las minas ya demostradas: un 3 que toca dos de ellas actúa como un 1."};
}

Text PatternTeacher::first_lesson(const KnownPattern& pattern) {
  return taught_.insert(pattern.kind).second ? lesson_text(pattern) : Text();
}

Text PatternTeacher::tell(const WorkedProof& worked) {
  return worked.pattern && weighs_numbers_together(worked) ? name_and_teach(*worked.pattern) : Text();
}

Text PatternTeacher::name_and_teach(const KnownPattern& pattern) {
  const Text lesson = first_lesson(pattern);
  const bool was_taught = std::exchange(has_taught_reduction_, has_taught_reduction_ || pattern.is_reduced);
  return joined({pattern_text(pattern), lesson, was_taught == has_taught_reduction_ ? Text() : reduction_lesson()});
}

}  // namespace minesweeper
