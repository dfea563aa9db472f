---@meta fellswoop
-- Definitions for the Lua language server, as `fellswoop definitions` prints them.

---A CSS colour, `0xRRGGBB`, or a colour from `fs.color`. Integers are faster.
---@alias fellswoop.Color string|integer

---A cell's number, from 0, or its name in a sheet.
---@alias fellswoop.Cell integer|string

---A key by its place on the keyboard, as the web's `KeyboardEvent.code` names it, or a button.
---@alias fellswoop.Key string
---| "KeyA"
---| "Digit1"
---| "ArrowLeft"
---| "ArrowRight"
---| "ArrowUp"
---| "ArrowDown"
---| "Space"
---| "Enter"
---| "Escape"
---| "ShiftLeft"
---| "MouseLeft"
---| "MouseMiddle"
---| "MouseRight"

---Tiled's properties by name. A colour is an integer, an object its id, and a class a table.
---@alias fellswoop.Properties table<string, any>

---What a script returns.
---@class fellswoop.Game
---@field draw fun(canvas: fellswoop.Canvas, ratio: number, context: fellswoop.Context) Records a frame. `ratio` is how far it is from the last update to the next.
---@field update? fun(dt: number, input: fellswoop.Input, context: fellswoop.Context) Moves on by one fixed step.
---@field width? integer The width to draw in: 800 by default.
---@field height? integer The height to draw in: 600 by default.
---@field title? string The window's title: the file's name by default.
---@field scaling? "fit"|"whole-number"|"follow-window" What happens when the window has another size.
---@field updates_per_second? number 60 by default.
---@field redraw? "always"|"on-change" Whether the loop rests while nothing happens.
---@field fullscreen? boolean Whether the window starts by filling the screen.
---@field resizable? boolean Whether the window's edges can be dragged, as they can by default.
---@field overlay? boolean Whether the overlay of frame times starts shown.
---@field tool_keys? boolean Whether F2, F3, F4 and F11 do their usual jobs, as they do by default.

---@class fellswoop
local fs = {}
