#pragma once

#include <string_view>

namespace minesweeper::coaching {

inline constexpr std::string_view style_sheet = R"css(
:root { color-scheme: light dark; --ink: #1c2127; --soft: #515a65; --paper: #fafaf8; --card: #fff; --rule: #d5dbe2;
  --accent: #1452cc; --open: #eeefec; --covered: #b4bdc9; --clue: #ffe14d; --key: #007a33; --played: #c4261d;
  --n1: #1452cc; --n2: #17702f; --n3: #c4261d; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e9ed; --soft: #a3adb9; --paper: #14171b; --card: #1d2127; --rule: #39414b; --accent: #7fb0ff;
    --open: #272c33; --covered: #5b6674; --clue: #5e5110; --key: #5be08d; --played: #ff8a80;
    --n1: #9cc2ff; --n2: #7fdb96; --n3: #ffa098; }
}
body { max-width: 62rem; margin: 0 auto; padding: 1rem; font: 16px/1.45 system-ui, sans-serif; color: var(--ink);
  background: var(--paper); }
h1, p { overflow-wrap: anywhere; }
h1 { margin: .5rem 0; font-size: 1.5rem; }
h2 { margin: 2rem 0 .5rem; font-size: 1.2rem; }
h3 { margin: 0; font-size: 1.05rem; }
p { margin: .4rem 0; }
header p { font-size: 1.1rem; }
section > p, .source { color: var(--soft); }
.table { overflow-x: auto; }
table { min-width: min(100%, 36rem); border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem 0 .25rem 1.5rem; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
th:first-child, td:first-child { padding-left: 0; text-align: left; }
@media (max-width: 30rem) { th, td { padding-left: .5rem; font-size: .78rem; } }
@media (max-width: 46rem) {
  .wide, .wide tbody { display: block; }
  .wide tr { display: grid; grid-template-columns: repeat(3, 1fr); padding-bottom: .3rem; }
  .wide tr:first-child, .wide td:empty { display: none; }
  .wide td { padding: .15rem 0; border: 0; font-size: 1rem; text-align: left; }
  .wide td:first-child { grid-column: 1 / -1; border-bottom: 1px solid var(--rule); font-weight: 600; }
  .wide td + td::before { content: attr(data-heading); display: block; font-size: .78rem; color: var(--soft); }
}
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr)); gap: .75rem; margin-top: .75rem; }
.charts:has(> :nth-child(4)) { grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr)); }
figure, article { margin: 0; padding: .75rem; border: 1px solid var(--rule); border-radius: 6px; background: var(--card); }
figcaption { margin-bottom: .4rem; font-weight: 600; }
.bars { display: grid; grid-template-columns: auto 1fr auto; gap: .2rem .6rem; align-items: center; }
.bars svg { width: 100%; height: .9rem; fill: var(--accent); }
.bars b { font-weight: normal; text-align: right; font-variant-numeric: tabular-nums; }
.trend text { font-size: 11px; fill: var(--soft); }
.trend path { stroke: var(--rule); }
.trend polyline { fill: none; stroke: var(--accent); stroke-width: 2; }
.trend circle { fill: var(--accent); }
article { margin: .75rem 0; }
.example { display: flex; flex-wrap: wrap; gap: .5rem 1.5rem; align-items: flex-start; }
.example div { flex: 1 1 18rem; }
.step { padding-left: 1.25rem; }
.board { max-width: 100%; font: 700 14px system-ui, sans-serif; text-anchor: middle; fill: var(--ink); }
.label { font-size: 10px; font-weight: normal; fill: var(--soft); }
.open { fill: var(--open); }
.covered { fill: var(--covered); }
.clue { fill: var(--clue); }
.key { stroke: var(--key); stroke-width: 3; }
.played { stroke: var(--played); stroke-width: 3; stroke-dasharray: 4 2; }
.n0 { fill: none; } .n1 { fill: var(--n1); } .n2 { fill: var(--n2); } .n3 { fill: var(--n3); }
.legend span { margin-right: 1rem; white-space: nowrap; }
.legend svg { width: 1.2rem; vertical-align: text-bottom; }
pre { margin: 0; padding: .5rem; border-radius: 4px; background: var(--open); white-space: pre-wrap;
  overflow-wrap: anywhere; user-select: all; }
)css";

}  // namespace minesweeper::coaching
