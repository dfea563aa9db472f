-- Calls every function in DEFINITIONS: with arguments of the declared types, without the optional
-- ones, with each one wrong, and with extreme numbers.

local fs = require "fellswoop"

local function parse(text)
  local functions, fields, parameters, results, class = {}, {}, {}, {}, nil
  for line in text:gmatch "[^\n]+" do
    local name, optional, kind = line:match "^%-%-%-@param ([%w_]+)(%??) (.*)"
    parameters[#parameters + 1] = name and { name = name, optional = optional == "?", kind = kind }
    for result in (line:match "^%-%-%-@return (.*)" or ""):gsub("%b<>", ""):gmatch "[^, ]+" do
      results[#results + 1] = result
    end
    class = line:match "^%-%-%-@class fellswoop%.(%w+)" or class
    local field, is_optional, field_kind = line:match "^%-%-%-@field ([%w_]+)(%??) (%S+)"
    if field then
      fields[class] = fields[class] or {}
      fields[class][field] = field_kind .. is_optional
    end
    local owner, method = line:match "^function (%w+)[.:]([%w_]+)"
    if owner then
      functions[#functions + 1] = { owner = owner, name = method, parameters = parameters, results = results }
      parameters, results = {}, {}
    end
  end
  return functions, fields
end

-- A new object of each class.
local makers = {}
function makers.fs() return fs end
function makers.Image() return fs.load_image "dots.png" end
function makers.Bank() return fs.load_bank "sheet.json" end
function makers.Animation() return makers.Bank():animation "walk" end
function makers.TileMap() return fs.tile_map(makers.Bank(), 2, 2, 2) end
function makers.TiledMap() return fs.load_map "level.tmx" end
function makers.Palette() return fs.palette { "red", "blue" } end
function makers.Font() return fs.load_font("Mono", "mono.ttf") end
function makers.Gradient() return makers.Canvas():create_conic_gradient(0, 0, 0) end
function makers.Pattern() return makers.Canvas():create_pattern(makers.Image()) end
function makers.DataTransform() return fs.data_transform(0, 0, 1, 1, 0, 0, 1, 1) end
makers.Path, makers.Camera = fs.path, fs.camera
function makers.Batch()
  local batch = fs.batch(makers.Bank())
  batch:push(0, 0, 0)
  return batch
end

local plain = {
  number = 1, integer = 1, boolean = true, string = "walk",
  ["fellswoop.Color"] = "red", ["fellswoop.Cell"] = 1, ["fellswoop.Key"] = "KeyA",
}

local function sample(kind)
  if kind:find "^fun%(" then return function() end end
  if kind:find "^%b()%[%]$" or kind:find "^[%w.]+%[%]$" then
    local elements = {}
    for i = 1, 12 do elements[i] = sample((kind:gsub("^%(", ""):match "^[%w.]+")) end
    return elements
  end
  kind = kind:match "^[^|]+"
  local maker = makers[kind:match "^fellswoop%.(%w+)"]
  return plain[kind] or kind:match '^"(.*)"' or maker and maker() or {}
end

local functions, fields

local function is_of(value, kind)
  if value == nil then return kind:find "%?$" end
  kind = kind:gsub("%?$", "")
  local class, element = kind:match "^fellswoop%.(%w+)$", kind:match "(.*)%[%]$"
  if element then
    for _, each in ipairs(value) do
      if not is_of(each, element) then return false end
    end
    return type(value) == "table"
  elseif makers[class] then
    return methods_of(value) == methods_of(makers[class]())
  elseif fields[class] then
    for name, field_kind in pairs(fields[class]) do assert(is_of(value[name], field_kind), name) end
    for name in pairs(value) do assert(fields[class][name], name) end
    return true
  elseif class == "Properties" then
    return type(value) == "table"
  end
  return kind == type(value) or kind == math.type(value) or kind:find('"' .. tostring(value) .. '"', 1, true)
end

local function check(declared)
  local label, parameters = declared.owner .. " " .. declared.name, declared.parameters
  local function call(change)
    local owner, arguments = makers[declared.owner](), {}
    for i, parameter in ipairs(parameters) do arguments[i] = change(i, sample(parameter.kind), parameter) end
    local outcome
    if owner == fs then
      outcome = table.pack(pcall(fs[declared.name], table.unpack(arguments, 1, #parameters)))
    else
      outcome = table.pack(pcall(owner[declared.name], owner, table.unpack(arguments, 1, #parameters)))
    end
    if outcome[1] then
      assert(outcome.n - 1 == #declared.results, label .. ": the number of results")
      for i, kind in ipairs(declared.results) do assert(is_of(outcome[i + 1], kind), label .. ": " .. kind) end
      return ""
    end
    -- Any other error is about the values, such as a file that does not exist.
    assert(outcome[2]:find "^bad argument" or outcome[2]:find("^" .. declared.name .. ": "), label .. ": " .. outcome[2])
    return outcome[2]
  end

  local all = call(function(_, value) return value end)
  local least = call(function(_, value, parameter) return not parameter.optional and value or nil end)
  assert(not (all .. least):find "bad argument", label .. ": " .. all .. least)
  for position, parameter in ipairs(parameters) do
    local function with(other)
      return call(function(i, value) if i == position then return other end return value end)
    end
    local blame = ("bad argument #%d (%s) to '%s'"):format(position, parameter.name, declared.name)
    assert(with(io.stdout):find(blame, 1, true), label .. ": " .. blame)
    assert(parameter.optional or with(nil):find(blame, 1, true), label .. ": " .. blame)
    for _, odd in ipairs { 0, -1, 255, 0x7fffffff, 0xffffffff, math.mininteger, 0 / 0, 1 / 0, "", {}, false } do
      with(odd)
    end
  end
end

local game = {}

function game.update(_, input, context)
  function makers.Input() return input end
  function makers.Context() return context end
end

function game.draw(canvas)
  function makers.Canvas() return canvas end
  functions, fields = parse(DEFINITIONS)
  local is_declared = {}
  for _, declared in ipairs(functions) do
    check(declared)
    is_declared[declared.owner .. " " .. declared.name] = true
  end
  for owner, make in pairs(makers) do
    for name in pairs(owner == "fs" and fs or methods_of(make())) do
      assert(is_declared[owner .. " " .. name], owner .. " " .. name .. " is not declared")
    end
  end
  CHECKED = #functions
end

return game
