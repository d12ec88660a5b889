-- The player's options.

local keys = require("interface.screens.keys")
local lists = require("lib.lists")
local parts = require("interface.parts")
local state = require("interface.state")
local style = require("interface.style")

local ROW = 33
local QUALITIES = { "low", "medium", "high" }

---A value in words, and what an arrow does to it.
---@alias base.Row fun(): string, fun(step: integer)

local tab = 1

---@param name string
---@param step_size integer
---@param least integer
---@param most integer
---@return base.Row
local function percent(name, step_size, least, most)
  return function()
    local value = ui.options[name]
    return value .. "%",
      function(step)
        ui.set_option(name, math.max(least, math.min(value + step * step_size, most)))
      end
  end
end

---@param name string
---@return base.Row
local function switch(name)
  return function()
    return ui.options[name] and "On" or "Off",
      function()
        ui.set_option(name, not ui.options[name])
      end
  end
end

---@param name string
---@param is_inverted boolean?
---@return base.Row
local function own_switch(name, is_inverted)
  return function()
    return (ui.recall(name) == true) ~= (is_inverted == true) and "On" or "Off",
      function()
        ui.remember(name, not ui.recall(name))
      end
  end
end

---@param values any[]
---@param value any
---@param step integer
---@return any
local function turned(values, value, step)
  for index, other in ipairs(values) do
    if other == value then
      return values[(index - 1 + step) % #values + 1]
    end
  end
  return values[1]
end

---@type base.Row
local function quality()
  local word = ui.options.quality or ""
  return word:sub(1, 1):upper() .. word:sub(2),
    function(step)
      ui.set_option("quality", turned(QUALITIES, word, step))
    end
end

---@type base.Row
local function language()
  local ids, id = { false, unpack(exile.ids.language()) }, ui.options.language or false
  return id and lists.has(ids, id) and exile.get.language(id).name or "English",
    function(step)
      ui.set_option("language", turned(ids, id, step) or nil)
    end
end

---@type { name: string, rows: { [1]: string, [2]: base.Row }[]? }[]
local TABS = {
  {
    name = "Display",
    rows = {
      { "Full screen", switch("fullscreen") },
      { "Quality", quality },
      { "Interface scale", percent("interface_scale", 10, 50, 200) },
      { "Screen shake", switch("shake") },
    },
  },
  {
    name = "Sound",
    rows = {
      { "Volume", percent("volume", 10, 0, 100) },
      { "Effects", percent("effects_volume", 10, 0, 100) },
      { "Ambience", percent("ambience_volume", 10, 0, 100) },
      { "Music", percent("music_volume", 10, 0, 100) },
    },
  },
  {
    name = "Game",
    rows = {
      { "Language", language },
      { "Gamepads", switch("gamepad") },
      { "Hints and arrow", own_switch("no_hints", true) },
      { "Shapes for rarities", own_switch("rarity_marks") },
      { "Label plain gear", own_switch("plain_loot") },
    },
  },
  { name = "Keys" },
}

---@param box base.Box
---@param name string
---@param row base.Row
local function draw_option(box, name, row)
  local value, change = row()
  local right, y = box.x + box.width, box.y + box.height / 2
  ui.label({ text = name, x = box.x + 4, y = y, size = 15, width = math.max(box.width - 190, 1) })
  ui.label({
    text = value,
    x = right - 90,
    y = y,
    size = 15,
    width = 104,
    align = "center",
    color = style.GOLD,
  })
  if parts.button(parts.box(right - 180, box.y, 34, box.height), "<") then
    change(-1)
  end
  if parts.button(parts.box(right - 34, box.y, 34, box.height), ">") then
    change(1)
  end
end

---@param view exile.Summary
return function(view)
  if state.open.screen ~= "settings" then
    return
  end
  ui.pause()
  parts.veil(view)
  if keys.ask(view) then
    return
  end
  local room = parts.titled(parts.centred(view, 560, TABS[tab].rows and 330 or 640), "Settings")
  local foot = parts.box(room.x, room.y + room.height - 32, room.width, 32)
  local body = parts.box(room.x, room.y + 42, room.width, room.height - 78)
  if keys.listen(view) then
    return
  end
  for index, other in ipairs(TABS) do
    if
      parts.button(
        parts.column(parts.box(room.x, room.y, room.width, 30), index, #TABS),
        other.name,
        { chosen = index == tab }
      )
    then
      tab = index
      keys.stop()
    end
  end
  for index, row in ipairs(TABS[tab].rows or {}) do
    draw_option(parts.box(body.x, body.y + (index - 1) * (ROW + 4), body.width, ROW), row[1], row[2])
  end
  if not TABS[tab].rows then
    keys.draw(body, foot)
  end
  if parts.button(parts.column(foot, 3, 3), "Back") or state.takes_back(view) then
    state.open.screen = not view.on_title and "pause" or nil
    keys.stop()
  end
end
