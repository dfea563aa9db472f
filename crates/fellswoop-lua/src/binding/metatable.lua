-- The metatable of one class of object.
local noun, methods, finalize = ...
local error, tostring = error, tostring

return {
  __name = noun,
  __metatable = noun,
  __index = methods,
  __len = methods.len,
  __gc = finalize,
  -- `canvas.fill_style = "red"` would otherwise do nothing, and say nothing.
  __newindex = function(_, key)
    local setter = "set_" .. tostring(key)
    local advice = methods[setter] and "call " .. noun:match "%a+$" .. ":" .. setter .. "(…)" or "it has only methods"
    error("cannot set the field '" .. tostring(key) .. "' of this " .. noun .. ": " .. advice, 2)
  end,
}
