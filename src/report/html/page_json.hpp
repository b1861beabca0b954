#pragma once
// What the viewer draws, as viewer/types.js describes it. It is slow to compile: include it in sources only.

#include "report/html/page.hpp"
#include "report/json_values.hpp"

namespace minesweeper {

Json page_data(const AnnotatedGame& game, Language language);
Json page_passages(const Walkthrough& passages, Language language);

}  // namespace minesweeper
