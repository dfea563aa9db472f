local debug = ...
local getlocal, type = debug.getlocal, type

return {
  traceback = debug.traceback,
  getinfo = debug.getinfo,
  -- The names of a function's parameters, but never a value from the stack.
  getlocal = function(f, index) return type(f) == "function" and getlocal(f, index) or nil end,
}
