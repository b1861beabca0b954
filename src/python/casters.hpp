#pragma once
// How Python's values become the rooms' own: an array a span, a pair a square, and a name a value of an enumeration.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/pair.h>

#include <cstdint>
#include <span>
#include <string>
#include <utility>

#include "minesweeper/domain/rule_error.hpp"
#include "minesweeper/domain/square.hpp"
#include "support/io/printable.hpp"
#include "support/text/names.hpp"

namespace nanobind::detail {

/// Takes only a contiguous array of just this type. A converted copy would lose what is written to it.
template <class Item>
struct type_caster<std::span<Item>> {
  using Array = make_caster<ndarray<Item, c_contig, device::cpu, numpy>>;
  NB_TYPE_CASTER(std::span<Item>, const_name("numpy.typing.NDArray[typing.Any]"))

  bool from_python(handle source, std::uint8_t /*flags*/, cleanup_list* cleanup) noexcept {
    const bool fits = array.from_python(source, 0, cleanup);
    value = fits ? Value(array.value.data(), array.value.size()) : Value();
    return fits;
  }

  Array array;
};

template <>
struct type_caster<minesweeper::Square> {
  using Pair = make_caster<std::pair<int, int>>;
  NB_TYPE_CASTER(minesweeper::Square, Pair::Name)

  bool from_python(handle source, std::uint8_t flags, cleanup_list* cleanup) noexcept {
    Pair pair;
    const bool fits = pair.from_python(source, flags, cleanup);
    value = fits ? Value{pair.caster1.value, pair.caster2.value} : Value();
    return fits;
  }

  static handle from_cpp(Value square, rv_policy policy, cleanup_list* cleanup) noexcept {
    return Pair::from_cpp(std::pair(square.row, square.column), policy, cleanup);
  }
};

}  // namespace nanobind::detail

namespace minesweeper::python {

template <text::Named Enum>
Enum named(const std::string& name, const char* argument) {
  const auto value = text::named<Enum>(name);
  if (!value) {
    throw RuleError(fmt::format("{} must be one of {}, not {}", argument, fmt::join(text::all_names<Enum>(), ", "),
                                io::quote(name)));
  }
  return *value;
}

}  // namespace minesweeper::python
