-- The settings' list of keys, and rebinding them.

local buttons = require("interface.kit.buttons")
local defs = require("lib.defs")
local layout = require("interface.kit.layout")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local tables = require("lib.tables")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local window = require("interface.kit.window")

local KEYS_PER_INPUT = 3

local keys = {}

---@class base.Rebinding
---@field input string
---@field index integer # Which of the input's keys is rebound.
---@field key? string # The key that was pressed, while the player is asked whether to take it from others.

---@type base.Rebinding?
local rebinding = nil

---@param key string
---@return string
local function key_label(key)
  return key:find("^pad_..?$") and key ~= "pad_up" and ui.translate("Pad " .. theme.key_label(key))
    or theme.key_label(key)
end

---@param key string
---@param input string
---@return string[] ids The other inputs that have the key.
local function conflicts(key, input)
  local ids = {}
  for _, id in ipairs(exile.ids.input()) do
    if id ~= input and tables.contains(ui.keys(id), key) then
      ids[#ids + 1] = id
    end
  end
  return ids
end

---The key that a rebinding replaces. Escape is never replaced: it cancels a rebinding, so it could not be bound
---again.
---@param pending base.Rebinding
---@return string?
local function replaced_key(pending)
  local key = ui.keys(pending.input)[pending.index]
  return key ~= "escape" and key or nil
end

---Replaces one of an input's keys. Without `old` it adds a key, and without `new` it removes one. No key is listed
---twice.
---@param input string
---@param old string?
---@param new string?
local function replace(input, old, new)
  local bound = {}
  for _, key in ipairs(ui.keys(input)) do
    if key == old then
      bound[#bound + 1] = new
    elseif key ~= new then
      bound[#bound + 1] = key
    end
  end
  if not old then
    bound[#bound + 1] = new
  end
  ui.bind(input, bound)
end

function keys.cancel()
  rebinding = nil
end

---Takes the pressed key for a rebinding that waits for one. Backspace removes the binding.
---@param view exile.Summary
---@return boolean is_handled
function keys.capture_key(view)
  local key = view.key
  if not rebinding or rebinding.key or not key then
    return false
  end
  -- A click that is taken for a binding presses nothing.
  ui.is_clicked(layout.screen())
  if key == "escape" then
    rebinding = nil
  elseif key ~= "backspace" and #conflicts(key, rebinding.input) > 0 then
    rebinding.key = key
  else
    replace(rebinding.input, replaced_key(rebinding), key ~= "backspace" and key or nil)
    rebinding = nil
  end
  return true
end

---Asks what to do about a key that other inputs have.
---@return boolean is_asking
function keys.draw_conflict()
  local pending = rebinding
  local key = pending and pending.key
  if not pending or not key then
    return false
  end
  local others = conflicts(key, pending.input)
  local old = replaced_key(pending)
  local names = {}
  for index, id in ipairs(others) do
    names[index] = ui.translate(exile.get.input(id).name)
  end
  local lines = {
    ("%s is the key for %s."):format(key_label(key), table.concat(names, ", ")),
    ("Use it for %s instead?"):format(exile.get.input(pending.input).name),
  }
  local room, is_closed =
    window.centered("key_conflict", 450, 80 + layout.target(32), { title = "The key is in use" })
  local first, second, row = unpack(layout.rows(room, { "*", "*", layout.target(32) }))
  text.label(first, lines[1], { size = 16, align = "center" })
  text.label(second, lines[2], { size = 16, align = "center" })
  local swap, take, cancel = unpack(layout.columns(row, { old and "*" or 0, "*", "*" }))
  local is_swapped = old ~= nil and buttons.button(swap, "Swap the keys")
  local is_taken = buttons.button(take, "Use it here")
  local is_cancelled = buttons.button(cancel, "Cancel") or is_closed
  if is_swapped or is_taken then
    replace(pending.input, old, key)
    for _, id in ipairs(others) do
      replace(id, key, is_swapped and old or nil)
    end
  end
  if is_swapped or is_taken or is_cancelled then
    rebinding = nil
  end
  return true
end

---@param input exile.Input
---@param row base.Box
local function draw_input(input, row)
  local bound = ui.keys(input.id)
  local name, cells = unpack(layout.columns(row, { "*", "2*" }))
  text.label(name, input.name, { color = #bound == 0 and theme.BAD or nil })
  for index, cell in ipairs(layout.columns(cells, KEYS_PER_INPUT, 4)) do
    local is_waiting = rebinding ~= nil and rebinding.input == input.id and rebinding.index == index
    local label = is_waiting and "Press a key" or bound[index] and key_label(bound[index]) or ""
    if buttons.button(cell, label, { size = 12, selected = is_waiting, literal = not is_waiting }) then
      rebinding = not is_waiting and { input = input.id, index = index } or nil
    end
  end
end

---@param room base.Box
---@param reset base.Box The box of the button that restores the usual keys.
function keys.draw(room, reset)
  local inputs = defs.sort_by(defs.list("input"), "order")
  scroll.list("keys", room, #inputs, { height = layout.target(27) + 4, gap = 0 }, function(row, index)
    skin.fill(row, { color = index % 2 == 1 and "#ffffff0a" or nil })
    draw_input(inputs[index], layout.inset(row, 6, 2))
  end)
  if buttons.button(reset, "Default keys") then
    ui.set_option("pointer_aim", false)
    for _, input in ipairs(inputs) do
      if table.concat(ui.keys(input.id), " ") ~= table.concat(input.keys, " ") then
        ui.bind(input.id, nil)
      end
    end
  end
end

return keys
