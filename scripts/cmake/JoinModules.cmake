# Makes one script of JavaScript modules, so that the programs build without Node. The modules keep to what this can
# join: they import only by name, as `import { a, b } from "./file.js";`, export only declarations, and share one scope,
# so no two may declare the same name.

# Appends the module to `script`, after the modules that it imports, unless it is in the list `joined`.
function(minesweeper_append_module file)
  cmake_path(NORMAL_PATH file)
  if(file IN_LIST joined)
    return()
  endif()
  list(APPEND joined ${file})
  cmake_path(GET file PARENT_PATH folder)
  file(READ ${file} text)
  set(import "\nimport {[^}]*} from \"([^\"]+)\"")
  string(REGEX MATCHALL "${import}" imports "\n${text}")
  list(TRANSFORM imports REPLACE "${import}" "${folder}/\\1")
  foreach(imported IN LISTS imports)
    minesweeper_append_module(${imported})
  endforeach()
  string(REGEX REPLACE "${import};" "" text "\n${text}")
  string(REPLACE "\nexport " "\n" text "${text}")
  string(APPEND script "${text}")
  set(script "${script}" PARENT_SCOPE)
  set(joined ${joined} PARENT_SCOPE)
endfunction()

function(minesweeper_join_modules result entry)
  set(script "\"use strict\";")
  set(joined "")
  minesweeper_append_module(${entry})
  set(${result} "${script}" PARENT_SCOPE)
endfunction()
