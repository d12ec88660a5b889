-- The player's options and keys.

local lists = require("lib.lists")
local parts = require("interface.parts")
local state = require("interface.state")
local style = require("interface.style")

local ROW, KEYS_EACH = 33, 3
local QUALITIES = { "low", "medium", "high" }

---A value in words, and what an arrow does to it.
---@alias base.Row fun(): string, fun(step: integer)

---@type integer, integer, { input: string, place: integer }?
local tab, page, rebinding = 1, 1, nil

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

---Gives a key to the input that waits for one, and takes it from any other. Backspace clears the place.
---@param key string
local function rebind(key)
  ---@cast rebinding -nil
  for _, id in ipairs(exile.ids.input()) do
    local old, new = ui.keys(id), {}
    for place = 1, #old + 1 do
      if id == rebinding.input and place == math.min(rebinding.place, #old + 1) then
        -- Escape cancels a rebinding, so nothing could ever bind it again.
        new[#new + 1] = old[place] == "escape" and "escape" or nil
        new[#new + 1] = key ~= "backspace" and key or nil
      elseif old[place] ~= key then
        new[#new + 1] = old[place]
      end
    end
    if table.concat(new, " ") ~= table.concat(old, " ") then
      ui.bind(id, new)
    end
  end
end

---@param room base.Box
---@param foot base.Box
local function draw_keys(room, foot)
  local inputs, rows = lists.sorted(lists.of("input"), "order"), math.max(math.floor(room.height / ROW), 1)
  page = parts.pager(parts.column(foot, 1, 3), page, math.ceil(#inputs / rows))
  for row = 1, math.min(rows, #inputs - (page - 1) * rows) do
    local input, y = inputs[(page - 1) * rows + row], room.y + (row - 1) * ROW
    ui.label({
      text = input.name,
      x = room.x + 4,
      y = y + ROW / 2 - 2,
      size = 14,
      width = math.max(room.width * 0.33, 1),
    })
    for place = 1, KEYS_EACH do
      local key, is_waiting =
        ui.keys(input.id)[place],
        rebinding ~= nil and rebinding.input == input.id and rebinding.place == place
      local name = is_waiting and "Press a key"
        or not key and ""
        or (key:find("^pad_..?$") and "Pad " or "") .. style.key(key)
      local box =
        parts.column(parts.box(room.x + room.width * 0.35, y, room.width * 0.65, ROW - 4), place, KEYS_EACH)
      if parts.button(box, name, { size = 13, chosen = is_waiting }) then
        rebinding = not is_waiting and { input = input.id, place = place } or nil
      end
    end
  end
  if parts.button(parts.column(foot, 2, 3), "Usual keys") then
    for _, input in ipairs(inputs) do
      ui.bind(input.id, nil)
    end
  end
end

---@param view exile.Summary
return function(view)
  if state.open.screen ~= "settings" then
    return
  end
  ui.pause()
  parts.veil(view)
  local room = parts.titled(parts.centred(view, 560, TABS[tab].rows and 330 or 640), "Settings")
  local foot = parts.box(room.x, room.y + room.height - 32, room.width, 32)
  local body = parts.box(room.x, room.y + 42, room.width, room.height - 78)
  if rebinding and view.key then
    if view.key ~= "escape" then
      rebind(view.key)
    end
    rebinding = nil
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
      tab, rebinding = index, nil
    end
  end
  for index, row in ipairs(TABS[tab].rows or {}) do
    draw_option(parts.box(body.x, body.y + (index - 1) * (ROW + 8), body.width, ROW), row[1], row[2])
  end
  if not TABS[tab].rows then
    draw_keys(body, foot)
  end
  if parts.button(parts.column(foot, 3, 3), "Back") or state.takes_back(view) then
    state.open.screen, rebinding = not view.on_title and "pause" or nil, nil
  end
end
