// minesweeper._core: the learning room, as the package's Python calls it. That makes the arrays, of the right types and
// sizes, and these functions fill them.

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/unique_ptr.h>
#include <nanobind/stl/vector.h>

#include "arena/run/pipeline.hpp"
#include "arena/stats/paired.hpp"
#include "bot/names.hpp"
#include "learning/environments.hpp"
#include "learning/games.hpp"
#include "learning/reports.hpp"
#include "learning/views.hpp"
#include "minesweeper/render/picture.hpp"
#include "python/casters.hpp"
#include "python/gil.hpp"

namespace minesweeper::python {
namespace {

namespace nb = nanobind;
using namespace learning;
using Name = const std::string&;
using WithoutGil = nb::call_guard<ReleasedGil>;

void raise_any_signal() {
  const nb::gil_scoped_acquire gil;
  if (PyErr_CheckSignals() != 0) {
    throw nb::python_error();
  }
}

/// Python handles signals only on its main thread.
Workers make_workers(std::optional<int> threads, bool on_main_thread) {
  return {threads ? *threads : arena::default_threads(), on_main_thread ? raise_any_signal : Workers().poll};
}

Setup make_setup(int rows, int columns, int mines, Name first_click, std::optional<Square> start) {
  const Size size = Grid({rows, columns}).size();
  const auto rule = named<FirstClick>(first_click, "first_click");
  const Setup setup{{size, mines}, rule, start.value_or(default_start(size, rule))};
  check(setup);
  return setup;
}

BoardRequest make_request(const Setup& setup, bool no_guess, const std::optional<std::string>& grade, int least_bbbv,
                          int most_bbbv, std::optional<int> budget) {
  const auto depth = grade ? std::optional(named<Depth>(*grade, "grade")) : std::nullopt;
  return {setup, no_guess, depth, BbbvRange{least_bbbv, most_bbbv}, budget};
}

std::string analyse_view(const BoardArray& view, std::optional<int> mines, Strength strength, int guesses,
                         std::optional<Square> why, const std::vector<std::string>& cut, std::optional<double> density,
                         Name language) {
  NoTotal unknowns;
  unknowns.density = density.value_or(unknowns.density);
  for (Name side : cut) {
    unknowns.cut.insert(named<Side>(side, "a side of the cut"));
  }
  return analysis_line(view, mines, unknowns, {strength, guesses, why}, named<Language>(language, "language"));
}

auto review_file(const nb::bytes& path, Name language, const Workers& workers) {
  const std::string name(path.c_str(), path.size());
  const ReleasedGil released;
  return review_lines(name, named<Language>(language, "language"), workers);
}

void bench_function(const Setup& setup, std::uint64_t seed, nb::handle reply, std::span<Cell> view, std::span<bool> won,
                    std::span<bool> illegal) {
  const Policy policy = [reply] { return nb::cast<std::vector<Square>>(result_of(reply)); };
  bench_policy(setup, seed, policy, view, won, illegal);
}

std::pair<double, double> ends_of(chance::Interval interval) { return {interval.low, interval.high}; }

auto compare(std::uint64_t games, std::uint64_t first_only, std::uint64_t second_only) {
  const arena::PairedResult paired{games, first_only, second_only};
  return std::pair(paired.difference(), ends_of(paired.interval()));
}

/// For `copy.deepcopy`, by which a search tries out moves.
template <class Value>
std::unique_ptr<Value> copy_of(const Value& value, nb::handle /*memo*/) {
  return std::make_unique<Value>(value);
}

/// For `pickle`: the class, and the arguments that make the same object again.
template <class Value, class... Arguments>
std::pair<nb::object, nb::object> made_from(const Arguments&... arguments) {
  return {nb::borrow(nb::type<Value>()), nb::make_tuple<nb::rv_policy::copy>(arguments...)};
}

void make_board(Board* board, int rows, int columns, const SavedBoard& saved) {
  new (board) Board(restored_board({rows, columns}, saved));
}

auto pickled_board(const Board& board) {
  return made_from<Board>(board.size().rows, board.size().columns, saved_board(board));
}

void make_task(Task* task, int rows, int columns, int mines, Name first_click, Name reward, bool labels) {
  const auto rule = named<FirstClick>(first_click, "first_click");
  new (task) Task({{rows, columns}, mines}, rule, named<Reward>(reward, "reward"), labels);
}

auto pickled_task(const Task& task) {
  const auto [size, mines] = task.level;
  return made_from<Task>(size.rows, size.columns, mines, name_of(task.first_click), name_of(task.reward), task.labels);
}

auto pickled_environments(const Environments& environments) {
  return made_from<Environments>(environments.task(), environments.saved());
}

void bind_values(nb::module_& core) {
  core.attr("version") = MINESWEEPER_VERSION;
  core.def("grades", text::all_names<Depth>);
  const nb::exception<NoAnswer> no_answer(core, "NoAnswer", PyExc_RuntimeError);
  no_answer.attr("__doc__") = "The work budget was spent before an answer was found.";
  nb::enum_<Strength>(core, "Strength")
      .value("fast", Strength::fast)
      .value("strong", Strength::strong)
      .value("max", Strength::max);
  core.def("strength", [](Name name) { return named<Strength>(name, "strength"); });
  const nb::class_<Workers> workers(core, "Workers");
  core.def("workers", make_workers, nb::arg("threads").none(), nb::arg("on_main_thread"));
  nb::class_<Setup>(core, "Setup").def_ro("start", &Setup::start);
  core.def("setup", make_setup, nb::arg("rows"), nb::arg("columns"), nb::arg("mines"), nb::arg("first_click"),
           nb::arg("start").none());
  const nb::class_<BoardRequest> request(core, "BoardRequest");
  core.def("request", make_request, nb::arg("setup"), nb::arg("no_guess"), nb::arg("grade").none(),
           nb::arg("least_bbbv"), nb::arg("most_bbbv"), nb::arg("budget").none());
  nb::class_<BoardArray>(core, "BoardArray")
      .def(nb::init<std::string, std::vector<int>, std::span<const Cell>>(), nb::keep_alive<1, 4>());
}

void bind_batches(nb::module_& core) {
  core.def("find_risks", find_risks, WithoutGil());
  core.def("find_moves", find_moves, WithoutGil());
  core.def("draw_samples", draw_samples, WithoutGil());
  core.def("deal_layouts", deal_layouts, WithoutGil());
  core.def("generate_layouts", generate_layouts, WithoutGil());
  core.def("play_layouts", play_layouts, WithoutGil());
  core.def("bench_bot", bench_bot, WithoutGil());
  core.def("bench_policy", bench_function);
  core.def("wilson",
           [](std::uint64_t wins, std::uint64_t games) { return ends_of(chance::wilson_interval(wins, games)); });
  core.def("compare", compare);
}

void bind_reports(nb::module_& core) {
  core.def("analyse", analyse_view, nb::arg("view"), nb::arg("mines").none(), nb::arg("strength"), nb::arg("guesses"),
           nb::arg("why").none(), nb::arg("cut"), nb::arg("density").none(), nb::arg("language"), WithoutGil());
  core.def("review", review_file);
  core.def("draw", [](const BoardArray& views) {
    const View view = views.view(0, 0);
    return draw(view, {default_style(view.size())});
  });
}

void bind_board(nb::module_& core) {
  nb::class_<Board>(core, "Board")
      .def("__init__", make_board)
      .def("__reduce__", pickled_board)
      .def("__deepcopy__", copy_of<Board>)
      .def("open",
           [](Board& board, Square square) {
             return board.apply({Action::open, {square}}).size();
           })
      .def("read_view", [](const Board& board, std::span<Cell> cells) { write_view(board.view(), cells); })
      .def("mines", [](const Board& board) { return board.view().mine_count(); })
      .def("result", [](const Board& board) { return name_of(board.result()); })
      .def("picture", [](const Board& board) { return draw(board, {default_style(board.size())}); });
  core.def("board", [](const BoardArray& layouts) { return Board(layouts.layout(0)); });
}

void bind_environments(nb::module_& core) {
  nb::class_<Task>(core, "Task").def("__init__", make_task).def("__reduce__", pickled_task);
  nb::class_<Environments>(core, "Environments")
      .def(nb::init<const Task&, std::size_t>())
      .def(nb::init<const Task&, const std::vector<SavedEpisode>&>())
      .def("__reduce__", pickled_environments)
      .def("__deepcopy__", copy_of<Environments>)
      .def("seed", &Environments::seed)
      .def("restart", &Environments::restart)
      .def("step", &Environments::step, WithoutGil())
      .def("read_ends", &Environments::read_ends)
      .def("read_views", &Environments::read_views)
      .def("read_risks", &Environments::read_risks)
      .def("picture", &Environments::picture);
}

}  // namespace
}  // namespace minesweeper::python

NB_MODULE(_core, core) {
  using namespace minesweeper::python;
  // What a daemon thread holds when Python exits is no leak.
  nanobind::set_leak_warnings(false);
  bind_values(core);
  bind_batches(core);
  bind_reports(core);
  bind_board(core);
  bind_environments(core);
}
