#pragma once
// An interpreter that is exiting ends a daemon thread as it asks for the GIL, by unwinding the thread's stack.
// Unwinding through the binding would abort the process, so here the thread sleeps until the end, as it does from
// Python 3.14 on.

#include <nanobind/nanobind.h>

#include <chrono>
#include <thread>

namespace minesweeper::python {

/// For a call of Python's C interface, which throws nothing else.
template <class Call>
auto asleep_if_python_exits(const Call& call) noexcept {
  try {
    return call();
  } catch (...) {
    for (;;) {
      std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }
}

class ReleasedGil {
 public:
  ReleasedGil() = default;
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil() {
    asleep_if_python_exits([this] { PyEval_RestoreThread(state_); });
  }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

/// What a Python function of no arguments returns.
inline nanobind::object result_of(nanobind::handle function) {
  PyObject* const result = asleep_if_python_exits([&] { return PyObject_CallNoArgs(function.ptr()); });
  if (result == nullptr) {
    throw nanobind::python_error();
  }
  return nanobind::steal(result);
}

}  // namespace minesweeper::python
